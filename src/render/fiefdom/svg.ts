import { counted } from '../../core/text.js'
import type { FiefdomView } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { area, BOARD_WIDTH, GUTTER, picture, stacked, type Block } from '../svg/frame.js'
import { text } from '../svg/lettering.js'
import { at } from '../svg/markup.js'
import { resourceRow } from './art.js'
import { island, SEA } from './board.js'
import { fiefdomSeat } from './seat.js'
import { fiefdomStatus } from './status.js'
import { PRICE_LIST } from './words.js'

const PRICES_HEIGHT = 108
const PRICE_ROWS = 3

/** Buildings on the left and roads on the right. */
function priceList(): Block {
  const rows = PRICE_LIST.map(({ label, cost, points }, row) => {
    const isBuilding = row < PRICE_ROWS
    return at(
      isBuilding ? 10 : 540,
      44 + (row % PRICE_ROWS) * 25,
      text(0, 0, isBuilding ? `${label} (${counted(points, 'point')})` : label),
      at(isBuilding ? 350 : 95, -4, resourceRow(cost)),
    )
  })
  return { markup: area({ x: 0, y: 0, width: SEA.width, height: PRICES_HEIGHT }, 'Costs', rows), height: PRICES_HEIGHT }
}

/** The map and the price list, with the players beside them. */
export function fiefdomSvg(view: FiefdomView, nameOf: NameOf): string {
  const left = SEA.width + GUTTER
  const map = stacked([{ markup: island(view), height: SEA.height }, priceList()])
  const seats = stacked(view.seats.map((_, seat) => fiefdomSeat(view, seat, nameOf, BOARD_WIDTH - left)))
  const board = { markup: [map.markup, at(left, 0, seats.markup)], height: Math.max(map.height, seats.height) }
  return picture(fiefdomStatus(view, nameOf), board)
}
