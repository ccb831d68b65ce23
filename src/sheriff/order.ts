// The order of play. `next` says what follows each action. Each function below it does the steps that need no action,
// and returns the phase that waits for the next one.
import { nextSeat, NONE, type SeatIndex } from '../core/util/lists.js'
import { OVER } from '../core/rules/phase.js'
import type { SheriffAction, RuleAction } from './actions.js'
import { carryOutNextTerm, giveVerdict, passBag } from './bags.js'
import { readyDeck } from './deck.js'
import type { Emit } from './events.js'
import { hasSimpleBribes, inForce } from './house.js'
import { claim, isAskedToClaim } from './modules/black-market.js'
import * as deputies from './modules/deputies.js'
import { editionOf, open } from './modules/second-edition.js'
import { closeDebt, incurDebt, mustPayCards } from './payments.js'
import type { Phase } from './phase.js'
import { approach } from './phases/approach.js'
import { declare } from './phases/declare.js'
import { confiscate, discard, discardConfiscated, discardSetAside } from './phases/discard.js'
import { load } from './phases/load.js'
import { market, refill, unreplaced } from './phases/market.js'
import { offer } from './phases/offer.js'
import { pay } from './phases/pay.js'
import { nextToDraw, replenish } from './phases/replenish.js'
import { deal, isDealt } from './phases/setup.js'
import { verdict } from './phases/verdict.js'
import { showContraband } from './score.js'
import { findMerchant, hasBag, holdsCards, leader, nextMerchant, openMarket } from './seating.js'
import type { Draft, State } from './state.js'
import type { SheriffView } from './view.js'

const { appoint, suspect, agree, share } = deputies

// prettier-ignore
export const PHASE_RULES = [
  deal, appoint,
  open, market, refill, discard,
  load,
  declare,
  approach, suspect, offer, verdict, agree, pay, confiscate, claim, share,
  replenish,
]

export function next(state: Draft, { type }: RuleAction, emit?: Emit): Phase {
  switch (state.phase) {
    case 'deal':
      return isDealt(state) ? appointing(state, emit) : deal
    case 'appoint':
      return deputies.areAppointed(state) ? round(state, emit) : appoint

    case 'open':
      return market
    case 'market':
      return type === 'refill' ? refilling(state, emit) : market
    case 'refill':
      return refilling(state, emit)
    case 'discard':
      return discarding(state, emit)

    case 'load':
      return loading(state, emit)

    case 'declare':
      return declaring(state, state.actor, emit)

    case 'approach':
      return state.deputies ? suspect : offers(state)
    case 'suspect':
      return deputies.haveBothSpoken(state) ? suspicion(state, emit) : suspect
    case 'offer':
      return type === 'propose' || type === 'silent' || hasSimpleBribes(state.options) ? speaking(state) : offer
    case 'verdict':
      if (type === 'demand') return offers(state)
      return deputies.areTogether(state) ? agree : debts(state, emit)
    case 'agree':
      giveVerdict(state, deputies.takeChoice(state), emit)
      return debts(state, emit)
    case 'pay':
      return debts(state, emit)
    case 'confiscate':
      return confiscation(state, emit)
    case 'claim':
      return inspection(state, emit)
    case 'share':
      return sharing(state, state.actor, emit)

    case 'replenish':
      return replenishing(state, state.actor, emit)
    case 'over':
      return OVER
  }
}

/** A visit to the market, a bag, a declaration, an offer, a verdict and the payment of a debt are each one move. */
export function finishesMove({ type }: SheriffAction, { phase }: SheriffView): boolean {
  if (phase === 'load' || phase === 'pay') return type !== phase
  return !['market', 'discard', 'suspect', 'offer', 'verdict', 'confiscate'].includes(phase)
}

// A round

function appointing(state: Draft, emit?: Emit): Phase {
  if (!state.deputies) return round(state, emit)
  deputies.dismissDeputies(state)
  return appoint
}

function round(state: Draft, emit?: Emit): Phase {
  emit?.({ type: 'round-started', round: state.round, sheriff: state.sheriff, ...deputies.actingDeputies(state) })
  if (inForce(state.options).maxSetAside === 0) return startLoading(state, emit)
  if (editionOf(state.options).sheriffOpens) return open
  openMarket(state, nextMerchant(state, leader(state)), emit)
  return market
}

// 1. Market: each merchant sets cards aside, takes, refills and discards

