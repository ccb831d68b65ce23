// Building and upgrading, roads included. Ruling: a hex holds one piece, which stays for good unless it is upgraded.
import type { Choices } from '../core/rules/choices.js'
import type { Mutable } from '../core/contract.js'
import { nameOrNull, NONE, replaced, type Index, type SeatIndex } from '../core/util/lists.js'
import { withOne } from '../core/util/multiset.js'
import { counted } from '../core/util/text.js'
import { id } from './actions.js'
import { awardBonus } from './bonus.js'
import type { Emit } from './events.js'
import { covers, shortfall, spend } from './hands.js'
import { inForce } from './house.js'
import { HEX_COUNT, REGION_SIZE, regionOf, type HexIndex } from './map.js'
import { objection, type Objection } from './phase.js'
import type { Draft, Seat, State } from './state.js'
import {
  BUILDINGS,
  FIRST_ROAD,
  FULL_POOL,
  isBasic,
  isImproved,
  isRoad,
  named,
  PIECES,
  POINTS,
  POOL_INDEX,
  POOL_PIECES,
  resourceOf,
  RESOURCES,
  ROADS,
  SHAPES,
  type Building,
  type PieceIndex,
  type Shape,
} from './tables.js'

/** A seat builds on the hexes from `first` to `last`: its own region, or in the region-free game the whole map. */
export function sitesOf({ options }: State, seat: SeatIndex): { first: number; last: number } {
  if (options.regionFree) return { first: 0, last: HEX_COUNT - 1 }
  const first = regionOf(seat, options.players) * REGION_SIZE
  return { first, last: first + REGION_SIZE - 1 }
}

export function freeSites(state: State, seat: SeatIndex): number[] {
  const { first, last } = sitesOf(state, seat)
  const free: number[] = []
  for (let hex = first; hex <= last; hex++) if (state.pieces[hex] === NONE) free.push(hex)
  return free
}

const isOwnBasic = (state: State, seat: SeatIndex, hex: HexIndex): boolean =>
  state.owners[hex] === seat && isBasic(state.pieces[hex])

/** Ruling: an improved producer replaces the player's basic one of the same resource or, with `upgrade: 'any'`, any. */
export function canReplace(state: State, seat: SeatIndex, building: PieceIndex, hex: HexIndex): boolean {
  if (!isOwnBasic(state, seat, hex)) return false
  return state.options.upgrade === 'any' || resourceOf(state.pieces[hex]) === resourceOf(building)
}

function addUpgrades(state: State, building: Index<Building>, choices: Choices): void {
  const { first, last } = sitesOf(state, state.turn)
  for (let hex = first; hex <= last; hex++)
    choices.addIf(canReplace(state, state.turn, building, hex), id.build(building, hex))
}

function addRoads(shape: Index<Shape>, free: readonly HexIndex[], choices: Choices): void {
  for (const hex of free) choices.addRun(id.road(shape, hex, 0), ROADS[shape].sides)
}

export function addBuilds(state: State, choices: Choices): void {
  const { hand, pool } = state.seats[state.turn]
  const { bands } = inForce(state.options)
  let free: number[] | undefined
  for (let band = 0; band < bands.length; band++) {
    const { first, last, cost } = bands[band]
    if (!covers(hand, cost)) continue
    for (let piece = first; piece <= last; piece++) {
      if (pool[POOL_INDEX[piece]] === 0) continue
      if (isImproved(piece)) addUpgrades(state, piece, choices)
      else if (isRoad(piece)) addRoads(piece - FIRST_ROAD, (free ??= freeSites(state, state.turn)), choices)
      else choices.addEach(id.build(piece, 0), (free ??= freeSites(state, state.turn)))
    }
  }
}

export function whyNotSite(state: State, seat: SeatIndex, hex: HexIndex): Objection | null {
  const { first, last } = sitesOf(state, seat)
  if (hex < first || hex > last)
    return objection('outside-region', `seat ${seat}'s region is hexes ${first} to ${last}`)
  if (state.pieces[hex] === NONE) return null
  return objection('hex-occupied', `seat ${state.owners[hex]}'s ${PIECES[state.pieces[hex]]} is there`)
}

