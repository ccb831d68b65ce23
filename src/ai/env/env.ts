import { checkInteger, checkKeys, invalidArgument } from '../../core/arguments.js'
import type { BaseOptions, BaseState, Seed, Viewer } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { RulesError } from '../../core/errors.js'
import { mapped, range } from '../../core/util/lists.js'
import { checkSeed } from '../../core/chance/rng.js'
import type { Bot } from '../bots/bot.js'
import { createDealer, type Table } from './tables.js'
import { readerOf } from './reader.js'
import { checkEnvSettings, checkFlag, type EnvSettings } from './settings.js'
import { createShelf } from './shelf.js'
import type { BotName } from '../runs/lineup.js'
import { REWARDS } from './reward.js'

export type { EnvSettings }

/** Many games side by side. `reset` and `step` refill the same arrays, and return the environment itself. */
export interface Env {
  readonly count: number
  readonly players: number
  readonly observationSize: number
  readonly actionCount: number
  /** For each game, `observationSize` numbers: what the seat to move sees. */
  readonly observations: Float32Array
  /** For each game, `actionCount` numbers: 1 for each legal id. */
  readonly masks: Uint8Array
  /** For each game, the seat to move: with `opponents`, always the learner's. */
  readonly currentPlayers: Int32Array
  /** For each game, `players` numbers, by seat: the `reward` if the last step ended the game, else 0. */
  readonly rewards: Float32Array
  /** For each game, 1 if the last step ended it by its rules. The next game has then begun in its place. */
  readonly terminated: Uint8Array
  /** For each game, 1 if the last step ended it by its limit on rounds. The next game has then begun in its place. */
  readonly truncated: Uint8Array
  /** Drops the games under way for the next ones. Given a seed, starts again as a new environment with it would. */
  reset(this: void, seed?: Seed): Env
  /** Takes one action id for each game. If any is refused, or an opponent fails, no game advances. */
  step(this: void, ids: ArrayLike<number>): Env
}

/** What `createEnv` gives: an `Env` that can also show any seat of any of its games. */
export interface FullEnv<View> extends Env {
  reset(this: void, seed?: Seed): FullEnv<View>
  step(this: void, ids: ArrayLike<number>): FullEnv<View>
  /** A view of game `index`, or with `final` of the game that the last step ended there. It is never turned. */
  view(this: void, index: number, viewer: Viewer, settings?: { readonly final?: boolean | undefined }): View
  /** What a seat sees of game `index`, or with `final` of the game that the last step ended there, in a new array. */
  observe(this: void, index: number, seat: number, settings?: { readonly final?: boolean | undefined }): Float32Array
}

function allocate(count: number, players: number, observationSize: number, actionCount: number) {
  try {
    return {
      observations: new Float32Array(count * observationSize),
      masks: new Uint8Array(count * actionCount),
      currentPlayers: new Int32Array(count),
      rewards: new Float32Array(count * players),
      terminated: new Uint8Array(count),
      truncated: new Uint8Array(count),
    }
  } catch (cause) {
    throw new RulesError('too-large', `there is no memory for the arrays of ${count} games`, { cause })
  }
}

/** Runs many games at once for a learner, with observations, masks and rewards in flat typed arrays. */
export function createEnv<State extends BaseState<Options>, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<EnvSettings<Options, Bot<View, Action> | BotName>>,
): FullEnv<View> {
  const plan = checkEnvSettings(game, settings)
  const { count } = plan
  const { players } = plan.options
  const { observationSize, actionCount } = game
  const reader = readerOf(game, plan.options, plan.relative)
  const dealer = createDealer(game, reader, plan)
  const shelf = createShelf(game)
  const arrays = allocate(count, players, observationSize, actionCount)
  const { observations, masks, currentPlayers, rewards, terminated, truncated } = arrays
  const checkedIds = new Int32Array(count)

  /** Fills a table's parts of the arrays, which must be zero. */
  function present(table: Table<State>): Table<State> {
    const { state, place, mover, ended } = table
    currentPlayers[place] = mover
    reader.observe(state, mover, observations, place * observationSize)
    reader.mask(state, mover, masks, place * actionCount)
    const result = ended && game.result(ended)
    if (result) {
      for (let seat = 0; seat < players; seat++) rewards[place * players + seat] = REWARDS[plan.reward](result, seat)
      const endings = result.truncated ? truncated : terminated
      endings[place] = 1
    }
    return table
  }

  let tables = mapped(range(0, count - 1), (place) => shelf.put(present(dealer.open(plan.seed, place))))

  function replaceAll(next: (table: Table<State>) => Table<State>): void {
    for (const array of [observations, masks, rewards, terminated, truncated]) array.fill(0)
    tables = mapped(tables, (shelved) => shelf.put(present(next(shelf.take(shelved)))))
  }

  /** Moves every table on, or none. */
  function advance(next: (table: Table<State>) => Table<State>): FullEnv<View> {
    try {
      replaceAll(next)
    } catch (error) {
      replaceAll((table) => table)
      throw error
    }
    return env
  }

  function stateAt(index: number, given: unknown = {}): State {
    const table = shelf.take(tables[checkInteger('the index', index, 0, count - 1)])
    if (!checkFlag('final', checkKeys('the settings', given, ['final']).final)) return table.state
    if (table.ended) return table.ended
    throw new RulesError('invalid-argument', `game ${index} has no final state: the last step did not end it`)
  }

  const env: FullEnv<View> = Object.freeze({
    ...{ count, players, observationSize, actionCount },
    ...arrays,
    reset(seed?: Seed) {
      if (seed === undefined) return advance((table) => dealer.reset(table))
      const checked = checkSeed(seed)
      return advance(({ place }) => dealer.reset({ seed: checked, place }))
    },
    step(ids: ArrayLike<number>) {
      const given: unknown = ids
      if (typeof given !== 'object' || given === null || ids.length !== count) {
        throw invalidArgument('the ids', `a list of ${count}, one for each game`, given)
      }
      // The masks are the caller's to overwrite, so an id is checked against the game itself.
      for (let at = 0; at < count; at++) checkedIds[at] = dealer.checkId(shelf.take(tables[at]), ids[at], at)
      return advance((table) => dealer.step(table, checkedIds[table.place]))
    },
    view: (index: number, viewer: Viewer, which?: unknown) => game.view(stateAt(index, which), viewer),
    observe(index: number, seat: number, which?: unknown) {
      const observation = new Float32Array(observationSize)
      reader.observe(stateAt(index, which), checkInteger('the seat', seat, 0, players - 1), observation, 0)
      return observation
    },
  })
  return env
}
