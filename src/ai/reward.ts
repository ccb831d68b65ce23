import type { Result } from '../core/contract.js'

/** The share of its opponents that a seat ranks above, less the share that it ranks below: from -1 to 1. */
export function rewardOf({ ranks }: Result, seat: number): number {
  let lead = 0
  for (const rank of ranks) lead += Math.sign(rank - ranks[seat])
  return lead / (ranks.length - 1)
}
