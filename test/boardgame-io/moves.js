import { pick } from '../support/games.js'

/** A bag of the first cards in a seat's hand, with its `close`. */
export function bagOf({ seats, viewer }, size) {
  return [...seats[viewer].hand.cards.slice(0, size).map((card) => ({ type: 'load', card })), { type: 'close' }]
}

/** A random move for a view's seat: one action, or a whole bag. */
export function randomMove(game, view, rng) {
  const actions = [pick(view.legalActions, rng)]
  while (actions.at(-1).type === 'load') actions.push(pick(game.preview(view, actions).legalActions, rng))
  return actions
}
