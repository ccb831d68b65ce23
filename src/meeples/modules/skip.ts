// Skip the dog. He is placed like any meeple but keeps to doorways, and is never resolved.
import { NONE } from '../../core/util/lists.js'
import { has, one } from '../crowd.js'
import type { Emit } from '../events.js'
import { objection, type Objection } from '../phase.js'
import { OPEN, type Draft, type State } from '../state.js'
import { isFree } from '../street.js'
import { facing, isDoorway, MEEPLES, SKIP } from '../tables.js'

/** After the claims he lies in the doorway of seat 0's building. */
export function laySkipDown(state: Draft, emit?: Emit): void {
  const doorway = state.owners.indexOf(0)
  state.spaces[doorway] = SKIP
  emit?.({ type: 'skip-lay-down', space: doorway })
}

/** Ruling: taking a building takes Skip too if he lies in its doorway, and the building may then be empty. */
export function doorwayOfSkip(state: State): number {
  return state.options.skip ? state.spaces.indexOf(SKIP) : NONE
}

export function pickUpSkip(state: Draft, doorway: number): void {
  state.spaces[doorway] = NONE
  state.hand += one(SKIP)
}

const standsAtDoorway = ({ cursor }: State): boolean => cursor !== NONE && isDoorway(cursor)

/** Ruling: he crosses to the doorway facing the one where placing stands, if it is free. */
export function canCross(state: State): boolean {
  return has(state.hand, SKIP) && standsAtDoorway(state) && isFree(state, facing(state.cursor))
}

export function whyNotCross(state: State): Objection {
  if (!has(state.hand, SKIP)) return objection('skip-not-in-hand', `seat ${state.turn} does not hold Skip`)
  if (!standsAtDoorway(state)) return objection('not-at-doorway', 'he crosses only from a doorway')
  const across = facing(state.cursor)
  return objection('crossing-blocked', `${MEEPLES[state.spaces[across]]} is in doorway ${across}`)
}

/** The direction is open again, and the next meeple fixes it, counting from Skip. */
export function cross(state: Draft, emit?: Emit): void {
  const space = facing(state.cursor)
  state.hand -= one(SKIP)
  state.spaces[space] = SKIP
  state.cursor = space
  state.direction = OPEN
  emit?.({ type: 'crossed', seat: state.turn, space })
}
