import { sumOf } from '../../core/util/lists.js'
import { GRAVE_COUNT, isDoorway } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView } from '../../meeples/types.js'
import { best } from '../bots/best.js'
import { appraise } from './appraise.js'
import { playMeeples } from './heuristic.js'
import { planner } from './plans.js'
import type { Lore } from '../bots/knowledge.js'

/** By one meeple: the Madame, if she lures every Builder. */
const MOST_DRAWN = 21

/** The smallest hand, no duel that can be avoided, and a pass wherever one is allowed. */
function ease(view: MeeplesView, action: MeeplesAction): number {
  if (action.type === 'place') return Number(isDoorway(action.space))
  if (action.type !== 'take') return Number(action.type === 'pass')
  const { from } = action
  return -(typeof from === 'number' ? view.buildings[from].meeples : view[from]).length
}

/** The game ends with the last thing that the last seat resolves, if that turn can bring one of its ends about. */
function mayEnd({ turn, seats, spaces, round, options, bank, bag, graves, dynamite }: MeeplesView): boolean {
  if (turn !== seats.length - 1) return false
  const waiting = spaces.filter((meeple, space) => isDoorway(space) && meeple !== null && meeple !== 'skip')
  const emptiesBank = sumOf(bank, (price) => price) <= seats[turn].gold + Math.min(bag.gold, MOST_DRAWN)
  const fillsGraves = graves.length + 2 >= GRAVE_COUNT
  return waiting.length <= 1 && (round >= options.maxRounds || emptiesBank || fillsGraves || dynamite.jail === 0)
}

/** What is taken and where it goes set the table for the others, so they are judged after the seat's next turn. */
function isSettled(start: MeeplesView, now: MeeplesView): boolean {
  const turns = (now.round - start.round) * now.seats.length + now.turn - start.turn
  return now.phase === 'take' && turns > (start.phase === 'take' || start.phase === 'place' ? now.seats.length : 0)
}

export const meeplesLore: Lore<MeeplesView, MeeplesAction> = {
  advise: playMeeples,
  passive: (view) => best(view.legalActions, (action) => ease(view, action)),
  mayEnd,
  quiet: ['take', 'place', 'cross', 'challenge'],
  isSettled,
  appraise,
  margin: 0.003,
  planner,
}
