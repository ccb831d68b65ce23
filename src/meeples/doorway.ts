// The building whose doorway is being resolved, and who is inside it.
import { withoutBit } from '../core/util/bits.js'
import { NONE } from '../core/util/lists.js'
import { allOf, namesIn, NOBODY, one, sizeOf, type Crowd } from './crowd.js'
import type { Emit } from './events.js'
import { owePieces } from './mining-bag.js'
import type { Draft, State } from './state.js'
import { ARREST_DRAWS, BOSS_OF, MEEPLES, ROBBER } from './tables.js'

/** All of a kind, their boss included, that are inside the building that is being resolved. */
export function inside(state: State, kind: number): Crowd {
  const crowd = state.buildings[state.site]
  return allOf(crowd, kind) + allOf(crowd, BOSS_OF[kind])
}

/** Takes all of a kind out of the building that is being resolved. */
export function evict(state: Draft, kind: number, type: 'arrested' | 'lured', emit?: Emit): Crowd {
  const evicted = inside(state, kind)
  state.buildings[state.site] -= evicted
  if (evicted !== NOBODY) emit?.({ type, building: state.site, meeples: namesIn(evicted) })
  return evicted
}

export function jailRobbers(state: Draft, emit?: Emit): number {
  const robbers = evict(state, ROBBER, 'arrested', emit)
  state.jail += robbers
  return sizeOf(robbers)
}

/** A Deputy jails every Robber inside, and the player on turn draws for each. */
export function arrest(state: Draft, emit?: Emit): void {
  owePieces(state, state.turn, jailRobbers(state, emit) * ARREST_DRAWS, 'arrest', emit)
}

/** The meeple in the doorway that is being resolved goes in. */
export function enter(state: Draft, emit?: Emit): void {
  const { site } = state
  const meeple = state.spaces[site]
  state.spaces[site] = NONE
  state.site = NONE
  state.waiting = withoutBit(state.waiting, site)
  state.buildings[site] += one(meeple)
  emit?.({ type: 'entered', meeple: MEEPLES[meeple], building: site })
}
