// The two public faces of the search: a bot, and an analysis of a position.
import { checkCallback, checkGame, checkInteger, checkKeys } from '../../core/arguments.js'
import { createRng } from '../../core/chance/rng.js'
import type { BaseAction, BaseView, Seed } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { sumOf } from '../../core/util/lists.js'
import { checkTurn, defineBot, type Bot } from '../bots/bot.js'
import { createModel, type SearchSettings } from './model.js'
import { search } from './search.js'

/** The settings of `mctsBot`. */
export interface MctsSettings<View, Action, State = never> extends SearchSettings<View, Action, State> {
  /** The most playouts for one decision, from 1 to 1,000,000. The search stops early when the choice is clear. */
  iterations: number
}

/** The settings of `analyse`. */
export interface AnalysisSettings {
  /** The number of playouts, from 1 to 1,000,000. The default is 1,000. */
  iterations?: number | undefined
  /** Decides the search's random numbers. The same view, iterations and seed give the same analysis. The default is 0. */
  seed?: Seed | undefined
}

/** What the search found out about one action. */
export interface ActionAnalysis<Action> {
  /** One of the view's legal actions. */
  action: Action
  /** The estimated chance that the seat wins the game after this action, from 0 to 1. A win shared by two counts half. */
  winChance: number
  /** The number of playouts that started with this action. An estimate from a few playouts is rough. */
  visits: number
}

const MOST_ITERATIONS = 1_000_000
const USUAL_ITERATIONS = 1000

/**
 * Returns a bot that looks ahead by information-set Monte Carlo search. It works with any game, and sees only its view.
 *
 * @throws `invalid-argument` for a bad setting.
 * @example
 * ```ts
 * const bot = mctsBot(meeples, { iterations: 200 })
 * const action = bot(meeples.view(state, seat), createRng(1))
 * ```
 */
export function mctsBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<MctsSettings<View, Action, State>>,
): Bot<View, Action> {
  checkGame(game)
  checkKeys('the settings', settings, ['iterations', 'policy', 'sample', 'evaluate'])
  for (const name of ['policy', 'sample', 'evaluate'] as const) checkCallback(name, settings[name])
  const iterations = checkInteger('iterations', settings.iterations, 1, MOST_ITERATIONS)
  const model = createModel<State, Action, View>(game, settings)
  return defineBot<View, Action>(game, `mcts:${iterations}`, (view, rng) =>
    game.actionFromId(search(model, view, rng, iterations).best.move[0]),
  )
}

/**
 * Searches a position for a hint, a review or a training target. It is the search of `mctsBot`, and sees only the view.
 *
 * @param view - The view of a seat that is to move.
 * @returns The actions that the search weighed, best first. The first is the action that `mctsBot` takes with the same
 *   iterations and `createRng(seed)`. Legal actions that the search did not try are left out.
 * @throws `not-your-turn` or `game-over` if the view has no legal action, and `invalid-argument` for a damaged view or a
 *   bad setting.
 * @example
 * ```ts
 * const [{ action, winChance }] = analyse(meeples, meeples.view(state, seat), { iterations: 500, seed: 1 })
 * ```
 */
export function analyse<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  view: NoInfer<View>,
  settings: AnalysisSettings = {},
): ActionAnalysis<Action>[] {
  checkGame(game)
  checkTurn(game.id, view)
  checkKeys('the settings', settings, ['iterations', 'seed'])
  const { iterations = USUAL_ITERATIONS, seed = 0 } = settings
  checkInteger('iterations', iterations, 1, MOST_ITERATIONS)
  const model = createModel<State, Action, View>(game, {})
  const { best, usual, challengers, playSample, winChanceOf } = search(model, view, createRng(seed), iterations)

  // The playouts that the choice did not need make the estimates more exact.
  const playing = best === usual ? [] : [best]
  const left = iterations - sumOf([usual, ...challengers], ({ visits }) => visits)
  for (let samples = Math.floor(left / (1 + playing.length)); samples > 0; samples--) playSample(playing)

  // Several moves can start with one action. The one that stayed longest in the search stands for them all.
  const tried = [best, ...[usual, ...challengers].filter((each) => each !== best && each.visits > 0)]
  tried.sort((one, other) => other.visits - one.visits)
  const ceiling = Math.min(1, winChanceOf(best))
  return tried
    .filter((candidate) => candidate === tried.find(({ move }) => move[0] === candidate.move[0]))
    .map((candidate) => ({
      action: game.actionFromId(candidate.move[0]),
      // The search took any lead over the best move for luck, so no estimate is reported above the best move's.
      winChance: Math.max(0, Math.min(ceiling, winChanceOf(candidate))),
      visits: sumOf(tried, ({ move, visits }) => (move[0] === candidate.move[0] ? visits : 0)),
    }))
    .sort((one, other) => other.winChance - one.winChance)
}