function refilling(state: Draft, emit?: Emit): Phase {
  if (readyDeck(state, state.actor, unreplaced(state), emit)) return refill
  state.replaced = 0
  return discarding(state, emit)
}

function discarding(state: Draft, emit?: Emit): Phase {
  const { hasDiscardAction } = editionOf(state.options)
  if (hasDiscardAction && state.seats[state.actor].aside.cards.length > 0) return discard
  state.actor = nextMerchant(state, state.actor)
  if (state.actor !== state.firstMerchant) return market
  if (!hasDiscardAction) discardSetAside(state, emit)
  state.firstMerchant = NONE
  return startLoading(state, emit)
}

// 2. Load

function startLoading(state: Draft, emit?: Emit): Phase {
  state.actor = findMerchant(state, leader(state), holdsCards)
  return loading(state, emit)
}

/** Declaring starts when all have closed. */
function loading(state: Draft, emit?: Emit): Phase {
  return state.actor === NONE ? declaring(state, leader(state), emit) : load
}

// 3. Declare

const ownsBag = ({ seats }: State, seat: SeatIndex): boolean => hasBag(seats[seat])

function declaring(state: Draft, after: SeatIndex, emit?: Emit): Phase {
  state.actor = findMerchant(state, after, ownsBag)
  return state.actor === NONE ? inspection(state, emit) : declare
}

// 4. Inspection: for each bag the offers, the verdict, the debt, the discards and the Black Market

/** Moves on to an accepted offer's next term, or else to the next bag. When all are settled, the Booty is split. */
function inspection(state: Draft, emit?: Emit): Phase {
  if (carryOutNextTerm(state, emit)) return debts(state, emit)
  state.bargain = null
  state.gate = NONE
  if (state.seats.some(hasBag)) return approach
  if (!state.deputies) return endOfRound(state, emit)
  deputies.splitGold(state, emit)
  return sharing(state, NONE, emit)
}

/** A bag that both Deputies trust passes, with no offers. */
function suspicion(state: Draft, emit?: Emit): Phase {
  if (deputies.isSuspected(state)) return offers(state)
  passBag(state, emit)
  return debts(state, emit)
}

function offers(state: Draft): Phase {
  if (state.options.haggleRounds === 0) return verdict
  state.haggled++
  state.actor = state.gate
  return offer
}

/** Every merchant speaks once, the owner of the bag first and then clockwise; with simple bribes, only the owner. */
function speaking(state: Draft): Phase {
  state.actor = nextMerchant(state, state.actor)
  if (state.actor !== state.gate && !hasSimpleBribes(state.options)) return offer
  state.actor = NONE
  return verdict
}

function debts(state: Draft, emit?: Emit): Phase {
  if (mustPayCards(state)) return pay
  closeDebt(state, emit)
  const second = deputies.takeSecondDebt(state)
  if (second === null) return confiscation(state, emit)
  incurDebt(state, second.debtor, second.amount, emit)
  return debts(state, emit)
}

function confiscation(state: Draft, emit?: Emit): Phase {
  if (!editionOf(state.options).hasDiscardAction) discardConfiscated(state, emit)
  if (state.confiscated.length > 0) return confiscate
  deputies.reuniteDeputies(state)
  return isAskedToClaim(state) ? claim : inspection(state, emit)
}

function sharing(state: Draft, lastToShare: SeatIndex, emit?: Emit): Phase {
  state.actor = deputies.nextToShare(state, lastToShare)
  if (state.actor !== NONE) return share
  deputies.discardOddCard(state, emit)
  return endOfRound(state, emit)
}

// 5. End of the round

function endOfRound(state: Draft, emit?: Emit): Phase {
  if (state.round < state.options.rounds) return replenishing(state, nextMerchant(state, leader(state)), emit)
  showContraband(state, emit)
  emit?.({ type: 'ended', reason: 'rounds' })
  return OVER
}

/** Everyone draws back up to the hand size. Then the next seat becomes Sheriff, or two new Deputies are appointed. */
function replenishing(state: Draft, from: SeatIndex, emit?: Emit): Phase {
  for (state.actor = from; state.actor !== NONE; state.actor = nextToDraw(state)) {
    const wanted = state.options.handSize - state.seats[state.actor].hand.cards.length
    if (readyDeck(state, state.actor, wanted, emit)) return replenish
  }
  state.round++
  if (!state.deputies) state.sheriff = nextSeat(state.sheriff, state.seats.length)
  return appointing(state, emit)
}
