import { NONE, type SeatIndex } from '../../core/util/lists.js'
import { withOne, withoutOne } from '../../core/util/multiset.js'
import { counted } from '../../core/util/text.js'
import { id } from '../actions.js'
import { inForce } from '../house.js'
import { decision, objection } from '../phase.js'
import { findMerchant, holdsCards, isLoading, theActor } from '../seating.js'
import type { Draft, State } from '../state.js'
import { CARDS } from '../tables.js'

function loaders(state: State): SeatIndex[] {
  const seats = []
  for (let seat = state.actor; seat !== NONE; seat = findMerchant(state, seat, isLoading)) seats.push(seat)
  return seats
}

/** Closes a bag. The actor is always the first merchant who has not closed, so those who closed early are skipped. */
function close(state: Draft, seat: SeatIndex): void {
  if (seat !== state.actor) {
    state.closedEarly = withOne(state.closedEarly, seat)
    return
  }
  state.actor = findMerchant(state, seat, holdsCards)
  while (state.closedEarly.includes(state.actor)) {
    state.closedEarly = withoutOne(state.closedEarly, state.actor)
    state.actor = findMerchant(state, state.actor, holdsCards)
  }
}

/** A merchant loads one to five cards and closes the bag. Nobody else learns anything of it until it is declared. */
export const load = decision<'load' | 'close'>({
  name: 'load',
  mover: theActor,
  movers: loaders,
  legal(state, choices, seat) {
    const { hand, bag } = state.seats[seat]
    if (bag.cards.length < inForce(state.options).bagSize) choices.addEach(id.load(0), hand.cards)
    choices.addIf(bag.cards.length > 0, id.close())
  },
  whyNot({ seats, options }, { type }, seat) {
    const { bagSize } = inForce(options)
    if (type === 'close') return objection('empty-bag', 'it needs at least 1 card')
    if (type !== 'load') return objection('must-load', `seat ${seat} must first load a bag and close it`)
    if (seats[seat].bag.cards.length < bagSize) return objection('not-in-hand', `seat ${seat} has none in hand`)
    return objection('bag-full', `a bag holds at most ${counted(bagSize, 'card')}`)
  },
  run(state, action, seat, emit) {
    if (action.type === 'load') {
      const loader = state.seats[seat]
      loader.hand = { cards: withoutOne(loader.hand.cards, action.card), known: loader.hand.known }
      loader.bag = { cards: withOne(loader.bag.cards, action.card), known: loader.bag.known }
      emit?.({ type: 'loaded', seat, card: CARDS[action.card] })
    } else {
      close(state, seat)
      emit?.({ type: 'closed', seat })
    }
  },
})
