// The players' places, side by side.
import { counted } from '../../../core/util/text.js'
import type { MeeplesView } from '../../../meeples/types.js'
import type { NameOf } from '../../names.js'
import { BOARD_WIDTH, GUTTER, seatPanel, type Block } from '../../svg/frame.js'
import { text } from '../../svg/lettering.js'
import { at, part, rect, type Markup } from '../../svg/markup.js'
import { COLOURS, inked, SEAT_COLOURS } from '../../svg/palette.js'
import { ingot } from '../../svg/pieces.js'
import { PIECE_ICONS, tally } from './art.js'
import { trophies } from '../words.js'

function panel(view: MeeplesView, seat: number, nameOf: NameOf, width: number, height: number): Markup {
  const { gold, stone, bars, marquees, score } = view.seats[seat]
  const sign = rect(-10, -6, 20, 12, { rx: 2, ...inked(SEAT_COLOURS[seat].strong) })
  const held = trophies(view, seat).join(', ')
  return seatPanel(
    view,
    seat,
    nameOf,
    { width, height, standing: counted(score, 'point') },
    part(
      'purse',
      at(22, 47, tally(PIECE_ICONS.gold, gold, 'gold')),
      at(132, 47, tally(PIECE_ICONS.stone, stone, 'stone')),
    ),
    at(22, 73, tally(ingot(COLOURS.gold), bars, bars === 1 ? 'bar' : 'bars')),
    at(132, 73, tally(sign, marquees, marquees === 1 ? 'marquee left' : 'marquees left')),
    held && text(12, 102, `Holds: ${held}`, { bold: true }),
  )
}

/** Every player's panel, in one row as wide as the board. */
export function meeplesSeats(view: MeeplesView, nameOf: NameOf): Block {
  const step = (BOARD_WIDTH + GUTTER) / view.seats.length
  const height = view.options.bosses ? 112 : 92
  return {
    markup: view.seats.map((_, seat) => at(seat * step, 0, panel(view, seat, nameOf, step - GUTTER, height))),
    height,
  }
}
