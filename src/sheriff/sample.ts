// From a view back to a state: what it shows, and then the cards that it hides.
import { bounded, copy, indexOf, indicesOf, mapped, NONE, numbersOf } from '../core/util/lists.js'
import { insert, multisetOf, withOne, withoutOne } from '../core/util/multiset.js'
import type { CoreState } from '../core/rules/state.js'
import type { Sampler } from '../core/chance/sampler.js'
import { within } from '../core/drivers/view-checks.js'
import { cardsElsewhere, goldElsewhere } from './balance.js'
import { noCards } from './holdings.js'
import { inForce } from './house.js'
import { inOrder } from './modules/black-market.js'
import type { Options } from './options.js'
import { isLoading, isYetToAct, leader } from './seating.js'
import {
  MOST_CARDS,
  type Claim,
  type Deputies,
  type Draft,
  type Holding,
  type Offer,
  type Seat,
  type State,
} from './state.js'
import { BLACK_MARKET_GOODS, CARDS, GOODS, VERDICTS, type Card } from './tables.js'
import type { HiddenCards, SheriffDeputies, SheriffOffer, SheriffSeatView, SheriffView } from './view.js'

const cardsOf = (names: readonly Card[]): number[] => multisetOf(CARDS, names)

/** Rules never edit a holding, so these can be shared. Most holdings of a view show no card. */
const NOTHING = noCards()

function sureOf({ cards, known }: HiddenCards): Holding {
  if (known.length === 0 && (cards === null || cards.length === 0)) return NOTHING
  return { cards: cardsOf(cards ?? known), known: cardsOf(known) }
}

function readOffer(offer: SheriffOffer | null): Offer | null {
  if (offer === null) return null
  const { terms, gold, stand, promises } = offer
  return { terms: indicesOf(VERDICTS, terms), gold, stand: cardsOf(stand), promises: cardsOf(promises) }
}

function readSeat(seat: SheriffSeatView): Seat {
  return {
    gold: seat.gold,
    hand: sureOf(seat.hand),
    aside: sureOf(seat.aside),
    bag: sureOf(seat.bag),
    declared: indexOf(GOODS, seat.declared),
    goods: [seat.goods.apple, seat.goods.cheese, seat.goods.bread, seat.goods.chicken],
    contraband: sureOf(seat.contraband),
    offer: readOffer(seat.offer),
  }
}

function readDeputies({ pair, served, suspicions, choice, together, secondOwes, booty }: SheriffDeputies): Deputies {
  return {
    pair: numbersOf(bounded(pair), Number),
    served: numbersOf(served.toSorted(), Number),
    suspicions: bounded(suspicions),
    choice: choice && { type: choice.type, merchant: choice.type === 'accept' ? choice.merchant : NONE },
    together,
    secondOwes,
    booty: { gold: booty.gold, cards: cardsOf(booty.cards) },
  }
}

function readClaims({ seats }: SheriffView): Claim[] {
  const claims = seats.flatMap(({ claimed }, seat) =>
    claimed.map(({ card, value }) => ({ seat, pile: indexOf(BLACK_MARKET_GOODS, card), value })),
  )
  return inOrder(claims)
}

