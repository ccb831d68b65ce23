import { NONE } from '../core/lists.js'
import type { StateFields } from '../core/rules.js'
import { flag, integer, list, multiset, object, oneOf, satisfying } from '../core/schema.js'
import { isCrowd, type Crowd } from './crowd.js'
import { MOST_ROUNDS } from './options.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, NOT_THROWN, PHASES, type State } from './state.js'
import {
  BUILDING_COUNT,
  DIE_FACES,
  EAST,
  FACADES,
  GRAVE_COUNT,
  LOOT_DRAWS,
  MEEPLES,
  MOST_PLAYERS,
  NO_MARQUEE,
  PIECES,
  ROLES,
  SPACES,
  UPGRADED,
} from './tables.js'

/** More than there is of anything in the box. The invariants count exactly. */
const PLENTY = 100

const amount = integer(0, PLENTY)
const crowd = satisfying<Crowd>(isCrowd, 'the number of a crowd of meeples')
const seat = integer(0, MOST_PLAYERS - 1)
const seatOrNone = integer(NONE, MOST_PLAYERS - 1)
const buildingOrNone = integer(NONE, BUILDING_COUNT - 1)

export const STATE_FIELDS: StateFields<State> = {
  phase: oneOf(PHASES),
  round: integer(1, MOST_ROUNDS),
  turn: seat,
  seats: list(object({ gold: amount, stone: amount, bars: amount, marquees: amount }), 1, MOST_PLAYERS),
  buildings: list(crowd, BUILDING_COUNT),
  owners: list(seatOrNone, BUILDING_COUNT),
  levels: list(integer(NO_MARQUEE, UPGRADED), BUILDING_COUNT),
  facades: list(buildingOrNone, FACADES.length),
  spaces: list(integer(NONE, MEEPLES.length - 1), SPACES.length),
  waiting: integer(0, 2 ** BUILDING_COUNT - 1),
  controllers: list(seatOrNone, 2),
  dice: list(integer(NOT_THROWN, DIE_FACES), 2),
  saloon: crowd,
  jail: crowd,
  graves: list(integer(0, MEEPLES.length - 1), 0, GRAVE_COUNT),
  removed: crowd,
  undealt: list(amount, 0, MEEPLES.length),
  bag: list(amount, PIECES.length),
  jailDynamite: amount,
  litDynamite: amount,
  explodedDynamite: amount,
  bank: amount,
  hand: crowd,
  cursor: integer(NONE, EAST),
  direction: integer(COUNTER_CLOCKWISE, CLOCKWISE),
  site: buildingOrNone,
  role: integer(NONE, ROLES.length - 1),
  chosenFacade: integer(NONE, FACADES.length - 1),
  draws: list(object({ seat, pieces: integer(1, PLENTY), loot: flag }), 0, PLENTY),
  haul: multiset(PIECES.length, LOOT_DRAWS),
  badge: seatOrNone,
  lootBag: seatOrNone,
  poster: object({ gold: amount, stone: amount }),
}
