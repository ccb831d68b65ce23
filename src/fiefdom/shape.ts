import { NONE } from '../core/lists.js'
import type { StateFields } from '../core/rules.js'
import { flag, integer, list, multiset, nullable, object, oneOf } from '../core/schema.js'
import { HEX_COUNT, SIDE_COUNT } from './map.js'
import { MOST_OFFERS, MOST_ROUNDS } from './options.js'
import { NOT_THROWN, PHASES, type State } from './state.js'
import { DEALT_PRODUCERS, DICE, DIE_FACES, MILL, MOST_PLAYERS, PIECES, POOL_PIECES, RESOURCES } from './tables.js'

/** More than the longest game can produce. The invariants count exactly. */
const PLENTY = 10_000_000

const amount = integer(0, PLENTY)
const resources = list(amount, RESOURCES.length)
const seatOrNone = integer(NONE, MOST_PLAYERS - 1)

export const STATE_FIELDS: StateFields<State> = {
  phase: oneOf(PHASES),
  round: integer(1, MOST_ROUNDS),
  turn: integer(0, MOST_PLAYERS - 1),
  seats: list(
    object({
      hand: resources,
      known: resources,
      pool: list(amount, POOL_PIECES.length),
      dealt: multiset(MILL, DEALT_PRODUCERS),
      points: amount,
      marketActivated: flag,
      portActivated: flag,
      sheriffActivated: flag,
      toDiscard: amount,
    }),
    1,
    MOST_PLAYERS,
  ),
  issued: resources,
  pieces: list(integer(NONE, PIECES.length - 1), HEX_COUNT),
  owners: list(seatOrNone, HEX_COUNT),
  sides: list(integer(NONE, SIDE_COUNT - 1), HEX_COUNT),
  roads: multiset(HEX_COUNT, HEX_COUNT),
  highwayman: integer(NONE, HEX_COUNT - 1),
  roadBonus: seatOrNone,
  dice: list(integer(NOT_THROWN, DIE_FACES), DICE.length),
  hasRolled: flag,
  hasBuilt: flag,
  offersMade: integer(0, MOST_OFFERS),
  trade: nullable(object({ give: resources, get: resources, partner: seatOrNone })),
}
