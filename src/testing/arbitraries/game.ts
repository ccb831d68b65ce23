import { groupBy } from 'es-toolkit'
import * as fc from 'fast-check'
import { checkGame } from '../../core/arguments.js'
import type { BaseState, GameRecord, OptionsInput, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { createRecord } from '../../core/records/create-record.js'
import { replaySteps } from '../../core/records/replay.js'
import { actionsOf, advance, startOf, truncate, type Playthrough, type Setup } from '../playthroughs/playthrough.js'
import { playAtRandom } from '../playthroughs/random-play.js'
import { SAME_SETUP, type Candidate } from '../playthroughs/shrink.js'
import { requireFunctions, type GameWith } from '../testable-game.js'
import { pick } from '../util/random.js'
import { optionsToPlay } from './options.js'
import { PlaythroughArbitrary } from './playthrough.js'

/** A game somewhere between its setup and its end. */
export interface GeneratedGame<State, Options> {
  /** The game so far. `replay(game, record)` returns `state`. */
  record: GameRecord<Options>
  /** The state after the record's last action. */
  state: State
}

/** The share of games that are played to their end, and the limit on those. */
const WHOLE_GAMES = 0.15
const LONGEST_GAME = 1_000_000
/** The other games stop somewhere within this many actions. */
const LONGEST_PART = 2000

/** Picks a phase first and then a point in it, so that a game stops in a rare phase as often as in a common one. */
function playPart(game: GameWith, setup: Setup, rng: Rng): Playthrough {
  if (rng() < WHOLE_GAMES) return playAtRandom(game, setup, rng, { limit: LONGEST_GAME })
  const whole = playAtRandom(game, setup, rng, { limit: LONGEST_PART })
  const byPhase = Object.values(groupBy([...whole.entries.keys()], (at) => whole.entries[at].phase))
  return truncate(whole, pick(pick([[0], ...byPhase], rng), rng))
}

/**
 * Returns an arbitrary of games at any point from setup to the end. Rare phases come up often. A failing game shrinks
 * to a shorter legal game with the same seed and options, and fast-check prints its record.
 *
 * @param options - Fixed options, or an arbitrary of options. The default is `arbitraryOptions(game)`.
 * @throws `invalid-options` if the game refuses the fixed options.
 * @example
 * ```ts
 * fc.assert(fc.property(arbitraryGame(sheriff, { players: 3 }), ({ state }) => sheriff.violations(state).length === 0))
 * ```
 */
export function arbitraryGame<State extends BaseState<Options>, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  options?: NoInfer<OptionsInput<Options> | fc.Arbitrary<OptionsInput<Options>>>,
): fc.Arbitrary<GeneratedGame<State, Options>> {
  checkGame(game)
  const tested = requireFunctions(game)

  // A playthrough holds only this game's own options, actions and states.
  function toGame(candidate: Candidate): GeneratedGame<State, Options> {
    const playthrough = candidate()
    const { seed, entries, start } = playthrough
    const state = entries.reduce((now, entry) => advance(tested, now, entry), startOf(tested, playthrough)) as State
    const actions = actionsOf({ ...playthrough, options: state.options as object }) as Action[]
    const record = createRecord(game, seed, state.options, actions, { start: start as State | undefined })
    return Object.defineProperty({ record, state }, fc.toStringMethod, { value: () => JSON.stringify(record) })
  }

  /** Lets fast-check shrink one of its `examples`. */
  function fromGame(value: unknown): Candidate {
    const { record } = value as GeneratedGame<State, Options>
    const entries = Array.from(replaySteps(game, record), ({ seat, action }) => ({ seat, action, phase: '' }))
    return () => ({ seed: record.seed, options: record.options as object, start: record.start, entries })
  }

  return new PlaythroughArbitrary({
    game: tested,
    options: optionsToPlay(tested, options),
    generate: (drawSetup, rng) => playPart(tested, drawSetup(), rng),
    shrinkers: SAME_SETUP,
  }).map(toGame, fromGame)
}
