import type { BaseView } from '../core/contract.js'
import { namesOf, NONE, orNull, sum, type Plain } from '../core/util/lists.js'
import type { ViewHeader } from '../core/rules/rules.js'
import {
  amount,
  bySeat,
  eachOf,
  flag,
  having,
  integer,
  list,
  nullable,
  oneOf,
  seat,
  type Shape,
} from '../core/util/schema.js'
import type { FiefdomAction } from './actions.js'
import type { FiefdomEndReason } from './events.js'
import { HEX_COUNT, REGION_COUNT, regionOf, SIDE_COUNT } from './map.js'
import type { Options } from './options.js'
import { pointsOf } from './score.js'
import { NOT_THROWN, PHASES, type Seat, type State } from './state.js'
import {
  BUILDINGS,
  DEALT_PRODUCERS,
  DICE,
  DIE_FACES,
  MOST_CARDS_A_SIDE,
  named,
  namedPool,
  PIECES,
  POOL_PIECES,
  RESOURCES,
} from './tables.js'

const resources = eachOf(RESOURCES, amount)
const offered = eachOf(RESOURCES, integer(0, MOST_CARDS_A_SIDE))
const hex = integer(0, HEX_COUNT - 1)

const HAND = {
  /** The number of cards. */
  count: amount,
  /** The number of each resource, or `null` unless the viewer may look at the hand or all of it is `known`. */
  cards: nullable(resources),
  /** The fewest of each resource that even a spectator can be sure of. */
  known: resources,
}
/** A hand of resources, as far as the viewer knows it. */
export interface HiddenResources extends Plain<Shape<typeof HAND>> {}

const SEAT = {
  /** The seat's region, which has the hexes `10 * region` to `10 * region + 9`. */
  region: integer(0, REGION_COUNT - 1),
  /** The seat's points, including the bonus for roads. */
  points: amount,
  /** The seat's resources. */
  hand: having<HiddenResources>(HAND),
  /** The pieces that are not on the map. */
  pool: eachOf(POOL_PIECES, amount),
  /** The basic producers that setup dealt, until they are built. */
  dealt: list(oneOf(BUILDINGS), 0, DEALT_PRODUCERS),
  /** Whether the seat's Market, Port and Sheriff are activated. */
  activated: eachOf(['market', 'port', 'sheriff'], flag),
  /** The cards still to be discarded after a 7. */
  toDiscard: amount,
}
/** One player's place at the table. */
export interface FiefdomSeatView extends Plain<Shape<typeof SEAT>> {}

const PIECE = {
  /** The id of the hex that it is on. */
  hex,
  /** The seat that built it. */
  owner: seat,
  /** The building's name, or the road's shape. */
  piece: oneOf(PIECES),
  /** The side on which a road is laid, or `null` for a building. */
  side: nullable(integer(0, SIDE_COUNT - 1)),
}
/** A building or a road on the map. */
export interface PlacedPiece extends Plain<Shape<typeof PIECE>> {}

export const VIEW_FIELDS = {
  /** What the game is waiting for. */
  phase: oneOf(PHASES),
  /** The round, counted from 1. */
  round: amount,
  /** The seat whose turn it is. Another seat may be the one to act. */
  turn: seat,
  /** Each player's points, hand and pool. */
  seats: bySeat(having<FiefdomSeatView>(SEAT)),
  /** The number of each resource in all hands together. Anyone who has watched the supply knows it. */
  issued: resources,
  /** Every building and road on the map, in the order of their hexes. */
  pieces: list(having<PlacedPiece>(PIECE), 0, HEX_COUNT),
  /** The highwayman's hex, or `null` while he is in the Keep. */
  highwayman: nullable(hex),
  /** The seat that has the bonus for roads. */
  roadBonus: nullable(seat),
  /** The two white dice and the blue one. They stay as they fell until the next roll. */
  dice: list(nullable(integer(1, DIE_FACES)), DICE.length),
  /** Whether the player on turn has rolled in this turn. */
  hasRolled: flag,
  /** Whether the player on turn has built in this turn, which ends trading. */
  hasBuilt: flag,
  /** The number of trade offers that have been opened in this turn. */
  offersMade: amount,
  /** The open offer of the player on turn. It has a `partner` once it is proposed. */
  trade: nullable(having({ give: offered, get: offered, partner: nullable(seat) })),
}

/** A game of Fiefdom as one viewer may know it. */
export interface FiefdomView
  extends BaseView<FiefdomAction, Options, FiefdomEndReason>, Plain<Shape<typeof VIEW_FIELDS>> {
  /** The game's id. */
  game: 'fiefdom'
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

export function view(
  state: State,
  header: ViewHeader<'fiefdom', FiefdomAction, Options, FiefdomEndReason>,
): FiefdomView {
  const { viewer } = header
  const { trade } = state
  return {
    game: header.game,
    rulesVersion: header.rulesVersion,
    viewer,
    options: header.options,
    currentPlayer: header.currentPlayer,
    movers: header.movers,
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
