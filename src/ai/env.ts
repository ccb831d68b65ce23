import { checkGame, checkInteger, checkKeys, invalidArgument } from '../core/arguments.js'
import type { BaseOptions, BaseState, Game, Mutable, OptionsInput, Rng, Seed } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import { range } from '../core/lists.js'
import { checkSeed, createRng, deriveSeed } from '../core/rng.js'
import { drawOutcome } from './chance.js'
import { rewardOf } from './reward.js'

/** What `createEnv` runs. */
export interface EnvSettings<Options> {
  /** How many games run side by side. */
  count: number
  seed: Seed
  options?: OptionsInput<Options> | undefined
}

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
  /** For each game, the seat to move. */
  readonly currentPlayers: Int32Array
  /** For each game, `players` numbers, by seat: from -1 to 1 if the last step ended the game, else 0. */
  readonly rewards: Float32Array
  /** For each game, 1 if the last step ended it by its rules. The next game has then begun in its place. */
  readonly terminated: Uint8Array
  /** For each game, 1 if the last step ended it by its limit on rounds. The next game has then begun in its place. */
  readonly truncated: Uint8Array
  /** Drops the games under way for the next ones. Given a seed, starts again as a new environment with it would. */
  reset(this: void, seed?: Seed): Env
  /** Takes one action id for each game. If any is refused, no game advances. */
  step(this: void, ids: ArrayLike<number>): Env
}

/** One game under way, with its parts of the shared arrays. */
interface Table<State> {
  readonly observation: Float32Array
  readonly mask: Uint8Array
  /** How many games this table has dropped or finished. */
  played: number
  hasMoved: boolean
  state: Mutable<State> & State
  chance: Rng
}

const MOST_GAMES = 100_000

/** Runs many games at once for a learner, with observations, masks and rewards in flat typed arrays. */
export function createEnv<State extends BaseState<Options>, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<EnvSettings<Options>>,
): Env {
  checkGame(game)
  checkKeys('the settings', settings, ['count', 'seed', 'options'])
  const count = checkInteger('count', settings.count, 1, MOST_GAMES)
  let seed = checkSeed(settings.seed)
  const { options } = game.initialState(seed, settings.options)
  const { observationSize, actionCount } = game
  const { players } = options
  const observations = new Float32Array(count * observationSize)
  const masks = new Uint8Array(count * actionCount)
  const currentPlayers = new Int32Array(count)
  const rewards = new Float32Array(count * players)
  const terminated = new Uint8Array(count)
  const truncated = new Uint8Array(count)

  function deal(index: number, played: number): Table<State> {
    const own = deriveSeed(deriveSeed(seed, index), played)
    return {
      observation: observations.subarray(index * observationSize, (index + 1) * observationSize),
      mask: masks.subarray(index * actionCount, (index + 1) * actionCount),
      played,
      hasMoved: false,
      state: game.clone(game.initialState(own, options)) as Table<State>['state'],
      chance: createRng(deriveSeed(own, 'chance')),
    }
  }
  const tables = range(0, count - 1).map((index) => deal(index, 0))

  /** Resolves manual chance, replaces the game if it is over, and fills its parts of the arrays. */
  function present(index: number): void {
    const { state, chance, played, observation, mask } = tables[index]
    while (game.currentPlayer(state) === 'chance') {
      game.applyIdInPlace(state, game.actionId(drawOutcome(game, state, chance)))
    }
    const result = game.result(state)
    if (result) {
      for (let seat = 0; seat < players; seat++) rewards[index * players + seat] = rewardOf(result, seat)
      const ended = result.truncated ? truncated : terminated
      ended[index] = 1
      tables[index] = deal(index, played + 1)
      present(index)
    } else {
      currentPlayers[index] = Number(game.currentPlayer(state))
      game.observe(game.view(state, currentPlayers[index]), observation)
      game.actionMask(state, mask)
    }
  }

  function presentAll(): Env {
    for (const array of [rewards, terminated, truncated]) array.fill(0)
    for (let index = 0; index < count; index++) present(index)
    return env
  }

  /** The masks are the caller's to overwrite, so an id is checked against the game itself. */
  function checkId(id: unknown, index: number): number {
    const checked = checkInteger(`the id for game ${index}`, id, 0, actionCount - 1)
    const refused = game.whyIllegal(tables[index].state, game.actionFromId(checked))
    if (!refused) return checked
    throw new RulesError(refused.code, `game ${index}, id ${checked}: ${refused.message}`, { reason: refused.reason })
  }

  const env: Env = Object.freeze({
    ...{ count, players, observationSize, actionCount },
    ...{ observations, masks, currentPlayers, rewards, terminated, truncated },
    reset(newSeed?: Seed) {
      if (newSeed !== undefined) seed = checkSeed(newSeed)
      for (const [index, { played, hasMoved }] of tables.entries()) {
        tables[index] = deal(index, newSeed === undefined ? played + Number(hasMoved) : 0)
      }
      return presentAll()
    },
    step(ids: ArrayLike<number>) {
      const given: unknown = ids
      if (typeof given !== 'object' || given === null || ids.length !== count) {
        throw invalidArgument('the ids', `a list of ${count}, one for each game`, given)
      }
      const checked = tables.map((_, index) => checkId(ids[index], index))
      for (const [index, table] of tables.entries()) {
        game.applyIdInPlace(table.state, checked[index])
        table.hasMoved = true
      }
      return presentAll()
    },
  })
  return presentAll()
}
