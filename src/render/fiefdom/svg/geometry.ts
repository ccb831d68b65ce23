// Where things are on a map of hexes that stand on a point. Side 0 faces east, and the sides run clockwise.
import { range } from '../../../core/util/lists.js'
import { tables } from '../../../fiefdom/tables.js'
import { coordinates, type Point } from '../../svg/markup.js'

/** From a hex's centre to a corner. */
export const RADIUS = 48
/** From a hex's centre to the middle of a side. */
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2
/** The sides of a hex. */
export const SIDES = range(0, tables.directions.length - 1)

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
  const { q, r, region } = tables.hexes[hex]
  const centre = centreOf(hex)
  const corner = (halfSide: number): string => {
    const { x, y } = towards(halfSide, RADIUS)
    return coordinates({ x: centre.x + x, y: centre.y + y })
  }
  return tables.directions.flatMap((step, side) => {
    const next = tables.hexes.find((other) => other.q === q + step.q && other.r === r + step.r)
    return next?.region === region ? [] : `M${corner(side - 0.5)}L${corner(side + 0.5)}`
  })
}

/** The path of every side at which a region ends. */
export const BORDERS: string = tables.hexes.flatMap((_, hex) => borderOf(hex)).join('')
