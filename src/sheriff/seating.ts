// Who is who. *In order* means clockwise from the left of the Sheriff or, with Deputies, of the first Deputy.
import { nextSeat, NONE, placesAfter, type SeatIndex } from '../core/util/lists.js'
import type { Emit } from './events.js'
import { objection, type Objection } from './phase.js'
import type { Draft, Seat, State } from './state.js'

export function theActor(state: State): SeatIndex {
  return state.actor
}

export function theSheriff(state: State): SeatIndex {
  return state.sheriff
}

/** The seat that "in order" counts from: the Sheriff, or the first Deputy. */
export function leader({ sheriff, deputies }: State): SeatIndex {
  return deputies === null ? sheriff : deputies.pair[0]
}

export function isMerchant({ sheriff, deputies }: State, seat: SeatIndex): boolean {
  return deputies === null ? seat !== sheriff : !deputies.pair.includes(seat)
}

/** The merchant to the left of a seat. */
export function nextMerchant(state: State, seat: SeatIndex): SeatIndex {
  const { length } = state.seats
  let next = nextSeat(seat, length)
  while (!isMerchant(state, next)) next = nextSeat(next, length)
  return next
}

/** The first merchant in order after a seat who passes a test, or `NONE`. */
export function findMerchant(
  state: State,
  after: SeatIndex,
  test: (state: State, seat: SeatIndex) => boolean,
): SeatIndex {
  const { length } = state.seats
  let seat = after
  for (let place = placesAfter(leader(state), after, length) + 1; place < length; place++) {
    seat = nextSeat(seat, length)
    if (isMerchant(state, seat) && test(state, seat)) return seat
  }
  return NONE
}

/** Whether a seat comes after the actor, clockwise from `first`. */
export function isYetToAct({ actor, seats }: State, seat: SeatIndex, first: SeatIndex): boolean {
  return placesAfter(first, seat, seats.length) > placesAfter(first, actor, seats.length)
}

export function hasBag(seat: Seat): boolean {
  return seat.bag.cards.length > 0
}

/** Ruling: a merchant with an empty hand has no bag this round. */
export function holdsCards({ seats }: State, seat: SeatIndex): boolean {
  return seats[seat].hand.cards.length > 0 || hasBag(seats[seat])
}

/** Whether a merchant's bag is open: the actor's, or with `simultaneous` that of anyone who has yet to close. */
export function isLoading(state: State, seat: SeatIndex): boolean {
  if (state.phase !== 'load') return false
  if (seat === state.actor || !state.options.simultaneous) return seat === state.actor
  const isYetToClose = isYetToAct(state, seat, leader(state)) && !state.closedEarly.includes(seat)
  return isYetToClose && isMerchant(state, seat) && holdsCards(state, seat)
}

export function openMarket(state: Draft, merchant: SeatIndex, emit?: Emit): void {
  state.firstMerchant = state.actor = merchant
  emit?.({ type: 'market-opened', merchant })
}

/** The words for whoever acts as the Sheriff, for use in a refusal. */
export function nameSheriff({ sheriff, deputies }: State): string {
  return deputies === null ? 'the Sheriff' : `the Deputy in seat ${sheriff}`
}

export function whyNotMerchant(state: State, seat: SeatIndex): Objection | null {
  const { players } = state.options
  if (seat >= players) return objection('no-such-seat', `the seats are 0 to ${players - 1}`)
  if (isMerchant(state, seat)) return null
  return objection('not-a-merchant', `seat ${seat} is ${state.deputies ? 'a Deputy' : 'the Sheriff'}`)
}

export function whyNoBag(state: State, seat: SeatIndex): Objection {
  return whyNotMerchant(state, seat) ?? objection('no-unsettled-bag', `seat ${seat} has no unsettled bag`)
}
