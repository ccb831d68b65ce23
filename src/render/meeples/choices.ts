// The places that the viewer's legal actions point at. Others' views have no legal actions, so they have none.
import type { MeeplesView, Source } from '../../meeples/types.js'

/** Whether the viewer may place a meeple on this space, or resolve the one that is there. */
export function isSpaceChoice({ legalActions }: MeeplesView, space: number): boolean {
  return legalActions.some((action) => 'space' in action && action.space === space)
}

/** Whether the viewer may take or claim this place. */
export function isSourceChoice({ legalActions }: MeeplesView, source: Source): boolean {
  return legalActions.some(
    (action) =>
      (action.type === 'take' && action.from === source) || (action.type === 'claim' && action.building === source),
  )
}
