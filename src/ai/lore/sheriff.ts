import { tables } from '../../sheriff/tables.js'
import type { Card, SheriffAction, SheriffView } from '../../sheriff/types.js'
import { playSheriff } from '../heuristics/sheriff.js'
import type { Lore } from './types.js'

const isGood = (card: Card): boolean => tables.goods.some((good) => good === card)

/** One legal good in the bag, truly declared; no offers; and every bag waved through. */
function ease(view: SheriffView, action: SheriffAction): number {
  const { hand, bag } = view.seats[Number(view.viewer)]
  switch (action.type) {
    // A hand with no legal good would force a lie.
    case 'set-aside':
      return hand.cards?.some(isGood) ? -1 : 3
    case 'load':
      return Number(isGood(action.card))
    case 'declare':
      return bag.cards?.filter((card) => card === action.good).length ?? 0
    case 'refill':
    case 'close':
    case 'silent':
    case 'wave':
      return 2
    default:
      return 0
  }
}

export const sheriffLore: Lore<SheriffView, SheriffAction> = { advise: playSheriff, ease }
