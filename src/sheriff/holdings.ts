// How cards move between secret places, and what a spectator can be sure of afterwards.
import type { Mutable } from '../core/contract.js'
import { count } from '../core/lists.js'
import { empty, insert, remove } from '../core/multiset.js'
import type { Holding, Seat } from './state.js'
import { isLegalGood } from './tables.js'

export function addOpenly(holding: Mutable<Holding>, card: number): void {
  insert(holding.cards, card)
  insert(holding.known, card)
}

export function removeOpenly(holding: Mutable<Holding>, card: number): void {
  remove(holding.cards, card)
  remove(holding.known, card)
}

/**
 * What is known after `moved` of `size` cards leave a holding unseen. Every bound falls by the number that left, and a
 * known card that the cards left behind have no room for is sure to have gone along.
 */
export function loseTrack(known: number[], size: number, moved: number, knownThere: number[]): void {
  let kept = 0
  for (let start = 0, end = 0; start < known.length; start = end) {
    const card = known[start]
    while (end < known.length && known[end] === card) end++
    for (let sure = end - start - (size - moved); sure > 0; sure--) insert(knownThere, card)
    for (let sure = end - start - moved; sure > 0; sure--) known[kept++] = card
  }
  empty(known, kept)
}

export function moveUnseen(from: Mutable<Holding>, to: Mutable<Holding>, card: number): void {
  loseTrack(from.known, from.cards.length, 1, to.known)
  remove(from.cards, card)
  insert(to.cards, card)
}

export function countOnStand(seat: Seat, card: number): number {
  return isLegalGood(card) ? seat.goods[card] : count(seat.contraband.cards, card)
}

/** Ruling: contraband that changes hands is shown to all, then lies face down again. */
export function putOnStand(seat: Mutable<Seat>, card: number): void {
  if (isLegalGood(card)) seat.goods[card]++
  else addOpenly(seat.contraband, card)
}

export function takeFromStand(seat: Mutable<Seat>, card: number): void {
  if (isLegalGood(card)) seat.goods[card]--
  else removeOpenly(seat.contraband, card)
}
