// One hex, with its numbers and whatever stands on it.
import { tables } from '../../../fiefdom/tables.js'
import type { Building, FiefdomView, PlacedPiece } from '../../../fiefdom/types.js'
import { centred, type Lettering } from '../../svg/lettering.js'
import { at, atPoint, circle, coordinates, path, type Content, type Markup } from '../../svg/markup.js'
import { CHOICE, COLOURS, inked, line, SEAT_COLOURS } from '../../svg/palette.js'
import { seatToken, tag } from '../../svg/pieces.js'
import { buildingIcon, HIGHWAYMAN, SPARK } from './art.js'
import { APOTHEM, hexagon, RADIUS, towards } from './geometry.js'
import { connectionsOf, coursesOf, diceNumberOf, isRoad, regionOwner, pieceOn, rolledHex } from '../pieces.js'
import { activatedBuildings } from '../words.js'

const OUTLINE = hexagon(RADIUS)
const INNER_OUTLINE = hexagon(RADIUS - 2.5)
/** The colours of regions without an owner. Neighbours get different ones. */
const WILD = ['#e7e9cf', '#efe7cd']

/** The numbers of some sides of a hex, each at that distance from the centre. */
export function sideNumbers(sides: readonly number[], distance: number, lettering: Lettering): Content {
  return sides.map((side) => atPoint(towards(side, distance), centred(0, 0, String(side), lettering)))
}

function road(placed: PlacedPiece, isRobbed: boolean): Content {
  const sides = connectionsOf(placed)
  const end = (side: number): string => coordinates(towards(side, APOTHEM))
  const course = coursesOf(placed).map(([from, to]) => `M${end(from)}C0 0 0 0 ${end(to)}`)
  // Halfway along such a curve, each end has a weight of one eighth.
  const eighths = sides.map((side) => towards(side, APOTHEM / 8))
  const middle = eighths.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }))
  const token = seatToken(placed.owner, 9)
  return [
    path(course.join(''), line(COLOURS.ink, 15)),
    path(course.join(''), line(SEAT_COLOURS[placed.owner].strong, 12)),
    sideNumbers(sides, APOTHEM - 7, { size: 10, bold: true, fill: COLOURS.white }),
    isRobbed ? [at(0, -3, HIGHWAYMAN), at(-17, 10, token)] : atPoint(middle, token),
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

/** A hex, around (0, 0). */
export function hexTile(view: FiefdomView, hex: number): Content {
  const { region } = tables.hexes[hex]
  const owner = regionOwner(view, region)
  const placed = pieceOn(view, hex)
  const number = diceNumberOf(view, hex)
  const land = owner === null ? WILD[region % WILD.length] : SEAT_COLOURS[owner].pale
  const isChoice = view.legalActions.some((action) => 'hex' in action && action.hex === hex)
  return [
    path(OUTLINE, { fill: land, stroke: COLOURS.faint, 'stroke-width': 0.6 }),
    hex === rolledHex(view) && path(INNER_OUTLINE, inked(COLOURS.attention, 2.5)),
    isChoice && path(hexagon(RADIUS - 6), { ...CHOICE, 'stroke-width': 2 }),
    placed !== undefined &&
      (isRoad(placed.piece) ? road(placed, hex === view.highwayman) : building(view, placed.piece, placed.owner)),
    placed ? at(0, 33, diceNumber(number, 9.5)) : at(0, 3, diceNumber(number, 15)),
    centred(0, -31, String(hex), { size: 12 }),
  ]
}
