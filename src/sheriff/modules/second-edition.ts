// The second edition: one pile that starts empty, no taking from it, and no choice in discarding.
import { empty } from '../../core/multiset.js'
import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import { putOnPile } from '../deck.js'
import type { Emit } from '../events.js'
import { noCards } from '../holdings.js'
import { decision } from '../phase.js'
import { openMarket } from '../phases/market.js'
import { nextMerchant, theSheriff, whyNotMerchant } from '../seating.js'
import type { Draft } from '../state.js'
import { CARDS } from '../tables.js'

/** The market opens with the Sheriff's approach to the merchant who goes first, and runs clockwise from there. */
export const open = decision<'approach'>({
  mover: theSheriff,
  legal({ options, sheriff }, choices) {
    for (let seat = 0; seat < options.players; seat++) choices.addIf(seat !== sheriff, id.approach(seat))
  },
  whyNot: (state, move) =>
    (move.type === 'approach' ? whyNotMerchant(state, move.merchant) : null) ??
    objection('must-open-market', 'the Sheriff must first approach the merchant who goes first at the market'),
  run(state, { merchant }, emit) {
    openMarket(state, merchant, emit)
  },
})

function discardAll(
  state: Draft,
  seat: number,
  cards: readonly number[],
  from: 'aside' | 'confiscated',
  emit?: Emit,
): void {
  for (const card of cards) {
    putOnPile(state, 0, card)
    emit?.({ type: 'discarded', seat, card: CARDS[card], pile: 0, from })
  }
}

/** Set-aside cards reach the pile when every merchant has refilled. */
export function discardSetAside(state: Draft, emit?: Emit): void {
  let seat = state.firstMerchant
  do {
    discardAll(state, seat, state.seats[seat].aside.cards, 'aside', emit)
    state.seats[seat].aside = noCards()
    seat = nextMerchant(state, seat)
  } while (seat !== state.firstMerchant)
}

/** Confiscated cards reach the pile when the debt is settled. */
export function discardConfiscated(state: Draft, emit?: Emit): void {
  discardAll(state, state.sheriff, state.confiscated, 'confiscated', emit)
  empty(state.confiscated)
}
