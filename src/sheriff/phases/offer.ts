// Ruling: bargaining is a round of offers, each built in small public steps, so that every deal is a list of legal
// actions and talk always ends.
import { both, type Choices } from '../../core/choices.js'
import type { Mutable } from '../../core/contract.js'
import { count, filled, NONE } from '../../core/lists.js'
import { insert, withOne } from '../../core/multiset.js'
import { objection, type Objection } from '../../core/phase.js'
import { counted, only } from '../../core/text.js'
import { id } from '../actions.js'
import { fullDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { countOnStand } from '../holdings.js'
import { decision } from '../phase.js'
import { hasBag, nextMerchant, theActor, whyNoBag } from '../seating.js'
import type { Draft, Offer, Seat, State } from '../state.js'
import { CARDS, GOODS, INSPECT, isLegalGood, MOST_PLAYERS, PASS, VERDICTS } from '../tables.js'

const blankOffer = (players: number): Mutable<Offer> => ({
  terms: filled(players, NONE),
  gold: 0,
  stand: [],
  promises: [],
})
const NO_OFFER: Offer = blankOffer(MOST_PLAYERS)

/** What the speaker has built so far. */
const built = (state: State): Offer => state.seats[state.actor].offer ?? NO_OFFER

/** A seat's offer, to be changed. */
export function offerOf(state: Draft, seat: number): Mutable<Offer> {
  return (state.seats[seat].offer ??= blankOffer(state.options.players))
}

export function lapseOffers({ seats }: Draft): void {
  for (let seat = 0; seat < seats.length; seat++) seats[seat].offer = null
}

/** Every merchant speaks once, the owner of the bag at the gate first and then clockwise. */
export function startOffers(state: Draft): void {
  state.haggled++
  state.actor = state.gate
  state.phase = 'offer'
}

function finishSpeaking(state: Draft): void {
  state.actor = nextMerchant(state, state.actor)
  if (state.actor !== state.gate) return
  state.actor = NONE
  state.phase = 'verdict'
}

/** An offer needs a term for the bag at the gate, and something offered. */
export function isComplete(state: State, { terms, gold, stand, promises }: Offer): boolean {
  return terms[state.gate] !== NONE && gold + stand.length + promises.length > 0
}

/** Only cards that are really on the stand, and not yet in the offer. */
function addStandCards({ goods, contraband: { cards } }: Seat, offered: readonly number[], choices: Choices): void {
  const first = id['offer-stand']()
  for (let good = 0; good < GOODS.length; good++) choices.addIf(goods[good] > count(offered, good), first + good)
  for (let at = 0, copies = 0, before = NONE; at < cards.length; before = cards[at++]) {
    copies = copies * +(cards[at] === before) + 1
    choices.addIf(copies === count(offered, cards[at]) + 1, first + cards[at])
  }
}

/** A promise may be a lie: any kind that the deck began with. */
function addPromises(state: State, choices: Choices): void {
  const inGame = fullDeck(state.options)
  for (let card = 0; card < CARDS.length; card++) choices.addIf(inGame[card] > 0, id['offer-bag'](card))
}

/** Contraband is named aloud, so everyone learns that it is there. */
function offerFromStand(state: Draft, card: number, emit?: Emit): void {
  const { stand } = offerOf(state, state.actor)
  const seat = state.seats[state.actor]
  const { cards, known } = seat.contraband
  insert(stand, card)
  if (!isLegalGood(card) && count(known, card) < count(stand, card))
    seat.contraband = { cards, known: withOne(known, card) }
  emit?.({ type: 'card-offered', seat: state.actor, card: CARDS[card], from: 'stand' })
}

function whyNotTerm(state: State, merchant: number): Objection {
  const isRepeat = merchant < state.options.players && built(state).terms[merchant] !== NONE
  return isRepeat ? objection('term-repeated', 'this offer has a term for that bag') : whyNoBag(state, merchant)
}

function whyNotGold(state: State, amount: number): Objection {
  const { gold } = state.seats[state.actor]
  if (built(state).gold > 0) return objection('gold-repeated', `this offer has ${built(state).gold} gold already`)
  if (amount > gold) return objection('cannot-afford', `seat ${state.actor} has ${only(gold)}`)
  return objection('over-gold-limit', `an offer takes at most ${state.options.maxGoldOffer} in this game`)
}

function whyNotStand(state: State, card: number): Objection {
  const held = countOnStand(state.seats[state.actor], card)
  if (held === 0) return objection('not-on-stand', `seat ${state.actor} has none there`)
  return objection('already-offered', `seat ${state.actor} has ${only(held)} there, and the offer has as many`)
}

function whyNotPromise(state: State): Objection {
  const { terms, promises } = built(state)
  if (terms[state.actor] !== PASS) {
    return objection('needs-own-pass', `that can only follow the term that seat ${state.actor}'s own bag passes`)
  }
  if (promises.length === state.seats[state.actor].bag.cards.length) {
    return objection('promise-limit', `the bag has ${counted(promises.length, 'card')}, and as many are promised`)
  }
  return objection('not-in-game', 'the deck began with none')
}

function whyNotPropose(state: State): Objection {
  if (built(state).terms[state.gate] !== NONE) return objection('nothing-offered', 'the offer has no gold and no card')
  return objection('needs-gate-term', `the offer needs a term for seat ${state.gate}'s bag, which is at the gate`)
}

export const offer = decision<'term' | 'offer-gold' | 'offer-stand' | 'offer-bag' | 'propose' | 'silent'>({
  mover: theActor,
  legal(state, choices) {
    const { seats, actor } = state
    const speaker = seats[actor]
    const sofar = built(state)
    for (let seat = 0; seat < seats.length; seat++) {
      const isOpen = both(hasBag(seats[seat]), sofar.terms[seat] === NONE)
      choices.addIf(isOpen, id.term(seat, PASS))
      choices.addIf(isOpen, id.term(seat, INSPECT))
    }
    if (sofar.gold === 0) choices.addSpan(id['offer-gold'](1), Math.min(speaker.gold, state.options.maxGoldOffer))
    addStandCards(speaker, sofar.stand, choices)
    if (sofar.terms[actor] === PASS && sofar.promises.length < speaker.bag.cards.length) addPromises(state, choices)
    choices.addIf(isComplete(state, sofar), id.propose())
    choices.add(id.silent())
  },
  whyNot(state, move) {
    switch (move.type) {
      case 'term':
        return whyNotTerm(state, move.merchant)
      case 'offer-gold':
        return whyNotGold(state, move.amount)
      case 'offer-stand':
        return whyNotStand(state, move.card)
      case 'offer-bag':
        return whyNotPromise(state)
      case 'propose':
        return whyNotPropose(state)
      default:
        return objection('must-speak', `seat ${state.actor} must first propose an offer, or stay silent`)
    }
  },
  run(state, move, emit) {
    const seat = state.actor
    switch (move.type) {
      case 'term':
        offerOf(state, seat).terms[move.merchant] = move.verdict
        emit?.({ type: 'term-added', seat, merchant: move.merchant, verdict: VERDICTS[move.verdict] })
        break
      case 'offer-gold':
        offerOf(state, seat).gold = move.amount
        emit?.({ type: 'gold-offered', seat, amount: move.amount })
        break
      case 'offer-stand':
        offerFromStand(state, move.card, emit)
        break
      case 'offer-bag':
        insert(offerOf(state, seat).promises, move.card)
        emit?.({ type: 'card-offered', seat, card: CARDS[move.card], from: 'bag' })
        break
      case 'propose':
        emit?.({ type: 'proposed', seat })
        finishSpeaking(state)
        break
      case 'silent':
        state.seats[seat].offer = null
        emit?.({ type: 'stayed-silent', seat })
        finishSpeaking(state)
    }
  },
})
