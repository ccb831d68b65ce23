import { ending, scoreBreakdown } from '../../fiefdom/score.js'
import { ROAD_BONUS } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import type { KnowledgeOf, Move } from '../bots/knowledge.js'
import { candidates } from './candidates.js'
import { winChance } from './evaluation.js'
import { playFiefdom } from './heuristic.js'
import { playFiefdomPassively } from './passive.js'

/** The seat on turn is one piece from the target, or its turn is the last before the round limit. */
function mayEnd({ seats, turn, round, options, legalActions }: FiefdomView): boolean {
  const missing = options.targetScore - seats[turn].points
  const wins = ({ type }: FiefdomAction): boolean => type === 'road' || (type === 'build' && missing <= 1)
  return (round >= options.maxRounds && turn === seats.length - 1) || (missing <= ROAD_BONUS && legalActions.some(wins))
}

/** A playout ends with the turn. One that starts in setup goes on until the first turn. */
function isHorizon(root: FiefdomView, now: FiefdomView): boolean {
  return root.phase === 'settle' ? now.phase !== 'settle' : now.turn !== root.turn || now.round !== root.round
}

/** The search overrules the heuristic only in trades. The heuristic builds better than the evaluation could judge. */
function margin(move: Move<FiefdomAction>): number {
  return move.some(({ type }) => type === 'propose' || type === 'accept' || type === 'decline') ? 0.0005 : 1
}

export const fiefdomKnowledge: KnowledgeOf<'fiefdom'> = {
  heuristic: playFiefdom,
  passive: playFiefdomPassively,
  mayEnd,
  // Points are public, and no chance comes between an action and the end.
  sureWinSamples: 1,
  scoring: { scoreBreakdown, ending },
  guide: { candidates, treeDepth: 0, isHorizon, winChance, margin },
}
