// The offers for the bag at the gate, from the first round of them to the verdict.
import type { Mutable } from '../core/contract.js'
import { copy, filled, mapped, NONE, range, type SeatIndex } from '../core/util/lists.js'
import type { Draft, Offer, SheriffPhase } from './state.js'
import { MOST_PLAYERS } from './tables.js'

export const TALKS: readonly SheriffPhase[] = ['offer', 'verdict', 'agree']

/** For each number of players, the terms of an empty offer. */
const NO_TERMS = mapped(range(0, MOST_PLAYERS), (players) => filled(players, NONE))

export function blankOffer(players: number): Mutable<Offer> {
  return { terms: copy(NO_TERMS[players]), gold: 0, stand: [], promises: [] }
}

/** Returns a seat's offer so that it can be changed, and starts one if there is none. */
export function offerOf(state: Draft, seat: SeatIndex): Mutable<Offer> {
  return (state.seats[seat].offer ??= blankOffer(state.seats.length))
}

function lapseOffers({ seats }: Draft): void {
  for (let seat = 0; seat < seats.length; seat++) seats[seat].offer = null
}

/** All offers lapse, though everyone remembers them. */
export function demandMore(state: Draft, demand: number): void {
  const offers = new Array<Offer | null>(state.seats.length)
  for (let seat = 0; seat < offers.length; seat++) offers[seat] = state.seats[seat].offer
  const round = { offers, demand }
  state.earlierOffers = state.earlierOffers.length === 0 ? [round] : [...state.earlierOffers, round]
  state.demand = demand
  lapseOffers(state)
}

export function endTalks(state: Draft): void {
  lapseOffers(state)
  state.haggled = 0
  state.demand = NONE
  state.earlierOffers = []
}
