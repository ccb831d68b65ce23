// Values that follow from the rest of a state. The invariants check them, and `arrange` works them out again.
import { copy, NONE, numbersOf, sumOf } from '../core/util/lists.js'
import { rightfulBonus } from './bonus.js'
import type { Draft, State } from './state.js'
import {
  FIRST_ROAD,
  FULL_POOL,
  isRoad,
  ROADS,
  PIECES,
  POINTS,
  POOL_INDEX,
  POOL_PIECES,
  RESOURCES,
  unnamed,
} from './tables.js'

/** The pieces that a seat has on the map. */
function piecesOf(state: State, seat: number): number[] {
  return state.pieces.filter((_, hex) => state.owners[hex] === seat)
}

/** For each kind of piece, how many a seat has not put on the map. */
export function poolLeft(state: State, seat: number): number[] {
  const pool = copy(FULL_POOL)
  for (const piece of piecesOf(state, seat)) pool[POOL_INDEX[piece]]--
  return pool
}

export function pointsOnMap(state: State, seat: number): number {
  return sumOf(piecesOf(state, seat), (piece) => POINTS[piece])
}

export function heldInAll({ seats }: State): number[] {
  return numbersOf(RESOURCES, (_, resource) => sumOf(seats, ({ hand }) => hand[resource]))
}

/** Adjusts the pools and the supply to fit an edit. Nothing is known of a hand that the edit changed. */
export function balance(state: Draft, before: State): string | null {
  for (const [index, seat] of state.seats.entries()) {
    const was = before.seats.at(index)
    seat.known = was?.hand.join() === seat.hand.join() ? copy(was.known) : unnamed({})
    seat.pool = poolLeft(state, index)
    seat.points = pointsOnMap(state, index)
    const lacking = seat.pool.findIndex((left) => left < 0)
    if (lacking === NONE) continue
    const built = `${FULL_POOL[lacking] - seat.pool[lacking]} ${POOL_PIECES[lacking]} pieces`
    return `seat ${index} has ${built} on the map, and a pool has ${FULL_POOL[lacking]}`
  }
  // The cards of an open offer are public.
  const { known } = state.seats[state.turn]
  state.trade?.give.forEach((given, resource) => (known[resource] = Math.max(known[resource], given)))
  state.issued = heldInAll(state)
  const misfit = state.pieces.findIndex((_, hex) => !isWhole(state, hex))
  if (misfit !== NONE)
    return `the side of the ${PIECES[state.pieces[misfit]]} on hex ${misfit} is not one that it can have`
  state.roadBonus = rightfulBonus(state)
  return null
}

/** Whether a hex is consistent: a piece has an owner, and only a road has a side, which must suit its shape. */
export function isWhole({ pieces, owners, sides }: State, hex: number): boolean {
  const piece = pieces[hex]
  const isSideSound = isRoad(piece)
    ? sides[hex] !== NONE && sides[hex] < ROADS[piece - FIRST_ROAD].sides
    : sides[hex] === NONE
  return (piece === NONE) === (owners[hex] === NONE) && isSideSound
}
