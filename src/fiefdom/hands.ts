// How resources move, and what a spectator can be sure of afterwards. Ruling: all is seen but a stolen card.
import type { Mutable } from '../core/contract.js'
import { sum, type SeatIndex } from '../core/util/lists.js'
import { listed, only } from '../core/util/text.js'
import type { Draft, Seat } from './state.js'
import { RESOURCES, type ResourceIndex } from './tables.js'

function addOpenly(seat: Mutable<Seat>, resource: ResourceIndex, amount: number): void {
  seat.hand[resource] += amount
  seat.known[resource] += amount
}

function removeOpenly(seat: Mutable<Seat>, resource: ResourceIndex, amount: number): void {
  seat.hand[resource] -= amount
  seat.known[resource] = Math.max(0, seat.known[resource] - amount)
}

/** Ruling: the supply has no limit. */
export function gain(state: Draft, seat: SeatIndex, resource: ResourceIndex, amount: number): void {
  addOpenly(state.seats[seat], resource, amount)
  state.issued[resource] += amount
}

export function spend(state: Draft, seat: SeatIndex, resource: ResourceIndex, amount: number): void {
  removeOpenly(state.seats[seat], resource, amount)
  state.issued[resource] -= amount
}

export function handOver(from: Mutable<Seat>, to: Mutable<Seat>, cards: readonly number[]): void {
  for (let resource = 0; resource < RESOURCES.length; resource++) {
    removeOpenly(from, resource, cards[resource])
    addOpenly(to, resource, cards[resource])
  }
}

/** Steals a card. Each of the victim's known counts falls by one, since the card could be any of them. */
export function moveUnseen(victim: Mutable<Seat>, thief: Mutable<Seat>, stolen: ResourceIndex): void {
  if (victim.known[stolen] === sum(victim.hand)) thief.known[stolen]++
  for (let resource = 0; resource < RESOURCES.length; resource++) {
    victim.known[resource] = Math.max(0, victim.known[resource] - 1)
  }
  victim.hand[stolen]--
  thief.hand[stolen]++
}

export function covers(hand: readonly number[], cards: readonly number[]): boolean {
  for (let resource = 0; resource < RESOURCES.length; resource++) if (hand[resource] < cards[resource]) return false
  return true
}

/** What a hand lacks: "3 metal and seat 2 has only 1". */
export function shortfall(seat: SeatIndex, hand: readonly number[], cards: readonly number[]): string {
  const lacking = [...RESOURCES.keys()].filter((resource) => hand[resource] < cards[resource])
  const needed = listed(
    lacking.map((resource) => `${cards[resource]} ${RESOURCES[resource]}`),
    'and',
  )
  if (lacking.length === 1) return `${needed} and seat ${seat} has ${only(hand[lacking[0]])}`
  const held = listed(
    lacking.map((resource) => `${hand[resource]} ${RESOURCES[resource]}`),
    'and',
  )
  return `${needed}, and seat ${seat} has ${held}`
}
