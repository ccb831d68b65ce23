// What lies around the map: the price list, and each player's hand and pool.
import { sumOf } from '../../../core/util/lists.js'
import { counted } from '../../../core/util/text.js'
import { tables } from '../../../fiefdom/tables.js'
import type { FiefdomView, HiddenResources } from '../../../fiefdom/types.js'
import type { NameOf } from '../../names.js'
import { areaRow, BAND_HEIGHT, BOARD_WIDTH, GUTTER, seatPanel, stacked } from '../../svg/frame.js'
import { centred, text, textBlock } from '../../svg/lettering.js'
import { at, group, part, rect, type Block, type Content, type Markup } from '../../svg/markup.js'
import { COLOURS, inked } from '../../svg/palette.js'
import { present } from '../../words.js'
import { activatedBuildings, pointsNote, poolWords, priceList, roadBonusOf, sevenWords, type Price } from '../words.js'
import { RESOURCE_ICONS, resourceRow } from './art.js'
import { island, SEA } from './map.js'

const PRICE_STEP = 25
const HAND_HEIGHT = 40
const PADDING = 10
const UNSEEN =
  rect(-8, -10, 16, 20, { rx: 3, ...inked('#35566b') }) + centred(0, 0, '?', { bold: true, fill: COLOURS.white })

function holding(icon: Markup, name: string, count: number, isAtLeast = false): Markup {
  return group(
    { opacity: count === 0 ? 0.45 : undefined },
    rect(0, 2, 56, HAND_HEIGHT - 1, { fill: COLOURS.card }),
    at(12, 15, icon),
    text(25, 21, isAtLeast ? `${count}+` : String(count), { size: 16, bold: true, width: 32 }),
    text(1, 37, name, { size: 11 }),
  )
}

/** The cards that the viewer is sure of, and how many more there are. */
function hand({ count, cards, known }: HiddenResources): Content {
  const seen = cards ?? known
  const unseen = count - sumOf(tables.resources, (resource) => seen[resource])
  const holdings = tables.resources.map((resource) =>
    group({ 'data-resource': resource }, holding(RESOURCE_ICONS[resource], resource, seen[resource], unseen > 0)),
  )
  if (unseen > 0) holdings.push(holding(UNSEEN, 'unseen', unseen))
  return holdings.map((drawn, column) => at(PADDING + column * 59, BAND_HEIGHT, drawn))
}

function notesOn(view: FiefdomView, seat: number): string {
  const place = view.seats[seat]
  const bonus = roadBonusOf(view, seat)
  const activated = activatedBuildings(place)
  return present([
    place.dealt.length > 0 && `Dealt: ${place.dealt.join(', ')}.`,
    bonus && `Has the ${bonus}.`,
    activated.length > 0 && `Activated: ${activated.join(', ')}.`,
    place.toDiscard > 0 && `Must discard ${place.toDiscard}.`,
  ]).join(' ')
}

/** A player's whole panel. */
function fiefdomSeat(view: FiefdomView, seat: number, nameOf: NameOf, width: number): Block {
  const place = view.seats[seat]
  const top = BAND_HEIGHT + HAND_HEIGHT
  const room = width - 2 * PADDING
  const pool = textBlock(PADDING, top + 13, `Pool: ${poolWords(place)}`, { size: 11, fill: COLOURS.faint, width: room })
  const notes = notesOn(view, seat)
  const height = top + pool.height + (notes ? 24 : 8)
  const content = [
    part('hand', hand(place.hand)),
    pool.markup,
    notes && text(PADDING, height - 8, notes, { size: 12, bold: true, width: room }),
  ]
  return seatPanel(view, seat, nameOf, { width, height, standing: counted(place.points, 'point') }, content)
}

/** Buildings on the left and roads on the right. */
function costs(view: FiefdomView): Block {
  const prices = priceList(view)
  const buildings = prices.filter(({ points }) => points > 0)
  const roads = prices.filter(({ points }) => points === 0)
  const column = (rows: readonly Price[], left: number, labelWidth: number): Content =>
    rows.map(({ label, cost, points }, row) => {
      const name = text(0, 0, label + pointsNote(points), { width: labelWidth - 14 })
      return at(left, 44 + row * PRICE_STEP, name, at(labelWidth, -4, resourceRow(cost)))
    })
  const height = 54 + buildings.length * PRICE_STEP
  const note = text(10, height - 11, sevenWords(view), { size: 12, fill: COLOURS.faint, width: SEA.width - 20 })
  const content = [column(buildings, 10, 372), column(roads, 540, 94), note]
  return areaRow(height, [{ title: 'Costs', width: SEA.width, content }])
}

/** The map and the price list, with the players beside them. */
export function fiefdomBoard(view: FiefdomView, nameOf: NameOf): Block {
  const left = SEA.width + GUTTER
  const map = stacked([{ markup: island(view), height: SEA.height }, costs(view)])
  const seats = stacked(view.seats.map((_, seat) => fiefdomSeat(view, seat, nameOf, BOARD_WIDTH - left)))
  return { markup: [map.markup, at(left, 0, seats.markup)], height: Math.max(map.height, seats.height) }
}
