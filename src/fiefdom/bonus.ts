// The bonus for roads.
import { count, NONE, orNull } from '../core/util/lists.js'
import type { Emit } from './events.js'
import { sectionsOfLongestRoad } from './modules/region-free.js'
import { roadsOwned } from './roads.js'
import type { Draft, State } from './state.js'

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
