import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { drawOutcome } from './chance.js'
import { findLore, trusting } from './knowledge.js'
import { blindDealer, likelyDealer, ready, type Dealer } from '../search/determinize.js'

/**
 * A win counts as sure if it comes in this many worlds out of as many. Most actions are ruled out by the first. Where
 * the end turns on hidden cards, the world that loses can be a rare one.
 */
const WORLDS = 100
const WORLDS_WITH_SECRETS = 1000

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
  const lore = findLore<View, Action>(game)
  // While other seats are moving too, the game cannot end.
  if (view.viewer !== view.currentPlayer || (lore && !trusting(game, () => lore.mayEnd(view)))) return undefined
  const dealers = dealer ? [dealer] : [likelyDealer(game, view, rng), blindDealer(game, view)]
  const ids = view.legalActions.map((action) => game.actionId(action))
  const worlds: State[] = []

  /** The smallest share of the win that an action gets in any world. */
  function shareOf(action: Action): number {
    let share = 1
    for (let at = 0; at < (lore?.believe ? WORLDS_WITH_SECRETS : WORLDS); at++) {
      worlds[at] ??= ready(game, dealers[at % dealers.length](rng), view, at === 0 ? ids : [], rng)
      let after = game.apply(worlds[at], action)
      while (game.currentPlayer(after) === 'chance') after = game.apply(after, drawOutcome(game, after, rng))
      const winners = game.result(after)?.winners ?? []
      if (!winners.some((seat) => seat === view.viewer)) return 0
      share = Math.min(share, 1 / winners.length)
    }
    return share
  }

  let found: Action | undefined
  let largest = 0
  for (const action of view.legalActions) {
    const share = shareOf(action)
    if (share === 1) return action
    if (share > largest) found = action
    largest = Math.max(largest, share)
  }
  return found
}
