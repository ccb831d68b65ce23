import { NONE, type SeatIndex } from '../../core/util/lists.js'
import { id } from '../actions.js'
import { drawInto, notInDeck, theDeck } from '../deck.js'
import { chanceStep } from '../phase.js'
import { findMerchant, isMerchant, leader } from '../seating.js'
import type { State } from '../state.js'

/** Ruling: hands are refilled one at a time, in order. The outgoing Sheriff is last, or else the two Deputies are. */
export function nextToDraw(state: State): SeatIndex {
  const { actor, deputies } = state
  if (!isMerchant(state, actor)) return deputies && actor === leader(state) ? deputies.pair[1] : NONE
  const merchant = findMerchant(state, actor, isMerchant)
  return merchant === NONE ? leader(state) : merchant
}

export const replenish = chanceStep<'draw'>({
  name: 'replenish',
  first: id.draw(0),
  task: 'draw a card to make up a hand',
  weights: theDeck,
  whyNot: notInDeck,
  run(state, { card }, emit) {
    drawInto(state, state.actor, card, emit)
  },
})
