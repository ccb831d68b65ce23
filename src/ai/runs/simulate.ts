import { checkCallback, checkGame, checkInteger, checkKeys } from '../../core/arguments.js'
import type {
  BaseAction,
  BaseOptions,
  BaseState,
  BaseView,
  GameRecord,
  OptionsInput,
  Result,
  Seed,
} from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { createRecord } from '../../core/records/create-record.js'
import { checkSeed, createRng, deriveSeed } from '../../core/chance/rng.js'
import { blameAction, blameThrow, type Culprit } from './bot-errors.js'
import type { Bot } from '../bots/bot.js'
import { drawOutcome } from '../bots/chance.js'
import { botOf, lineUp, nameOf, seatingOf, type BotName } from './lineup.js'
import { addGame, blankTotals, summarise, type Summary } from './summary.js'

/** One finished game of a run. */
export interface PlayedGame<Options = BaseOptions> {
  /** Its number in the run. */
  index: number
  result: Result
  record: GameRecord<Options>
  /** By seat: the place in the list of the bot that sat there. */
  seating: number[]
}

/** What to simulate. `Player` is what may stand for a bot. */
export interface SimulationSettings<Player, Options> {
  /** How many games to play. */
  games: number
  /** Game `i` of a run depends only on this and `i`. */
  seed: Seed
  /** One for each seat, or one for all. They move one seat on with each game. The default is `'random'`. */
  bots?: Player | readonly Player[] | undefined
  options?: OptionsInput<Options> | undefined
  /** The number of the first game, for playing a part of a longer run. The default is 0. */
  firstGame?: number | undefined
  /** Hears of each game, in order. */
  onGame?: ((played: PlayedGame<Options>) => void) | undefined
  /** Hears how many games are finished, of how many. */
  onProgress?: ((done: number, total: number) => void) | undefined
}

/** Settings that are checked, with the defaults filled in. */
export interface Run<Options> extends Pick<SimulationSettings<unknown, Options>, 'games' | 'onGame' | 'onProgress'> {
  seed: string
  bots: unknown[]
  options: Options
  firstGame: number
}

const SETTINGS = ['games', 'seed', 'bots', 'options', 'firstGame', 'onGame', 'onProgress']

export function checkRun<Options extends BaseOptions>(
  game: Pick<Game<BaseState<Options>, unknown, unknown, unknown, Options>, 'initialState'>,
  settings: SimulationSettings<unknown, Options>,
  moreSettings: readonly string[] = [],
): Run<Options> {
  checkGame(game)
  checkKeys('the settings', settings, [...SETTINGS, ...moreSettings])
  const { bots = 'random', firstGame = 0, onGame, onProgress } = settings
  const games = checkInteger('games', settings.games, 1)
  const seed = checkSeed(settings.seed)
  const { options } = game.initialState(seed, settings.options)
  checkCallback('onGame', onGame)
  checkCallback('onProgress', onProgress)
  return {
    games,
    seed,
    bots: lineUp(bots, options.players),
    options,
    firstGame: checkInteger('firstGame', firstGame, 0, Number.MAX_SAFE_INTEGER - games),
    onGame,
    onProgress,
  }
}

/** Plays many games between bots, and sums them up. A bot that throws or plays an illegal action stops the run. */
export function simulate<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<SimulationSettings<Bot<View, Action> | BotName, Options>>,
): Summary<Options> {
  const run = checkRun<Options>(game, settings)
  const { options, firstGame, games } = run
  const bots = run.bots.map((given) => botOf(game, given))
  const totals = blankTotals(game.id, options, bots.map(nameOf))
  /** The actions of the game under way. One list serves every game, so that a long run leaves no old garbage. */
  const ids: number[] = []

  function play(index: number): void {
    const seed = deriveSeed(run.seed, index)
    const seating = seatingOf(index, options.players)
    const rngs = seating.map((_, seat) => createRng(deriveSeed(seed, seat)))
    const chance = createRng(deriveSeed(seed, 'chance'))
    const own = game.clone(game.initialState(seed, options))
    const state = own as State
    let taken = 0
    const record = (): GameRecord<Options> =>
      createRecord(game, seed, options, ids.slice(0, taken).map(game.actionFromId))

    function culprit(seat: number): Culprit {
      return { noun: 'bot', place: seating[seat], name: nameOf(bots[seating[seat]]), seat, index, record: record() }
    }

    function ask(seat: number): Action {
      const view = game.view(state, seat)
      let action: Action
      try {
        action = bots[seating[seat]](view, rngs[seat])
      } catch (cause) {
        throw blameThrow(culprit(seat), cause)
      }
      const refused = game.whyIllegal(state, action)
      if (refused) throw blameAction(culprit(seat), action, refused)
      return action
    }

    let length = 0
    let result = game.result(state)
    while (result === null) {
      const mover = game.currentPlayer(state)
      const id = game.actionId(typeof mover === 'number' ? ask(mover) : drawOutcome(game, state, chance))
      if (mover !== 'chance') length++
      ids[taken++] = id
      game.applyIdInPlace(own, id)
      result = game.result(state)
    }
    addGame(totals, result, length, seating)
    run.onGame?.({ index, result, record: record(), seating })
  }

  for (let done = 0; done < games;) {
    play(firstGame + done++)
    run.onProgress?.(done, games)
  }
  totals.ranges.push({ seed: run.seed, firstGame, games })
  return summarise(totals)
}
