// How cards move between secret places, and what a spectator can be sure of afterwards.
import type { Mutable } from '../core/contract.js'
import { count } from '../core/util/lists.js'
import { lowered, withAll, withOne, withoutOne } from '../core/util/multiset.js'
import type { Holding, Seat } from './state.js'
import { isLegalGood, type CardIndex } from './tables.js'

export function noCards(): Holding {
  return { cards: [], known: [] }
}

export function addOpenly({ cards, known }: Holding, card: CardIndex): Holding {
  return { cards: withOne(cards, card), known: withOne(known, card) }
}

export function removeOpenly({ cards, known }: Holding, card: CardIndex): Holding {
  return { cards: withoutOne(cards, card), known: withoutOne(known, card) }
}

/** When `moved` cards leave a place unseen, any known card could be among them, so each count falls by `moved`. */
export function knownToStay(known: readonly number[], moved: number): readonly number[] {
  return lowered(known, moved)
}

/** The known cards that must be among the `moved` ones, because there are more of them than cards left behind. */
export function knownToLeave(known: readonly number[], size: number, moved: number): readonly number[] {
  return lowered(known, size - moved)
}

/** Adds a card that came unseen from a place with `size` cards, of which `knownThere` were known. */
export function addUnseen(
  { cards, known }: Holding,
  card: CardIndex,
  knownThere: readonly number[],
  size: number,
): Holding {
  return { cards: withOne(cards, card), known: withAll(known, knownToLeave(knownThere, size, 1)) }
}

export function removeUnseen({ cards, known }: Holding, card: CardIndex): Holding {
  return { cards: withoutOne(cards, card), known: knownToStay(known, 1) }
}

export function countOnStand(seat: Seat, card: CardIndex): number {
  return isLegalGood(card) ? seat.goods[card] : count(seat.contraband.cards, card)
}

/** Ruling: contraband that changes hands is shown to all, then lies face down again. */
export function putOnStand(seat: Mutable<Seat>, card: CardIndex): void {
  if (isLegalGood(card)) seat.goods[card]++
  else seat.contraband = addOpenly(seat.contraband, card)
}

export function takeFromStand(seat: Mutable<Seat>, card: CardIndex): void {
  if (isLegalGood(card)) seat.goods[card]--
  else seat.contraband = removeOpenly(seat.contraband, card)
}
