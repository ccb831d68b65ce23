import type { BaseAction, BaseView, Game, Rng } from '../core/contract.js'
import { best } from './best.js'
import { drawOutcome } from './chance.js'
import { findLore } from './lore.js'
import { blindDealer, likelyDealer, ready, type Dealer } from './worlds.js'

/** A win counts as sure if it comes in this many worlds out of as many. Most actions are ruled out by the first. */
const WORLDS = 200

/**
 * The action that ends the game with the view's seat among the winners whatever is hidden and whatever chance does, if
 * there is one. The worlds come from `dealer`, or else they are likely and blind ones in turn.
 */
export function sureWin<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  view: View,
  rng: Rng,
  dealer?: Dealer<State>,
): Action | undefined {
  // While other seats are moving too, the game cannot end.
  if (view.viewer !== view.currentPlayer || findLore<View, Action>(game)?.mayEnd(view) === false) return undefined
  const dealers = dealer ? [dealer] : [likelyDealer(game, view, rng), blindDealer(game, view)]
  let hopes = view.legalActions.map((action) => ({ action, id: game.actionId(action), shares: 0 }))

  for (let dealt = 0; dealt < WORLDS && hopes.length > 0; dealt++) {
    const ids = hopes.map(({ id }) => id)
    const world = ready(game, dealers[dealt % dealers.length](rng), view, ids, rng)
    hopes = hopes.filter((hope) => {
      let after = game.apply(world, hope.action)
      while (game.currentPlayer(after) === 'chance') after = game.apply(after, drawOutcome(game, after, rng))
      const winners = game.result(after)?.winners ?? []
      hope.shares += 1 / winners.length
      return winners.some((seat) => seat === view.viewer)
    })
  }
  return hopes.length > 0 ? best(hopes, ({ shares }) => shares).action : undefined
}
