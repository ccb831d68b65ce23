import { isDoorway } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView } from '../../meeples/types.js'
import { best } from '../bots/best.js'

function preference(view: MeeplesView, action: MeeplesAction): number {
  if (action.type === 'place') return Number(isDoorway(action.space))
  if (action.type !== 'take') return Number(action.type === 'pass')
  const { from } = action
  return -(typeof from === 'number' ? view.buildings[from].meeples : view[from]).length
}

/** Takes the smallest hand, avoids duels, and passes wherever that is allowed. */
export function playMeeplesPassively(view: MeeplesView): MeeplesAction {
  return best(view.legalActions, (action) => preference(view, action))
}
