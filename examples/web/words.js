// What the page says of views, actions and events.
import { games } from 'tabletop-rules'
import { describeAction, describeEvent } from 'tabletop-rules/render'

export const NAMES = ['Fox', 'Owl', 'Hare', 'Boar', 'Stag', 'Wolf']
export const SETTINGS = { names: NAMES }

const capitalised = (text) => text[0].toUpperCase() + text.slice(1)

export const labelOf = (view, action) => describeAction(view, action, SETTINGS)
export const sentenceOf = (event) => describeEvent(event, SETTINGS)

/** `null`, or the refusal of an action with names for seats. Its `cause` is for where the action is said already. */
export function whyNot(view, action) {
  const refusal = games[view.game].whyIllegalInView(view, action)
  if (refusal === null) return null
  const message = refusal.message.replace(/seat (\d)/gi, (_, seat) => NAMES[seat])
  return { ...refusal, message: capitalised(message), cause: capitalised(message.replace(/^cannot .*?: /, '')) }
}
