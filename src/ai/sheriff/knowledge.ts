import type { SheriffAction, SheriffView } from '../../sheriff/types.js'
import { appraise } from './appraise.js'
import { believe } from './belief.js'
import { playSheriff } from './heuristic.js'
import { playSheriffPassively } from './passive.js'
import type { Lore } from '../bots/knowledge.js'

const BEFORE_THE_GATE = ['open', 'market', 'discard', 'load', 'declare', 'approach']

/** The game ends when the last round's last bag is settled, which a deal can do for several. */
function mayEnd({ round, options, phase, seats, gate }: SheriffView): boolean {
  if (round < options.rounds || BEFORE_THE_GATE.includes(phase) || phase === 'offer') return false
  return (
    phase !== 'verdict' ||
    seats.every(({ bag }, seat) => seat === gate || bag.count === 0) ||
    seats.some(({ offer }) => offer !== null)
  )
}

/** A merchant looks to the end of their own move, and anyone at the gate to the end of that bag and its deal. */
function isSettled(start: SheriffView, now: SheriffView): boolean {
  if (start.gate === null) return now.phase !== start.phase || now.currentPlayer !== start.viewer
  return now.bargain === null && (now.gate !== start.gate || now.round !== start.round || now.phase === 'confiscate')
}

export const sheriffLore: Lore<SheriffView, SheriffAction> = {
  advise: playSheriff,
  passive: playSheriffPassively,
  mayEnd,
  quiet: ['set-aside', 'take', 'load', 'term', 'offer-gold', 'offer-stand', 'offer-bag'],
  isSettled,
  appraise,
  margin: 1,
  believe,
}
