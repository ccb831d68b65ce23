import { readOptions } from '../../core/options.js'
import { flag, integer, list, nullable, oneOf, type Schema } from '../../core/schema.js'
import { OPTION_SPECS } from '../../fiefdom/options.js'
import { DEALT_PRODUCERS, DICE, MOST_CARDS_A_SIDE, MOST_PLAYERS, tables } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomEndReason, FiefdomEvent, FiefdomView } from '../../fiefdom/types.js'
import { amount, die, eachOf, having, headerFields, keysOf, type EventShapes, type Shapes } from '../shapes.js'
import { TASKS } from './status.js'
import { ENDINGS, POOL_PIECES } from './words.js'

const resource = oneOf(tables.resources)
const resources = eachOf(tables.resources, amount)
const offered = eachOf(tables.resources, integer(0, MOST_CARDS_A_SIDE))
const building = oneOf(keysOf(tables.buildings))
const shape = oneOf(keysOf(tables.roads))
const piece = oneOf([...keysOf(tables.buildings), ...keysOf(tables.roads)])
const hex = integer(0, tables.hexes.length - 1)
const side = integer(0, tables.directions.length - 1)
const phase = oneOf(keysOf(TASKS))
const reason = oneOf(keysOf(ENDINGS))

const place = having({
  region: integer(0, MOST_PLAYERS - 1),
  points: amount,
  hand: having({ count: amount, cards: nullable(resources), known: resources }),
  pool: eachOf(POOL_PIECES, amount),
  dealt: list(building, 0, DEALT_PRODUCERS),
  activated: eachOf(['market', 'port', 'sheriff'], flag),
  toDiscard: amount,
})

function view(players: number): Schema {
  const seat = integer(0, players - 1)
  return having<Omit<FiefdomView, 'game' | 'options'>>({
    ...headerFields<FiefdomAction, FiefdomEndReason>(players, reason),
    phase,
    round: amount,
    turn: seat,
    seats: list(place, players),
    issued: resources,
    pieces: list(having({ hex, owner: seat, piece, side: nullable(side) }), 0, tables.hexes.length),
    highwayman: nullable(hex),
    roadBonus: nullable(seat),
    dice: list(nullable(die), DICE.length),
    hasRolled: flag,
    hasBuilt: flag,
    offersMade: amount,
    trade: nullable(having({ give: offered, get: offered, partner: nullable(seat) })),
  })
}

const seat = integer(0, MOST_PLAYERS - 1)

const events: EventShapes<FiefdomEvent> = {
  started: { players: amount, hand: resources },
  dealt: { seat, building },
  built: { seat, building, hex, replaced: nullable(building), paid: resources },
  'road-built': { seat, shape, hex, side, paid: resources },
  'bonus-moved': { seat: nullable(seat) },
  'turn-started': { seat, round: amount },
  rolled: { seat },
  'die-thrown': { die: oneOf(['white', 'blue']), value: die },
  'hex-rolled': { hex, number: amount },
  activated: { seat, piece, hex, via: nullable(hex) },
  'road-blocked': { hex },
  produced: { seat, hex, resource, amount },
  'seven-rolled': { discards: list(amount, 1, MOST_PLAYERS) },
  discarded: { seat, resource },
  'highwayman-moved': { seat, hex, victim: seat, bySheriff: flag },
  'highwayman-stayed': {},
  stole: { seat, victim: seat, resource: nullable(resource) },
  banished: { seat, hex },
  exchanged: { seat, give: resource, get: resource, rate: amount },
  offered: { seat, resource },
  requested: { seat, resource },
  proposed: { seat, partner: seat },
  cancelled: { seat },
  traded: { seat, partner: seat, gave: resources, got: resources },
  declined: { seat, partner: seat },
  'turn-ended': { seat },
  ended: { reason },
}

/** What the views and events of Fiefdom look like. */
export const fiefdomShapes: Shapes = { options: readOptions('fiefdom', OPTION_SPECS).schema, view, events }
