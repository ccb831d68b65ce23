// Ruling: an offer is built one public card at a time, so that every trade is a list of legal actions and talk ends.
import { both, type Choices } from '../../core/choices.js'
import type { Mutable } from '../../core/contract.js'
import { nextSeat, NONE, sum } from '../../core/lists.js'
import { objection, type Objection } from '../../core/phase.js'
import { counted, only } from '../../core/text.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { covers, handOver, shortfall } from '../hands.js'
import { decision } from '../phase.js'
import { hasBuilding, onTurn, type Draft, type State, type Trade } from '../state.js'
import { MOST_CARDS_A_SIDE, named, PORT, RESOURCES, unnamed } from '../tables.js'

const blankTrade = (): Mutable<Trade> => ({ give: unnamed({}), get: unnamed({}), partner: NONE })
const NO_TRADE: Trade = blankTrade()

/** What the player on turn has built so far. */
const built = (state: State): Trade => state.trade ?? NO_TRADE

/** The trade, to be changed. An offer counts when it is opened, however it ends. */
function openTrade(state: Draft): Mutable<Trade> {
  if (state.trade) return state.trade
  state.offersMade++
  state.phase = 'offer'
  return (state.trade = blankTrade())
}

function closeTrade(state: Draft): void {
  state.trade = null
  state.phase = 'main'
}

/** A Port trades with any other Port and, while activated, with the seats directly before and after. */
export function isPartner({ seats, turn }: State, seat: number): boolean {
  if (seat === turn) return false
  if (hasBuilding(seats[seat], PORT)) return true
  return seats[turn].portActivated && (seat === nextSeat(turn, seats.length) || turn === nextSeat(seat, seats.length))
}

function hasPartner(state: State): boolean {
  for (let seat = 0; seat < state.seats.length; seat++) if (isPartner(state, seat)) return true
  return false
}

/** Cards that the player holds. Each side takes at most five, and no resource is on both. */
function addOffers(state: State, choices: Choices): void {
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
export function offerCard(state: Draft, resource: number, emit?: Emit): void {
  const { give } = openTrade(state)
  const { known } = state.seats[state.turn]
  give[resource]++
  known[resource] = Math.max(known[resource], give[resource])
  emit?.({ type: 'offered', seat: state.turn, resource: RESOURCES[resource] })
}

function whyNotAdd(side: readonly number[], otherSide: readonly number[], resource: number): Objection | null {
  if (otherSide[resource] > 0) return objection('on-both-sides', 'it is on the other side of the trade')
  if (sum(side) < MOST_CARDS_A_SIDE) return null
  return objection('side-full', `each side of a trade takes at most ${MOST_CARDS_A_SIDE} cards`)
}

function whyNotPropose(state: State, player: number): Objection {
  const { turn, options } = state
  if (player >= options.players) return objection('no-such-seat', `the seats are 0 to ${options.players - 1}`)
  if (player === turn) return objection('own-seat', 'a player cannot trade with themselves')
  if (isPartner(state, player)) return objection('nothing-requested', 'both sides of a trade need a card')
  return objection(
    'not-a-partner',
    `seat ${player} has no Port, and without one only the neighbours of an activated Port can trade with it`,
  )
}

export const offer = decision<'offer' | 'request' | 'propose' | 'cancel'>({
  mover: onTurn,
  legal(state, choices) {
    const { give, get } = built(state)
    const requested = sum(get)
    addOffers(state, choices)
    for (let resource = 0; requested < MOST_CARDS_A_SIDE && resource < RESOURCES.length; resource++) {
      choices.addIf(give[resource] === 0, id.request(resource))
    }
    for (let seat = 0; requested > 0 && seat < state.seats.length; seat++) {
      choices.addIf(isPartner(state, seat), id.propose(seat))
    }
    choices.add(id.cancel())
  },
  whyNot(state, move) {
    const { turn } = state
    const { give, get } = built(state)
    if (move.type === 'propose') return whyNotPropose(state, move.player)
    if (move.type === 'offer') {
      const held = only(state.seats[turn].hand[move.resource])
      return whyNotAdd(give, get, move.resource) ?? objection('not-in-hand', `seat ${turn} has ${held}`)
    }
    const blocked = move.type === 'request' ? whyNotAdd(get, give, move.resource) : null
    return blocked ?? objection('offer-open', `seat ${turn} must first propose or cancel the open offer`)
  },
  run(state, move, emit) {
    const seat = state.turn
    if (move.type === 'offer') {
      offerCard(state, move.resource, emit)
    } else if (move.type === 'request') {
      openTrade(state).get[move.resource]++
      emit?.({ type: 'requested', seat, resource: RESOURCES[move.resource] })
    } else if (move.type === 'propose') {
      openTrade(state).partner = move.player
      state.phase = 'answer'
      emit?.({ type: 'proposed', seat, partner: move.player })
    } else {
      emit?.({ type: 'cancelled', seat })
      closeTrade(state)
    }
  },
})

/** The partner may decline, or accept if they hold what is asked. Either answer closes the offer. */
export const answer = decision<'accept' | 'decline'>({
  mover: (state) => built(state).partner,
  legal(state, choices) {
    const { get, partner } = built(state)
    choices.addIf(covers(state.seats[partner].hand, get), id.accept())
    choices.add(id.decline())
  },
  whyNot(state, { type }) {
    const { get, partner } = built(state)
    if (type !== 'accept') return objection('must-answer', `seat ${partner} must first accept or decline the trade`)
    return objection('cannot-afford', `it asks for ${shortfall(partner, state.seats[partner].hand, get)}`)
  },
  run(state, { type }, emit) {
    const { seats, turn: seat } = state
    const { give, get, partner } = built(state)
    if (type === 'accept') {
      handOver(seats[seat], seats[partner], give)
      handOver(seats[partner], seats[seat], get)
      emit?.({ type: 'traded', seat, partner, gave: named(give), got: named(get) })
    } else {
      emit?.({ type: 'declined', seat, partner })
    }
    closeTrade(state)
  },
})
