import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { best } from '../bots/best.js'

function preference(view: FiefdomView, action: FiefdomAction): number {
  if (action.type === 'discard') return view.seats[Number(view.viewer)].hand.cards?.[action.resource] ?? 0
  return Number(['roll', 'end-turn', 'cancel', 'decline'].includes(action.type))
}

/** Roll and end the turn, trade with nobody, and discard what there is most of. */
export function playFiefdomPassively(view: FiefdomView): FiefdomAction {
  return best(view.legalActions, (action) => preference(view, action))
}
