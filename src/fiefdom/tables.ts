import { deepFreeze } from '../core/util/json.js'
import { byName, mapped, numbersOf, type Index } from '../core/util/lists.js'
import { DIRECTIONS, HEXES, type Hex } from './map.js'

/** A state holds a resource as its index here, and a hand as the number of each. */
export const RESOURCES = ['food', 'cloth', 'stone', 'metal', 'wood'] as const
/** The name of a resource. */
export type Resource = (typeof RESOURCES)[number]
export type ResourceIndex = Index<Resource>
/** A number of each resource. */
export type Resources = Record<Resource, number>

type Cost = { readonly [Name in Resource]?: number | undefined }

export function named(counts: readonly number[]): Resources {
  return { food: counts[0], cloth: counts[1], stone: counts[2], metal: counts[3], wood: counts[4] }
}

export function unnamed({ food = 0, cloth = 0, stone = 0, metal = 0, wood = 0 }: Cost): number[] {
  return [food, cloth, stone, metal, wood]
}

/** The producers are in the order of their resources. */
export const BASIC_PRODUCERS = ['farm', 'pasture', 'quarry', 'mine', 'forester'] as const
const IMPROVED_PRODUCERS = ['mill', 'weaver', 'mason', 'blacksmith', 'carpenter'] as const
export const BUILDINGS = [...BASIC_PRODUCERS, ...IMPROVED_PRODUCERS, 'market', 'port', 'sheriff', 'feature'] as const
/** The name of a building. */
export type Building = (typeof BUILDINGS)[number]
const FIRST_IMPROVED = BUILDINGS.indexOf('mill')
export const MARKET = BUILDINGS.indexOf('market')
export const PORT = BUILDINGS.indexOf('port')
export const SHERIFF = BUILDINGS.indexOf('sheriff')
export const FEATURE = BUILDINGS.indexOf('feature')

export const SHAPES = ['straight', 'curve', 'bend', 'crossroads'] as const
/** How a road is laid. A `curve` and a `bend` come from the same two pieces. */
export type Shape = (typeof SHAPES)[number]

/** What can stand on a hex. A state holds one as its index here. */
export const PIECES = [...BUILDINGS, ...SHAPES] as const
export type PieceIndex = Index<Building | Shape>
export const FIRST_ROAD = BUILDINGS.length

export const POOL_PIECES = [...BUILDINGS, 'straight', 'curved', 'crossroads'] as const
/** A piece as it lies in a player's pool. */
export type PoolPiece = (typeof POOL_PIECES)[number]

export function poolPieceOf(name: Building | Shape): PoolPiece {
  return name === 'curve' || name === 'bend' ? 'curved' : name
}

interface PieceFacts {
  readonly cost: Cost
  /** How many a player's pool has. */
  readonly copies: number
  readonly points: number
  /** How many of its resource it gives when it is activated. */
  readonly produces: number
}

const BASIC = { cost: { stone: 1, wood: 1, cloth: 1, food: 1 }, copies: 1, points: 1, produces: 1 }
const IMPROVED = { cost: { metal: 3, food: 2 }, copies: 1, points: 2, produces: 2 }
const SPECIAL = { cost: { metal: 1, cloth: 1, food: 1 }, copies: 1, points: 1, produces: 0 }
const ROAD = { copies: 2, points: 0, produces: 0 }

export const POOL_FACTS: Readonly<Record<PoolPiece, PieceFacts>> = {
  ...byName(BASIC_PRODUCERS, () => BASIC),
  ...byName(IMPROVED_PRODUCERS, () => IMPROVED),
  market: SPECIAL,
  port: SPECIAL,
  sheriff: SPECIAL,
  feature: { ...SPECIAL, copies: 4 },
  straight: { ...ROAD, cost: { stone: 1, wood: 1 } },
  curved: { ...ROAD, cost: { stone: 2, wood: 2 } },
  crossroads: { ...ROAD, cost: { stone: 3, wood: 3 } },
}

/** Laid on side `s`, which is less than `sides`, a road connects `s` plus each of `connects`. */
export const ROAD_FACTS = {
  straight: { connects: [0, 3], sides: 3 },
  curve: { connects: [0, 2], sides: 6 },
  bend: { connects: [0, 1], sides: 6 },
  crossroads: { connects: [0, 1, 3, 4], sides: 3 },
}

