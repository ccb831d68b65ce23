import {
  blankOutside,
  expectSeats,
  expectTotal,
  phaseFits,
  type Expect,
  type InvariantGroup,
} from '../core/invariants.js'
import { count, NONE, sum, sumOf, tally, untally } from '../core/lists.js'
import { contains } from '../core/multiset.js'
import { fullDeck } from './deck.js'
import { countOnStand } from './holdings.js'
import { unreplaced } from './phases/market.js'
import { isComplete } from './phases/offer.js'
import { hasCardsOnStand } from './phases/pay.js'
import { isDealt } from './phases/setup.js'
import { hasBag, nextMerchant } from './seating.js'
import type { Offer, Seat, SheriffPhase, State } from './state.js'
import { CARDS, isLegalGood, PASS, PILE_COUNT, PILE_SIZE, STARTING_GOLD } from './tables.js'

const MARKET: SheriffPhase[] = ['market', 'refill', 'discard']
const TALKS: SheriffPhase[] = ['offer', 'verdict']
const SETTLING: SheriffPhase[] = ['pay', 'confiscate']
const INSPECTION: SheriffPhase[] = ['approach', ...TALKS, ...SETTLING]

const isMerchant = (state: State, seat: number): boolean => seat !== NONE && seat !== state.sheriff

/** Whether a seat comes after the actor, clockwise from `first`. */
function isYetToAct({ actor, options: { players } }: State, seat: number, first: number): boolean {
  return (seat - first + players) % players > (actor - first + players) % players
}

function seating(state: State, expect: Expect): void {
  const { players, rounds, firstSheriff, edition } = state.options
  const { round, sheriff, actor, firstMerchant, gate } = state
  expectTotal(expect, 'seats', state.seats.length, players)
  expectTotal(expect, 'piles', state.piles.length, edition === 1 ? PILE_COUNT : 1)
  expectSeats(expect, players, { actor, firstMerchant, gate, bargain: state.bargain?.merchant ?? NONE })
  expect(round <= rounds, `round ${round} is past the last, ${rounds}`)
  expect(sheriff === (firstSheriff + round - 1) % players, `seat ${sheriff} cannot be sheriff in round ${round}`)
}

function conservation(state: State, expect: Expect): void {
  const { seats, options } = state
  expectTotal(
    expect,
    'gold',
    sumOf(seats, ({ gold }) => gold),
    options.players * STARTING_GOLD,
  )
  const held = seats.flatMap(({ hand, aside, bag, contraband, goods }) => {
    return [hand.cards, aside.cards, bag.cards, contraband.cards, untally(goods)]
  })
  const found = tally(CARDS.length, state.removed, ...state.piles, state.confiscated, ...held)
  CARDS.forEach((name, card) => {
    expectTotal(expect, `${name} cards`, found[card] + state.deck[card], fullDeck(options)[card])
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
    expect(state.options.edition === 1 || contains(aside.known, aside.cards), `seat ${seat}'s aside is not face up`)
    expect(!contraband.cards.some(isLegalGood), `seat ${seat}'s contraband has a legal good`)
  })
}

/** What belongs to one part of a round is blank in the others. */
function leftovers(state: State, expect: Expect): void {
  const { seats } = state
  const only = blankOutside(expect, state.phase)
  only('actor', state.actor === NONE, ...MARKET, 'load', 'declare', 'offer', 'pay', 'replenish')
  only(
    'firstMerchant or an aside',
    state.firstMerchant === NONE && seats.every(({ aside }) => aside.cards.length === 0),
    ...MARKET,
  )
  only('replaced', state.replaced === 0, 'market', 'refill')
  only('discardPile', state.discardPile === NONE, 'discard', 'confiscate')
  only('a bag', !seats.some(hasBag), 'load', 'declare', ...INSPECTION)
  only('gate', state.gate === NONE, ...TALKS, ...SETTLING)
  only(
    'haggled, demand or an offer',
    state.haggled === 0 && state.demand === NONE && !seats.some(({ offer }) => offer),
    ...TALKS,
  )
  only('bargain or confiscated', !state.bargain && state.confiscated.length === 0, ...SETTLING)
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
    piles.every((pile) => pile.length <= PILE_SIZE) &&
    !seats.some(hasCardsOnStand)
  )
}

