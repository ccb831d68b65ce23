import type { Building, Resource, Resources, Shape } from './tables.js'

/** Why a game of Fiefdom ended. */
export type FiefdomEndReason = 'target' | 'round-limit'

export type Happening =
  /** Everyone has `hand`. */
  | { type: 'started'; players: number; hand: Resources }
  | { type: 'dealt'; seat: number; building: Building }
  /** An upgrade has `replaced` a basic producer, which returns to the pool. */
  | { type: 'built'; seat: number; building: Building; hex: number; replaced: Building | null; paid: Resources }
  | { type: 'road-built'; seat: number; shape: Shape; hex: number; side: number; paid: Resources }
  /** The bonus for roads went to this seat, or to nobody. */
  | { type: 'bonus-moved'; seat: number | null }
  | { type: 'turn-started'; seat: number; round: number }
  | { type: 'rolled'; seat: number }
  | { type: 'die-thrown'; die: 'white' | 'blue'; value: number }
  /** The hex that the dice name, whether or not anything is on it. */
  | { type: 'hex-rolled'; hex: number; number: number }
  /** `seat` owns the piece. `via` is the hex of the road that activated it, or `null` if the dice did. */
  | { type: 'activated'; seat: number; piece: Building | Shape; hex: number; via: number | null }
  /** The highwayman kept this road from being activated. */
  | { type: 'road-blocked'; hex: number }
  | { type: 'produced'; seat: number; hex: number; resource: Resource; amount: number }
  /** By seat: how many cards it must discard. */
  | { type: 'seven-rolled'; discards: number[] }
  | { type: 'discarded'; seat: number; resource: Resource }
  | { type: 'highwayman-moved'; seat: number; hex: number; victim: number; bySheriff: boolean }
  /** No other player has a road. */
  | { type: 'highwayman-stayed' }
  /** Only the thief and the victim are told the resource. */
  | { type: 'stole'; seat: number; victim: number; resource: Resource | null }
  | { type: 'banished'; seat: number; hex: number }
  /** `rate` of `give` for 1 of `get`. */
  | { type: 'exchanged'; seat: number; give: Resource; get: Resource; rate: number }
  | { type: 'offered'; seat: number; resource: Resource }
  | { type: 'requested'; seat: number; resource: Resource }
  | { type: 'proposed'; seat: number; partner: number }
  | { type: 'cancelled'; seat: number }
  /** The partner accepted the seat's offer. */
  | { type: 'traded'; seat: number; partner: number; gave: Resources; got: Resources }
  | { type: 'declined'; seat: number; partner: number }
  /** The seat's Market, Port and Sheriff are no longer activated. */
  | { type: 'turn-ended'; seat: number }
  | { type: 'ended'; reason: FiefdomEndReason }

/** Something that happened in Fiefdom. A stolen resource that the viewer is not told is `null`. */
export type FiefdomEvent = { game: 'fiefdom' } & Happening

export type Emit = (happening: Happening) => void

export function censor(event: FiefdomEvent, viewer: number | 'spectator'): FiefdomEvent {
  if (event.type !== 'stole' || viewer === event.seat || viewer === event.victim) return event
  return { ...event, resource: null }
}
