// Ruling: the published map is not available, so this layout is ours. The Keep is in the middle, and each of six
// wedge-shaped regions has rings of 1, 2, 3 and 4 hexes.
import { filled, NONE, range, type Index } from '../core/util/lists.js'
import type { FiefdomOptions } from './options.js'

/** A hex of the map, at the axial coordinates `q` and `r`. Its id is `10 * region + place`. */
export interface Hex {
  /** The first axial coordinate. */
  readonly q: number
  /** The second axial coordinate. */
  readonly r: number
  /** The region, from 0 to 5. */
  readonly region: number
  /** The place within the region, from 0 to 9. */
  readonly place: number
}

export type HexIndex = Index<'hex'>

export const SIDE_COUNT = 6
export const REGION_COUNT = 6
export const REGION_SIZE = 10
export const HEX_COUNT = REGION_COUNT * REGION_SIZE
const RINGS = 4
/** A list with `NONE` for every hex. */
export const EMPTY_MAP: readonly number[] = filled(HEX_COUNT, NONE)

/** For each side of a hex, the step to its neighbour in axial coordinates. */
// prettier-ignore
export const DIRECTIONS = [
  { q: 1, r: 0 }, { q: 0, r: 1 }, { q: -1, r: 1 }, { q: -1, r: 0 }, { q: 0, r: -1 }, { q: 1, r: -1 },
]

export const HEXES: readonly Hex[] = DIRECTIONS.flatMap((outward, region) => {
  const along = DIRECTIONS[(region + 2) % SIDE_COUNT]
  return range(1, RINGS)
    .flatMap((ring) => range(0, ring - 1).map((step) => ({ ring, step })))
    .map(({ ring, step }, place) => ({
      // Adding 0 turns -0 into 0.
      q: ring * outward.q + step * along.q + 0,
      r: ring * outward.r + step * along.r + 0,
      region,
      place,
    }))
})

/** By hex and side: the next hex that way, or -1 for the Keep and the sea. */
export const NEIGHBOURS: readonly (readonly number[])[] = HEXES.map((from) =>
  DIRECTIONS.map(({ q, r }) => HEXES.findIndex((to) => to.q === from.q + q && to.r === from.r + r)),
)

export function oppositeSide(side: number): number {
  return (side + SIDE_COUNT / 2) % SIDE_COUNT
}

export function regionOf(seat: number, players: number): number {
  return Math.floor((REGION_COUNT * seat) / players)
}

function isInhabited(region: number, players: number): boolean {
  for (let seat = 0; seat < players; seat++) if (regionOf(seat, players) === region) return true
  return false
}

/** The blue die names a region. If nobody has that region, the roller's own is used, unless the game is region-free. */
export function hexOfRoll(options: FiefdomOptions, turn: number, number: number, blue: number): number {
  const named = blue - 1
  const region = options.regionFree || isInhabited(named, options.players) ? named : regionOf(turn, options.players)
  return region * REGION_SIZE + options.numbering.indexOf(number)
}
