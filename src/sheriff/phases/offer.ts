// Ruling: bargaining is a round of offers, each built in small public steps, so that every deal is a list of legal
// actions and talk always ends.
import { both, type Choices } from '../../core/rules/choices.js'
import { count, NONE, type Index, type SeatIndex } from '../../core/util/lists.js'
import { withOne } from '../../core/util/multiset.js'
import { counted, only } from '../../core/util/text.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { countOnStand } from '../holdings.js'
import { hasSimpleBribes, inForce } from '../house.js'
import { decision, objection, type Objection } from '../phase.js'
import { hasBag, theActor, whyNoBag } from '../seating.js'
import type { Draft, Offer, Seat, State } from '../state.js'
import {
  CARDS,
  GOODS,
  INSPECT,
  isLegalGood,
  MOST_PLAYERS,
  PASS,
  VERDICTS,
  type CardIndex,
  type Verdict,
} from '../tables.js'
import { blankOffer, offerOf } from '../talks.js'

const NO_OFFER: Offer = blankOffer(MOST_PLAYERS)

/** What the speaker has built so far. */
const built = (state: State): Offer => state.seats[state.actor].offer ?? NO_OFFER

/** An offer needs a term for the bag at the gate, and something offered. */
export function isComplete(state: State, { terms, gold, stand, promises }: Offer): boolean {
  return terms[state.gate] !== NONE && gold + stand.length + promises.length > 0
}

/** A term may name any unsettled bag. Ruling: with Deputies, it may name only the bag at the gate. */
export function takesTerm(state: State, merchant: SeatIndex): boolean {
  return state.deputies === null ? state.seats[merchant].declared !== NONE : merchant === state.gate
}

function addGold(state: State, speaker: Seat, choices: Choices): void {
  choices.addRun(id['offer-gold'](1), Math.min(speaker.gold, state.options.maxGoldOffer))
}

/** Only cards that are really on the stand, and not yet in the offer. */
function addStandCards({ goods, contraband }: Seat, offered: readonly CardIndex[], choices: Choices): void {
  const first = id['offer-stand'](0)
  for (let good = 0; good < GOODS.length; good++) choices.addIf(goods[good] > count(offered, good), first + good)
  choices.addEachLeft(first, contraband.cards, offered)
}

/** A promise may be a lie: any kind that the deck began with. */
function addPromises(state: State, choices: Choices): void {
  choices.addBits(id['offer-bag'](0), inForce(state.options).kinds)
}

function addSteps(state: State, seat: SeatIndex, choices: Choices): void {
  const speaker = state.seats[seat]
  const sofar = speaker.offer ?? NO_OFFER
  for (let merchant = 0; merchant < state.seats.length; merchant++) {
    const isOpen = both(takesTerm(state, merchant), sofar.terms[merchant] === NONE)
    choices.addIf(isOpen, id.term(merchant, PASS))
    choices.addIf(isOpen, id.term(merchant, INSPECT))
  }
  if (sofar.gold === 0) addGold(state, speaker, choices)
  addStandCards(speaker, sofar.stand, choices)
  if (sofar.terms[seat] === PASS && sofar.promises.length < speaker.bag.cards.length) addPromises(state, choices)
  choices.addIf(isComplete(state, sofar), id.propose())
}

function addTerm(state: Draft, seat: SeatIndex, merchant: SeatIndex, verdict: Index<Verdict>, emit?: Emit): void {
  offerOf(state, seat).terms[merchant] = verdict
  emit?.({ type: 'term-added', seat, merchant, verdict: VERDICTS[verdict] })
}

/** With simple bribes this is the whole offer: that gold, for letting the bag pass. */
function offerGold(state: Draft, seat: SeatIndex, amount: number, emit?: Emit): void {
  const simpleBribes = hasSimpleBribes(state.options)
  if (simpleBribes) addTerm(state, seat, seat, PASS, emit)
  offerOf(state, seat).gold = amount
  emit?.({ type: 'gold-offered', seat, amount })
  if (simpleBribes) emit?.({ type: 'proposed', seat })
}

