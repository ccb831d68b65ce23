// The Sheriff's side of the inspection: which bag comes to the gate, and what is to be done with it.
import { nextSeat, NONE } from '../../core/lists.js'
import { objection, type Objection } from '../../core/phase.js'
import { counted } from '../../core/text.js'
import { id } from '../actions.js'
import { inspectBag, passBag } from '../bags.js'
import type { Emit } from '../events.js'
import { decision } from '../phase.js'
import { hasBag, theSheriff, whyNoBag, whyNotMerchant } from '../seating.js'
import type { Draft, State } from '../state.js'
import { PASS } from '../tables.js'
import { lapseOffers, offerOf, startOffers } from './offer.js'
import { payCard, payGold } from './pay.js'
import { endRound } from './round.js'

function carryOutTerm(state: Draft, terms: number[], merchant: number, emit?: Emit): void {
  const verdict = terms[merchant]
  terms[merchant] = NONE
  state.gate = merchant
  if (verdict === PASS) passBag(state, emit)
  else inspectBag(state, emit)
}

/** After a bag is settled: the bargain's other terms in order, then the next bag, then the end of the round. */
export function continueInspection(state: Draft, emit?: Emit): void {
  if (state.bargain) {
    const { terms } = state.bargain
    for (
      let seat = nextSeat(state.sheriff, terms.length);
      seat !== state.sheriff;
      seat = nextSeat(seat, terms.length)
    ) {
      if (terms[seat] === NONE) continue
      carryOutTerm(state, terms, seat, emit)
      return
    }
  }
  state.bargain = null
  state.gate = NONE
  if (state.seats.some(hasBag)) state.phase = 'approach'
  else endRound(state, emit)
}

/** While any bag is unsettled, the Sheriff brings one to the gate. */
export const approach = decision<'approach'>({
  mover: theSheriff,
  legal({ seats }, choices) {
    for (let seat = 0; seat < seats.length; seat++) choices.addIf(hasBag(seats[seat]), id.approach(seat))
  },
  whyNot(state, move) {
    if (move.type === 'approach') return whyNoBag(state, move.merchant)
    return objection('must-approach', 'the Sheriff must first approach a merchant with an unsettled bag')
  },
  run(state, { merchant }, emit) {
    state.gate = merchant
    emit?.({ type: 'approached', merchant })
    if (state.options.haggleRounds > 0) startOffers(state)
    else state.phase = 'verdict'
  },
})

function highestDemand({ seats, sheriff, options }: State): number {
  let richest = 0
  for (let seat = 0; seat < seats.length; seat++) if (seat !== sheriff) richest = Math.max(richest, seats[seat].gold)
  return Math.min(richest, options.maxGoldOffer)
}

function endTalks(state: Draft): void {
  lapseOffers(state)
  state.haggled = 0
  state.demand = NONE
}

/** The deal binds: its gold and stand cards go to the Sheriff at once, then its terms are carried out, the gate's first. */
function accept(state: Draft, merchant: number, emit?: Emit): void {
  const { terms, gold, stand, promises } = offerOf(state, merchant)
  endTalks(state)
  emit?.({ type: 'accepted', merchant })
  payGold(state, merchant, state.sheriff, gold, 'bribe', emit)
  for (const card of stand) payCard(state, merchant, state.sheriff, card, 'bribe', emit)
  state.bargain = { merchant, terms, promises }
  carryOutTerm(state, terms, state.gate, emit)
}

function whyNotDemand(state: State): Objection {
  const { haggleRounds } = state.options
  if (state.haggled === haggleRounds) {
    return objection('haggling-over', `the limit is ${counted(haggleRounds, 'round')} of offers for a bag`)
  }
  return objection('demand-too-high', `the most that a merchant could offer is ${highestDemand(state)}`)
}

/** The Sheriff accepts an offer, demands a better one, or settles the bag at the gate with no bribe. */
export const verdict = decision<'accept' | 'demand' | 'inspect' | 'wave'>({
  mover: theSheriff,
  legal(state, choices) {
    const { seats } = state
    for (let seat = 0; seat < seats.length; seat++) choices.addIf(seats[seat].offer !== null, id.accept(seat))
    if (state.haggled < state.options.haggleRounds) choices.addSpan(id.demand(0), highestDemand(state) + 1)
    choices.add(id.inspect())
    choices.add(id.wave())
  },
  whyNot(state, move) {
    if (move.type === 'demand') return whyNotDemand(state)
    if (move.type !== 'accept') {
      return objection('must-give-verdict', `the Sheriff must first decide on seat ${state.gate}'s bag`)
    }
    const noOffer = objection('no-offer', `seat ${move.merchant} proposed nothing in this round of offers`)
    return whyNotMerchant(state, move.merchant) ?? noOffer
  },
  run(state, move, emit) {
    if (move.type === 'accept') {
      accept(state, move.merchant, emit)
    } else if (move.type === 'demand') {
      lapseOffers(state)
      state.demand = move.amount
      emit?.({ type: 'demanded', amount: move.amount })
      startOffers(state)
    } else {
      endTalks(state)
      if (move.type === 'inspect') inspectBag(state, emit)
      else passBag(state, emit)
    }
  },
})
