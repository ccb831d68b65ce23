// Values that follow from the rest of a state. The invariants check them, and `arrange` works them out again.
import { copy, NONE, sumOf } from '../core/util/lists.js'
import { contains } from '../core/util/multiset.js'
import { inForce } from './house.js'
import { cardsGivenUp } from './modules/black-market.js'
import { editionOf } from './modules/second-edition.js'
import type { Draft, Seat, State } from './state.js'
import { CARDS, GOODS, isLegalGood } from './tables.js'

const PLACES = ['hand', 'aside', 'bag', 'contraband'] as const

type Place = (typeof PLACES)[number]

function takeOut(counts: number[], cards: readonly number[]): void {
  for (let at = 0; at < cards.length; at++) counts[cards[at]]--
}

/** For each card, how many copies are nowhere on the table. These are the ones that belong in the deck. */
export function cardsElsewhere(state: State): number[] {
  const rest = copy(inForce(state.options).copies)
  takeOut(rest, state.removed)
  takeOut(rest, state.confiscated)
  for (const pile of state.piles) takeOut(rest, pile)
  if (state.claims.length > 0) takeOut(rest, cardsGivenUp(state))
  if (state.deputies) takeOut(rest, state.deputies.booty.cards)
  for (const { hand, aside, bag, contraband, goods } of state.seats) {
    takeOut(rest, hand.cards)
    takeOut(rest, aside.cards)
    takeOut(rest, bag.cards)
    takeOut(rest, contraband.cards)
    for (let good = 0; good < GOODS.length; good++) rest[good] -= goods[good]
  }
  return rest
}

/** The starting gold that neither the players nor the Booty have. It belongs in the bank. */
export function goldElsewhere({ options, seats, deputies }: State): number {
  const held = sumOf(seats, ({ gold }) => gold) + (deputies?.booty.gold ?? 0)
  return options.players * inForce(options).startingGold - held
}

const isSame = (one: readonly number[], other: readonly number[]): boolean => one.join() === other.join()

function knownAfterEdit(state: State, seat: Seat, was: Seat | undefined, place: Place): readonly number[] {
  const isFaceUp =
    place === 'aside' ? editionOf(state.options).asideFaceUp : place === 'contraband' && state.phase === 'over'
  if (isFaceUp) return seat[place].cards
  // Contraband in an offer has been named aloud.
  const offered = place === 'contraband' ? (seat.offer?.stand.filter((card) => !isLegalGood(card)) ?? []) : []
  const kept = knownBefore(seat, was, place)
  return contains(kept, offered) || !contains(seat[place].cards, offered) ? kept : offered
}

function knownBefore(seat: Seat, was: Seat | undefined, place: Place): readonly number[] {
  if (!was || (was.declared === NONE) !== (seat.declared === NONE)) return []
  // What is known of a hand covers an undeclared bag.
  const covered: Place[] = place === 'hand' && seat.declared === NONE ? ['hand', 'bag'] : [place]
  return covered.every((each) => isSame(seat[each].cards, was[each].cards)) ? was[place].known : []
}

/** Resets `known` after an edit. Nothing is known of cards that the edit changed, unless they lie face up. */
export function balance(state: Draft, before: State): string | null {
  const lacking = state.deck.findIndex((copies) => copies < 0)
  if (lacking !== NONE) {
    const copies = inForce(state.options).copies[lacking]
    return `it has ${copies - state.deck[lacking]} ${CARDS[lacking]} cards, and the game has ${copies}`
  }
  state.deckKnown = isSame(state.deck, before.deck) ? before.deckKnown : []
  state.seats.forEach((seat, index) => {
    for (const place of PLACES) {
      seat[place] = { cards: seat[place].cards, known: knownAfterEdit(state, seat, before.seats.at(index), place) }
    }
  })
  return null
}
