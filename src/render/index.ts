import type { AnyEvent, AnyView } from '../games.js'
import { fiefdomSentence } from './fiefdom/sentences.js'
import { fiefdomSvg } from './fiefdom/svg.js'
import { fiefdomText } from './fiefdom/text.js'
import { checkEvent, checkView } from './input.js'
import { meeplesSentence } from './meeples/sentences.js'
import { meeplesSvg } from './meeples/svg.js'
import { meeplesText } from './meeples/text.js'
import { readNames, type RenderSettings } from './names.js'
import { sheriffSentence } from './sheriff/sentences.js'
import { sheriffSvg } from './sheriff/svg.js'
import { sheriffText } from './sheriff/text.js'

export type { RenderSettings }

/**
 * The whole table as plain text, at most 80 columns wide and with no final newline. It ends with what is being asked
 * of whom, or with the result. Throws a `RulesError` (`invalid-argument`) for anything but a view.
 */
export function renderText(view: AnyView, settings?: RenderSettings): string {
  checkView(view)
  const nameOf = readNames(settings)
  switch (view.game) {
    case 'sheriff':
      return sheriffText(view, nameOf)
    case 'fiefdom':
      return fiefdomText(view, nameOf)
    case 'meeples':
      return meeplesText(view, nameOf)
  }
}

/**
 * The whole table as an SVG document that stands alone, and is safe to put inside a page. Its groups carry `data-seat`,
 * `data-hex`, `data-space`, `data-building`, `data-pile` and `data-card`, with the values that actions use. Throws a
 * `RulesError` (`invalid-argument`) for anything but a view.
 */
export function renderSvg(view: AnyView, settings?: RenderSettings): string {
  checkView(view)
  const nameOf = readNames(settings)
  switch (view.game) {
    case 'sheriff':
      return sheriffSvg(view, nameOf)
    case 'fiefdom':
      return fiefdomSvg(view, nameOf)
    case 'meeples':
      return meeplesSvg(view, nameOf)
  }
}

/**
 * An event of any game as one sentence, whether or not `viewEvents` took a secret out of it. A number in place of the
 * settings is ignored, so `events.map(describeEvent)` works. Throws a `RulesError` (`invalid-argument`) for anything
 * but an event.
 */
export function describeEvent(event: AnyEvent, settings?: RenderSettings | number): string {
  checkEvent(event)
  const nameOf = readNames(typeof settings === 'number' ? undefined : settings)
  switch (event.game) {
    case 'sheriff':
      return `${sheriffSentence(event, nameOf)}.`
    case 'fiefdom':
      return `${fiefdomSentence(event, nameOf)}.`
    case 'meeples':
      return `${meeplesSentence(event, nameOf)}.`
  }
}
