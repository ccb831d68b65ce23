import { count, NONE, orNull, range, tally } from '../core/lists.js'
import type { Emit } from './events.js'
import { NEIGHBOURS, oppositeSide, SIDE_COUNT } from './map.js'
import { sectionsOfLongestRoad } from './modules/region-free.js'
import type { Draft, State } from './state.js'
import { FIRST_ROAD, isRoad, ROADS } from './tables.js'

/** By shape, and by the side that it is laid on: the sides that it connects. */
const CONNECTIONS = ROADS.map(({ connects }) =>
  range(0, SIDE_COUNT - 1).map((side) => connects.map((turn) => (side + turn) % SIDE_COUNT)),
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
    roads.map((hex) => state.owners[hex]),
  )
}

/**
 * Ruling: the holder keeps the bonus while nobody's count is higher. Otherwise a sole leader takes it, and with several
 * leaders, which only the region-free variant can bring about, nobody has it.
 */
export function rightfulBonus(state: State): number {
  const counts = state.options.regionFree ? sectionsOfLongestRoad(state) : roadsOwned(state, state.roads)
  const most = Math.max(...counts)
  if (most === 0) return NONE
  if (state.roadBonus !== NONE && counts[state.roadBonus] === most) return state.roadBonus
  return count(counts, most) === 1 ? counts.indexOf(most) : NONE
}

export function awardBonus(state: Draft, emit?: Emit): void {
  const holder = rightfulBonus(state)
  if (holder === state.roadBonus) return
  state.roadBonus = holder
  emit?.({ type: 'bonus-moved', seat: orNull(holder) })
}
