import { NONE } from '../../core/lists.js'
import { withOne, withoutOne } from '../../core/multiset.js'
import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { decision } from '../phase.js'
import { findMerchant, theActor } from '../seating.js'
import type { Draft, Seat } from '../state.js'
import { BAG_SIZE, CARDS } from '../tables.js'
import { continueDeclaring } from './declare.js'

const hasCards = (seat: Seat): boolean => seat.hand.cards.length > 0

/** Ruling: a merchant with an empty hand has no bag this round. */
export function continueLoading(state: Draft, after: number, emit?: Emit): void {
  state.actor = findMerchant(state, after, hasCards)
  if (state.actor === NONE) continueDeclaring(state, state.sheriff, emit)
  else state.phase = 'load'
}

/** A merchant loads one to five cards and closes the bag. Nobody else learns anything of it until it is declared. */
export const load = decision<'load' | 'close'>({
  mover: theActor,
  legal(state, choices) {
    const { hand, bag } = state.seats[state.actor]
    if (bag.cards.length < BAG_SIZE) choices.addEach(id.load(), hand.cards)
    choices.addIf(bag.cards.length > 0, id.close())
  },
  whyNot({ actor, seats }, { type }) {
    if (type === 'close') return objection('empty-bag', 'it needs at least 1 card')
    if (type !== 'load') return objection('must-load', `seat ${actor} must first load a bag and close it`)
    if (seats[actor].bag.cards.length === BAG_SIZE)
      return objection('bag-full', `a bag holds at most ${BAG_SIZE} cards`)
    return objection('not-in-hand', `seat ${actor} has none in hand`)
  },
  run(state, move, emit) {
    if (move.type === 'load') {
      const seat = state.seats[state.actor]
      seat.hand = { cards: withoutOne(seat.hand.cards, move.card), known: seat.hand.known }
      seat.bag = { cards: withOne(seat.bag.cards, move.card), known: seat.bag.known }
      emit?.({ type: 'loaded', seat: state.actor, card: CARDS[move.card] })
    } else {
      emit?.({ type: 'closed', seat: state.actor })
      continueLoading(state, state.actor, emit)
    }
  },
})
