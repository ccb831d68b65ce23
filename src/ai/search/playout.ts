// One iteration of the search: play a candidate move in a sampled state, play on to the horizon, and evaluate.
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { drawOutcome } from '../bots/chance.js'
import type { Move } from '../bots/knowledge.js'
import type { Sample, Searchable } from '../bots/samples.js'
import type { Outcome } from './halving.js'
import type { Model } from './model.js'
import { createTree, type Edge } from './tree.js'

/** A playout that reaches neither its horizon nor the end of the game stops here. */
const MOST_ACTIONS = 500

/** Removes and returns the first legal id of a plan. The ids before it are dropped. */
function takeLegal(plan: number[], legal: readonly number[]): number | undefined {
  const at = plan.findIndex((id) => legal.includes(id))
  return at < 0 ? undefined : plan.splice(0, at + 1)[at]
}

/** Returns the ids of a move that the policy chose, and throws if none of them is legal. */
export function idsOfPolicy<State, Action, View>(
  game: Searchable<State, Action, View>,
  move: Move<Action>,
  legal: readonly number[],
): number[] {
  const ids = move.map((action) => game.actionId(action))
  if (ids.some((id) => legal.includes(id))) return ids
  throw new RulesError('invalid-argument', `the policy chose "${game.formatAction(move[0])}", which is not legal`)
}

/** Returns the function that makes the playouts for one decision. They share one tree. */
export function createPlayout<State, Action extends BaseAction, View extends BaseView<Action>>(
  { game, guide, playoutMove, evaluate }: Model<State, Action, View>,
  root: View,
): (move: readonly number[], state: Sample<State>, rng: Rng) => Outcome {
  const searcher = Number(root.viewer)
  const tree = createTree()

  function policyIds(view: View, legal: readonly number[], rng: Rng): number[] {
    return legal.length === 1 ? [...legal] : idsOfPolicy(game, playoutMove(view, rng, root), legal)
  }

  function outcomeFor(state: State, seat: number): Outcome {
    const winners = game.result(state)?.winners
    const winChance = winners
      ? Number(winners.includes(seat)) / Math.max(1, winners.length)
      : guide.winChance(game.view(state, 'referee'), seat, state)
    return { winChance, value: evaluate ? evaluate(state)[seat] : winChance + (guide.tieBreak?.(state, seat) ?? 0) }
  }

  return (move, state, rng) => {
    /** By seat: the ids that it still means to play. */
    const plans = Array.from({ length: root.options.players }, (_, seat) => (seat === searcher ? [...move] : []))
    const path: Edge[] = []
    // With `simultaneous`, other seats may act before the searching seat does.
    let hasMoved = false

    for (let actions = 0; actions < MOST_ACTIONS; actions++) {
      const seat = game.currentPlayer(state)
      if (seat === null) break
      if (seat === 'chance') {
        game.applyIdInPlace(state, game.actionId(drawOutcome(game, state, rng)))
        continue
      }
      const legal = game.legalActionIds(state)
      let id = takeLegal(plans[seat], legal)
      if (id === undefined) {
        const view = game.view(state, seat)
        if (hasMoved && guide.isHorizon(root, view, state, rng)) break
        // The tree grows by one edge in each playout.
        if (path.length < guide.treeDepth && path.at(-1)?.visits !== 0 && legal.length > 1) {
          const edge = tree.choose(JSON.stringify(view), seat, legal, () => policyIds(view, legal, rng)[0], rng)
          path.push(edge)
          id = edge.id
        } else {
          plans[seat] = policyIds(view, legal, rng).concat(plans[seat])
          id = Number(takeLegal(plans[seat], legal))
        }
      }
      game.applyIdInPlace(state, id)
      hasMoved ||= seat === searcher
    }

    for (const edge of path) tree.record(edge, outcomeFor(state, edge.seat).value)
    return outcomeFor(state, searcher)
  }
}
