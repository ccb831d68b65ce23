import type { Fixed, Mutable } from '../core/contract.js'
import { copy, mapped } from '../core/lists.js'
import { cloneGenerator } from '../core/rng.js'
import type { CoreState } from '../core/rules.js'
import { cloneOptions, type FiefdomOptions } from './options.js'

export const VERSION = 1
export const RULES_VERSION = 1

// prettier-ignore
export const PHASES = [
  'deal', 'settle', 'roll', 'dice', 'discard', 'highwayman', 'steal', 'main', 'offer', 'answer', 'over',
] as const
/** What the game is waiting for. `deal`, `dice` and `steal` are chance steps. */
export type FiefdomPhase = (typeof PHASES)[number]

export const NOT_THROWN = 0

export interface Seat {
  /** By resource. */
  readonly hand: readonly number[]
  /** By resource: the fewest that a spectator can be sure of. */
  readonly known: readonly number[]
  /** By pool piece: how many are not on the map. */
  readonly pool: Fixed<readonly number[]>
  /** The basic producers that setup dealt, until they are built. */
  readonly dealt: Fixed<readonly number[]>
  /** Those of the seat's buildings, without the bonus for roads. */
  readonly points: number
  readonly marketActivated: boolean
  readonly portActivated: boolean
  readonly sheriffActivated: boolean
  /** The cards still to be discarded after a 7. */
  readonly toDiscard: number
}

/** The offer of the player on turn. */
export interface Trade {
  /** By resource. */
  readonly give: readonly number[]
  readonly get: readonly number[]
  /** Whom it has been proposed to. */
  readonly partner: number
}

/**
 * A game of Fiefdom, as plain JSON. Only `game`, `version`, `rulesVersion` and `options` are public: read the rest
 * through `view`. Resources and pieces are indices into their lists, and -1 is none.
 */
export interface FiefdomState extends CoreState<FiefdomOptions> {
  readonly game: 'fiefdom'
  readonly options: Fixed<FiefdomOptions>
  readonly phase: FiefdomPhase
  readonly round: number
  readonly turn: number
  readonly seats: readonly Seat[]
  /** By resource: what the supply has given out, less what it has taken back. */
  readonly issued: readonly number[]

  /** By hex: the piece on it, its owner, and the side on which a road is laid. */
  readonly pieces: Fixed<readonly number[]>
  readonly owners: Fixed<readonly number[]>
  readonly sides: Fixed<readonly number[]>
  /** The hexes that have a road, rising. */
  readonly roads: Fixed<readonly number[]>
  /** His hex, or none in the Keep. */
  readonly highwayman: number
  /** The seat that has the bonus for roads. */
  readonly roadBonus: number

  /** White, white and blue. They stay until the next roll. */
  readonly dice: readonly number[]
  /** What the player on turn has done in this turn. */
  readonly hasRolled: boolean
  readonly hasBuilt: boolean
  readonly offersMade: number
  readonly trade: Trade | null
}

export type State = FiefdomState
export type Draft = Mutable<FiefdomState>

function forkSeat(seat: Seat): Mutable<Seat> {
  return {
    hand: copy(seat.hand),
    known: copy(seat.known),
    pool: seat.pool,
    dealt: seat.dealt,
    points: seat.points,
    marketActivated: seat.marketActivated,
    portActivated: seat.portActivated,
    sheriffActivated: seat.sheriffActivated,
    toDiscard: seat.toDiscard,
  }
}

function cloneTrade({ give, get, partner }: Trade): Mutable<Trade> {
  return { give: copy(give), get: copy(get), partner }
}

export function fork(state: State): Draft {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: state.options,
    rng: cloneGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: mapped(state.seats, forkSeat),
    issued: copy(state.issued),
    pieces: state.pieces,
    owners: state.owners,
    sides: state.sides,
    roads: state.roads,
    highwayman: state.highwayman,
    roadBonus: state.roadBonus,
    dice: copy(state.dice),
    hasRolled: state.hasRolled,
    hasBuilt: state.hasBuilt,
    offersMade: state.offersMade,
    trade: state.trade && cloneTrade(state.trade),
  }
}

export function clone(state: State): Draft {
  const own = fork(state)
  own.options = cloneOptions(state.options)
  own.pieces = copy(state.pieces)
  own.owners = copy(state.owners)
  own.sides = copy(state.sides)
  own.roads = copy(state.roads)
  for (const seat of own.seats) {
    seat.pool = copy(seat.pool)
    seat.dealt = copy(seat.dealt)
  }
  return own
}

export function onTurn(state: State): number {
  return state.turn
}

/** Whether a seat has its one Market, Port or Sheriff on the map. */
export function hasBuilding(seat: Seat, building: number): boolean {
  return seat.pool[building] === 0
}