/** By piece. */
export const POOL_INDEX = numbersOf(PIECES, (name) => POOL_PIECES.indexOf(poolPieceOf(name)))
export const POINTS = numbersOf(PIECES, (name) => POOL_FACTS[poolPieceOf(name)].points)
export const PRODUCES = numbersOf(PIECES, (name) => POOL_FACTS[poolPieceOf(name)].produces)
/** By pool piece. */
export const FULL_POOL = numbersOf(POOL_PIECES, (name) => POOL_FACTS[name].copies)
/** By shape. */
export const ROADS = mapped(SHAPES, (name) => ROAD_FACTS[name])

// prettier-ignore
export function namedPool(pool: readonly number[]): Record<PoolPiece, number> {
  return {
    farm: pool[0], pasture: pool[1], quarry: pool[2], mine: pool[3], forester: pool[4],
    mill: pool[5], weaver: pool[6], mason: pool[7], blacksmith: pool[8], carpenter: pool[9],
    market: pool[10], port: pool[11], sheriff: pool[12], feature: pool[13],
    straight: pool[14], curved: pool[15], crossroads: pool[16],
  }
}

// prettier-ignore
export function unnamedPool(pool: Record<PoolPiece, number>): number[] {
  return [
    pool.farm, pool.pasture, pool.quarry, pool.mine, pool.forester,
    pool.mill, pool.weaver, pool.mason, pool.blacksmith, pool.carpenter,
    pool.market, pool.port, pool.sheriff, pool.feature,
    pool.straight, pool.curved, pool.crossroads,
  ]
}

export const isBasic = (piece: PieceIndex): boolean => piece >= 0 && piece < FIRST_IMPROVED
export const isImproved = (piece: PieceIndex): boolean => piece >= FIRST_IMPROVED && piece < MARKET
export const isRoad = (piece: PieceIndex): boolean => piece >= FIRST_ROAD
export const improvedProducerOf = (resource: ResourceIndex): number => FIRST_IMPROVED + resource
export const resourceOf = (producer: PieceIndex): ResourceIndex => producer % RESOURCES.length

export const MOST_PLAYERS = 6
export const STARTING_RESOURCES = 1
export const DEALT_PRODUCERS = 2
export const DICE = ['white', 'white', 'blue'] as const
export const BLUE_DIE = DICE.indexOf('blue')
export const DIE_FACES = 6
export const SEVEN = 7
export const SAFE_HAND = 7
export const MARKET_RATE = 3
export const ACTIVATED_MARKET_RATE = 2
export const MOST_CARDS_A_SIDE = 5
export const ROAD_BONUS = 2

/** The game's published numbers and its map, for apps and bots. */
export interface FiefdomTables {
  /** The names of the five resources. */
  readonly resources: readonly Resource[]
  /** `produces` is what the building gives when it is activated. */
  readonly buildings: Readonly<
    Record<
      Building,
      { readonly cost: Readonly<Resources>; readonly points: number; readonly produces: Readonly<Resources> }
    >
  >
  /** Laid on side `s`, which is less than `sides`, a road connects `s` plus each of `connects`, modulo 6. */
  readonly roads: Readonly<
    Record<Shape, { readonly cost: Readonly<Resources>; readonly connects: readonly number[]; readonly sides: number }>
  >
  /** By id. A hex's dice number is `options.numbering[place]`. The Keep, at (0, 0), has no id. */
  readonly hexes: readonly Hex[]
  /** By side: the axial vector to the next hex. */
  readonly directions: readonly { readonly q: number; readonly r: number }[]
}

/** The game's published numbers and its map, for apps and bots. It is a frozen copy: the rules do not read it. */
export const tables: FiefdomTables = deepFreeze({
  resources: [...RESOURCES],
  buildings: byName(BUILDINGS, (name, building) => ({
    cost: named(unnamed(POOL_FACTS[name].cost)),
    points: POINTS[building],
    produces: named(unnamed({ [RESOURCES[resourceOf(building)]]: PRODUCES[building] })),
  })),
  roads: byName(SHAPES, (name) => ({
    cost: named(unnamed(POOL_FACTS[poolPieceOf(name)].cost)),
    connects: [...ROAD_FACTS[name].connects],
    sides: ROAD_FACTS[name].sides,
  })),
  hexes: HEXES.map((hex) => ({ ...hex })),
  directions: DIRECTIONS.map((vector) => ({ ...vector })),
})
