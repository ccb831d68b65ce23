// A playout in a game that has a planner. It needs one view for each turn, where the tree needs one for each action.
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import type { Lore, Plan, Planner } from '../bots/knowledge.js'
import { moverAfterChance, type World } from './determinize.js'

/** Lore ends a playout long before this. */
const MOST_ACTIONS = 500

/** Plays `first` and on until the lore calls the world settled, and gives the view that showed it, if there was one. */
export function playPlans<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  { advise, isSettled }: Lore<View, Action>,
  planner: Planner<View>,
  root: View,
  first: Plan,
  world: World<State>,
  rng: Rng,
): View | undefined {
  let plan = first
  let done = 0

  function nextOf(legal: readonly number[]): number | undefined {
    for (let at = done; at < plan.length; at++) {
      if (!legal.includes(plan[at])) continue
      done = at + 1
      return plan[at]
    }
    return undefined
  }

  for (let step = 0; step < MOST_ACTIONS; step++) {
    const seat = moverAfterChance(game, world, rng)
    if (seat === null) break
    const legal = game.legalActionIds(world)
    let id = nextOf(legal)
    if (id === undefined) {
      const view = game.view(world, seat)
      if (isSettled(root, view)) return view
      const predicted = planner.predict(view, seat !== root.viewer, rng)
      if (predicted) [plan, done] = [predicted, 0]
      id = nextOf(legal) ?? game.actionId(advise(view, rng))
    }
    game.applyIdInPlace(world, id)
  }
  return undefined
}
