import { isDoorway } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView } from '../../meeples/types.js'
import { playMeeples } from '../heuristics/meeples.js'
import type { Lore } from './types.js'

/** The smallest hand, no duel that can be avoided, and a pass wherever one is allowed. */
function ease(view: MeeplesView, action: MeeplesAction): number {
  if (action.type === 'place') return Number(isDoorway(action.space))
  if (action.type !== 'take') return Number(action.type === 'pass')
  const { from } = action
  return -(typeof from === 'number' ? view.buildings[from].meeples : view[from]).length
}

export const meeplesLore: Lore<MeeplesView, MeeplesAction> = { advise: playMeeples, ease }
