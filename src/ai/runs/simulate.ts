import { checkInteger } from '../../core/arguments.js'
import { createRng, deriveSeed } from '../../core/chance/rng.js'
import type { BaseAction, BaseOptions, BaseState, BaseView, GameRecord } from '../../core/contract.js'
import type { OptionsInput, Result, Seed } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import type { Game } from '../../core/game.js'
import type { Bot } from '../bots/bot.js'
import { drawOutcome } from '../bots/chance.js'
import { logAction, recordOf, type ActionLog } from './action-log.js'
import { inPlace, seatBot } from './in-place.js'
import { lineUp, seatingOf, type BotName } from './lineup.js'
import { checkedGame, checkRun, SMALL_SEED, type SomeGame } from './settings.js'
import { addGame, blankTotals, summarise, type GameRange, type Summary } from './summary.js'

/** One finished game of a run. */
export interface PlayedGame<Options = BaseOptions> {
  /** The number of the game in the run, from 0. */
  index: number
  /** How the game ended. */
  result: Result
  /** The whole game, for `replay`. */
  record: GameRecord<Options>
  /** For each seat, the place in the list of bots of the one that sat there. */
  seating: number[]
}

/** The settings of `simulate`. `Player` is the type of one entry of `bots`. */
export interface SimulationSettings<Player, Options> {
  /** How many games to play. With a multiple of the number of players, each bot has each seat equally often. */
  games: number
  /** Decides the whole run. Game `i` has the seed `<seed>/<i>`. */
  seed: Seed
  /** One bot for each seat, or one for all. They move one seat on with each game. The default is `'random'`. */
  bots?: Player | readonly Player[] | undefined
  /** The game's options. Here `chance` defaults to `'seeded'`. */
  options?: OptionsInput<Options> | undefined
  /** The number of the first game, to play one part of a longer run. The default is 0. */
  firstGame?: number | undefined
  /** Is called with each finished game, in order. */
  onGame?: ((played: PlayedGame<Options>) => unknown) | undefined
  /** Is called with the number of finished games and the number of all games. */
  onProgress?: ((done: number, total: number) => void) | undefined
}

/** Checks a simulation's settings, and returns them with the defaults filled in. */
export function checkSimulation<Options extends BaseOptions>(
  game: SomeGame,
  settings: SimulationSettings<unknown, Options>,
  more: readonly string[] = [],
): GameRange & { bots: unknown[]; options: Options } {
  const { games, seed } = checkRun(settings, ['bots', 'firstGame', ...more])
  const { bots = 'random', firstGame = 0 } = settings
  const options = game.initialState(SMALL_SEED, settings.options).options as Options
  checkInteger('firstGame', firstGame, 0, Number.MAX_SAFE_INTEGER - games)
  return { games, seed, firstGame, options, bots: lineUp('bots', bots, options.players) }
}

/**
 * Plays many games between bots.
 *
 * @returns The win rates of each bot and each seat, with intervals, as plain JSON.
 * @throws A `RulesError` for a bad setting, or if a bot throws or plays an illegal action. In the second case the error
 *   names the bot, and its `record` is the game so far.
 * @example
 * ```ts
 * const { bots } = simulate(meeples, { games: 100, seed: 1, options: { players: 2 }, bots: ['heuristic', 'random'] })
 * console.log(bots[0].winRate, bots[0].interval)
 * ```
 */
export function simulate<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(
  given: Game<State, Action, View, Event, Options>,
  settings: NoInfer<SimulationSettings<Bot<View, Action> | BotName, Options>>,
): Summary<Options> {
  const game = checkedGame(given)
  const run = checkSimulation<Options>(game, settings)
  const { options, firstGame, games } = run
  const bots = run.bots.map((bot, place) => seatBot(game, bot, `bot ${place}`))
  const totals = blankTotals(game.id, options, bots)
  const { start, mover: moverIn, applyId } = inPlace(game)

  function play(index: number): void {
    const seed = deriveSeed(run.seed, index)
    const seating = seatingOf(index, options.players)
    const rngs = seating.map((_, seat) => createRng(deriveSeed(seed, seat)))
    const chance = createRng(deriveSeed(seed, 'chance'))
    const state = start(seed, options)
    const log: ActionLog<Options> = { seed, options, movers: [], ids: [] }

    let length = 0
    for (let mover = moverIn(state); mover !== null; mover = moverIn(state)) {
      const id =
        mover === 'chance'
          ? game.actionId(drawOutcome(game, state, chance))
          : bots[seating[mover]].choose(state, mover, rngs[mover], index, log)
      if (mover !== 'chance') length++
      logAction(log, mover, id)
      applyId(state, id)
    }
    const result = game.result(state)
    if (!result) throw new RulesError('invalid-argument', `game ${index} has neither a current player nor a result`)
    addGame(totals, result, length, seating)
    settings.onGame?.({ index, result, record: recordOf(game, log), seating })
  }

  for (let done = 0; done < games;) {
    play(firstGame + done++)
    settings.onProgress?.(done, games)
  }
  totals.ranges.push({ seed: run.seed, firstGame, games })
  return summarise(totals)
}
