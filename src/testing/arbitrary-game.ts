import fc from 'fast-check'
import { checkGame } from '../core/arguments.js'
import type { BaseState, Game, GameRecord, OptionsInput } from '../core/contract.js'
import { isRecord } from '../core/json.js'
import { createRecord } from '../core/records.js'
import { arbitraryOptions } from './arbitrary-options.js'
import { ArbitraryPlay } from './plays.js'
import { subjectOf, type Subject } from './subject.js'

/** A game somewhere between its setup and its end. */
export interface GeneratedGame<State, Options> {
  /** `replay` gives `state` from it. */
  record: GameRecord<Options>
  state: State
}

/** More actions than any game of the library can have. */
export const ENDLESS = 1_000_000

/** The options to play with: the caller's arbitrary, the caller's own, or any that the game allows. */
export function optionsToPlay(game: Subject, given: unknown): fc.Arbitrary<object | undefined> {
  if (isRecord(given) && typeof given.generate === 'function') return given as unknown as fc.Arbitrary<object>
  if (given === undefined && game.optionSpecs) return arbitraryOptions(game as Required<Subject>)
  // The game refuses bad options here, and not in the middle of a property.
  if (given !== undefined) game.initialState('0', given as object)
  return fc.constant(given as object | undefined)
}

/**
 * A game at any depth, steered towards rare moments. It shrinks to shorter legal games, and a failure prints its record.
 * `options` may be fixed, or an arbitrary; left out, they are `arbitraryOptions(game)`.
 */
export function arbitraryGame<State extends BaseState<Options>, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  options?: NoInfer<OptionsInput<Options> | fc.Arbitrary<OptionsInput<Options>>>,
): fc.Arbitrary<GeneratedGame<State, Options>> {
  checkGame(game)
  const subject = subjectOf(game)
  return new ArbitraryPlay(subject, optionsToPlay(subject, options), ENDLESS).map((play) => {
    // The play was made from this game's own options and actions.
    const { seed, options, actions } = play as { seed: string; options: OptionsInput<Options>; actions: Action[] }
    const record = createRecord(game, seed, options, actions)
    const state = actions.reduce((before, action) => game.apply(before, action), game.initialState(seed, options))
    return Object.defineProperty({ record, state }, fc.toStringMethod, { value: () => JSON.stringify(record) })
  })
}
