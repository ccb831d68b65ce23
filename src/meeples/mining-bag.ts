import { half, numbersOf, sum, type SeatIndex } from '../core/util/lists.js'
import { empty } from '../core/util/multiset.js'
import type { DrawCause, Emit } from './events.js'
import type { Draft } from './state.js'
import { STONE } from './tables.js'

export function owePieces(state: Draft, seat: SeatIndex, pieces: number, cause: DrawCause, emit?: Emit): void {
  if (pieces === 0) return
  state.draws.push({ seat, pieces, loot: cause === 'loot' })
  emit?.({ type: 'draws-earned', seat, pieces, cause })
}

/** Ruling: draws that find the bag empty are lost. */
function loseDraws(state: Draft, emit?: Emit): void {
  for (const { seat, pieces } of state.draws) emit?.({ type: 'draws-lost', seat, pieces })
  empty(state.draws)
  state.haul = []
}

/** Whether a piece is owed, and the bag has one. */
export function isDrawing(state: Draft, emit?: Emit): boolean {
  if (state.draws.length > 0 && sum(state.bag) === 0) loseDraws(state, emit)
  return state.draws.length > 0
}

/** Every player returns half their stone, rounded down, to the bag. */
export function explode(state: Draft, emit?: Emit): void {
  const stoneLost = numbersOf(state.seats, ({ stone }) => half(stone))
  for (let seat = 0; seat < stoneLost.length; seat++) state.seats[seat].stone -= stoneLost[seat]
  state.bag[STONE] += sum(stoneLost)
  state.litDynamite--
  state.explodedDynamite++
  emit?.({ type: 'exploded', stoneLost })
}
