import { appended, mapped, sum, untally, type SeatIndex } from '../core/util/lists.js'
import type { Emit } from './events.js'
import { addUnseen, knownToStay } from './holdings.js'
import { editionOf } from './modules/second-edition.js'
import { objection, type Objection } from './phase.js'
import type { Draft, State } from './state.js'
import { CARDS, type CardIndex } from './tables.js'

export function theDeck(state: State): readonly number[] {
  return state.deck
}

export function notInDeck(): Objection {
  return objection('not-in-deck', 'the deck holds none')
}

/** All but the top `kept` cards of each pile become the deck. */
function reshuffle(state: Draft, kept: number, emit?: Emit): boolean {
  const fromPiles = state.piles.map((pile) => Math.max(0, pile.length - kept))
  const cards = state.piles.flatMap((pile, at) => pile.slice(0, fromPiles[at]))
  if (cards.length === 0) return false
  state.piles = mapped(state.piles, (pile, at) => pile.slice(fromPiles[at]))
  for (const card of cards) state.deck[card]++
  state.deckKnown = untally(state.deck)
  emit?.({ type: 'reshuffled', fromPiles })
  return true
}

/**
 * Makes the deck ready for a seat that wants cards, and says whether it has one. Ruling: if the bottoms of the piles give
 * none, the whole piles become the deck; if there is still none, the draws are skipped.
 */
export function readyDeck(state: Draft, seat: SeatIndex, wanted: number, emit?: Emit): boolean {
  if (wanted === 0) return false
  if (state.deck.some((copies) => copies > 0)) return true
  if (reshuffle(state, editionOf(state.options).pileSize, emit) || reshuffle(state, 0, emit)) return true
  emit?.({ type: 'draws-skipped', seat, count: wanted })
  return false
}

/** Ruling: a card drawn into a hand is seen only by its owner. */
export function drawInto(state: Draft, seat: SeatIndex, card: CardIndex, emit?: Emit): void {
  const drawer = state.seats[seat]
  drawer.hand = addUnseen(drawer.hand, card, state.deckKnown, sum(state.deck))
  state.deckKnown = knownToStay(state.deckKnown, 1)
  state.deck[card]--
  emit?.({ type: 'drew', seat, card: CARDS[card] })
}

function replacePile(state: Draft, pile: number, cards: readonly number[]): void {
  state.piles = mapped(state.piles, (old, at) => (at === pile ? cards : old))
}

export function putOnPile(state: Draft, pile: number, card: CardIndex): void {
  replacePile(state, pile, appended(state.piles[pile], card))
}

export function takeFromPile(state: Draft, pile: number): CardIndex {
  const cards = state.piles[pile]
  replacePile(state, pile, cards.slice(0, -1))
  return cards[cards.length - 1]
}
