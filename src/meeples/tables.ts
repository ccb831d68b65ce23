import { deepFreeze } from '../core/util/json.js'
import { indexOf, numbersOf, range, type Index } from '../core/util/lists.js'

/** Every meeple's name. A state holds a meeple as its index here. */
// prettier-ignore
export const MEEPLES = [
  'builder', 'miner', 'robber', 'deputy', 'madame',
  'sheriff', 'baron', 'tycoon', 'freemason', 'drifter', 'skip', 'ghost',
] as const
/** The name of a meeple. */
export type Meeple = (typeof MEEPLES)[number]
export type MeepleIndex = Index<Meeple>
export const BUILDER = MEEPLES.indexOf('builder')
export const MINER = MEEPLES.indexOf('miner')
export const ROBBER = MEEPLES.indexOf('robber')
export const DEPUTY = MEEPLES.indexOf('deputy')
export const MADAME = MEEPLES.indexOf('madame')
export const SHERIFF = MEEPLES.indexOf('sheriff')
export const BARON = MEEPLES.indexOf('baron')
export const TYCOON = MEEPLES.indexOf('tycoon')
export const FREEMASON = MEEPLES.indexOf('freemason')
export const DRIFTER = MEEPLES.indexOf('drifter')
export const SKIP = MEEPLES.indexOf('skip')
export const GHOST = MEEPLES.indexOf('ghost')

export const ROLES = ['builder', 'miner', 'robber', 'deputy'] as const
/** What a Drifter can be declared. */
export type Role = (typeof ROLES)[number]

/** What each meeple counts as: a boss is one of its kind in every respect. */
// prettier-ignore
const KINDS: MeeplesTables['kinds'] = {
  builder: 'builder', miner: 'miner', robber: 'robber', deputy: 'deputy', madame: 'madame',
  sheriff: 'deputy', baron: 'robber', tycoon: 'miner', freemason: 'builder',
  drifter: null, skip: null, ghost: null,
}
const BOSSES = { builder: 'freemason', miner: 'tycoon', robber: 'baron', deputy: 'sheriff' } as const
/** How many the base game has. */
const COUNTS: Partial<Record<Meeple, number>> = { builder: 21, miner: 6, robber: 5, deputy: 4, madame: 1 }
/** Shooting skill, which is also the number of pieces drawn for shooting that kind. */
const SKILLS = { builder: 1, miner: 2, robber: 3, deputy: 4 }

/** By meeple. */
export const KIND = numbersOf(MEEPLES, (name) => indexOf(MEEPLES, KINDS[name]))
export const BASE_COUNTS = numbersOf(MEEPLES, (name) => COUNTS[name] ?? 0)
/** By kind. */
export const BOSS_OF = numbersOf(ROLES, (kind) => MEEPLES.indexOf(BOSSES[kind]))
export const SKILL = numbersOf(ROLES, (kind) => SKILLS[kind])
/** The meeples of the base game, and Skip. */
export const MOST_MEEPLES = BASE_COUNTS.reduce((total, count) => total + count, 1)
export const DRIFTER_COUNT = 2
export const DEALT_TO_A_BUILDING = 3

export const PIECES = ['gold', 'stone', 'dynamite'] as const
/** What can come out of the mining bag. */
export type Piece = (typeof PIECES)[number]
export const GOLD = PIECES.indexOf('gold')
export const STONE = PIECES.indexOf('stone')
export const DYNAMITE = PIECES.indexOf('dynamite')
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
/** The places that can be taken. A rule action holds one as its index here. */
export const SOURCES = [...BUILDINGS, 'saloon', 'jail'] as const
/** A building, the Saloon or the Jail. */
export type Source = (typeof SOURCES)[number]
export const SALOON = SOURCES.indexOf('saloon')
export const JAIL = SOURCES.indexOf('jail')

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
export const BAR_COUNT = PRICES.length
export const BAR_POINTS = 10
export const BADGE_POINTS = 5

/** A building's level: what its marquee shows. */
const LEVELS = ['none', 'marquee', 'upgraded'] as const
const LEVEL_FACTS = {
  none: { points: 0, miningDraws: 0 },
  marquee: { points: 5, miningDraws: 2 },
  upgraded: { points: 10, miningDraws: 4 },
}
export const NO_MARQUEE = LEVELS.indexOf('none')
export const MARQUEE = LEVELS.indexOf('marquee')
export const UPGRADED = LEVELS.indexOf('upgraded')
/** By level. */
export const MARQUEE_POINTS = numbersOf(LEVELS, (level) => LEVEL_FACTS[level].points)
export const MINING_DRAWS = numbersOf(LEVELS, (level) => LEVEL_FACTS[level].miningDraws)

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

/** The game's published numbers, for apps and bots. */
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

/** The game's published numbers, for apps and bots. It is a frozen copy: the rules do not read it. */
export const tables: MeeplesTables = deepFreeze({
  meeples: [...MEEPLES],
  kinds: { ...KINDS },
  skills: { ...SKILLS },
  costs: COSTS.map((cost) => ({ ...cost })),
  ring: [...RING],
  barPrices: [...PRICES],
  facades: [...FACADES],
})
