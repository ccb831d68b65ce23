import { readOptions } from '../../core/options.js'
import { flag, integer, list, nullable, oneOf, type Schema } from '../../core/schema.js'
import { OPTION_SPECS } from '../../meeples/options.js'
import { DYNAMITE_COUNT, EAST, GRAVE_COUNT, LOOT_DRAWS, MOST_PLAYERS, WEST } from '../../meeples/tables.js'
import { PIECES, SOURCES, tables } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesEndReason, MeeplesEvent, MeeplesView } from '../../meeples/types.js'
import { amount, die, eachOf, having, headerFields, keysOf, type EventShapes, type Shapes } from '../shapes.js'
import { DECLINED, DRAW_CAUSES, SALOON_CAUSES } from './sentences.js'
import { TASKS } from './status.js'
import { ENDINGS } from './words.js'

/** Those of the base game, and Skip. */
const MOST_MEEPLES = 38
const DUELLISTS = 2

const meeple = oneOf(tables.meeples)
const meeples = list(meeple, 0, MOST_MEEPLES)
const building = integer(0, tables.costs.length - 1)
const space = integer(0, EAST)
const showdownSpace = integer(WEST, EAST)
const role = oneOf(keysOf(tables.skills))
const facade = oneOf(tables.facades)
const piece = oneOf(PIECES)
const purse = eachOf(['gold', 'stone'], amount)
const direction = oneOf(['clockwise', 'counter-clockwise'])
const phase = oneOf(keysOf(TASKS))
const reason = oneOf(keysOf(ENDINGS))

function view(players: number): Schema {
  const seat = integer(0, players - 1)
  const plot = having({ meeples, owner: nullable(seat), upgraded: flag, facade: nullable(facade) })
  return having<Omit<MeeplesView, 'game' | 'options'>>({
    ...headerFields<MeeplesAction, MeeplesEndReason>(players, reason),
    phase,
    round: amount,
    turn: seat,
    seats: list(eachOf(['gold', 'stone', 'bars', 'marquees', 'score'], amount), players),
    buildings: list(plot, tables.costs.length),
    spaces: list(nullable(meeple), tables.ring.length),
    showdown: having({ controllers: list(nullable(seat), DUELLISTS), dice: list(nullable(die), DUELLISTS) }),
    saloon: meeples,
    jail: meeples,
    graves: list(meeple, 0, GRAVE_COUNT),
    removed: meeples,
    undealt: meeples,
    bag: eachOf(PIECES, amount),
    dynamite: eachOf(['jail', 'lit', 'exploded'], integer(0, DYNAMITE_COUNT)),
    bank: list(amount, 0, tables.barPrices.length),
    hand: meeples,
    cursor: nullable(space),
    direction: nullable(direction),
    site: nullable(building),
    role: nullable(role),
    chosenFacade: nullable(facade),
    draws: list(having({ seat, pieces: amount, loot: flag }), 0, MOST_MEEPLES),
    haul: list(piece, 0, LOOT_DRAWS),
    badge: nullable(having({ holder: seat, faceDown: flag })),
    lootBag: nullable(seat),
    poster: purse,
  })
}

const seat = integer(0, MOST_PLAYERS - 1)

const events: EventShapes<MeeplesEvent> = {
  started: { players: amount },
  stationed: { meeple, building },
  dealt: { meeple, building },
  claimed: { seat, building },
  'skip-lay-down': { space },
  'turn-started': { seat, round: amount },
  took: { seat, from: oneOf(SOURCES), meeples },
  'dynamite-released': {},
  placed: { seat, meeple, space },
  crossed: { seat, space },
  challenged: { seat, rival: seat, space: showdownSpace },
  'went-to-saloon': { meeples, cause: oneOf(keysOf(SALOON_CAUSES)) },
  resolving: { seat, meeple, building },
  declared: { seat, role },
  entered: { meeple, building },
  'discount-due': { seat, building },
  built: { seat, building, upgraded: flag, paid: purse },
  'facade-built': { seat, building, facade, paid: purse },
  passed: { seat, declined: oneOf(keysOf(DECLINED)) },
  arrested: { building, meeples },
  lured: { building, meeples },
  fled: { building, meeples },
  'draws-earned': { seat, pieces: amount, cause: oneOf(keysOf(DRAW_CAUSES)) },
  drew: { seat, piece },
  'draws-lost': { seat, pieces: amount },
  exploded: { stoneLost: list(amount, 1, MOST_PLAYERS) },
  'showdown-started': { meeples: list(meeple, DUELLISTS), controllers: list(seat, DUELLISTS) },
  'die-thrown': { space: showdownSpace, value: die },
  rerolled: { seat, space: showdownSpace },
  shot: { meeple, space: showdownSpace, by: seat, buried: flag },
  'badge-taken': { seat, faceDown: flag },
  'loot-bag-taken': { seat },
  'loot-bag-removed': {},
  stashed: { seat, piece: oneOf(['gold', 'stone']) },
  'poster-taken': { seat, gold: amount, stone: amount },
  'bar-bought': { seat, price: amount },
  ended: { reason },
}

/** What the views and events of A Fistful of Meeples look like. */
export const meeplesShapes: Shapes = { options: readOptions('meeples', OPTION_SPECS).schema, view, events }
