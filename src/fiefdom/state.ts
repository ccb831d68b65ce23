import type { Held } from '../core/contract.js'
import { copyGenerator } from '../core/chance/generator.js'
import { copy, NONE, type Index, type SeatIndex } from '../core/util/lists.js'
import { copyOptions } from '../core/rules/options.js'
import {
  amount,
  bySeat,
  flag,
  indexInto,
  indexOrNone,
  integer,
  list,
  multiset,
  nullable,
  object,
  oneOf,
  seat,
  seatOrNone,
  type Infer,
  type Shape,
} from '../core/util/schema.js'
import { carry, fixed, type Copy, type CoreState, type DraftOf, type Frozen } from '../core/rules/state.js'
import { HEX_COUNT, SIDE_COUNT, type HexIndex } from './map.js'
import { MOST_OFFERS, MOST_ROUNDS, type Options } from './options.js'
import {
  BASIC_PRODUCERS,
  DEALT_PRODUCERS,
  DICE,
  DIE_FACES,
  PIECES,
  POOL_PIECES,
  RESOURCES,
  type Building,
} from './tables.js'

// prettier-ignore
export const PHASES = [
  'deal', 'settle', 'roll', 'dice', 'discard', 'highwayman', 'steal', 'main', 'offer', 'answer', 'over',
] as const
/** What the game is waiting for. `deal`, `dice` and `steal` are chance steps. */
export type FiefdomPhase = (typeof PHASES)[number]

export const NOT_THROWN = 0

/** The number of each resource. */
const resources = list(amount, RESOURCES.length)

const SEAT = {
  hand: resources,
  /** The fewest of each that a spectator can be sure of. */
  known: resources,
  /** By pool piece: how many are not on the map. */
  pool: fixed(list(amount, POOL_PIECES.length)),
  /** The basic producers that setup dealt, until they are built. */
  dealt: fixed(multiset(indexInto(BASIC_PRODUCERS), DEALT_PRODUCERS)),
  /** The points of the seat's buildings, without the bonus for roads. */
  points: amount,
  marketActivated: flag,
  portActivated: flag,
  sheriffActivated: flag,
  /** The cards still to be discarded after a 7. */
  toDiscard: amount,
}
export type Seat = Frozen<Shape<typeof SEAT>>

/** The offer of the player on turn. It has a `partner` once it is proposed. */
const trade = object({ give: resources, get: resources, partner: seatOrNone })
export type Trade = Frozen<Infer<typeof trade>>

/** Resources and pieces are indices into their lists, and -1 is none. */
export const STATE_FIELDS = {
  phase: oneOf(PHASES),
  round: integer(1, MOST_ROUNDS),
  turn: seat,
  seats: bySeat(object(SEAT)),
  /** What the supply has given out, less what it has taken back. */
  issued: resources,

  /** By hex: the piece on it, its owner, and the side on which a road is laid. */
  pieces: fixed(list(indexOrNone(PIECES), HEX_COUNT)),
  owners: fixed(list(seatOrNone, HEX_COUNT)),
  sides: fixed(list(integer(NONE, SIDE_COUNT - 1), HEX_COUNT)),
  /** The hexes that have a road. */
  roads: fixed(multiset(integer<HexIndex>(0, HEX_COUNT - 1), HEX_COUNT)),
  /** The highwayman's hex, or -1 while he is in the Keep. */
  highwayman: integer<HexIndex>(NONE, HEX_COUNT - 1),
  /** The seat that has the bonus for roads. */
  roadBonus: seatOrNone,

  /** White, white and blue. They stay until the next roll. */
  dice: list(integer(NOT_THROWN, DIE_FACES), DICE.length),
  /** What the player on turn has done in this turn. */
  hasRolled: flag,
  hasBuilt: flag,
  offersMade: integer(0, MOST_OFFERS),
  trade: nullable(trade),
}

export interface State extends CoreState<Options>, Frozen<Shape<typeof STATE_FIELDS>> {
  readonly game: 'fiefdom'
}
export type Draft = DraftOf<State>

/**
 * A game of Fiefdom, as plain JSON. Only `game`, `version`, `rulesVersion` and `options` are public: read the rest
 * through `view`.
 */
export interface FiefdomState extends Held<State> {}

function copySeats(seats: readonly Seat[], deep: boolean): Copy<Seat>[] {
  const copies = new Array<Copy<Seat>>(seats.length)
  for (let at = 0; at < seats.length; at++) {
    const seat = seats[at]
    copies[at] = {
      hand: copy(seat.hand),
      known: copy(seat.known),
      pool: carry(seat.pool, copy, deep),
      dealt: carry(seat.dealt, copy, deep),
      points: seat.points,
      marketActivated: seat.marketActivated,
      portActivated: seat.portActivated,
      sheriffActivated: seat.sheriffActivated,
      toDiscard: seat.toDiscard,
    }
  }
  return copies
}

const copyTrade = ({ give, get, partner }: Trade): Copy<Trade> => ({ give: copy(give), get: copy(get), partner })

export function copyState(state: State, deep: boolean): Copy<State> {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: carry(state.options, copyOptions, deep),
    rng: copyGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: copySeats(state.seats, deep),
    issued: copy(state.issued),
    pieces: carry(state.pieces, copy, deep),
    owners: carry(state.owners, copy, deep),
    sides: carry(state.sides, copy, deep),
    roads: carry(state.roads, copy, deep),
    highwayman: state.highwayman,
    roadBonus: state.roadBonus,
    dice: copy(state.dice),
    hasRolled: state.hasRolled,
    hasBuilt: state.hasBuilt,
    offersMade: state.offersMade,
    trade: state.trade && copyTrade(state.trade),
  }
}

export function onTurn(state: State): SeatIndex {
  return state.turn
}

/** Whether a seat has built a building. It does not work for features, of which a pool has four. */
export function hasBuilding(seat: Seat, building: Index<Building>): boolean {
  return seat.pool[building] === 0
}
