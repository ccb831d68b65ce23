import type { BaseView } from '../core/contract.js'
import { namesOf, NONE, orNull, sum } from '../core/lists.js'
import type { ViewHeader } from '../core/rules.js'
import type { FiefdomAction } from './actions.js'
import type { FiefdomEndReason } from './events.js'
import { HEX_COUNT, regionOf } from './map.js'
import { cloneOptions, type FiefdomOptions } from './options.js'
import { pointsOf } from './score.js'
import { NOT_THROWN, type FiefdomPhase, type Seat, type State } from './state.js'
import {
  BUILDINGS,
  named,
  namedPool,
  PIECES,
  type Building,
  type PoolPiece,
  type Resources,
  type Shape,
} from './tables.js'

/** A hand of resources, as far as the viewer knows it. */
export interface HiddenResources {
  count: number
  /** `null` unless the viewer may look at it, or all of it is `known`. */
  cards: Resources | null
  /** The fewest of each resource that even a spectator can be sure of. */
  known: Resources
}

/** One player's place at the table. */
export interface FiefdomSeatView {
  /** Hexes `10 * region` to `10 * region + 9` are the seat's, unless the game is region-free. */
  region: number
  /** With the bonus for roads. */
  points: number
  hand: HiddenResources
  /** The pieces that are not on the map. */
  pool: Record<PoolPiece, number>
  /** The basic producers that setup dealt, until they are built. */
  dealt: Building[]
  activated: { market: boolean; port: boolean; sheriff: boolean }
  /** The cards still to be discarded after a 7. */
  toDiscard: number
}

/** A building or a road on the map. */
export interface PlacedPiece {
  hex: number
  owner: number
  piece: Building | Shape
  /** The side on which a road is laid, or `null` for a building. */
  side: number | null
}

/** A game of Fiefdom as one viewer may know it. */
export interface FiefdomView extends BaseView<FiefdomAction, FiefdomOptions, FiefdomEndReason> {
  game: 'fiefdom'
  phase: FiefdomPhase
  /** From 1. */
  round: number
  /** The seat on turn, which is not always the one to move. */
  turn: number
  seats: FiefdomSeatView[]
  /** What all the hands add up to, as anyone who has watched the supply knows. */
  issued: Resources
  /** In the order of their hexes. */
  pieces: PlacedPiece[]
  /** His hex, or `null` in the Keep. */
  highwayman: number | null
  /** The seat that has the bonus for roads. */
  roadBonus: number | null
  /** White, white and blue. They stay as they fell until the next roll. */
  dice: (number | null)[]
  /** What the player on turn has done in this turn. */
  hasRolled: boolean
  hasBuilt: boolean
  offersMade: number
  /** The open offer of the player on turn. It has a `partner` once it is proposed. */
  trade: { give: Resources; get: Resources; partner: number | null } | null
}

function viewHand({ hand, known }: Seat, mayLook: boolean): HiddenResources {
  const count = sum(hand)
  if (mayLook) return { count, cards: named(hand), known: named(known) }
  return { count, cards: sum(known) === count ? named(known) : null, known: named(known) }
}

function viewSeat(state: State, index: number, mayLook: boolean): FiefdomSeatView {
  const seat = state.seats[index]
  return {
    region: regionOf(index, state.options.players),
    points: pointsOf(state, index),
    hand: viewHand(seat, mayLook),
    pool: namedPool(seat.pool),
    dealt: namesOf(BUILDINGS, seat.dealt),
    activated: { market: seat.marketActivated, port: seat.portActivated, sheriff: seat.sheriffActivated },
    toDiscard: seat.toDiscard,
  }
}

function viewPieces({ pieces, owners, sides }: State): PlacedPiece[] {
  const placed: PlacedPiece[] = []
  for (let hex = 0; hex < HEX_COUNT; hex++) {
    if (pieces[hex] !== NONE)
      placed.push({ hex, owner: owners[hex], piece: PIECES[pieces[hex]], side: orNull(sides[hex]) })
  }
  return placed
}

export function view(state: State, header: ViewHeader<FiefdomAction, FiefdomEndReason>): FiefdomView {
  const { viewer } = header
  const { trade } = state
  return {
    game: 'fiefdom',
    viewer,
    options: cloneOptions(state.options),
    currentPlayer: header.currentPlayer,
    legalActions: header.legalActions,
    result: header.result,
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: state.seats.map((_, seat) => viewSeat(state, seat, viewer === 'referee' || viewer === seat)),
    issued: named(state.issued),
    pieces: viewPieces(state),
    highwayman: orNull(state.highwayman),
    roadBonus: orNull(state.roadBonus),
    dice: state.dice.map((die) => (die === NOT_THROWN ? null : die)),
    hasRolled: state.hasRolled,
    hasBuilt: state.hasBuilt,
    offersMade: state.offersMade,
    trade: trade && { give: named(trade.give), get: named(trade.get), partner: orNull(trade.partner) },
  }
}
