import { blankOutside, expectTotal, phaseFits, type Expect, type InvariantGroup } from '../core/rules/invariants.js'
import { count, NONE, sum, tally } from '../core/util/lists.js'
import { contains } from '../core/util/multiset.js'
import { countOnStand } from './holdings.js'
import { inForce } from './house.js'
import { blackMarketInvariants, isAskedToClaim } from './modules/black-market.js'
import { areTogether, deputiesInvariants } from './modules/deputies.js'
import { editionOf } from './modules/second-edition.js'
import { hasCardsOnStand } from './payments.js'
import { unreplaced } from './phases/market.js'
import { isComplete, takesTerm } from './phases/offer.js'
import { isDealt } from './phases/setup.js'
import { cardsElsewhere, goldElsewhere } from './balance.js'
import { hasBag, holdsCards, isMerchant as isMerchantSeat, isYetToAct, leader, nextMerchant } from './seating.js'
import type { Offer, Seat, SheriffPhase, State } from './state.js'
import { TALKS } from './talks.js'
import { CARDS, isLegalGood, PASS } from './tables.js'

const MARKET: SheriffPhase[] = ['market', 'refill', 'discard']
const SETTLING: SheriffPhase[] = ['pay', 'confiscate']
const AT_GATE: SheriffPhase[] = ['suspect', ...TALKS, ...SETTLING, 'claim']

const isMerchant = (state: State, seat: number): boolean => seat !== NONE && isMerchantSeat(state, seat)

function seating(state: State, expect: Expect): void {
  const { players, rounds, firstSheriff } = state.options
  const { round, sheriff } = state
  expectTotal(expect, 'piles', state.piles.length, editionOf(state.options).pileCount)
  expect(round <= rounds, `round ${round} is past the last, ${rounds}`)
  const due = (firstSheriff + round - 1) % players
  const isDue = state.deputies !== null || sheriff === due
  expect(isDue, `seat ${sheriff} cannot be sheriff in round ${round}: counting from firstSheriff, it is seat ${due}`)
}

function conservation(state: State, expect: Expect): void {
  const { options, deck } = state
  const { startingGold, copies } = inForce(options)
  const allGold = options.players * startingGold
  expectTotal(expect, 'gold', allGold - goldElsewhere(state) + state.bank, allGold)
  cardsElsewhere(state).forEach((elsewhere, card) => {
    expectTotal(expect, `${CARDS[card]} cards`, copies[card] - elsewhere + deck[card], copies[card])
  })
  if (state.phase !== 'deal') expectTotal(expect, 'removed cards', state.removed.length, options.removedCards)
}

function knowledge(state: State, expect: Expect): void {
  const knownInDeck = tally(CARDS.length, state.deckKnown)
  expect(
    state.deck.every((copies, card) => copies >= knownInDeck[card]),
    'deckKnown has cards that the deck does not',
  )
  state.seats.forEach(({ hand, aside, bag, contraband, declared }, seat) => {
    const undeclared = declared === NONE
    const isTrue =
      contains(undeclared ? [...hand.cards, ...bag.cards] : hand.cards, hand.known) &&
      contains(undeclared ? [] : bag.cards, bag.known) &&
      contains(aside.cards, aside.known) &&
      contains(contraband.cards, contraband.known)
    expect(isTrue, `what is known of seat ${seat}'s cards is not true`)
    expect(
      !editionOf(state.options).asideFaceUp || contains(aside.known, aside.cards),
      `seat ${seat}'s aside is not face up`,
    )
    expect(!contraband.cards.some(isLegalGood), `seat ${seat}'s contraband has a legal good`)
  })
}

/** Checks that fields which belong to one part of a round are blank during the others. */
function leftovers(state: State, expect: Expect): void {
  const { seats } = state
  const only = blankOutside(expect, state.phase)
  only('actor', state.actor === NONE, ...MARKET, 'load', 'declare', 'offer', 'pay', 'share', 'replenish')
  only(
    'market or an aside',
    state.firstMerchant === NONE && seats.every(({ aside }) => aside.cards.length === 0),
    ...MARKET,
  )
  only('market.replaced', state.replaced === 0, 'market', 'refill')
  only('discardPile', state.discardPile === NONE, 'discard', 'confiscate')
  only('a bag', !seats.some(hasBag), 'load', 'declare', 'approach', ...AT_GATE)
  only('closedEarly', state.closedEarly.length === 0, 'load')
  only('gate', state.gate === NONE, ...AT_GATE)
  only(
    'haggled, demand or an offer',
    state.haggled === 0 && state.demand === NONE && !seats.some(({ offer }) => offer),
    ...TALKS,
  )
  expect(state.earlierOffers.length < Math.max(1, state.haggled), 'earlierOffers has more rounds than have lapsed')
  only('bargain', !state.bargain, ...SETTLING, 'claim')
  only('confiscated', state.confiscated.length === 0, ...SETTLING)
  only('debt', state.debt === 0, 'pay')
}

