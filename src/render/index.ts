import { games, type AnyAction, type AnyEvent, type AnyGame, type AnyView, type GameId } from '../games.js'
import { fiefdomRenderer } from './fiefdom/renderer.js'
import { checkEvent, checkView } from './input.js'
import { meeplesRenderer } from './meeples/renderer.js'
import { readNames, toldApart, type RenderSettings } from './names.js'
import type { Renderer } from './renderer.js'
import { sheriffRenderer } from './sheriff/renderer.js'
import { capitalised } from './words.js'

export type { RenderSettings }

const RENDERERS: Record<GameId, Renderer<AnyView, AnyEvent, AnyAction>> = {
  sheriff: sheriffRenderer,
  fiefdom: fiefdomRenderer,
  meeples: meeplesRenderer,
}

/**
 * The whole table as plain text, at most 80 columns wide and with no final newline. It ends with what is being asked
 * of whom, or with the result. Throws a `RulesError` (`invalid-argument`) for anything but a view.
 */
export function renderText(view: AnyView, settings?: RenderSettings): string {
  const checked = checkView(view)
  return RENDERERS[checked.game].text(checked, readNames(settings))
}

/**
 * The whole table as an SVG document that stands alone, and is safe to put inside a page. Its groups carry attributes
 * such as `data-seat`, `data-hex` and `data-card`, with the values that actions use. Throws a `RulesError`
 * (`invalid-argument`) for anything but a view.
 */
export function renderSvg(view: AnyView, settings?: RenderSettings): string {
  const checked = checkView(view)
  return RENDERERS[checked.game].svg(checked, readNames(settings))
}

/**
 * An event of any game as one sentence, whether or not `viewEvents` took a secret out of it. A number in place of the
 * settings is ignored, so `events.map(describeEvent)` works. Throws a `RulesError` (`invalid-argument`) for anything
 * but an event.
 */
export function describeEvent(event: AnyEvent, settings?: RenderSettings | number): string {
  checkEvent(event)
  const nameOf = readNames(typeof settings === 'number' ? undefined : settings)
  return `${RENDERERS[event.game].sentence(event, nameOf)}.`
}

/**
 * A label for an action's button, which says what the action means in this view: "Take 8 gold and let Fox's bag pass".
 * No two legal actions share one, and an illegal action has one too. Throws a `RulesError`: `invalid-argument` for
 * anything but a view, and `malformed-action` for anything but an action of its game.
 */
export function describeAction(view: AnyView, action: AnyAction, settings?: RenderSettings): string {
  const checked = checkView(view)
  const { actionFromId, actionId }: AnyGame = games[checked.game]
  const nameOf = toldApart(readNames(settings), checked.options.players)
  return capitalised(RENDERERS[checked.game].label(checked, actionFromId(actionId(action)), nameOf))
}
