import { invalidArgument } from '../core/arguments.js'
import type { Refusal } from '../core/errors.js'
import type { AnyAction, AnyEvent, AnyView } from '../games.js'
import { readSettings, readView, readViewAndActions, rendererOfEvent } from './input.js'
import { CHAT_MESSAGE_LENGTH, compactPage, page } from './layout.js'
import { listMoves } from './moves/describe-moves.js'
import { readMove } from './moves/parse-move.js'
import { defaultName, NAME_COLUMNS, namer, type NameOf } from './names.js'
import { statusOf } from './status.js'
import { picture } from './svg/frame.js'
import { capitalised, present } from './words.js'

/** The settings of every function that shows a game or reads a typed move. */
export interface RenderSettings {
  /**
   * The players' names, by seat. They may come straight from users: control characters are removed. A missing or blank
   * name is "Seat 0" and so on.
   */
  readonly names?: readonly string[] | undefined
  /** For `renderText`: write the table for a chat message instead of a terminal. The other functions ignore it. */
  readonly compact?: boolean | undefined
}

/** A page of text and a picture have a fixed width, so even their sentences cannot hold a name of any length. */
const PAGE_NAME_COLUMNS = 40

/**
 * Returns the whole table as plain text. It ends with what is being asked of whom, or with the result.
 *
 * @param settings - By default the text is laid out in 80 columns. With `compact` it has no columns and no map, and
 *   under a game's default options it fits a chat message of 2,000 characters.
 * @throws `invalid-argument` if the view or the settings are not valid, or the game has no renderer.
 * @example
 * ```ts
 * console.log(renderText(sheriff.view(state, 1), { names: ['Fox', 'Owl', 'Hare'], compact: true }))
 * ```
 */
export function renderText(view: AnyView, settings?: RenderSettings): string {
  const context = readView(view)
  const { names, compact } = readSettings(settings)
  const nameOf = namer(names, PAGE_NAME_COLUMNS)
  if (!compact) return page(statusOf(context, nameOf), context.renderer.text(view, nameOf))
  const withNames = (each: NameOf) => compactPage(statusOf(context, each), context.renderer.compactText(view, each))
  const whole = withNames(namer(names))
  return whole.length <= CHAT_MESSAGE_LENGTH ? whole : withNames(namer(names, NAME_COLUMNS))
}

/**
 * Returns the whole table as an SVG document, which is safe to put inside a page. Its groups have attributes such as
 * `data-seat`, `data-hex` and `data-card`, with the values that actions use.
 *
 * @throws `invalid-argument` if the view or the settings are not valid, or the game has no renderer.
 * @example
 * ```ts
 * board.innerHTML = renderSvg(fiefdom.view(state, 'spectator'))
 * ```
 */
export function renderSvg(view: AnyView, settings?: RenderSettings): string {
  const context = readView(view)
  const nameOf = namer(readSettings(settings).names, PAGE_NAME_COLUMNS)
  return picture(statusOf(context, nameOf), context.renderer.board(view, nameOf))
}

/**
 * Returns an event as one sentence, whether or not `viewEvents` took a secret out of it.
 *
 * @param settings - A number here is ignored, so that `events.map(describeEvent)` works.
 * @throws `invalid-argument` if the event or the settings are not valid, or the game has no renderer.
 * @example
 * ```ts
 * for (const event of sheriff.viewEvents(events, 2)) console.log(describeEvent(event, { names }))
 * ```
 */
export function describeEvent(event: AnyEvent, settings?: RenderSettings | number): string {
  const renderer = rendererOfEvent(event)
  const { names } = readSettings(typeof settings === 'number' ? undefined : settings)
  return `${renderer.sentence(event, namer(names))}.`
}

/**
 * Returns a label for an action's button, such as "Take 8 gold and let Fox's bag pass". No two legal actions have the
 * same label, and an illegal action has one too. A label can tell the viewer's secrets, so show it to nobody else.
 *
 * @throws `malformed-action` if the action is not one of the view's game, and `invalid-argument` as `renderText` does.
 */
export function describeAction(view: AnyView, action: AnyAction, settings?: RenderSettings): string {
  const { game, renderer } = readView(view)
  const nameOf = namer(readSettings(settings).names)
  return capitalised(renderer.label(view, game.actionFromId(game.actionId(action)), nameOf))
}

/**
 * Reads a move that the view's seat typed, in the notation or in plain words.
 *
 * @param text - At most 2,000 characters.
 * @param settings - With `names`, the text may use a player's name for a seat.
 * @returns A list of actions that `step` accepts from that seat. It includes what the text implies, such as closing a bag.
 * @throws `malformed-action` if the text has no meaning or more than one; the message then lists what could be typed.
 *   For a move that is understood but not allowed, it throws what `step` would.
 * @example
 * ```ts
 * const actions = parseMove(sheriff.view(state, seat), 'load 2 apples and a silk')
 * state = sheriff.step(state, seat, actions).state
 * ```
 */
export function parseMove<View extends AnyView>(
  view: View,
  text: string,
  settings?: RenderSettings,
): View['legalActions'] {
  return readMove(readViewAndActions(view), text, readSettings(settings).names) as View['legalActions']
}

/**
 * Returns the viewer's legal actions in a few lines, with ranges folded (`offer-gold 1..50`). The last line is
 * "Example: " and a whole move that `parseMove` accepts. If the viewer cannot act, it returns one line that says who can.
 *
 * @throws `invalid-argument` as `renderText` does.
 */
export function describeMoves(view: AnyView, settings?: RenderSettings): string {
  return listMoves(readViewAndActions(view), namer(readSettings(settings).names))
}

/**
 * Returns how to play, under the options and house rules of the view's game. The text is plain, with a blank line
 * between paragraphs. It is the same for every viewer and at every moment of a game.
 *
 * @throws `invalid-argument` as `renderText` does.
 */
export function describeRules(view: AnyView, settings?: RenderSettings): string {
  const { game, renderer } = readView(view)
  readSettings(settings)
  return present([game.title, ...renderer.rules(view)]).join('\n\n')
}

/**
 * Returns a refusal's message with the players' names in place of "seat 2".
 *
 * @param refusal - What `whyIllegal` returns, or a `RulesError`.
 * @throws `invalid-argument` if the refusal has no message, or the settings are not valid.
 * @example
 * ```ts
 * describeRefusal(refusal, { names }) // cannot build a farm on hex 14: it costs 1 cloth and Owl has none
 * ```
 */
export function describeRefusal(refusal: Refusal, settings?: RenderSettings): string {
  const { code, message } = Object(refusal) as Partial<Refusal>
  if (typeof message !== 'string') throw invalidArgument('the refusal', 'a refusal or a RulesError', refusal)
  const nameOf = namer(readSettings(settings).names)
  // A message about a malformed action quotes what was typed, and one from parseMove has the names already.
  if (code === 'malformed-action') return message
  return message.replace(/\bseat (\d+)\b/g, (words, digits: string) => {
    const seat = Number(digits)
    return nameOf(seat) === defaultName(seat) ? words : nameOf(seat)
  })
}