function isDealing(state: State): boolean {
  const { round, removed, piles, seats, deckKnown, options } = state
  const anyDealt = seats.some(({ hand }) => hand.cards.length > 0)
  return (
    round === 1 &&
    !isDealt(state) &&
    (anyDealt ? removed.length === options.removedCards : removed.length <= options.removedCards) &&
    deckKnown.length === 0 &&
    piles.every((pile) => pile.length <= editionOf(options).pileSize) &&
    state.claims.length === 0 &&
    !seats.some(hasCardsOnStand)
  )
}

function isAtMarket(state: State): boolean {
  const { actor, firstMerchant, options } = state
  const { hasDiscardAction, sheriffOpens } = editionOf(options)
  const { maxSetAside } = inForce(options)
  const mayHaveAside = (seat: number): boolean =>
    hasDiscardAction ? seat === actor : isMerchant(state, seat) && !isYetToAct(state, seat, firstMerchant)
  return (
    maxSetAside > 0 &&
    isMerchant(state, actor) &&
    isMerchant(state, firstMerchant) &&
    (sheriffOpens || firstMerchant === nextMerchant(state, leader(state))) &&
    state.seats.every(({ aside }, seat) => aside.cards.length <= (mayHaveAside(seat) ? maxSetAside : 0)) &&
    unreplaced(state) >= 0
  )
}

function isAtGate(state: State): boolean {
  const { gate, haggled, options } = state
  const fewestRounds = Math.min(1, options.haggleRounds)
  return gate !== NONE && hasBag(state.seats[gate]) && haggled >= fewestRounds && haggled <= options.haggleRounds
}

const isSettling = (state: State): boolean => isMerchant(state, state.gate) && !hasBag(state.seats[state.gate])
const actorOf = (state: State): Seat => state.seats[state.actor]

function debtors(state: State): readonly number[] {
  if (state.confiscated.length > 0) return [state.gate]
  return state.deputies && areTogether(state) ? state.deputies.pair : [state.sheriff]
}

const NEEDS: Record<SheriffPhase, string> = {
  deal: 'round 1, empty stands, and a hand or a pile that is still short',
  appoint: 'deputies',
  open: 'the second edition, with a market',
  market: 'a merchant as actor, market.firstMerchant, and set-aside cards only with those who have been there',
  refill: 'an actor at the market with set-aside cards to make up for, and a card in the deck',
  discard: 'the first edition, and an actor at the market with set-aside cards',
  load: 'a merchant as actor, with a card in hand or bag',
  declare: 'a merchant as actor, with a bag',
  approach: 'a seat with a bag',
  suspect: 'deputies, and a bag at the gate',
  offer: 'a bag at the gate, haggled from 1 to haggleRounds, and an actor who may speak',
  verdict: 'a bag at the gate, and haggled within haggleRounds',
  agree: 'deputies, and a bag at the gate',
  pay: 'a gate whose bag is settled, and as actor a debtor who has no gold and a card on the stand',
  confiscate: 'the first edition, a gate whose bag is settled, and confiscated cards',
  claim: 'a Black Market with a card, and a gate whose bag is settled and whose stand has three contraband cards',
  share: 'deputies',
  replenish: 'a round to come, an actor with a short hand, and a card in the deck',
  over: 'the last round',
}

