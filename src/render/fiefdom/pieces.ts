// Questions about the pieces and hexes of a view.
import { hexOfRoll } from '../../fiefdom/map.js'
import { ACTIVATED_MARKET_RATE, MARKET_RATE, SEVEN, tables } from '../../fiefdom/tables.js'
import type { Building, FiefdomView, PlacedPiece, Shape } from '../../fiefdom/types.js'

/** Whether a piece is a road and not a building. */
export function isRoad(piece: Building | Shape): piece is Shape {
  return piece in tables.roads
}

/** The sides that a road connects, in ascending order. A building has none. */
export function connectionsOf({ piece, side }: Pick<PlacedPiece, 'piece' | 'side'>): number[] {
  if (!isRoad(piece) || side === null) return []
  const sides = tables.roads[piece].connects.map((turn) => (side + turn) % tables.directions.length)
  return sides.sort((one, other) => one - other)
}

/** The pairs of sides that a road runs between. A crossroads has two, each of opposite sides. */
export function coursesOf(road: Pick<PlacedPiece, 'piece' | 'side'>): [from: number, to: number][] {
  const sides = connectionsOf(road)
  return sides.slice(0, sides.length / 2).map((from, at) => [from, sides[at + sides.length / 2]])
}

/** The piece on a hex, if there is one. */
export function pieceOn({ pieces }: FiefdomView, hex: number): PlacedPiece | undefined {
  return pieces.find((piece) => piece.hex === hex)
}

/** The sum of the white dice that names a hex. */
export function diceNumberOf({ options }: FiefdomView, hex: number): number {
  return options.numbering[tables.hexes[hex].place]
}

/** The seat whose region this is. In a region-free game it is nobody's. */
export function regionOwner({ seats, options }: FiefdomView, region: number): number | null {
  const seat = seats.findIndex((place) => place.region === region)
  return options.regionFree || seat < 0 ? null : seat
}

/** How many cards the player on turn gives for one at the Market. */
export function marketRate({ seats, turn }: FiefdomView): number {
  return seats[turn].activated.market ? ACTIVATED_MARKET_RATE : MARKET_RATE
}

/** The hex that this turn's roll named, once all three dice have fallen and unless they made 7. */
export function rolledHex(view: FiefdomView): number | null {
  const [first, second, blue] = view.dice
  if (!view.hasRolled || first === null || second === null || blue === null || first + second === SEVEN) return null
  return hexOfRoll(view.options, view.turn, first + second, blue)
}
