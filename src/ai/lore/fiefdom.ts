import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { playFiefdom } from '../heuristics/fiefdom.js'
import type { Lore } from './types.js'

/** Roll and end the turn, trade with nobody, and discard what there is most of. */
function ease(view: FiefdomView, action: FiefdomAction): number {
  if (action.type === 'discard') return view.seats[Number(view.viewer)].hand.cards?.[action.resource] ?? 0
  return Number(['roll', 'end-turn', 'cancel', 'decline'].includes(action.type))
}

export const fiefdomLore: Lore<FiefdomView, FiefdomAction> = { advise: playFiefdom, ease }
