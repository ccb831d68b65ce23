import type { SheriffAction, SheriffView } from '../../sheriff/types.js'
import { appraise } from './appraise.js'
import { believe } from './belief.js'
import { opensBag, playSheriff } from './heuristic.js'
import { isGood } from './worth.js'
import type { Lore } from '../bots/knowledge.js'

const BEFORE_THE_GATE = ['open', 'market', 'discard', 'load', 'declare', 'approach']

/** One legal good in the bag, truly declared; no offers; and every bag waved through. */
function ease(view: SheriffView, action: SheriffAction): number {
  const { hand, bag } = view.seats[Number(view.viewer)]
  switch (action.type) {
    // A hand with no legal good would force a lie.
    case 'set-aside':
      return hand.cards?.some(isGood) ? -1 : 3
    case 'take':
      return !hand.cards?.some(isGood) && view.piles[action.pile].slice(-1).some(isGood) ? 4 : 0
    case 'load':
      return Number(isGood(action.card))
    case 'declare':
      return bag.cards?.filter((card) => card === action.good).length ?? 0
    // Objecting leaves an inspection, and its risk, to the first Deputy. Objecting to a pass would open the bag.
    case 'object':
      return opensBag(view) ? 1 : -1
    case 'trust':
    case 'keep':
    case 'refill':
    case 'close':
    case 'silent':
    case 'wave':
      return 2
    default:
      return 0
  }
}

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
  ease,
  mayEnd,
  quiet: ['set-aside', 'take', 'load', 'term', 'offer-gold', 'offer-stand', 'offer-bag'],
  isSettled,
  appraise,
  margin: 1,
  believe,
}
