import { deepFreeze } from '../core/json.js'
import { NONE, range } from '../core/lists.js'

/** Every meeple's name. A state holds a meeple as its index here. */
// prettier-ignore
export const MEEPLES = [
  'builder', 'miner', 'robber', 'deputy', 'madame',
  'sheriff', 'baron', 'tycoon', 'freemason', 'drifter', 'skip', 'ghost',
] as const
/** The name of a meeple. */
export type Meeple = (typeof MEEPLES)[number]
export const BUILDER = 0
export const MINER = 1
export const ROBBER = 2
export const DEPUTY = 3
export const MADAME = 4
export const SHERIFF = 5
export const BARON = 6
export const TYCOON = 7
export const FREEMASON = 8
export const DRIFTER = 9
export const SKIP = 10
export const GHOST = 11

export const ROLES = ['builder', 'miner', 'robber', 'deputy'] as const
/** What a Drifter can be declared. */
export type Role = (typeof ROLES)[number]

/** What each meeple counts as: a boss is one of its kind in every respect. */
export const KIND = [BUILDER, MINER, ROBBER, DEPUTY, MADAME, DEPUTY, ROBBER, MINER, BUILDER, NONE, NONE, NONE]
/** By kind: its boss. */
export const BOSS_OF = [BUILDER, MINER, ROBBER, DEPUTY].map((kind) => KIND.lastIndexOf(kind))
/** By kind: how many the base game has. */
export const BASE_COUNTS = [21, 6, 5, 4, 1]
/** By kind: its shooting skill, which is also the number of pieces drawn for shooting it. */
export const SKILL = [1, 2, 3, 4]
export const DRIFTER_COUNT = 2
export const DEALT_TO_A_BUILDING = 3

export const PIECES = ['gold', 'stone', 'dynamite'] as const
/** What can come out of the mining bag. */
export type Piece = (typeof PIECES)[number]
export const GOLD = 0
export const STONE = 1
export const DYNAMITE = 2
export const GOLD_COUNT = 36
export const STONE_COUNT = 18
export const DYNAMITE_COUNT = 3

/** An amount of gold and stone. */
export interface Purse {
  gold: number
  stone: number
}

export const BUILDING_COUNT = 12
export const BUILDINGS = range(0, BUILDING_COUNT - 1)
export const CORNERS = [0, 5, 6, 11]
export const CENTRAL = [2, 3, 8, 9]
/** The places that can be taken. A move holds one as its index here. */
export const SOURCES = [...BUILDINGS, 'saloon', 'jail'] as const
/** A building, the Saloon or the Jail. */
export type Source = (typeof SOURCES)[number]
export const SALOON = 12
export const JAIL = 13

/** The west Showdown space. Spaces 0 to 11 are the doorways. */
export const WEST = 12
export const EAST = 13
export const SPACES = range(0, EAST)
const RING = [WEST, 0, 1, 2, 3, 4, 5, EAST, 6, 7, 8, 9, 10, 11]
export const CLOCKWISE_OF = SPACES.map((space) => RING[(RING.indexOf(space) + 1) % RING.length])
export const COUNTER_CLOCKWISE_OF = SPACES.map((space) => CLOCKWISE_OF.indexOf(space))

export const COSTS: readonly Readonly<Purse>[] = BUILDINGS.map((building) => {
  if (CORNERS.includes(building)) return { gold: 0, stone: 3 }
  return CENTRAL.includes(building) ? { gold: 2, stone: 1 } : { gold: 1, stone: 2 }
})

export const MOST_PLAYERS = 4
export const MARQUEE_COUNT = 8
export const GRAVE_COUNT = 6
export const DIE_FACES = 6
export const PRICES = [6, 6, 7, 7, 8, 8]
export const BAR_POINTS = 10
export const BADGE_POINTS = 5

/** A building's level: what its marquee shows. */
export const NO_MARQUEE = 0
export const MARQUEE = 1
export const UPGRADED = 2
/** By level. */
export const MARQUEE_POINTS = [0, 5, 10]
export const MINING_DRAWS = [0, 2, 4]

export const ROBBERY_DRAWS = 2
export const ARREST_DRAWS = 2
export const LURE_DRAWS = 1
export const LOOT_DRAWS = 3
export const BOUNTY_DRAWS = 2
export const TYCOON_DRAWS = 1

/** The four facades. */
export const FACADES = ['dynamite', 'gold', 'stone', 'graveyard'] as const
/** The name of a facade. */
export type Facade = (typeof FACADES)[number]
export const FACADE_POINTS = { dynamite: 4, gold: 2, stone: 3 }

export function isDoorway(space: number): boolean {
  return space < BUILDING_COUNT
}

/** The building across the street. */
export function facing(building: number): number {
  return BUILDING_COUNT - 1 - building
}

/** The game's numbers, for apps and bots. */
export interface MeeplesTables {
  readonly meeples: readonly Meeple[]
  /** What each meeple counts as. A Drifter, Skip and the Ghost have no kind. */
  readonly kinds: Readonly<Record<Meeple, Role | 'madame' | null>>
  /** Shooting skill, which is also the number of pieces drawn for shooting that kind. */
  readonly skills: Readonly<Record<Role, number>>
  /** By building: the cost of a marquee, an upgrade or a facade. */
  readonly costs: readonly Readonly<Purse>[]
  /** The 14 spaces, clockwise. */
  readonly ring: readonly number[]
  readonly barPrices: readonly number[]
  readonly facades: readonly Facade[]
}

/** The game's numbers, for apps and bots. It is a frozen copy: the rules do not read it. */
export const tables: MeeplesTables = deepFreeze({
  meeples: [...MEEPLES],
  kinds: Object.fromEntries(
    MEEPLES.map((name, meeple) => [name, KIND[meeple] === NONE ? null : MEEPLES[KIND[meeple]]]),
  ) as MeeplesTables['kinds'],
  skills: { builder: SKILL[BUILDER], miner: SKILL[MINER], robber: SKILL[ROBBER], deputy: SKILL[DEPUTY] },
  costs: COSTS.map((cost) => ({ ...cost })),
  ring: [...RING],
  barPrices: [...PRICES],
  facades: [...FACADES],
})
