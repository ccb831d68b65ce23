// Where things are on a map of hexes that stand on a point. Side 0 faces east, and the sides run clockwise.
import { NEIGHBOURS } from '../../../fiefdom/map.js'
import { tables } from '../../../fiefdom/tables.js'
import { coordinates, type Point } from '../../svg/markup.js'

/** From a hex's centre to a corner. */
export const RADIUS = 48
/** From a hex's centre to the middle of a side. */
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2
/** The sides of a hex. */
export const SIDES = [...tables.directions.keys()]

/** The point at a distance from a hex's centre, through the middle of a side. Half sides are corners. */
export function towards(side: number, distance: number): Point {
  const angle = (side * Math.PI) / 3
  return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) }
}

/** A hex's centre, with the Keep's at (0, 0). */
export function centreOf(hex: number): Point {
  const { q, r } = tables.hexes[hex]
  return { x: APOTHEM * (2 * q + r), y: 1.5 * RADIUS * r }
}

/** The path of a hex around (0, 0). */
export function hexagon(radius: number): string {
  return `M${SIDES.map((side) => coordinates(towards(side + 0.5, radius))).join('L')}Z`
}

function borderOf(hex: number): string[] {
  const centre = centreOf(hex)
  const corner = (halfSide: number): string => {
    const { x, y } = towards(halfSide, RADIUS)
    return coordinates({ x: centre.x + x, y: centre.y + y })
  }
  const isInSameRegion = (next: number): boolean => next >= 0 && tables.hexes[next].region === tables.hexes[hex].region
  const ends = SIDES.filter((side) => !isInSameRegion(NEIGHBOURS[hex][side]))
  return ends.map((side) => `M${corner(side - 0.5)}L${corner(side + 0.5)}`)
}

/** The path of every side at which a region ends. */
export const BORDERS: string = tables.hexes.flatMap((_, hex) => borderOf(hex)).join('')