function whyNotUpgrade(state: State, building: PieceIndex, hex: HexIndex): Objection | null {
  if (canReplace(state, state.turn, building, hex)) return null
  if (!isOwnBasic(state, state.turn, hex)) {
    return objection('nothing-to-upgrade', `it must replace one of seat ${state.turn}'s own basic producers`)
  }
  const found = BUILDINGS[state.pieces[hex]]
  return objection('upgrade-mismatch', `it must replace a ${BUILDINGS[resourceOf(building)]}, and that is a ${found}`)
}

export function whyNotBuild(state: State, piece: PieceIndex, hex: HexIndex): Objection {
  const { turn } = state
  const { hand, pool } = state.seats[turn]
  const stock = POOL_INDEX[piece]
  if (pool[stock] === 0) {
    const built = counted(FULL_POOL[stock], `${POOL_PIECES[stock]} piece`)
    return objection('none-in-pool', `seat ${turn}'s pool had ${built}, and none is left`)
  }
  const misplaced = isImproved(piece) ? whyNotUpgrade(state, piece, hex) : whyNotSite(state, turn, hex)
  return (
    misplaced ?? objection('cannot-afford', `it costs ${shortfall(turn, hand, inForce(state.options).costs[piece])}`)
  )
}

export function whyNotRoad(state: State, shape: Index<Shape>, hex: HexIndex, side: number): Objection {
  const { sides } = ROADS[shape]
  if (side >= sides)
    return objection('no-such-side', `its side is 0 to ${sides - 1}; side ${side - sides} is the same road`)
  return whyNotBuild(state, FIRST_ROAD + shape, hex)
}

function addToPool(seat: Mutable<Seat>, piece: PieceIndex, amount: number): void {
  seat.pool = replaced(seat.pool, POOL_INDEX[piece], seat.pool[POOL_INDEX[piece]] + amount)
}

function putPiece(state: Draft, seat: SeatIndex, piece: PieceIndex, hex: HexIndex, cost: readonly number[]): void {
  for (let resource = 0; resource < RESOURCES.length; resource++) spend(state, seat, resource, cost[resource])
  addToPool(state.seats[seat], piece, -1)
  state.pieces = replaced(state.pieces, hex, piece)
  state.owners = replaced(state.owners, hex, seat)
}

/** The piece that an upgrade replaces returns to the pool, and can be built again. */
export function putBuilding(
  state: Draft,
  seat: SeatIndex,
  building: Index<Building>,
  hex: HexIndex,
  cost: readonly number[],
  emit?: Emit,
): void {
  const old = state.pieces[hex]
  if (old !== NONE) {
    addToPool(state.seats[seat], old, 1)
    state.seats[seat].points -= POINTS[old]
  }
  putPiece(state, seat, building, hex, cost)
  state.seats[seat].points += POINTS[building]
  emit?.({
    type: 'built',
    seat,
    building: BUILDINGS[building],
    hex,
    replaced: nameOrNull(BUILDINGS, old),
    paid: named(cost),
  })
}

export function build(state: Draft, building: Index<Building>, hex: HexIndex, emit?: Emit): void {
  putBuilding(state, state.turn, building, hex, inForce(state.options).costs[building], emit)
  state.hasBuilt = true
}

/** Ruling: a road need not touch another piece, and may point at anything. */
export function layRoad(state: Draft, shape: Index<Shape>, hex: HexIndex, side: number, emit?: Emit): void {
  const cost = inForce(state.options).costs[FIRST_ROAD + shape]
  putPiece(state, state.turn, FIRST_ROAD + shape, hex, cost)
  state.sides = replaced(state.sides, hex, side)
  state.roads = withOne(state.roads, hex)
  state.hasBuilt = true
  emit?.({ type: 'road-built', seat: state.turn, shape: SHAPES[shape], hex, side, paid: named(cost) })
  awardBonus(state, emit)
}
