import type { Ending } from '../core/rules.js'
import type { FiefdomEndReason } from './events.js'
import type { State } from './state.js'
import { ROAD_BONUS } from './tables.js'

/** One seat's points: those of its buildings, and the bonus for roads. */
export type FiefdomScore = { buildings: number; roads: number; total: number }

const bonusOf = (state: State, seat: number): number => (state.roadBonus === seat ? ROAD_BONUS : 0)

export function pointsOf(state: State, seat: number): number {
  return state.seats[seat].points + bonusOf(state, seat)
}

/** Whether the player on turn has. */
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
  return { reason: won ? 'target' : 'round-limit', truncated: !won, merits }
}
