// The Ghostly Madame module.
import { NO_BITS, withoutBit } from '../../core/util/bits.js'
import { NONE } from '../../core/util/lists.js'
import { namesIn, NOBODY } from '../crowd.js'
import { enter } from '../doorway.js'
import type { Emit } from '../events.js'
import type { Draft, State } from '../state.js'
import { isShowdownSet } from '../street.js'
import { GHOST, MADAME } from '../tables.js'

export function replaceMadame(counts: number[]): void {
  counts[MADAME]--
  counts[GHOST]++
}

/** The doorways that can be resolved now. The Ghost's must wait for all the others, and for the Showdown. */
export function ghostLast(state: State): number {
  const doorway = state.spaces.indexOf(GHOST)
  if (doorway === NONE) return state.waiting
  const others = withoutBit(state.waiting, doorway)
  return others === NO_BITS && !isShowdownSet(state) ? state.waiting : others
}

/** All who were inside flee, to be placed and resolved. Ruling: she draws nothing, lures nobody and stays inside. */
export function haunt(state: Draft, emit?: Emit): void {
  const building = state.site
  state.hand = state.buildings[building]
  state.buildings[building] = NOBODY
  enter(state, emit)
  if (state.hand !== NOBODY) emit?.({ type: 'fled', building, meeples: namesIn(state.hand) })
  state.cursor = building
}