/** Cards that the view shows nowhere go in the deck, and gold that it shows nowhere goes in the bank. */
export function read(view: SheriffView, { version, rulesVersion, options, rng }: CoreState<Options>): State {
  const { bargain } = view
  const state = {
    game: 'sheriff' as const,
    version,
    rulesVersion,
    options,
    rng,
    phase: view.phase,
    round: view.round,
    sheriff: view.sheriff,
    actor: view.actor ?? NONE,
    seats: mapped(bounded(view.seats), readSeat),
    records: mapped(bounded(view.seats), ({ record }) => record),
    bank: 0,
    deck: [0],
    deckKnown: cardsOf(view.deck.known),
    removed: sureOf(view.removed).cards,
    piles: mapped(bounded(view.piles), (pile) => indicesOf(CARDS, pile)),
    firstMerchant: view.market?.firstMerchant ?? NONE,
    replaced: view.market?.replaced ?? 0,
    discardPile: view.discardPile ?? NONE,
    closedEarly: [] as number[],
    gate: view.gate ?? NONE,
    haggled: view.haggled,
    demand: view.demand ?? NONE,
    earlierOffers: mapped(bounded(view.earlierOffers), ({ offers, demand }) => ({
      offers: mapped(bounded(offers), readOffer),
      demand,
    })),
    bargain: bargain && {
      merchant: bargain.merchant,
      terms: indicesOf(VERDICTS, bargain.terms),
      promises: cardsOf(bargain.promises),
    },
    debt: view.debt?.amount ?? 0,
    confiscated: cardsOf(view.confiscated),
    deputies: view.deputies && readDeputies(view.deputies),
    claims: view.seats.some(({ claimed }) => claimed.length > 0) ? readClaims(view) : [],
  }
  state.deck = cardsElsewhere(state)
  state.bank = goldElsewhere(state)
  for (let seat = 0; view.phase === 'load' && seat < view.seats.length; seat++) {
    if (view.seats[seat].bagClosed && isYetToAct(state, seat, leader(state))) state.closedEarly.push(seat)
  }
  return state
}

function filledUp(holding: Holding, { count }: HiddenCards, unseen: number[], sampler: Sampler): Holding {
  if (holding.cards.length >= within(count, MOST_CARDS)) return holding
  const cards = copy(holding.cards)
  while (cards.length < count) insert(cards, sampler.draw(unseen))
  return { cards, known: holding.known }
}

/** Another's undeclared bag counts as part of their hand, and could have any size that the rules allow. */
function loadSecretly(state: Draft, view: SheriffView, index: number, sampler: Sampler): void {
  const seat = state.seats[index]
  const { bagClosed, declared } = view.seats[index]
  const isSecret = view.viewer !== index && view.viewer !== 'referee' && declared === null
  if (!isSecret || !(bagClosed || isLoading(state, index))) return
  const fewest = bagClosed ? 1 : 0
  const size = fewest + sampler.below(Math.min(inForce(state.options).bagSize, seat.hand.cards.length) - fewest + 1)
  while (seat.bag.cards.length < size) {
    const card = seat.hand.cards[sampler.below(seat.hand.cards.length)]
    seat.hand = { cards: withoutOne(seat.hand.cards, card), known: seat.hand.known }
    seat.bag = { cards: withOne(seat.bag.cards, card), known: seat.bag.known }
  }
}

/** Deals the hidden cards from the deck, leaving in it the cards that are known to be there. */
export function dealUnseen(state: Draft, view: SheriffView, sampler: Sampler): void {
  const { deck: unseen, seats } = state
  for (const card of state.deckKnown) unseen[card]--

  // Only contraband can lie face down on a stand, so the stands are dealt first, with the legal goods held back.
  const heldBack = copy(unseen)
  for (let good = 0; good < GOODS.length; good++) unseen[good] = 0
  for (let at = 0; at < seats.length; at++) {
    seats[at].contraband = filledUp(seats[at].contraband, view.seats[at].contraband, unseen, sampler)
  }
  for (let good = 0; good < GOODS.length; good++) unseen[good] += heldBack[good]

  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index]
    const seen = view.seats[index]
    seat.hand = filledUp(seat.hand, seen.hand, unseen, sampler)
    seat.aside = filledUp(seat.aside, seen.aside, unseen, sampler)
    seat.bag = filledUp(seat.bag, seen.bag, unseen, sampler)
    loadSecretly(state, view, index, sampler)
  }
  state.removed = filledUp({ cards: state.removed, known: [] }, view.removed, unseen, sampler).cards
  for (const card of state.deckKnown) unseen[card]++
}
