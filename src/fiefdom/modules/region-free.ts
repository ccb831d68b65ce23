// The region-free variant. Anyone builds anywhere (see `sitesOf`), the blue die is never redirected (see `hexOfRoll`),
// and the bonus goes to whoever owns the most sections of the longest road.
import { filled, NONE } from '../../core/util/lists.js'
import { HEX_COUNT } from '../map.js'
import { connectionsAt, reachedFrom, roadsOwned } from '../roads.js'
import type { State } from '../state.js'
import { isRoad } from '../tables.js'

/** Ruling: a chain is all the sections joined by meeting connections, branches included, whoever owns them. */
function chains(state: State): number[][] {
  const found: number[][] = []
  const isChained = new Array<boolean>(HEX_COUNT)
  for (const start of state.roads) {
    if (isChained[start]) continue
    isChained[start] = true
    const chain = [start]
    for (const section of chain) {
      for (const side of connectionsAt(state, section)) {
        const next = reachedFrom(state, section, side)
        if (next === NONE || !isRoad(state.pieces[next]) || isChained[next]) continue
        isChained[next] = true
        chain.push(next)
      }
    }
    found.push(chain)
  }
  return found
}

/** By seat: the most sections that it owns in any one chain of the greatest length. */
export function sectionsOfLongestRoad(state: State): number[] {
  const all = chains(state)
  const greatest = all.reduce((length, chain) => Math.max(length, chain.length), 0)
  const best = filled(state.options.players, 0)
  for (const chain of all) {
    if (chain.length < greatest) continue
    roadsOwned(state, chain).forEach((sections, seat) => (best[seat] = Math.max(best[seat], sections)))
  }
  return best
}