function isAtMarket(state: State): boolean {
  const { actor, firstMerchant, options } = state
  const mayHaveAside = (seat: number): boolean =>
    options.edition === 1 ? seat === actor : isMerchant(state, seat) && !isYetToAct(state, seat, firstMerchant)
  return (
    isMerchant(state, actor) &&
    isMerchant(state, firstMerchant) &&
    (options.edition === 2 || firstMerchant === nextMerchant(state, state.sheriff)) &&
    state.seats.every(({ aside }, seat) => aside.cards.length === 0 || mayHaveAside(seat)) &&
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

/** For each phase, whether the table is one that leads to it. */
const FITS: Record<SheriffPhase, (state: State) => boolean> = {
  deal: isDealing,
  open: ({ options }) => options.edition === 2,
  market: (state) => isAtMarket(state) && (state.options.edition === 1 || state.replaced === 0),
  refill: (state) => isAtMarket(state) && unreplaced(state) > 0 && sum(state.deck) > 0,
  discard: (state) => isAtMarket(state) && state.options.edition === 1 && unreplaced(state) > 0,
  load: (state) => isMerchant(state, state.actor) && (actorOf(state).hand.cards.length > 0 || hasBag(actorOf(state))),
  declare: (state) => isMerchant(state, state.actor) && hasBag(actorOf(state)),
  approach: ({ seats }) => seats.some(hasBag),
  offer: (state) => isAtGate(state) && state.haggled > 0 && isMerchant(state, state.actor),
  verdict: isAtGate,
  pay: (state) =>
    isSettling(state) &&
    state.debt > 0 &&
    state.actor === (state.confiscated.length > 0 ? state.gate : state.sheriff) &&
    actorOf(state).gold === 0 &&
    hasCardsOnStand(actorOf(state)),
  confiscate: (state) => isSettling(state) && state.options.edition === 1 && state.confiscated.length > 0,
  replenish: (state) =>
    state.actor !== NONE &&
    state.round < state.options.rounds &&
    actorOf(state).hand.cards.length < state.options.handSize &&
    sum(state.deck) > 0,
  over: ({ round, options, seats }) =>
    round === options.rounds && seats.every(({ contraband }) => contains(contraband.known, contraband.cards)),
}

function handsAndBags(state: State, expect: Expect): void {
  const { phase, actor, sheriff, options } = state
  state.seats.forEach((seat, index) => {
    const due = index === actor && (phase === 'market' || phase === 'refill') ? unreplaced(state) : 0
    const held = seat.hand.cards.length + seat.bag.cards.length + due
    expect(
      held <= options.handSize,
      `seat ${index}'s hand comes to ${held} cards, over the size of ${options.handSize}`,
    )

    const later = isYetToAct(state, index, sheriff)
    expect(!hasBag(seat) || (index !== sheriff && !(phase === 'load' && later)), `seat ${index} cannot have a bag now`)
    const hasDeclared = hasBag(seat) && (phase === 'declare' ? !later && index !== actor : phase !== 'load')
    expect(hasDeclared === (seat.declared !== NONE), `seat ${index}'s declared does not match its bag and the phase`)
    expect(
      seat.declared === NONE || fullDeck(options)[seat.declared] > 0,
      `seat ${index} declared a good not in the game`,
    )
  })
}

/** Terms are for unsettled bags, and promises rest on the speaker's own bag passing. */
function areTermsSound(state: State, speaker: number, { terms, promises }: Pick<Offer, 'terms' | 'promises'>): boolean {
  return (
    isMerchant(state, speaker) &&
    terms.length === state.options.players &&
    terms.every((verdict, seat) => verdict === NONE || hasBag(state.seats[seat])) &&
    promises.length <= (terms[speaker] === PASS ? state.seats[speaker].bag.cards.length : 0) &&
    promises.every((card) => fullDeck(state.options)[card] > 0)
  )
}

function offers(state: State, expect: Expect): void {
  const { phase, actor, gate, bargain } = state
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
  conservation,
  knowledge,
  leftovers,
  phaseFits<State>(FITS),
  handsAndBags,
  offers,
]
