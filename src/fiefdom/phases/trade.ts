// Ruling: an offer is built one public card at a time, so that every trade is a list of legal actions and talk ends.
import { sum } from '../../core/util/lists.js'
import { only } from '../../core/util/text.js'
import { id } from '../actions.js'
import { covers, handOver, shortfall } from '../hands.js'
import { decision, objection, type Objection } from '../phase.js'
import { addOffers, built, isPartner, offerCard, openTrade } from '../port.js'
import { onTurn, type State } from '../state.js'
import { MOST_CARDS_A_SIDE, named, RESOURCES } from '../tables.js'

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
  name: 'offer',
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
  whyNot(state, action) {
    const { turn } = state
    const { give, get } = built(state)
    if (action.type === 'propose') return whyNotPropose(state, action.player)
    if (action.type === 'offer') {
      const held = only(state.seats[turn].hand[action.resource])
      return whyNotAdd(give, get, action.resource) ?? objection('not-in-hand', `seat ${turn} has ${held}`)
    }
    const blocked = action.type === 'request' ? whyNotAdd(get, give, action.resource) : null
    return blocked ?? objection('offer-open', `seat ${turn} must first propose or cancel the open offer`)
  },
  run(state, action, seat, emit) {
    if (action.type === 'offer') {
      offerCard(state, action.resource, emit)
    } else if (action.type === 'request') {
      openTrade(state).get[action.resource]++
      emit?.({ type: 'requested', seat, resource: RESOURCES[action.resource] })
    } else if (action.type === 'propose') {
      openTrade(state).partner = action.player
      emit?.({ type: 'proposed', seat, partner: action.player })
    } else {
      emit?.({ type: 'cancelled', seat })
      state.trade = null
    }
  },
})

/** The partner may decline, or accept if they hold what is asked. Either answer closes the offer. */
export const answer = decision<'accept' | 'decline'>({
  name: 'answer',
  mover: (state) => built(state).partner,
  legal(state, choices, partner) {
    choices.addIf(covers(state.seats[partner].hand, built(state).get), id.accept())
    choices.add(id.decline())
  },
  whyNot(state, { type }, partner) {
    const { get } = built(state)
    if (type !== 'accept') return objection('must-answer', `seat ${partner} must first accept or decline the trade`)
    return objection('cannot-afford', `it asks for ${shortfall(partner, state.seats[partner].hand, get)}`)
  },
  run(state, { type }, partner, emit) {
    const { seats, turn: seat } = state
    const { give, get } = built(state)
    if (type === 'accept') {
      handOver(seats[seat], seats[partner], give)
      handOver(seats[partner], seats[seat], get)
      emit?.({ type: 'traded', seat, partner, gave: named(give), got: named(get) })
    } else {
      emit?.({ type: 'declined', seat, partner })
    }
    state.trade = null
  },
})
