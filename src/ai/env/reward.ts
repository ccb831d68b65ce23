import type { Result } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'

/** How the end of a game is turned into a number for each seat. */
export type RewardName = 'rank' | 'win' | 'score'

/** The share of its opponents that a seat ranks above, minus the share that it ranks below: from -1 to 1. */
export function rewardOf({ ranks }: Result, seat: number): number {
  let lead = 0
  for (const rank of ranks) lead += Math.sign(rank - ranks[seat])
  return lead / Math.max(1, ranks.length - 1)
}

export const REWARDS: Readonly<Record<RewardName, (result: Result, seat: number) => number>> = {
  rank: rewardOf,
  win: ({ winners }, seat) => (winners.includes(seat) ? 1 / winners.length : 0),
  score: ({ scores }, seat) =>
    scores[seat] - (sumOf(scores, (score) => score) - scores[seat]) / Math.max(1, scores.length - 1),
}

export function isRewardName(name: unknown): name is RewardName {
  return typeof name === 'string' && Object.hasOwn(REWARDS, name)
}
