// The island: the hexes, the Keep, the names of the regions, and in the corners of the sea the dice and the keys.
import { tables } from '../../../fiefdom/tables.js'
import type { FiefdomView } from '../../../fiefdom/types.js'
import { centred, text } from '../../svg/lettering.js'
import { at, atPoint, group, path, rect, scaled, type Content, type Markup } from '../../svg/markup.js'
import { COLOURS, inked, line } from '../../svg/palette.js'
import { die, seatToken, tag } from '../../svg/pieces.js'
import { blueDie, HIGHWAYMAN, KEEP, resourceRow, SPARK } from './art.js'
import { BORDERS, centreOf, hexagon, RADIUS, SIDES } from './geometry.js'
import { diceNumber, hexTile, sideNumbers } from './hex.js'
import { regionOwner } from '../pieces.js'

/** The size of the map, with its sea. */
export const SEA = { width: 800, height: 760 }

/** The position of each region's label in the sea. */
const SIGNS = [
  { x: 332, y: 228 },
  { x: 40, y: 358 },
  { x: -332, y: 228 },
  { x: -332, y: -228 },
  { x: -40, y: -358 },
  { x: 332, y: -228 },
]

function regionSign(view: FiefdomView, region: number): Markup {
  const owner = regionOwner(view, region)
  const width = owner === null ? 104 : 128
  const left = -width / 2
  return atPoint(
    SIGNS[region],
    rect(left, -15, width, 30, { rx: 8, fill: COLOURS.card }),
    at(left + 16, 0, scaled(0.66, blueDie(region + 1))),
    text(left + 32, 4.5, `Region ${region}`, { bold: true }),
    owner !== null && at(width / 2 - 16, 0, seatToken(owner)),
  )
}

function keep({ highwayman }: FiefdomView): Content {
  return [
    path(hexagon(RADIUS), { fill: '#b4b0a4' }),
    at(0, -6, KEEP),
    centred(0, 27, 'Keep', { bold: true }),
    highwayman === null && at(23, -2, HIGHWAYMAN),
  ]
}

function dice({ dice: [first, second, blue], hasRolled }: FiefdomView): Content {
  return [
    text(0, 0, hasRolled || first === null ? 'Dice' : 'Last roll', { bold: true }),
    at(16, 26, die(first)),
    at(54, 26, die(second)),
    at(98, 26, blueDie(blue)),
  ]
}

function openTrade({ trade, turn }: FiefdomView): Content {
  if (!trade) return null
  return [
    rect(0, 0, 176, 88, { rx: 8, ...inked(COLOURS.card) }),
    text(10, 19, 'Trade: each gives', { bold: true }),
    at(20, 40, seatToken(turn), at(34, 0, resourceRow(trade.give))),
    at(20, 68, trade.partner === null ? tag('?') : seatToken(trade.partner), at(34, 0, resourceRow(trade.get))),
  ]
}

const COMPASS = [path(hexagon(31), inked(COLOURS.card)), centred(0, 0, 'sides'), sideNumbers(SIDES, 37, { bold: true })]

function key(): Content {
  const rows: [Markup, string][] = [
    [centred(0, 0, '14', { size: 12 }), 'hex id'],
    [diceNumber(8, 9.5), 'dice number'],
    [seatToken(0, 8.5), 'owner'],
    [SPARK, 'activated'],
    [scaled(0.6, HIGHWAYMAN), 'highwayman'],
  ]
  return rows.map(([symbol, meaning], row) => at(0, row * 23, symbol, text(18, 4, meaning, { size: 12 })))
}

/** The map, from its top left corner. */
export function island(view: FiefdomView): Content {
  return [
    rect(0, 0, SEA.width, SEA.height, { rx: 8, fill: '#a9d0e0' }),
    at(
      SEA.width / 2,
      SEA.height / 2,
      keep(view),
      tables.hexes.map((_, hex) => group({ 'data-hex': hex }, atPoint(centreOf(hex), hexTile(view, hex)))),
      path(BORDERS, { ...line(COLOURS.ink, 2.5), 'stroke-linecap': 'round', 'pointer-events': 'none' }),
      SIGNS.map((_, region) => regionSign(view, region)),
    ),
    at(16, 26, dice(view)),
    at(SEA.width - 184, 8, openTrade(view)),
    at(26, SEA.height - 110, key()),
    at(SEA.width - 64, SEA.height - 58, COMPASS),
  ]
}
