import { ending, scoreBreakdown } from '../../sheriff/score.js'
import type { SheriffAction, SheriffView } from '../../sheriff/types.js'
import type { KnowledgeOf, Move } from '../bots/knowledge.js'
import { believe } from './belief.js'
import { candidates } from './candidates.js'
import { winChance } from './evaluation.js'
import { playSheriff } from './heuristic.js'
import { playSheriffPassively } from './passive.js'

const NEVER_LAST = ['open', 'market', 'discard', 'load', 'declare', 'approach', 'offer']

/** The game ends when the last bag of the last round is settled. One deal can settle several bags. */
function mayEnd({ round, options, phase, seats, gate }: SheriffView): boolean {
  if (round < options.rounds || NEVER_LAST.includes(phase)) return false
  const isSettled = (seat: number): boolean => seat === gate || seats[seat].bag.count === 0
  const settlesAll = ({ offer }: SheriffView['seats'][number]): boolean =>
    seats.every((_, seat) => isSettled(seat) || (offer !== null && offer.terms[seat] !== null))
  return seats.some(settlesAll) || phase !== 'verdict'
}

/** Before the gate, a playout ends with the seat's own move. At the gate, it ends when that bag and its deal are settled. */
function isHorizon(root: SheriffView, now: SheriffView): boolean {
  if (root.gate === null) return now.phase !== root.phase || now.viewer !== root.viewer
  return now.bargain === null && (now.gate !== root.gate || now.round !== root.round || now.phase === 'confiscate')
}

/** The evaluation judges a hand less well than a bag or a verdict, so at the market only a large gain counts. */
function margin([{ type }]: Move<SheriffAction>): number {
  return type === 'set-aside' || type === 'take' || type === 'refill' ? 0.04 : 0.007
}

export const sheriffKnowledge: KnowledgeOf<'sheriff'> = {
  heuristic: playSheriff,
  passive: playSheriffPassively,
  mayEnd,
  sureWinSamples: 32,
  scoring: { scoreBreakdown, ending },
  guide: { candidates, treeDepth: 0, isHorizon, winChance, margin, believe },
}
