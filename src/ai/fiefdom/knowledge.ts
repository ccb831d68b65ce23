import { ROAD_BONUS } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { survey } from './estate.js'
import { isAtRisk, playFiefdom } from './heuristic.js'
import { planOf, roundsOf } from './plan.js'
import { playFiefdomPassively } from './passive.js'
import type { Lore } from '../bots/knowledge.js'

/** Values are in rounds. This is more than any race takes. */
const WIN = 100_000
/** For each point that the limit on rounds leaves no time for. */
const LATE_POINT = 50
/** For each card of a hand that a 7 would halve. */
const ROUNDS_LOST_A_CARD = 0.5
/** The estimate of rounds is rough, and the advice knows things that it does not. */
const MARGIN = 3

/** Someone is one piece from the target, or the last round is under way. */
function mayEnd({ seats, turn, round, options, legalActions }: FiefdomView): boolean {
  const isNear = (points: number): boolean => seats[turn].points + points >= options.targetScore
  const wins = ({ type }: FiefdomAction): boolean =>
    (type === 'build' && isNear(1)) || (type === 'road' && isNear(ROAD_BONUS))
  return round >= options.maxRounds || (isNear(ROAD_BONUS) && legalActions.some(wins))
}

/** The fewer rounds the seat needs to the target, the better. */
function appraise(start: FiefdomView, now: FiefdomView, look: (seat: number) => FiefdomView): number {
  const seat = Number(start.viewer)
  if (now.result) return now.result.winners.includes(seat) ? WIN / now.result.winners.length : -WIN
  const view = look(seat)
  const risk = isAtRisk(view, seat) ? view.seats[seat].hand.count * ROUNDS_LOST_A_CARD : 0
  const estate = survey(view, seat)
  // Counting the wait for the next piece would reward holding its cards for ever.
  const rounds = roundsOf(estate, planOf(estate), estate.hand, 0)
  const outOfTime =
    view.options.targetScore - view.seats[seat].points - estate.missing + (view.roadBonus === seat ? ROAD_BONUS : 0)
  return -rounds - risk - outOfTime * LATE_POINT
}

export const fiefdomLore: Lore<FiefdomView, FiefdomAction> = {
  advise: playFiefdom,
  passive: playFiefdomPassively,
  mayEnd,
  quiet: ['build', 'road', 'exchange', 'offer', 'request', 'cancel', 'discard', 'banish', 'end-turn'],
  isSettled: (start, now) => now.turn !== start.turn || now.round !== start.round,
  appraise,
  margin: MARGIN,
}
