import type { Bounds } from '../core/contract.js'
import type { Ending } from '../core/rules/rules.js'
import type { MeeplesEndReason } from './events.js'
import { inForce } from './house.js'
import { isDead } from './modules/bosses.js'
import { facadePoints } from './modules/facades.js'
import type { Options } from './options.js'
import type { State } from './state.js'
import {
  BADGE_POINTS,
  BAR_COUNT,
  BAR_POINTS,
  BUILDING_COUNT,
  DYNAMITE_COUNT,
  FACADE_POINTS,
  GRAVE_COUNT,
  MARQUEE_COUNT,
  MARQUEE_POINTS,
  SHERIFF,
  SKILL,
  UPGRADED,
} from './tables.js'

/** The points that one seat has from each source. */
export type MeeplesScore = {
  /** 1 point for each gold piece. */
  gold: number
  /** 10 points for each gold bar. */
  bars: number
  /** 5 points for each marquee, or 10 if it is upgraded. */
  marquees: number
  /** 5 points for the Badge, if it is face down. */
  badge: number
  /** The points of the seat's facades. */
  facades: number
  /** The sum of the other fields. */
  total: number
}

export function scoreOf(state: State, seat: number): MeeplesScore {
  const { gold } = state.seats[seat]
  const bars = state.seats[seat].bars * BAR_POINTS
  let marquees = 0
  for (let building = 0; building < BUILDING_COUNT; building++) {
    if (state.owners[building] === seat) marquees += MARQUEE_POINTS[state.levels[building]]
  }
  const badge = state.badge === seat && isDead(state, SHERIFF) ? BADGE_POINTS : 0
  const facades = facadePoints(state, seat)
  return { gold, bars, marquees, badge, facades, total: gold + bars + marquees + badge + facades }
}

export function scoreBreakdown(state: State): MeeplesScore[] {
  return state.seats.map((_, seat) => scoreOf(state, seat))
}

/** The reason that the game would end for now: the first of the three that holds, or else our own limit. */
export function endReason(state: State): MeeplesEndReason {
  if (state.bank === 0) return 'bank'
  if (state.graves.length === GRAVE_COUNT) return 'graveyard'
  return state.explodedDynamite === DYNAMITE_COUNT ? 'dynamite' : 'round-limit'
}

export function isLastRound(state: State): boolean {
  return endReason(state) !== 'round-limit' || state.round === state.options.maxRounds
}

/** Ties go to the player with more gold and stone together. Ruling: players still tied share the rank. */
export function ending(state: State): Ending<MeeplesEndReason> {
  const reason = endReason(state)
  const merits = state.seats.map(({ gold, stone }, seat) => [scoreOf(state, seat).total, gold + stone])
  return { reason, truncated: reason === 'round-limit', merits }
}

/** Far more than the players can do in a round, in which each takes and resolves at most all the meeples twice. */
const MOST_ACTIONS_A_ROUND = 100_000

/** The highest score is that of a seat that has everything. */
export function bounds(options: Options): Bounds {
  const { gold, stone } = inForce(options)
  const facades =
    FACADE_POINTS.gold * gold +
    FACADE_POINTS.stone * stone +
    FACADE_POINTS.dynamite * DYNAMITE_COUNT +
    GRAVE_COUNT * Math.max(...SKILL)
  const usual = gold + BAR_COUNT * BAR_POINTS + MARQUEE_COUNT * MARQUEE_POINTS[UPGRADED] + BADGE_POINTS
  const maxScore = usual + (options.facades ? facades : 0)
  return { minScore: 0, maxScore, maxActions: MOST_ACTIONS_A_ROUND * options.maxRounds }
}
