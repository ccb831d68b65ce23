import type { Bounds } from '../core/contract.js'
import type { Ending } from '../core/rules/rules.js'
import { sumOf } from '../core/util/lists.js'
import type { FiefdomEndReason } from './events.js'
import type { Options } from './options.js'
import type { State } from './state.js'
import { POOL_FACTS, ROAD_BONUS } from './tables.js'

/** The parts of one seat's score. */
export type FiefdomScore = {
  /** The points of its buildings. */
  buildings: number
  /** The bonus for roads, if it has it. */
  roads: number
  /** The sum of the other fields. */
  total: number
}

const bonusOf = (state: State, seat: number): number => (state.roadBonus === seat ? ROAD_BONUS : 0)

export function pointsOf(state: State, seat: number): number {
  return state.seats[seat].points + bonusOf(state, seat)
}

/** Whether the player on turn has the target score. */
export function hasReachedTarget(state: State): boolean {
  return pointsOf(state, state.turn) >= state.options.targetScore
}

export function scoreBreakdown(state: State): FiefdomScore[] {
  return state.seats.map(({ points }, seat) => ({
    buildings: points,
    roads: bonusOf(state, seat),
    total: pointsOf(state, seat),
  }))
}

/** Ruling: whoever reached the target on their turn alone ranks first. Everyone else ranks by points. */
export function ending(state: State): Ending<FiefdomEndReason> {
  const won = hasReachedTarget(state)
  const merits = state.seats.map((_, seat) => [Number(won && seat === state.turn), pointsOf(state, seat)])
  if (won) return { reason: 'target', truncated: false, merits }
  const truncated = state.round === state.options.maxRounds
  return { reason: truncated ? 'round-limit' : 'stalemate', truncated, merits }
}

/** Far more than the players can do in a round, since every exchange and discard uses up cards. */
const MOST_ACTIONS_A_ROUND = 100_000

/** The highest score is that of a seat that has built its whole pool. */
export function bounds({ maxRounds }: Options): Bounds {
  const maxScore = sumOf(Object.values(POOL_FACTS), ({ copies, points }) => copies * points) + ROAD_BONUS
  return { minScore: 0, maxScore, maxActions: MOST_ACTIONS_A_ROUND * maxRounds }
}