/** Contraband is named aloud, so everyone learns that it is there. */
function offerFromStand(state: Draft, seat: SeatIndex, card: CardIndex, emit?: Emit): void {
  const offer = offerOf(state, seat)
  const { cards, known } = state.seats[seat].contraband
  offer.stand = withOne(offer.stand, card)
  if (!isLegalGood(card) && count(known, card) < count(offer.stand, card)) {
    state.seats[seat].contraband = { cards, known: withOne(known, card) }
  }
  emit?.({ type: 'card-offered', seat, card: CARDS[card], from: 'stand' })
}

function promise(state: Draft, seat: SeatIndex, card: CardIndex, emit?: Emit): void {
  const offer = offerOf(state, seat)
  offer.promises = withOne(offer.promises, card)
  emit?.({ type: 'card-offered', seat, card: CARDS[card], from: 'bag' })
}

function whyNotTerm(state: State, merchant: SeatIndex): Objection {
  if (merchant >= state.seats.length || !hasBag(state.seats[merchant])) return whyNoBag(state, merchant)
  if (takesTerm(state, merchant)) return objection('term-repeated', 'this offer has a term for that bag')
  return objection('not-at-gate', `Deputies hear terms only for the bag at the gate, which is seat ${state.gate}'s`)
}

function whyNotGold(state: State, seat: SeatIndex, amount: number): Objection {
  const { gold } = state.seats[seat]
  if (built(state).gold > 0) return objection('gold-repeated', `this offer has ${built(state).gold} gold already`)
  if (amount > gold) return objection('cannot-afford', `seat ${seat} has ${only(gold)}`)
  return objection('over-gold-limit', `an offer takes at most ${state.options.maxGoldOffer} in this game`)
}

function whyNotStand(state: State, seat: SeatIndex, card: CardIndex): Objection {
  const held = countOnStand(state.seats[seat], card)
  if (held === 0) return objection('not-on-stand', `seat ${seat} has none there`)
  return objection('already-offered', `seat ${seat} has ${only(held)} there, and the offer has as many`)
}

function whyNotPromise(state: State, seat: SeatIndex): Objection {
  const { terms, promises } = built(state)
  if (terms[seat] !== PASS) {
    return objection('needs-own-pass', `that can only follow the term that seat ${seat}'s own bag passes`)
  }
  if (promises.length === state.seats[seat].bag.cards.length) {
    return objection('promise-limit', `the bag has ${counted(promises.length, 'card')}, and as many are promised`)
  }
  return objection('not-in-game', 'the deck began with none')
}

function whyNotPropose(state: State): Objection {
  if (built(state).terms[state.gate] !== NONE) return objection('nothing-offered', 'the offer has no gold and no card')
  return objection('needs-gate-term', `the offer needs a term for seat ${state.gate}'s bag, which is at the gate`)
}

export const offer = decision<'term' | 'offer-gold' | 'offer-stand' | 'offer-bag' | 'propose' | 'silent'>({
  name: 'offer',
  mover: theActor,
  legal(state, choices, seat) {
    if (hasSimpleBribes(state.options)) addGold(state, state.seats[seat], choices)
    else addSteps(state, seat, choices)
    choices.add(id.silent())
  },
  whyNot(state, action, seat) {
    if (action.type === 'offer-gold') return whyNotGold(state, seat, action.amount)
    if (hasSimpleBribes(state.options)) {
      return objection('simple-bribes', `with simple bribes, seat ${seat} can only offer gold or stay silent`)
    }
    switch (action.type) {
      case 'term':
        return whyNotTerm(state, action.merchant)
      case 'offer-stand':
        return whyNotStand(state, seat, action.card)
      case 'offer-bag':
        return whyNotPromise(state, seat)
      case 'propose':
        return whyNotPropose(state)
      default:
        return objection('must-speak', `seat ${seat} must first propose an offer, or stay silent`)
    }
  },
  run(state, action, seat, emit) {
    switch (action.type) {
      case 'term':
        addTerm(state, seat, action.merchant, action.verdict, emit)
        break
      case 'offer-gold':
        offerGold(state, seat, action.amount, emit)
        break
      case 'offer-stand':
        offerFromStand(state, seat, action.card, emit)
        break
      case 'offer-bag':
        promise(state, seat, action.card, emit)
        break
      case 'propose':
        emit?.({ type: 'proposed', seat })
        break
      case 'silent':
        state.seats[seat].offer = null
        emit?.({ type: 'stayed-silent', seat })
    }
  },
})
