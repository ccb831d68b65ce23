// OpenSpiel wants limits on rewards and on a game's length, and `on_illegal="lose"` a worst reward. These are loose.
import type { RewardName } from '../../src/ai/env/reward.js'
import { sum } from '../../src/core/util/lists.js'
import * as fiefdom from '../../src/fiefdom/tables.js'
import type { AnyState } from '../../src/games.js'
import { inForce as meeplesInForce } from '../../src/meeples/house.js'
import * as meeples from '../../src/meeples/tables.js'
import { inForce as sheriffInForce } from '../../src/sheriff/house.js'
import { BONUSES } from '../../src/sheriff/tables.js'

const MOST_ACTIONS_A_ROUND = 100_000

/** The score of a seat that has everything. No score is below 0. */
function highestScore({ game, options }: AnyState): number {
  switch (game) {
    case 'sheriff': {
      const { startingGold, copies, values, blackMarketValues } = sheriffInForce(options)
      const cards = sum(copies.map((count, card) => count * values[card]))
      const claims = options.blackMarket ? sum(Object.values(blackMarketValues).flat()) : 0
      return options.players * startingGold + cards + claims + sum(Object.values(BONUSES).map(({ king }) => king))
    }
    case 'fiefdom':
      return sum(Object.values(fiefdom.POOL_FACTS).map(({ copies, points }) => copies * points)) + fiefdom.ROAD_BONUS
    case 'meeples': {
      const { gold, stone } = meeplesInForce(options)
      const { FACADE_POINTS: each } = meeples
      const graveyard = meeples.GRAVE_COUNT * Math.max(...meeples.SKILL)
      const facades = each.gold * gold + each.stone * stone + each.dynamite * meeples.DYNAMITE_COUNT + graveyard
      const marquees = meeples.MARQUEE_COUNT * meeples.MARQUEE_POINTS[meeples.UPGRADED]
      const bars = meeples.BAR_COUNT * meeples.BAR_POINTS
      return gold + bars + marquees + meeples.BADGE_POINTS + (options.facades ? facades : 0)
    }
  }
}

export function rewardBounds(state: AnyState, reward: RewardName): [lowest: number, highest: number] {
  if (reward === 'score') return [-highestScore(state), highestScore(state)]
  return [reward === 'win' ? 0 : -1, 1]
}

export function mostActions({ game, options }: AnyState): number {
  return MOST_ACTIONS_A_ROUND * (game === 'sheriff' ? options.rounds : options.maxRounds)
}
