import { nextSeat, NONE } from '../core/lists.js'
import { objection, type Objection } from '../core/phase.js'
import type { Seat, State } from './state.js'

export function theActor(state: State): number {
  return state.actor
}

export function theSheriff(state: State): number {
  return state.sheriff
}

/** The merchant to the left of a seat, passing over the Sheriff. */
export function nextMerchant({ sheriff, options }: State, seat: number): number {
  const next = nextSeat(seat, options.players)
  return next === sheriff ? nextSeat(next, options.players) : next
}

/** The first merchant who passes a test, clockwise from the left of `after` as far as the Sheriff, or `NONE`. */
export function findMerchant(state: State, after: number, test: (seat: Seat) => boolean): number {
  const { players } = state.options
  for (let seat = nextSeat(after, players); seat !== state.sheriff; seat = nextSeat(seat, players)) {
    if (test(state.seats[seat])) return seat
  }
  return NONE
}

export function hasBag(seat: Seat): boolean {
  return seat.bag.cards.length > 0
}

export function whyNotMerchant({ sheriff, options }: State, seat: number): Objection | null {
  if (seat >= options.players) return objection('no-such-seat', `the seats are 0 to ${options.players - 1}`)
  return seat === sheriff ? objection('not-a-merchant', `seat ${seat} is the Sheriff`) : null
}

export function whyNoBag(state: State, seat: number): Objection {
  return whyNotMerchant(state, seat) ?? objection('no-unsettled-bag', `seat ${seat} has no unsettled bag`)
}
