import { counted } from '../../../core/util/text.js'
import type { FiefdomView } from '../../../fiefdom/types.js'
import type { NameOf } from '../../names.js'
import { area, BOARD_WIDTH, GUTTER, stacked, type Block } from '../../svg/frame.js'
import { text } from '../../svg/lettering.js'
import { at, type Content } from '../../svg/markup.js'
import { COLOURS } from '../../svg/palette.js'
import { resourceRow } from './art.js'
import { island, SEA } from './map.js'
import { fiefdomSeat } from './seat.js'
import { priceList, sevenWords, type Price } from '../words.js'

const PRICE_STEP = 25

/** Buildings on the left and roads on the right. */
function costs(view: FiefdomView): Block {
  const prices = priceList(view)
  const buildings = prices.filter(({ points }) => points > 0)
  const roads = prices.filter(({ points }) => points === 0)
  const column = (rows: readonly Price[], left: number, labelWidth: number): Content =>
    rows.map(({ label, cost, points }, row) => {
      const words = points > 0 ? `${label} (${counted(points, 'point')})` : label
      return at(
        left,
        44 + row * PRICE_STEP,
        text(0, 0, words, { width: labelWidth - 14 }),
        at(labelWidth, -4, resourceRow(cost)),
      )
    })
  const height = 54 + buildings.length * PRICE_STEP
  const note = text(10, height - 11, sevenWords(view), { size: 12, fill: COLOURS.faint, width: SEA.width - 20 })
  const box = { x: 0, y: 0, width: SEA.width, height }
  return { markup: area(box, 'Costs', column(buildings, 10, 372), column(roads, 540, 94), note), height }
}

/** The map and the price list, with the players beside them. */
export function fiefdomBoard(view: FiefdomView, nameOf: NameOf): Block {
  const left = SEA.width + GUTTER
  const map = stacked([{ markup: island(view), height: SEA.height }, costs(view)])
  const seats = stacked(view.seats.map((_, seat) => fiefdomSeat(view, seat, nameOf, BOARD_WIDTH - left)))
  return { markup: [map.markup, at(left, 0, seats.markup)], height: Math.max(map.height, seats.height) }
}
