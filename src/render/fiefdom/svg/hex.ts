// One hex, with its numbers and whatever stands on it.
import { tables } from '../../../fiefdom/tables.js'
import type { Building, FiefdomView, PlacedPiece } from '../../../fiefdom/types.js'
import { centred } from '../../svg/lettering.js'
import { at, circle, group, path, coordinates, type Content, type Markup } from '../../svg/markup.js'
import { CHOICE, COLOURS, inked, line, SEAT_COLOURS } from '../../svg/palette.js'
import { seatToken, tag } from '../../svg/pieces.js'
import { buildingIcon, HIGHWAYMAN, SPARK } from './art.js'
import { APOTHEM, centreOf, hexagon, RADIUS, towards } from './geometry.js'
import { connectionsOf, diceNumberOf, isRoad, regionOwner, pieceOn, rolledHex } from '../pieces.js'
import { activatedBuildings } from '../words.js'

const OUTLINE = hexagon(RADIUS)
const INNER_OUTLINE = hexagon(RADIUS - 2.5)
/** The colours of regions without an owner. Neighbours get different ones. */
const WILD = ['#e7e9cf', '#efe7cd']

function road(placed: PlacedPiece, isRobbed: boolean): Content {
  const sides = connectionsOf(placed)
  const ends = sides.map((side) => towards(side, APOTHEM))
  // Opposite sides are half the list apart, so a crossroads is two straight lines.
  const half = ends.length / 2
  const course = ends.slice(0, half).map((end, at) => `M${coordinates(end)}C0 0 0 0 ${coordinates(ends[at + half])}`)
  // Halfway along such a curve, each end has a weight of one eighth.
  const middle = ends.reduce((sum, end) => ({ x: sum.x + end.x / 8, y: sum.y + end.y / 8 }), { x: 0, y: 0 })
  const numbers = sides.map((side) => {
    const { x, y } = towards(side, APOTHEM - 7)
    return centred(x, y, String(side), { size: 10, bold: true, fill: COLOURS.white })
  })
  return [
    path(course.join(''), line(COLOURS.ink, 15)),
    path(course.join(''), line(SEAT_COLOURS[placed.owner].strong, 12)),
    numbers,
    isRobbed
      ? [at(0, -3, HIGHWAYMAN), at(-17, 10, seatToken(placed.owner, 9))]
      : at(middle.x, middle.y, seatToken(placed.owner, 9)),
  ]
}

function building(view: FiefdomView, kind: Building, owner: number): Content {
  const { strong } = SEAT_COLOURS[owner]
  return [
    at(0, -10, buildingIcon(kind, strong)),
    at(-29, -10, seatToken(owner, 8.5)),
    activatedBuildings(view.seats[owner]).includes(kind) && at(28, -10, SPARK),
    at(0, 14, tag(kind, strong)),
  ]
}

/** A hex's dice number, on a disc. */
export function diceNumber(number: number, radius: number): Markup {
  return (
    circle(0, 0, radius, inked(COLOURS.card, 0.8)) + centred(0, 0, String(number), { size: radius * 1.2, bold: true })
  )
}

/** A hex in its place on the map. */
export function hexTile(view: FiefdomView, hex: number): Markup {
  const { region } = tables.hexes[hex]
  const { x, y } = centreOf(hex)
  const owner = regionOwner(view, region)
  const placed = pieceOn(view, hex)
  const number = diceNumberOf(view, hex)
  const land = owner === null ? WILD[region % WILD.length] : SEAT_COLOURS[owner].pale
  return group(
    { 'data-hex': hex },
    at(
      x,
      y,
      path(OUTLINE, { fill: land, stroke: COLOURS.faint, 'stroke-width': 0.6 }),
      hex === rolledHex(view) && path(INNER_OUTLINE, inked(COLOURS.attention, 2.5)),
      view.legalActions.some((action) => 'hex' in action && action.hex === hex) &&
        path(hexagon(RADIUS - 6), { ...CHOICE, 'stroke-width': 2 }),
      placed === undefined
        ? at(0, 3, diceNumber(number, 15))
        : [
            isRoad(placed.piece) ? road(placed, hex === view.highwayman) : building(view, placed.piece, placed.owner),
            at(0, 33, diceNumber(number, 9.5)),
          ],
      centred(0, -31, String(hex), { size: 12 }),
    ),
  )
}