/** For each phase, a test that the rest of the state fits it. */
const FITS: Record<SheriffPhase, (state: State) => boolean> = {
  deal: isDealing,
  appoint: ({ deputies }) => deputies !== null,
  open: ({ options }) => editionOf(options).sheriffOpens && inForce(options).maxSetAside > 0,
  market: (state) => isAtMarket(state) && (editionOf(state.options).hasTaking || state.replaced === 0),
  refill: (state) => isAtMarket(state) && unreplaced(state) > 0 && sum(state.deck) > 0,
  discard: (state) => isAtMarket(state) && editionOf(state.options).hasDiscardAction && unreplaced(state) > 0,
  load: (state) => isMerchant(state, state.actor) && holdsCards(state, state.actor),
  declare: (state) => isMerchant(state, state.actor) && hasBag(actorOf(state)),
  approach: ({ seats }) => seats.some(hasBag),
  suspect: ({ deputies, gate, seats }) => deputies !== null && gate !== NONE && hasBag(seats[gate]),
  offer: (state) =>
    isAtGate(state) &&
    state.haggled > 0 &&
    isMerchant(state, state.actor) &&
    (!inForce(state.options).simpleBribes || (state.actor === state.gate && !actorOf(state).offer)),
  verdict: isAtGate,
  agree: (state) => state.deputies !== null && isAtGate(state),
  pay: (state) =>
    isSettling(state) &&
    state.debt > 0 &&
    debtors(state).includes(state.actor) &&
    actorOf(state).gold === 0 &&
    hasCardsOnStand(actorOf(state)),
  confiscate: (state) => isSettling(state) && editionOf(state.options).hasDiscardAction && state.confiscated.length > 0,
  claim: (state) => isSettling(state) && isAskedToClaim(state),
  share: ({ deputies }) => deputies !== null,
  replenish: (state) =>
    state.actor !== NONE &&
    state.round < state.options.rounds &&
    actorOf(state).hand.cards.length < state.options.handSize &&
    sum(state.deck) > 0,
  over: ({ round, options, seats }) =>
    round === options.rounds && seats.every(({ contraband }) => contains(contraband.known, contraband.cards)),
}

function handsAndBags(state: State, expect: Expect): void {
  const { phase, actor, closedEarly, options } = state
  const { bagSize, copies } = inForce(options)
  state.seats.forEach((seat, index) => {
    const due = index === actor && (phase === 'market' || phase === 'refill') ? unreplaced(state) : 0
    const held = seat.hand.cards.length + seat.bag.cards.length + due
    expect(
      held <= options.handSize,
      `seat ${index}'s hand comes to ${held} cards, over the size of ${options.handSize}`,
    )
    expect(seat.bag.cards.length <= bagSize, `seat ${index}'s bag has more than the size of ${bagSize}`)

    const later = isYetToAct(state, index, leader(state))
    const mustWait = phase === 'load' && later && !options.simultaneous
    expect(!hasBag(seat) || (isMerchant(state, index) && !mustWait), `seat ${index} cannot have a bag now`)
    expect(count(closedEarly, index) <= +(later && hasBag(seat)), `seat ${index} cannot have closed a bag yet`)
    const hasDeclared = hasBag(seat) && (phase === 'declare' ? !later && index !== actor : phase !== 'load')
    expect(hasDeclared === (seat.declared !== NONE), `seat ${index}'s declared does not match its bag and the phase`)
    expect(seat.declared === NONE || copies[seat.declared] > 0, `seat ${index} declared a good not in the game`)
  })
}

/** An offer's terms must name unsettled bags, and it can promise cards only if it asks for its own bag to pass. */
function areTermsSound(state: State, speaker: number, { terms, promises }: Pick<Offer, 'terms' | 'promises'>): boolean {
  return (
    isMerchant(state, speaker) &&
    terms.every((verdict, seat) => verdict === NONE || (hasBag(state.seats[seat]) && takesTerm(state, seat))) &&
    promises.length <= (terms[speaker] === PASS ? state.seats[speaker].bag.cards.length : 0) &&
    promises.every((card) => inForce(state.options).copies[card] > 0)
  )
}

function offers(state: State, expect: Expect): void {
  const { phase, actor, gate, bargain } = state
  expect(
    state.earlierOffers.every((round) => round.offers.every((offer) => !offer || isComplete(state, offer))),
    'earlierOffers has an offer that could not have been proposed',
  )
  expect(!bargain || areTermsSound(state, bargain.merchant, bargain), 'the bargain cannot be carried out')
  state.seats.forEach((seat, index) => {
    const { offer } = seat
    if (!offer) return
    const isBacked = (card: number): boolean =>
      count(offer.stand, card) <= (isLegalGood(card) ? countOnStand(seat, card) : count(seat.contraband.known, card))
    const isSound =
      areTermsSound(state, index, offer) &&
      offer.gold <= Math.min(seat.gold, state.options.maxGoldOffer) &&
      offer.stand.every(isBacked) &&
      (index === actor || (isComplete(state, offer) && !(phase === 'offer' && isYetToAct(state, index, gate))))
    expect(isSound, `seat ${index}'s offer is not one that it could have made`)
  })
}

export const INVARIANTS: readonly InvariantGroup<State>[] = [
  seating,
  deputiesInvariants,
  blackMarketInvariants,
  conservation,
  knowledge,
  leftovers,
  phaseFits<State>(FITS, NEEDS),
  handsAndBags,
  offers,
]
