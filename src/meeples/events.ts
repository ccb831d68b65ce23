import { open, type EventOf, type RuleEventOf } from '../core/rules/events.js'
import { amount, eachOf, flag, integer, list, nullable, oneOf, seat, type Infer } from '../core/util/schema.js'
import {
  BUILDING_COUNT,
  DIE_FACES,
  EAST,
  FACADES,
  MEEPLES,
  MOST_MEEPLES,
  MOST_PLAYERS,
  PIECES,
  ROLES,
  SOURCES,
  WEST,
} from './tables.js'

export const END_REASONS = ['bank', 'graveyard', 'dynamite', 'round-limit'] as const
/** Why a game of A Fistful of Meeples ended. */
export type MeeplesEndReason = (typeof END_REASONS)[number]

const meeple = oneOf(MEEPLES)
const meeples = list(meeple, 0, MOST_MEEPLES)
const building = integer(0, BUILDING_COUNT - 1)
const space = integer(0, EAST)
const showdownSpace = integer(WEST, EAST)
const paid = eachOf(['gold', 'stone'], amount)
const drawCause = oneOf(['mining', 'robbery', 'loot', 'arrest', 'bounty', 'lure', 'showdown'])
export type DrawCause = Infer<typeof drawCause>

export const EVENTS = {
  started: open({ players: amount }),
  stationed: open({ meeple, building }),
  dealt: open({ meeple, building }),
  claimed: open({ seat, building }),
  'skip-lay-down': open({ space }),
  'turn-started': open({ seat, round: amount }),
  took: open({ seat, from: oneOf(SOURCES), meeples }),
  /** One dynamite went from the Jail into the bag. */
  'dynamite-released': open({}),
  placed: open({ seat, meeple, space }),
  crossed: open({ seat, space }),
  challenged: open({ seat, rival: seat, space: showdownSpace }),
  'went-to-saloon': open({ meeples, cause: oneOf(['never-duels', 'no-room', 'won']) }),
  resolving: open({ seat, meeple, building }),
  declared: open({ seat, role: oneOf(ROLES) }),
  entered: open({ meeple, building }),
  /** The seat chose to build with the Freemason, and must name the discount. `facade` is `null` for a marquee. */
  'discount-due': open({ seat, building, facade: nullable(oneOf(FACADES)) }),
  built: open({ seat, building, upgraded: flag, paid }),
  'facade-built': open({ seat, building, facade: oneOf(FACADES), paid }),
  passed: open({ seat, declined: oneOf(['build', 'facade', 'reroll', 'bounty']) }),
  arrested: open({ building, meeples }),
  lured: open({ building, meeples }),
  /** The Ghost drove these into the hand of the player on turn. */
  fled: open({ building, meeples }),
  'draws-earned': open({ seat, pieces: amount, cause: drawCause }),
  drew: open({ seat, piece: oneOf(PIECES) }),
  /** The bag was empty. */
  'draws-lost': open({ seat, pieces: amount }),
  /** A dynamite exploded. `stoneLost` is the stone that each seat lost. */
  exploded: open({ stoneLost: list(amount, 1, MOST_PLAYERS) }),
  /** Both lists are for the west and the east space. */
  'showdown-started': open({ meeples: list(meeple, 2), controllers: list(seat, 2) }),
  'die-thrown': open({ space: showdownSpace, value: integer(1, DIE_FACES) }),
  rerolled: open({ seat, space: showdownSpace }),
  /** The final dice. The first three lists are for the west and the east space, and `shot` has the spaces that lost. */
  'showdown-decided': open({
    meeples: list(meeple, 2),
    controllers: list(seat, 2),
    dice: list(integer(1, DIE_FACES), 2),
    shot: list(showdownSpace, 1, 2),
  }),
  /** `by` is the opposing controller. A meeple that is not `buried` leaves the game. */
  shot: open({ meeple, space: showdownSpace, by: seat, buried: flag }),
  'badge-taken': open({ seat, faceDown: flag }),
  'loot-bag-taken': open({ seat }),
  'loot-bag-removed': open({}),
  stashed: open({ seat, piece: oneOf(['gold', 'stone']) }),
  'poster-taken': open({ seat, gold: amount, stone: amount }),
  'bar-bought': open({ seat, price: amount }),
  ended: open({ reason: oneOf(END_REASONS) }),
}

/**
 * Something that happened in A Fistful of Meeples. The game has no secrets, so everyone is told all of it.
 *
 * @useDeclaredType
 */
export type MeeplesEvent = EventOf<'meeples', typeof EVENTS>
export type RuleEvent = RuleEventOf<typeof EVENTS>
export type Emit = (event: RuleEvent) => void
