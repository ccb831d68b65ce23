// Ruling: when a round ends, nobody has the target score and nobody can ever place another piece, the game ends.
import { NONE, type SeatIndex } from '../core/util/lists.js'
import { canReplace, sitesOf } from './building.js'
import { inForce } from './house.js'
import { pointsOf } from './score.js'
import { hasBuilding, type Seat, type State } from './state.js'
import { improvedProducerOf, isImproved, MARKET, PIECES, POOL_INDEX, PORT, type PieceIndex } from './tables.js'

/** A game that began under earlier rules plays on to the round limit. */
const FIRST_RULES_VERSION = 2

const ownsProducer = (seat: Seat, resource: number): boolean =>
  hasBuilding(seat, resource) || hasBuilding(seat, improvedProducerOf(resource))

const canTrade = (seat: Seat): boolean => hasBuilding(seat, MARKET) || hasBuilding(seat, PORT)

/** A road lets the highwayman steal, and a Market or a Port lets resources be traded, so any cost might be paid. */
function couldPay({ roads, seats }: State, seat: Seat, cost: readonly number[]): boolean {
  if (roads.length > 0 || seats.some(canTrade)) return true
  return cost.every((needed, resource) => seat.hand[resource] >= needed || ownsProducer(seat, resource))
}

function hasHexFor(state: State, seat: SeatIndex, piece: PieceIndex): boolean {
  const { first, last } = sitesOf(state, seat)
  for (let hex = first; hex <= last; hex++) {
    if (isImproved(piece) ? canReplace(state, seat, piece, hex) : state.pieces[hex] === NONE) return true
  }
  return false
}

function couldPlace(state: State, seat: SeatIndex): boolean {
  const { costs } = inForce(state.options)
  const player = state.seats[seat]
  for (let piece = 0; piece < PIECES.length; piece++) {
    if (player.pool[POOL_INDEX[piece]] === 0) continue
    if (couldPay(state, player, costs[piece]) && hasHexFor(state, seat, piece)) return true
  }
  return false
}

export function isStalemate(state: State): boolean {
  if (state.rulesVersion < FIRST_RULES_VERSION) return false
  for (let seat = 0; seat < state.seats.length; seat++) {
    if (couldPlace(state, seat) || pointsOf(state, seat) >= state.options.targetScore) return false
  }
  return true
}
