import { hasBit, NO_BITS, withBit } from '../core/util/bits.js'
import { NONE } from '../core/util/lists.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, type State } from './state.js'
import {
  BUILDING_COUNT,
  BUILDINGS,
  CLOCKWISE_OF,
  COUNTER_CLOCKWISE_OF,
  EAST,
  isDoorway,
  SKIP,
  SPACES,
  WEST,
} from './tables.js'

export function isFree(state: State, space: number): boolean {
  return state.spaces[space] === NONE
}

const ALL_DOORWAYS = BUILDINGS.reduce(withBit, NO_BITS)

export function hasFreeDoorway(state: State): boolean {
  // Only Skip can stand in a doorway and not be waiting.
  if (!state.options.skip) return state.waiting !== ALL_DOORWAYS
  for (let doorway = 0; doorway < BUILDING_COUNT; doorway++) if (isFree(state, doorway)) return true
  return false
}

/** Whether a doorway holds a meeple that is yet to be resolved. */
export function isWaiting(state: State, doorway: number): boolean {
  return hasBit(state.waiting, doorway)
}

/** Works out a state's `waiting` from its spaces. */
export function findWaiting(spaces: readonly number[]): number {
  let waiting = NO_BITS
  for (const doorway of BUILDINGS) {
    if (spaces[doorway] !== NONE && spaces[doorway] !== SKIP) waiting = withBit(waiting, doorway)
  }
  return waiting
}

/** Whether no doorway and no Showdown is left to resolve. */
export function isStreetResolved(state: State): boolean {
  return state.waiting === NO_BITS && !isShowdownSet(state)
}

export function isShowdownSet(state: State): boolean {
  return !isFree(state, WEST) && !isFree(state, EAST)
}

/** The other Showdown space. */
export function opposite(space: number): number {
  return space === WEST ? EAST : WEST
}

/** Where a Showdown space stands in a state's `controllers` and `dice`. */
export function sideOf(space: number): number {
  return space - WEST
}

/**
 * The nearest free space beyond the cursor in a direction, or `NONE` if the direction is fixed the other way.
 * Ruling: once no doorway is free, only a Showdown space directly next on the ring can still be filled.
 */
export function nextSpace(state: State, direction: number, doorwaysOnly: boolean): number {
  if (state.direction === (direction === CLOCKWISE ? COUNTER_CLOCKWISE : CLOCKWISE)) return NONE
  const beyond = direction === CLOCKWISE ? CLOCKWISE_OF : COUNTER_CLOCKWISE_OF
  for (let steps = 1, space = beyond[state.cursor]; steps <= SPACES.length; steps++, space = beyond[space]) {
    if (!isFree(state, space)) continue
    if (isDoorway(space) || (!doorwaysOnly && (steps === 1 || hasFreeDoorway(state)))) return space
  }
  return NONE
}
