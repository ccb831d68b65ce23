import type { Mutable, Rng } from '../core/contract.js'
import { copy, indexOf, indicesOf, NONE, numbersOf } from '../core/lists.js'
import { insert, remove } from '../core/multiset.js'
import { pickBelow, type GeneratorState } from '../core/rng.js'
import { drawUnseen } from '../core/unseen.js'
import { fullDeck } from './deck.js'
import { RULES_VERSION, VERSION, type Bargain, type Holding, type Offer, type Seat, type State } from './state.js'
import { BAG_SIZE, CARDS, GOODS, VERDICTS, type Card } from './tables.js'
import type { HiddenCards, SheriffOffer, SheriffSeatView, SheriffView } from './view.js'

/** A seat whose holdings are still being dealt. */
type OpenSeat = Omit<Seat, Place> & Record<Place, Mutable<Holding>>
type Place = 'hand' | 'aside' | 'bag' | 'contraband'

const cardsOf = (names: readonly Card[]): number[] => indicesOf(CARDS, names)

/** A holding with only the cards that the viewer is sure of. */
const sureOf = ({ cards, known }: HiddenCards): Mutable<Holding> => ({
  cards: cardsOf(cards ?? known),
  known: cardsOf(known),
})

function readOffer({ terms, gold, stand, promises }: SheriffOffer): Mutable<Offer> {
  return { terms: indicesOf(VERDICTS, terms), gold, stand: cardsOf(stand), promises: cardsOf(promises) }
}

function readBargain({ bargain }: SheriffView): Bargain | null {
  return bargain && { ...bargain, terms: indicesOf(VERDICTS, bargain.terms), promises: cardsOf(bargain.promises) }
}

function readSeat(seat: SheriffSeatView): OpenSeat {
  return {
    gold: seat.gold,
    hand: sureOf(seat.hand),
    aside: sureOf(seat.aside),
    bag: sureOf(seat.bag),
    declared: indexOf(GOODS, seat.declared),
    goods: numbersOf(GOODS, (good) => seat.goods[good]),
    contraband: sureOf(seat.contraband),
    offer: seat.offer && readOffer(seat.offer),
  }
}

/** By card: how many are in none of the places given. */
function unseenCards(view: SheriffView, seats: readonly Seat[], elsewhere: readonly (readonly number[])[]): number[] {
  const unseen = copy(fullDeck(view.options))
  for (const cards of elsewhere) for (const card of cards) unseen[card]--
  for (const { hand, aside, bag, contraband, goods } of seats) {
    for (const { cards } of [hand, aside, bag, contraband]) for (const card of cards) unseen[card]--
    for (let good = 0; good < GOODS.length; good++) unseen[good] -= goods[good]
  }
  return unseen
}

function fillUp(cards: number[], { count }: HiddenCards, unseen: number[], random: Rng): void {
  while (cards.length < count) insert(cards, drawUnseen(unseen, random))
}

/** Another's undeclared bag counts as part of their hand, and could have any size that the rules allow. */
function loadSecretly(view: SheriffView, index: number, { hand, bag }: OpenSeat, random: Rng): void {
  const { bagClosed, declared } = view.seats[index]
  const isLoading = view.phase === 'load' && view.actor === index
  if (view.viewer === index || view.viewer === 'referee' || declared !== null || !(bagClosed || isLoading)) return
  const fewest = bagClosed ? 1 : 0
  const size = fewest + pickBelow(Math.min(BAG_SIZE, hand.cards.length) - fewest + 1, random())
  while (bag.cards.length < size) {
    const card = hand.cards[pickBelow(hand.cards.length, random())]
    remove(hand.cards, card)
    insert(bag.cards, card)
  }
}

export function sample(view: SheriffView, rng: GeneratorState, random: Rng): State {
  const seats = view.seats.map(readSeat)
  const piles = view.piles.map(cardsOf)
  const confiscated = cardsOf(view.confiscated)
  const removed = sureOf(view.removed).cards
  const inDeck = sureOf(view.deck)
  const unseen = unseenCards(view, seats, [...piles, confiscated, removed, inDeck.cards])

  // Only contraband can lie face down on a stand, so the stands are dealt first, with the legal goods held back.
  const heldBack = unseen.slice(0, GOODS.length)
  heldBack.forEach((_, good) => (unseen[good] = 0))
  seats.forEach(({ contraband }, seat) => {
    fillUp(contraband.cards, view.seats[seat].contraband, unseen, random)
  })
  heldBack.forEach((copies, good) => (unseen[good] = copies))

  seats.forEach((seat, index) => {
    for (const place of ['hand', 'aside', 'bag'] as const)
      fillUp(seat[place].cards, view.seats[index][place], unseen, random)
    loadSecretly(view, index, seat, random)
  })
  fillUp(removed, view.removed, unseen, random)
  const deck = unseen
  for (const card of inDeck.cards) deck[card]++

  return {
    game: 'sheriff',
    version: VERSION,
    rulesVersion: RULES_VERSION,
    options: view.options,
    rng,
    phase: view.phase,
    round: view.round,
    sheriff: view.sheriff,
    actor: view.actor ?? NONE,
    seats,
    deck,
    deckKnown: inDeck.known,
    removed,
    piles,
    firstMerchant: view.market?.firstMerchant ?? NONE,
    replaced: view.market?.replaced ?? 0,
    discardPile: view.discardPile ?? NONE,
    gate: view.gate ?? NONE,
    haggled: view.haggled,
    demand: view.demand ?? NONE,
    bargain: readBargain(view),
    debt: view.debt?.amount ?? 0,
    confiscated,
  }
}
