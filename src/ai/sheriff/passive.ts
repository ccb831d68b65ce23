import type { SheriffAction, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { opensBag } from './verdict.js'
import { isGood } from './worth.js'

const HARMLESS = ['trust', 'keep', 'refill', 'close', 'silent', 'wave']

/** How much the passive bot likes an action. */
function preference(view: SheriffView, action: SheriffAction): number {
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
    default:
      return HARMLESS.includes(action.type) ? 2 : 0
  }
}

/** One legal good in the bag, truly declared; no offers; and every bag waved through. */
export function playSheriffPassively(view: SheriffView): SheriffAction {
  return best(view.legalActions, (action) => preference(view, action))
}
