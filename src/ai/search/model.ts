// Combines a game, our knowledge of it and the caller's settings into the one set of functions that the search uses.
import { invalidArgument } from '../../core/arguments.js'
import { createRng } from '../../core/chance/rng.js'
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { internalsOf } from '../../core/internals.js'
import { rank } from '../../core/rules/ranks.js'
import { isRecord, isSameJson } from '../../core/util/json.js'
import { playRandomly, type Bot } from '../bots/bot.js'
import { findKnowledge, type Knowledge, type Move, type SearchGuide } from '../bots/knowledge.js'
import { checkedSample, copyOf, likelySampler, type Sample, type Searchable } from '../bots/samples.js'
import { sureWin } from '../bots/sure-win.js'
import { defaultGuide } from './default-guide.js'

/** The parts of the search that a caller may replace. */
export interface SearchSettings<View, Action, State = never> {
  /**
   * The bot that the search tries to improve on. It also plays every seat in the playouts. The default is
   * `heuristicBot`, or `randomBot` for a game that has none.
   */
  policy?: Bot<View, Action> | undefined
  /** Your own belief: returns a state that could be behind the view. The search plays on copies of that state. */
  sample?: ((view: View, rng: Rng) => State) | undefined
  /**
   * Your own evaluation: returns a value for each seat where a playout stops, on any scale on which more is better. It
   * must not change the state.
   */
  evaluate?(this: void, state: State): ArrayLike<number>
}

export interface Model<State, Action, View> {
  readonly game: Searchable<State, Action, View>
  readonly guide: SearchGuide<State, Action, View>
  /** The action that the search takes unless it finds a better one. */
  readonly usualAction: Bot<View, Action>
  readonly playoutMove: (view: View, rng: Rng, root: View) => Move<Action>
  readonly evaluate: ((state: State) => number[]) | undefined
  readonly margin: (move: Move<Action>) => number
  /** Checks a view. Returns a sound copy of it, and the function that samples the states behind it. */
  readonly begin: (view: View, rng: Rng) => { root: View; nextSample: (rng: Rng) => Sample<State> }
}

const TRIAL_SEEDS = [1, 2, 3]

/** Whether a game scores and ranks a few random games as the knowledge expects. A wrapper may have other scoring. */
function scoresAsKnown<State, Action, View>(
  game: Searchable<State, Action, View>,
  { scoring }: Knowledge<State, Action, View>,
): boolean {
  return TRIAL_SEEDS.every((seed) => {
    const end = copyOf(game, game.initialState(seed))
    game.playoutInPlace(end, createRng(seed))
    const scores = scoring.scoreBreakdown(end).map(({ total }) => total)
    const ranks = rank(scoring.ending(end).merits)
    const winners = [...ranks.keys()].filter((seat) => ranks[seat] === 1)
    const result = game.result(end)
    return isSameJson([game.scores(end), result], [scores, { ...result, scores, ranks, winners }])
  })
}

function checkValues(given: ArrayLike<number>, players: number): number[] {
  const values = (given as Partial<ArrayLike<number>> | undefined)?.length === players ? Array.from(given) : []
  if (values.length > 0 && values.every(Number.isFinite)) return values
  throw invalidArgument('what evaluate gives', `a list of ${players} finite numbers, one for each seat`, given)
}

export function createModel<State, Action extends BaseAction, View extends BaseView<Action>>(
  game: Searchable<State, Action, View>,
  { policy: ownPolicy, sample: ownSample, evaluate: ownEvaluate }: SearchSettings<View, Action, State>,
): Model<State, Action, View> {
  const known = findKnowledge<State, Action, View>(game.id)
  const policy = ownPolicy ?? known?.heuristic ?? playRandomly
  const knowledge = known && (internalsOf(game) || scoresAsKnown(game, known)) ? known : undefined
  const evaluate = ownEvaluate && ((state: State) => checkValues(ownEvaluate(state), game.scores(state).length))
  const guide = knowledge?.guide ?? defaultGuide<State, Action, View>(evaluate ?? ((state) => game.scores(state)))

  /** Returns the seat's view of a sample, with the same legal actions as `view`. */
  function viewOf(state: State, view: View): View {
    const seen = game.view(state, view.viewer)
    const legal = new Set(seen.legalActions.map((action) => game.actionId(action)))
    if (view.legalActions.every((action) => legal.has(game.actionId(action)))) {
      return { ...seen, legalActions: view.legalActions }
    }
    throw new RulesError('invalid-argument', "the view's actions are not legal in the state sampled for it")
  }

  function sampleByCaller(sample: (view: View, rng: Rng) => State, view: View, rng: Rng): Sample<State> {
    const state = sample(view, rng)
    if (!isRecord(state) || state.game !== view.game)
      throw invalidArgument('what sample gives', `a state of ${view.game}`, state)
    viewOf(state, view)
    return copyOf(game, state)
  }

  function begin(view: View, rng: Rng): { root: View; nextSample: (rng: Rng) => Sample<State> } {
    const state = checkedSample(game, view, rng)
    const root = viewOf(state, view)
    if (ownSample) return { root, nextSample: (random) => sampleByCaller(ownSample, view, random) }
    return { root, nextSample: likelySampler(game, guide, root, state) }
  }

  return {
    game,
    guide,
    usualAction: (view, rng) => (knowledge && sureWin(game, knowledge, view, rng)) ?? policy(view, rng),
    playoutMove: (ownPolicy ? undefined : guide.playoutMove) ?? ((view, rng) => [policy(view, rng)]),
    evaluate,
    // A guide's margins say how far to trust our evaluation over our heuristic, so they hold only for those two.
    margin: ownPolicy || ownEvaluate ? () => 0 : guide.margin,
    begin,
  }
}
