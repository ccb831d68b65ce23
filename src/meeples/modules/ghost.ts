// The Ghostly Madame module.
import { namesOf } from '../../core/lists.js'
import { pour } from '../../core/multiset.js'
import type { Emit } from '../events.js'
import { startPlacing } from '../phases/place.js'
import { enter, isWaiting } from '../phases/resolve.js'
import type { Draft, State } from '../state.js'
import { isShowdownSet } from '../street.js'
import { BUILDINGS, GHOST, MADAME, MEEPLES } from '../tables.js'

export function replaceMadame(counts: number[]): void {
  counts[MADAME]--
  counts[GHOST]++
}

/** She is resolved only when no other doorway, and no Showdown, is left to resolve. */
export function ghostMustWait(state: State, doorway: number): boolean {
  return isShowdownSet(state) || BUILDINGS.some((other) => other !== doorway && isWaiting(state, other))
}

/** All who were inside flee, to be placed and resolved. Ruling: she draws nothing, lures nobody and stays inside. */
export function haunt(state: Draft, emit?: Emit): void {
  const building = state.site
  pour(state.buildings[building], state.hand)
  enter(state, emit)
  if (state.hand.length > 0) emit?.({ type: 'fled', building, meeples: namesOf(MEEPLES, state.hand) })
  startPlacing(state, building, emit)
}
