// The Port building: who can trade with whom, and the opening of an offer.
import { both, type Choices } from '../core/rules/choices.js'
import type { Mutable } from '../core/contract.js'
import { copy, nextSeat, NONE, sum, type SeatIndex } from '../core/util/lists.js'
import { counted } from '../core/util/text.js'
import { id } from './actions.js'
import type { Emit } from './events.js'
import { objection, type Objection } from './phase.js'
import { hasBuilding, type Draft, type State, type Trade } from './state.js'
import { MOST_CARDS_A_SIDE, PORT, RESOURCES, unnamed, type ResourceIndex } from './tables.js'

const NOTHING = unnamed({})
const blankTrade = (): Mutable<Trade> => ({ give: copy(NOTHING), get: copy(NOTHING), partner: NONE })
const NO_TRADE: Trade = blankTrade()

/** What the player on turn has built so far. */
export const built = (state: State): Trade => state.trade ?? NO_TRADE

/** Returns the trade so that it can be changed, and opens one if needed. Opening counts as one of the turn's offers. */
export function openTrade(state: Draft): Mutable<Trade> {
  if (state.trade) return state.trade
  state.offersMade++
  return (state.trade = blankTrade())
}

/** A Port trades with any other Port and, while activated, with the seats directly before and after. */
export function isPartner({ seats, turn }: State, seat: SeatIndex): boolean {
  if (seat === turn) return false
  if (hasBuilding(seats[seat], PORT)) return true
  return seats[turn].portActivated && (seat === nextSeat(turn, seats.length) || turn === nextSeat(seat, seats.length))
}

function hasPartner(state: State): boolean {
  for (let seat = 0; seat < state.seats.length; seat++) if (isPartner(state, seat)) return true
  return false
}

/** Lists the cards that can be offered. Each side holds at most five, and no resource may be on both sides. */
export function addOffers(state: State, choices: Choices): void {
  const { give, get } = built(state)
  const { hand } = state.seats[state.turn]
  if (sum(give) === MOST_CARDS_A_SIDE) return
  for (let resource = 0; resource < RESOURCES.length; resource++) {
    choices.addIf(both(hand[resource] > give[resource], get[resource] === 0), id.offer(resource))
  }
}

/** Ruling: trading with players ends with the turn's first build. */
export function addOpeningOffers(state: State, choices: Choices): void {
  if (!hasBuilding(state.seats[state.turn], PORT) || state.hasBuilt) return
  if (state.offersMade < state.options.maxOffers && hasPartner(state)) addOffers(state, choices)
}

export function whyNotOpen(state: State): Objection {
  const { turn, options } = state
  if (!hasBuilding(state.seats[turn], PORT)) return objection('no-port', `seat ${turn} has no Port`)
  if (state.hasBuilt) return objection('already-built', "trading with players ends with the turn's first build")
  if (state.offersMade === options.maxOffers) {
    return objection('offer-limit', `the limit is ${counted(options.maxOffers, 'offer')} a turn`)
  }
  if (hasPartner(state)) return objection('not-in-hand', `seat ${turn} has none`)
  return objection('no-partner', `nobody else has a Port, and seat ${turn}'s is not activated`)
}

/** Offers are public, so everyone learns that the cards are there. */
export function offerCard(state: Draft, resource: ResourceIndex, emit?: Emit): void {
  const { give } = openTrade(state)
  const { known } = state.seats[state.turn]
  give[resource]++
  known[resource] = Math.max(known[resource], give[resource])
  emit?.({ type: 'offered', seat: state.turn, resource: RESOURCES[resource] })
}
