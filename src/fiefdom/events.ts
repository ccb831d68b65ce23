import { open, secret, type EventOf, type RuleEventOf } from '../core/rules/events.js'
import { amount, eachOf, flag, integer, list, nullable, oneOf, seat } from '../core/util/schema.js'
import { HEX_COUNT, SIDE_COUNT } from './map.js'
import { BUILDINGS, DICE, DIE_FACES, MOST_PLAYERS, PIECES, RESOURCES, SHAPES } from './tables.js'

export const END_REASONS = ['target', 'round-limit', 'stalemate'] as const
/** Why a game of Fiefdom ended. */
export type FiefdomEndReason = (typeof END_REASONS)[number]

const resource = oneOf(RESOURCES)
const resources = eachOf(RESOURCES, amount)
const building = oneOf(BUILDINGS)
const hex = integer(0, HEX_COUNT - 1)

export const EVENTS = {
  /** The game began, and each player holds `hand`. */
  started: open({ players: amount, hand: resources }),
  dealt: open({ seat, building }),
  /** An upgrade has `replaced` a basic producer, which returns to the pool. */
  built: open({ seat, building, hex, replaced: nullable(building), paid: resources }),
  'road-built': open({ seat, shape: oneOf(SHAPES), hex, side: integer(0, SIDE_COUNT - 1), paid: resources }),
  /** The bonus for roads went to this seat, or to nobody. */
  'bonus-moved': open({ seat: nullable(seat) }),
  'turn-started': open({ seat, round: amount }),
  rolled: open({ seat }),
  'die-thrown': open({ die: oneOf(DICE), value: integer(1, DIE_FACES) }),
  /** The hex that the dice name, whether or not anything is on it. */
  'hex-rolled': open({ hex, number: amount }),
  /** `seat` owns the piece. `via` is the hex of the road that activated it, or `null` if the dice did. */
  activated: open({ seat, piece: oneOf(PIECES), hex, via: nullable(hex) }),
  /** The highwayman kept this road from being activated. */
  'road-blocked': open({ hex }),
  produced: open({ seat, hex, resource, amount }),
  /** A 7 was rolled. `discards` is the number of cards that each seat must discard. */
  'seven-rolled': open({ discards: list(amount, 1, MOST_PLAYERS) }),
  discarded: open({ seat, resource }),
  'highwayman-moved': open({ seat, hex, victim: seat, bySheriff: flag }),
  /** No other player has a road. */
  'highwayman-stayed': open({}),
  stole: secret({ seat, victim: seat, resource: nullable(resource) }, (event, viewer) =>
    viewer === event.seat || viewer === event.victim ? event : { ...event, resource: null },
  ),
  banished: open({ seat, hex }),
  /** The seat paid `rate` cards of `give` for one card of `get`. */
  exchanged: open({ seat, give: resource, get: resource, rate: amount }),
  offered: open({ seat, resource }),
  requested: open({ seat, resource }),
  proposed: open({ seat, partner: seat }),
  cancelled: open({ seat }),
  /** The partner accepted the seat's offer. */
  traded: open({ seat, partner: seat, gave: resources, got: resources }),
  declined: open({ seat, partner: seat }),
  /** The seat's Market, Port and Sheriff are no longer activated. */
  'turn-ended': open({ seat }),
  ended: open({ reason: oneOf(END_REASONS) }),
}

/**
 * Something that happened in Fiefdom. A stolen resource that the viewer is not told is `null`.
 *
 * @useDeclaredType
 */
export type FiefdomEvent = EventOf<'fiefdom', typeof EVENTS>
export type RuleEvent = RuleEventOf<typeof EVENTS>
export type Emit = (event: RuleEvent) => void
