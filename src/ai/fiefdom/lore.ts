import { inForce } from '../../fiefdom/house.js'
import { ROAD_BONUS } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { outlookOf, playFiefdom } from './heuristic.js'
import type { Lore } from '../lore.js'

const WIN = 200
const MARGIN = 2
const ROUNDS_LOST_A_CARD = 0.5

/** Roll and end the turn, trade with nobody, and discard what there is most of. */
function ease(view: FiefdomView, action: FiefdomAction): number {
  if (action.type === 'discard') return view.seats[Number(view.viewer)].hand.cards?.[action.resource] ?? 0
  return Number(['roll', 'end-turn', 'cancel', 'decline'].includes(action.type))
}

/** Someone is one piece from the target, or the last round is under way. */
function mayEnd({ seats, turn, round, options, legalActions }: FiefdomView): boolean {
  const isNear = (points: number): boolean => seats[turn].points + points >= options.targetScore
  const wins = ({ type }: FiefdomAction): boolean =>
    (type === 'build' && isNear(1)) || (type === 'road' && isNear(ROAD_BONUS))
  return round >= options.maxRounds || (isNear(ROAD_BONUS) && legalActions.some(wins))
}

/** The seat's lead in the race, in rounds. */
function appraise(start: FiefdomView, now: FiefdomView, look: (seat: number) => FiefdomView): number {
  const seat = Number(start.viewer)
  if (now.result) return now.result.winners.includes(seat) ? WIN / now.result.winners.length : -WIN
  const view = look(seat)
  const { count } = view.seats[seat].hand
  const risk = count > inForce(view.options).handLimit ? count * ROUNDS_LOST_A_CARD : 0
  return -outlookOf(view, seat).rounds - risk
}

export const fiefdomLore: Lore<FiefdomView, FiefdomAction> = {
  advise: playFiefdom,
  ease,
  mayEnd,
  isSettled: (start, now) => now.turn !== start.turn || now.round !== start.round,
  appraise,
  margin: MARGIN,
}
