import type { BaseAction, BaseOptions, BaseState, BaseView, GameRecord, Seed, Viewer } from '../../core/contract.js'
import type { Bot } from '../bots/bot.js'
import type { BotName } from '../runs/lineup.js'
import type { EnvSnapshot } from './snapshots.js'

/** Chooses between the two games that an index can have after a step. */
export interface WhichGame {
  /** Asks for the game that the last step ended at this index, in place of the game that has begun there since. */
  readonly final?: boolean | undefined
}

/** The functions of an environment that change nothing. `index` is the number of a game, from 0 to `count - 1`. */
export interface EnvQueries<Action, View, Event, Options> {
  /** Returns a view of one game. It uses real seats and places, even under `relative`. */
  view(this: void, index: number, viewer: Viewer, which?: WhichGame): View
  /** Returns any seat's observation of one game, in a new array. */
  observe(this: void, index: number, seat: number, which?: WhichGame): Float32Array
  /**
   * Returns the record of one game so far, with the opponents' actions.
   *
   * @throws `invalid-argument` unless the environment was created with `record: true`.
   */
  record(this: void, index: number, which?: WhichGame): GameRecord<Options>
  /**
   * Returns the events of one game so far that a seat may know. They are that seat's whole history.
   *
   * @throws `invalid-argument` unless the environment was created with `record: true`.
   */
  events(this: void, index: number, viewer: Viewer, which?: WhichGame): Event[]
  /** Returns the id that `step` needs for an action of the seat to move, such as one from its view's `legalActions`. */
  actionId(this: void, index: number, action: Action): number
  /**
   * Returns the ids that a bot would give to `step`. Asking again before the next step gives the same ids.
   *
   * @param indices - The games to ask about. The default is all of them.
   */
  botActions(this: void, bot: BotName | Bot<View, Action>, indices?: ArrayLike<number>): Int32Array
  /**
   * Returns a snapshot of each game, for `setState`.
   *
   * @param indices - The games to save. The default is all of them.
   */
  getState(this: void, indices?: ArrayLike<number>): EnvSnapshot[]
}

/** Many games side by side. `reset`, `step` and `setState` refill the same arrays, and return the environment itself. */
export interface Env<
  State = BaseState,
  Action = BaseAction,
  View = BaseView,
  Event = unknown,
  Options = BaseOptions,
> extends EnvQueries<Action, View, Event, Options> {
  /** The number of games. */
  readonly count: number
  /** The number of seats in each game. */
  readonly players: number
  /** The length of one observation. */
  readonly observationSize: number
  /** The length of one mask. */
  readonly actionCount: number
  /** For each game, `observationSize` numbers: what the seat to move sees. */
  readonly observations: Float32Array
  /** For each game, `actionCount` numbers: 1 for each legal id, and 0 for the rest. */
  readonly masks: Uint8Array
  /** For each game, the seat to move. Against `opponents` it is always the learner's. */
  readonly currentPlayers: Int32Array
  /** For each game, one number for each seat: its reward if the last step ended the game, and otherwise 0. */
  readonly rewards: Float32Array
  /** For each game, 1 if the last step ended it by its rules. The next game has then begun at that index. */
  readonly terminated: Uint8Array
  /** For each game, 1 if the last step ended it by its limit on rounds. The next game has then begun at that index. */
  readonly truncated: Uint8Array
  /**
   * Drops the games under way and starts the next ones. It keeps a game that `createEnv` or `step` has only just
   * dealt, so that no game is skipped.
   *
   * @param seed - Starts over, with the games that a new environment with this seed would have.
   */
  reset(this: void, seed?: Seed): Env<State, Action, View, Event, Options>
  /**
   * Takes one action id for each game.
   *
   * @throws A `RulesError` that names the game, if an id is illegal or an opponent fails. No game then advances.
   */
  step(this: void, ids: ArrayLike<number>): Env<State, Action, View, Event, Options>
  /**
   * Replaces games with snapshots from `getState`, or with states such as those of `sampleState`.
   *
   * @param indices - Where each entry goes. By default a snapshot goes back to its own index, and a list of states must
   *   have one for each game.
   * @throws A `RulesError` if a state is invalid, is over or has other options. No game is then replaced.
   */
  setState(
    this: void,
    saved: readonly (EnvSnapshot | State)[],
    indices?: ArrayLike<number>,
  ): Env<State, Action, View, Event, Options>
}
