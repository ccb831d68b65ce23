// What lies beneath the street: the Saloon, the Jail, the graves, the bank, the bag, the modules and the players.
import { range } from '../../../core/util/lists.js'
import { counted } from '../../../core/util/text.js'
import { GRAVE_COUNT, PIECES, tables } from '../../../meeples/tables.js'
import type { MeeplesView, Purse } from '../../../meeples/types.js'
import type { NameOf } from '../../names.js'
import { areaRow, BOARD_WIDTH, GUTTER, seatPanel, stacked, type Area } from '../../svg/frame.js'
import { centred, text } from '../../svg/lettering.js'
import { at, part, path, rect, scaled, type Block, type Content } from '../../svg/markup.js'
import { CHOICE, COLOURS, inked, line, SEAT_COLOURS, VACANT } from '../../svg/palette.js'
import { ingot, sack } from '../../svg/pieces.js'
import { capitalised } from '../../words.js'
import { FACADE_WORTH, isSourceChoice, trophies } from '../words.js'
import { crowd, namedMeeple, PIECE_ICONS, repeated, tally } from './art.js'
import { street } from './street.js'

const HEIGHT = 160
const MODULES_HEIGHT = 64
const JAIL_WIDTH = 210
const NOTE = { size: 12, fill: COLOURS.faint }
const HEADSTONE = 'M-26 28V-12C-26-36 26-36 26-12V28Z'

/** The Saloon or the Jail, which can be taken like a building. */
function gatheringPlace(view: MeeplesView, source: 'saloon' | 'jail', width: number, ...fittings: Content[]): Area {
  const inside = { x: 8, y: 32, width: width - 16, height: HEIGHT - 40 }
  const content = [
    rect(inside.x, inside.y, inside.width, inside.height, { rx: 4, fill: source === 'jail' ? '#e3e3df' : '#f6e3c0' }),
    fittings,
    crowd(view[source], inside),
    isSourceChoice(view, source) && rect(0, 0, width, HEIGHT, { rx: 8, ...CHOICE }),
  ]
  return { title: capitalised(source), width, content, data: { 'data-building': source } }
}

function jail(view: MeeplesView): Area {
  const bars = range(1, 8).map((bar) => `M${(bar * JAIL_WIDTH) / 9} 32V${HEIGHT - 8}`)
  const sticks = at(JAIL_WIDTH - 72, 17, repeated(PIECE_ICONS.dynamite, view.dynamite.jail, 24))
  return gatheringPlace(view, 'jail', JAIL_WIDTH, path(bars.join(''), line('#c8c8c2', 3)), sticks)
}

function graveyard({ graves, removed }: MeeplesView): Area {
  const plots = range(0, GRAVE_COUNT - 1).map((grave) => {
    const buried = graves.at(grave)
    const plot = buried ? [path(HEADSTONE, inked('#dcdcd6')), namedMeeple(buried)] : path(HEADSTONE, VACANT)
    return at(46 + (grave % 3) * 64, 60 + Math.floor(grave / 3) * 63, plot)
  })
  const overflow = removed.length > 0 && text(70, 20, `${removed.length} more out of play`, NOTE)
  return { title: 'Graves', width: 220, content: [plots, overflow] }
}

function bank({ bank }: MeeplesView): Area {
  const sold = tables.barPrices.length - bank.length
  const content = tables.barPrices.map((_, bar) => {
    const shape = bar < sold ? rect(-22, -12, 44, 24, { rx: 3, ...VACANT }) : scaled(2, ingot(COLOURS.gold))
    const price = centred(0, 25, bar < sold ? 'sold' : `${bank[bar - sold]} gold`, { size: 12 })
    return at(40 + (bar % 3) * 60, 56 + Math.floor(bar / 3) * 60, shape, price)
  })
  return { title: 'Bank', width: 200, content }
}

function miningBag({ bag, dynamite }: MeeplesView): Area {
  const pieces = PIECES.map((piece, row) => at(94, 54 + row * 28, tally(PIECE_ICONS[piece], bag[piece], piece)))
  const warning = dynamite.lit > 0 && text(10, 146, `${dynamite.lit} dynamite about to explode`, { bold: true })
  return { title: 'Bag', width: 200, content: [at(42, 82, sack('#c9a56c')), pieces, warning] }
}

function purse({ gold, stone }: Purse): Content {
  return [tally(PIECE_ICONS.gold, gold, 'gold'), at(110, 0, tally(PIECE_ICONS.stone, stone, 'stone'))]
}

function facadeSupply({ buildings }: MeeplesView): Area {
  const content = tables.facades.map((facade, place) => {
    const building = buildings.findIndex((built) => built.facade === facade)
    const sign = rect(0, 0, 182, 46, { rx: 4, ...(building < 0 ? inked('#ecd9b4') : VACANT) })
    const name = centred(91, 15, building < 0 ? facade : `${facade}, on building ${building}`, { bold: true })
    return at(86 + place * 192, 9, sign, name, centred(91, 33, FACADE_WORTH[facade], NOTE))
  })
  return { title: 'Facades', width: 860, content }
}

function holdings(view: MeeplesView, seat: number): Content {
  const { bars, marquees } = view.seats[seat]
  const sign = rect(-10, -6, 20, 12, { rx: 2, ...inked(SEAT_COLOURS[seat].strong) })
  const held = trophies(view, seat).join(', ')
  return [
    part('purse', at(22, 47, purse(view.seats[seat]))),
    at(22, 73, tally(ingot(COLOURS.gold), bars, bars === 1 ? 'bar' : 'bars')),
    at(132, 73, tally(sign, marquees, marquees === 1 ? 'marquee left' : 'marquees left')),
    held && text(12, 102, `Holds: ${held}`, { bold: true }),
  ]
}

/** Every player's panel, in one row as wide as the board. */
function seatRow(view: MeeplesView, nameOf: NameOf): Block {
  const step = (BOARD_WIDTH + GUTTER) / view.seats.length
  const height = view.options.bosses ? 112 : 92
  const markup = view.seats.map(({ score }, seat) => {
    const panel = { width: step - GUTTER, height, standing: counted(score, 'point') }
    return at(seat * step, 0, seatPanel(view, seat, nameOf, panel, holdings(view, seat)).markup)
  })
  return { markup, height }
}

/** The street, with the rest of the town and then the players beneath it. */
export function meeplesBoard(view: MeeplesView, nameOf: NameOf): Block {
  const poster = { title: 'Reward Poster', width: 310, content: at(22, 43, purse(view.poster)) }
  return stacked([
    street(view, nameOf),
    areaRow(HEIGHT, [gatheringPlace(view, 'saloon', 310), jail(view), graveyard(view), bank(view), miningBag(view)]),
    areaRow(MODULES_HEIGHT, [view.options.bosses && poster, view.options.facades && facadeSupply(view)]),
    seatRow(view, nameOf),
  ])
}
