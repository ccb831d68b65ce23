import * as fc from 'fast-check'
import { checkGame } from '../core/arguments.js'
import type { BaseState, GameRecord, OptionsInput } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { isRecord } from '../core/util/json.js'
import { createRecord, splitSeat } from '../core/records/create-record.js'
import { createRng } from '../core/chance/rng.js'
import { optionsToPlay } from './arbitrary-options.js'
import { asShrinks, type Shrinks } from './fast-check.js'
import { startOf, take, type Play } from './play.js'
import { NO_PROGRESS, shorterPlays, type Progress } from './shrink.js'
import { SEEDS, steerAnywhere } from './steer.js'
import { subjectOf, type Subject } from './subject.js'
import { attempt } from './values.js'

/** A game somewhere between its setup and its end. */
export interface GeneratedGame<State, Options> {
  /** `replay` gives `state` from it. */
  record: GameRecord<Options>
  state: State
}

/** More actions than any game of the library can have. */
export const ENDLESS = 1_000_000

/** What fast-check keeps beside a game that was made here. One of its `examples` has none. */
interface Context {
  readonly play: Play
  readonly progress: Progress
}

class ArbitraryGame<State extends BaseState<Options>, Action, View, Event, Options> extends fc.Arbitrary<
  GeneratedGame<State, Options>
> {
  private readonly subject: Subject
  private readonly options: fc.Arbitrary<object | undefined>

  constructor(
    private readonly game: Game<State, Action, View, Event, Options>,
    options: unknown,
  ) {
    super()
    this.subject = subjectOf(game)
    this.options = optionsToPlay(subjectOf(game), options)
  }

  generate(random: fc.Random): fc.Value<GeneratedGame<State, Options>> {
    const origin = { options: this.options.generate(random, undefined).value, seed: String(random.nextInt(0, SEEDS)) }
    const moves = steerAnywhere(this.subject, origin, createRng(random.nextInt(0, SEEDS)), ENDLESS)
    return this.valueOfPlay({ ...origin, moves }, NO_PROGRESS)
  }

  canShrinkWithoutContext(value: unknown): value is GeneratedGame<State, Options> {
    return isRecord(value) && attempt(() => this.playOf(value.record as GameRecord<Options>)) !== undefined
  }

  shrink(
    { record }: GeneratedGame<State, Options>,
    context: Context | undefined,
  ): Shrinks<GeneratedGame<State, Options>> {
    return asShrinks(this.shorterThan(context ?? { play: this.playOf(record), progress: NO_PROGRESS }))
  }

  private *shorterThan({ play, progress }: Context): Generator<fc.Value<GeneratedGame<State, Options>>> {
    for (const [shorter, further] of shorterPlays(this.subject, play, progress)) {
      const value = attempt(() => this.valueOfPlay(shorter, further))
      if (value) yield value
    }
  }

  private playOf(record: GameRecord<Options>): Play {
    const { seed, options, start } = record
    const moves = record.actions
      .map(splitSeat)
      .map(([seat, text]) => ({ seat, action: this.game.parseAction(text) }))
      .map(({ seat, action }) => (typeof seat === 'number' ? { action, seat } : { action }))
    return { seed, options: options as object, moves, ...(start && { start }) }
  }

  // A play is made of this game's own options, actions and states.
  private valueOfPlay(play: Play, progress: Progress): fc.Value<GeneratedGame<State, Options>> {
    const { game, subject } = this
    let state = startOf(subject, play) as State
    const namesSeats = isRecord(state.options) && state.options.simultaneous === true
    const actions = play.moves.map((move) => {
      const action = move.action as Action
      const entry = namesSeats ? { seat: move.seat ?? game.currentPlayer(state) ?? 0, actions: [action] } : action
      state = take(subject, state, move) as State
      return entry
    })
    const record = createRecord(game, play.seed, play.options as OptionsInput<Options>, actions, {
      start: play.start as State | undefined,
    })
    const value = Object.defineProperty({ record, state }, fc.toStringMethod, { value: () => JSON.stringify(record) })
    return new fc.Value(value, { play, progress })
  }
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
  return new ArbitraryGame(game, options)
}
