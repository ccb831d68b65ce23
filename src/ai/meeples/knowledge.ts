import { sumOf } from '../../core/util/lists.js'
import { ending, scoreBreakdown } from '../../meeples/score.js'
import { GRAVE_COUNT, isDoorway } from '../../meeples/tables.js'
import type { MeeplesView } from '../../meeples/types.js'
import type { KnowledgeOf } from '../bots/knowledge.js'
import { winChance } from './evaluation.js'
import { playMeeples } from './heuristic.js'
import { candidates, playoutMove } from './moves.js'
import { playMeeplesPassively } from './passive.js'

/** The most pieces that one meeple can draw: the Madame, if she lures every Builder. */
const MOST_DRAWN = 21

/** The game can end only with the last action of the last seat's turn, and only if one of its ends is within reach. */
function mayEnd(view: MeeplesView): boolean {
  const { phase, turn, seats, spaces, hand, round, options, bank, bag, graves, dynamite } = view
  if (turn !== seats.length - 1 || phase === 'take' || phase === 'resolve' || hand.length > 1) return false
  const waiting = spaces.filter((meeple, space) => isDoorway(space) && meeple !== null && meeple !== 'skip')
  if (waiting.length + hand.length > 1) return false
  const emptiesBank = sumOf(bank, (price) => price) <= seats[turn].gold + Math.min(bag.gold, MOST_DRAWN)
  const fillsGraves = graves.length + 2 >= GRAVE_COUNT
  return round >= options.maxRounds || emptiesBank || fillsGraves || dynamite.jail === 0
}

/** Taking and placing change what the other seats can do, so they are judged after the seat's next turn. */
function isHorizon(root: MeeplesView, now: MeeplesView): boolean {
  const turns = (now.round - root.round) * now.seats.length + now.turn - root.turn
  return now.phase === 'take' && turns > (root.phase === 'take' || root.phase === 'place' ? now.seats.length : 0)
}

export const meeplesKnowledge: KnowledgeOf<'meeples'> = {
  heuristic: playMeeples,
  passive: playMeeplesPassively,
  mayEnd,
  sureWinSamples: 24,
  scoring: { scoreBreakdown, ending },
  guide: { candidates, playoutMove, treeDepth: 0, isHorizon, winChance, margin: () => 0.012 },
}
