// What the page says about views, actions and events.
import { games } from 'tabletop-rules'
import { describeAction, describeEvent, describeRefusal } from 'tabletop-rules/render'

export const NAMES = ['Fox', 'Owl', 'Hare', 'Boar', 'Stag', 'Wolf']
export const SETTINGS = { names: NAMES }

const capitalised = (text) => text[0].toUpperCase() + text.slice(1)

export const labelOf = (view, action) => describeAction(view, action, SETTINGS)
export const sentenceOf = (event) => describeEvent(event, SETTINGS)

/**
 * Returns `null` for a legal action, and otherwise its refusal in the page's words. The refusal's `cause` is its
 * `message` without the opening "Cannot …:", to stand beside a button that already names the action.
 */
export function whyNot(view, action) {
  const refusal = games[view.game].whyIllegalInView(view, action)
  if (refusal === null) return null
  const viewerHas = new RegExp(`${NAMES[view.viewer]} has( only)?`, 'g')
  const message = describeRefusal(refusal, SETTINGS).replace(viewerHas, 'you have')
  return { ...refusal, message: capitalised(message), cause: capitalised(message.replace(/^cannot .*?: /i, '')) }
}
