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
  count: amount,
  /** `null` unless the viewer may look at it, or all of it is `known`. */
  cards: nullable(resources),
  /** The fewest of each resource that even a spectator can be sure of. */
  known: resources,
}
/** A hand of resources, as far as the viewer knows it. */
export interface HiddenResources extends Plain<Shape<typeof HAND>> {}

const SEAT = {
  /** Hexes `10 * region` to `10 * region + 9` are the seat's, unless the game is region-free. */
  region: integer(0, REGION_COUNT - 1),
  /** With the bonus for roads. */
  points: amount,
  hand: having<HiddenResources>(HAND),
  /** The pieces that are not on the map. */
  pool: eachOf(POOL_PIECES, amount),
  /** The basic producers that setup dealt, until they are built. */
  dealt: list(oneOf(BUILDINGS), 0, DEALT_PRODUCERS),
  activated: eachOf(['market', 'port', 'sheriff'], flag),
  /** The cards still to be discarded after a 7. */
  toDiscard: amount,
}
/** One player's place at the table. */
export interface FiefdomSeatView extends Plain<Shape<typeof SEAT>> {}

const PIECE = {
  hex,
  owner: seat,
  piece: oneOf(PIECES),
  /** The side on which a road is laid, or `null` for a building. */
  side: nullable(integer(0, SIDE_COUNT - 1)),
}
/** A building or a road on the map. */
export interface PlacedPiece extends Plain<Shape<typeof PIECE>> {}

export const VIEW_FIELDS = {
  phase: oneOf(PHASES),
  /** From 1. */
  round: amount,
  /** The seat on turn, which is not always the one to move. */
  turn: seat,
  seats: bySeat(having<FiefdomSeatView>(SEAT)),
  /** What all the hands add up to, as anyone who has watched the supply knows. */
  issued: resources,
  /** In the order of their hexes. */
  pieces: list(having<PlacedPiece>(PIECE), 0, HEX_COUNT),
  /** His hex, or `null` in the Keep. */
  highwayman: nullable(hex),
  /** The seat that has the bonus for roads. */
  roadBonus: nullable(seat),
  /** White, white and blue. They stay as they fell until the next roll. */
  dice: list(nullable(integer(1, DIE_FACES)), DICE.length),
  /** What the player on turn has done in this turn. */
  hasRolled: flag,
  hasBuilt: flag,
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
