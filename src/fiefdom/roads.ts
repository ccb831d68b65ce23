import { NONE, numbersOf, range, tally } from '../core/util/lists.js'
import { NEIGHBOURS, oppositeSide, SIDE_COUNT } from './map.js'
import type { State } from './state.js'
import { FIRST_ROAD, isRoad, ROADS } from './tables.js'

/** For each shape and each side that it can be laid on, the sides that it connects. */
const CONNECTIONS = ROADS.map(({ connects }) =>
  range(0, SIDE_COUNT - 1).map((side) => numbersOf(connects, (turn) => (side + turn) % SIDE_COUNT)),
)

export function connectionsOf(piece: number, side: number): readonly number[] {
  return CONNECTIONS[piece - FIRST_ROAD][side]
}

export function connectionsAt(state: State, road: number): readonly number[] {
  return connectionsOf(state.pieces[road], state.sides[road])
}

/** What a road's connection leads to: a building that it points at, a road whose connection meets it, or `NONE`. */
export function reachedFrom(state: State, road: number, side: number): number {
  const hex = NEIGHBOURS[road][side]
  if (hex === NONE || state.pieces[hex] === NONE) return NONE
  return !isRoad(state.pieces[hex]) || connectionsAt(state, hex).includes(oppositeSide(side)) ? hex : NONE
}

/** By seat: how many of these roads it owns. */
export function roadsOwned(state: State, roads: readonly number[]): number[] {
  return tally(
    state.options.players,
    numbersOf(roads, (hex) => state.owners[hex]),
  )
}
