// One iteration of the search: an action in a world, on down the tree and then by the policy, and a value for each seat.
import type { BaseAction, BaseView, Rng, Viewer } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { RulesError } from '../../core/errors.js'
import { filled, sumOf } from '../../core/util/lists.js'
import type { Bot } from '../bots/bot.js'
import type { Lore, Plan, Planner } from '../bots/knowledge.js'
import { playPlans } from './planned-playout.js'
import { rewardOf } from '../env/reward.js'
import { descend, type Node } from './search-tree.js'
import { moverAfterChance, type World } from './determinize.js'

/** What a search knows, with the defaults filled in. */
export interface Mind<State, Action, View> {
  lore: Lore<View, Action> | undefined
  /** With one, playouts follow plans and grow no tree. */
  planner: Planner<View> | undefined
  policy: Bot<View, Action>
  /** Whether the policy is our own advice, which is always legal. */
  isAdvised: boolean
  evaluate: ((state: State) => number[]) | undefined
  /** Whether what is found after quiet actions holds in all worlds, which needs the worlds, advice and values to be ours. */
  foresees: boolean
}

interface Step {
  node: Node
  seat: number
}

/** A choice at the root: its first action in the tree, and all its actions. */
interface Opening {
  readonly node: Node
  readonly plan: Plan
}

export interface Playouts<State> {
  /** The policy's move in a world, as an id. */
  follow: (world: World<State>, rng: Rng) => number
  /** Plays `first` and on, and gives the value to the searching seat. `rng` is the world's own. */
  play: (first: Opening, world: World<State>, rng: Rng) => number
}

/** With nothing but scores to go by, a playout is cut into stages that all count, so a gain is better for coming early. */
const STAGES = 4
const STAGE_ACTIONS_PER_PLAYER = 3
/** Lore ends a playout long before this. */
const MOST_ACTIONS = 200
/** What the end of the game adds to a lead in score, for winning and again for ranking above everyone. */
const WIN_BONUS = 0.1

/** Each seat's lead over the others' mean, as a share of the highest score. */
function leadsIn<State>(
  game: Pick<Game<State, unknown, unknown, unknown, unknown>, 'scores' | 'result'>,
  state: State,
): number[] {
  const scores = game.scores(state)
  const result = game.result(state)
  const total = sumOf(scores, (score) => score)
  const scale = 1 + Math.max(...scores.map(Math.abs))
  return scores.map((score, seat) => {
    const lead = (score - (total - score) / (scores.length - 1)) / scale
    return result ? lead + WIN_BONUS * (rewardOf(result, seat) + Number(result.ranks[seat] === 1)) : lead
  })
}

/** The playouts for one decision. `treeRng` picks the actions that the tree tries next. */
export function playoutsFrom<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  { lore, planner, policy, isAdvised, evaluate, foresees }: Mind<State, Action, View>,
  root: View,
  treeRng: Rng,
): Playouts<State> {
  const searcher = Number(root.viewer)
  const { players } = root.options
  const stages = lore || evaluate ? 1 : STAGES
  const stageLength = lore ? MOST_ACTIONS : (STAGES * STAGE_ACTIONS_PER_PLAYER * players) / stages
  const seen = { count: 0, total: 0, squares: 0, spread: 0 }

  function choose(world: World<State>, view: View, rng: Rng): number {
    const id = game.actionId(view.legalActions.length === 1 ? view.legalActions[0] : policy(view, rng))
    if (isAdvised || game.legalActionIds(world).includes(id)) return id
    const text = game.formatAction(game.actionFromId(id))
    throw new RulesError('invalid-argument', `the policy chose "${text}", which is not legal`)
  }

  /** Plays on from the last node of `path`, adding those that it passes, and gives the values where it stops. */
  function playOn(path: Step[], world: World<State>, rng: Rng): readonly number[] {
    let isQuiet = foresees
    for (let step = 0; ; step++) {
      const seat = moverAfterChance(game, world, rng)
      if (seat === null || step >= stageLength) return valuesOf(world)
      const parent = path[path.length - 1].node
      // After only quiet actions of its own, the searching seat has the same view in every world, so once is enough.
      isQuiet &&= lore?.quiet.includes(game.actionFromId(parent.id).type) === true
      if (isQuiet && parent.values) return parent.values
      const isForeseen = isQuiet && seat === searcher
      let choice = isForeseen ? parent.choice : undefined
      if (!choice) {
        const view = game.view(world, seat)
        if (lore?.isSettled(root, view))
          return isQuiet ? (parent.values = valuesOf(world, view)) : valuesOf(world, view)
        // A rival in the tree would learn to answer moves that it cannot see, so with lore it keeps to the policy.
        const isFree = isForeseen || (parent.visits > 0 && view.legalActions.length > 1 && (seat === searcher || !lore))
        choice = { advised: choose(world, view, rng), legal: isFree ? game.legalActionIds(world) : [] }
        if (isForeseen) parent.choice = choice
      }
      const isInTree = isForeseen || parent.visits > 0
      isQuiet = isForeseen
      if (isInTree) path.push({ node: descend(parent, choice, seen.spread, treeRng), seat })
      game.applyIdInPlace(world, isInTree ? path[path.length - 1].node.id : choice.advised)
    }
  }

  function play(first: Opening, world: World<State>, rng: Rng): number {
    if (lore && planner) return valuesOf(world, playPlans(game, lore, planner, root, first.plan, world, rng))[searcher]
    const path = [{ node: first.node, seat: searcher }]
    game.applyIdInPlace(world, first.node.id)
    const values = [...playOn(path, world, rng)]
    for (let stage = 1; stage < stages; stage++) {
      for (const [seat, value] of playOn(path, world, rng).entries()) values[seat] += value
    }
    for (const { node, seat } of path) {
      node.visits++
      node.total += values[seat]
    }
    note(values[searcher])
    return values[searcher]
  }

  function valuesOf(world: World<State>, last?: View): number[] {
    if (evaluate) return evaluate(world)
    if (!lore) return leadsIn(game, world)
    const look = (viewer: Viewer): View => (last?.viewer === viewer ? last : game.view(world, viewer))
    const values = filled(players, 0)
    values[searcher] = lore.appraise(root, last ?? look(searcher), look)
    return values
  }

  function note(value: number): void {
    seen.count++
    seen.total += value
    seen.squares += value * value
    seen.spread = Math.sqrt(Math.max(0, seen.squares / seen.count - (seen.total / seen.count) ** 2))
  }

  return { play, follow: (world, rng) => choose(world, game.view(world, Number(game.currentPlayer(world))), rng) }
}
