import { deepFreeze } from '../core/json.js'
import { filled, range } from '../core/lists.js'
import { DIRECTIONS, HEXES, type Hex } from './map.js'

/** A state holds a resource as its index here, and a hand as the number of each. */
export const RESOURCES = ['food', 'cloth', 'stone', 'metal', 'wood'] as const
/** The name of a resource. */
export type Resource = (typeof RESOURCES)[number]
/** A number of each resource. */
export type Resources = Record<Resource, number>

export function named([food, cloth, stone, metal, wood]: readonly number[]): Resources {
  return { food, cloth, stone, metal, wood }
}

export function unnamed({ food = 0, cloth = 0, stone = 0, metal = 0, wood = 0 }: Partial<Resources>): number[] {
  return [food, cloth, stone, metal, wood]
}

/** The basic producers and the improved ones, each in the order of their resources, and then the rest. */
// prettier-ignore
export const BUILDINGS = [
  'farm', 'pasture', 'quarry', 'mine', 'forester',
  'mill', 'weaver', 'mason', 'blacksmith', 'carpenter',
  'market', 'port', 'sheriff', 'feature',
] as const
/** The name of a building. */
export type Building = (typeof BUILDINGS)[number]
export const FARM = 0
export const MILL = 5
export const MARKET = 10
export const PORT = 11
export const SHERIFF = 12
export const FEATURE = 13

export const SHAPES = ['straight', 'curve', 'bend', 'crossroads'] as const
/** How a road is laid. A `curve` and a `bend` come from the same two pieces. */
export type Shape = (typeof SHAPES)[number]

/** What can stand on a hex. A state holds one as its index here. */
export const PIECES = [...BUILDINGS, ...SHAPES] as const
export const FIRST_ROAD = BUILDINGS.length

export const POOL_PIECES = [...BUILDINGS, 'straight', 'curved', 'crossroads'] as const
/** A piece as it lies in a player's pool. */
export type PoolPiece = (typeof POOL_PIECES)[number]
/** By piece: its index in a pool. */
export const POOL_INDEX = PIECES.map((name) =>
  POOL_PIECES.indexOf(name === 'curve' || name === 'bend' ? 'curved' : name),
)
/** One of each building, but 4 features, and 2 of each road. */
export const FULL_POOL = [...filled(FEATURE, 1), 4, 2, 2, 2]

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

export const isBasic = (piece: number): boolean => piece >= FARM && piece < MILL
export const isImproved = (piece: number): boolean => piece >= MILL && piece < MARKET
export const isRoad = (piece: number): boolean => piece >= FIRST_ROAD
export const resourceOf = (producer: number): number => producer % RESOURCES.length

/** The three rows of buildings, each with the pieces from `first` to `last`. */
export const ROWS = [
  { first: FARM, last: MILL - 1, cost: unnamed({ stone: 1, wood: 1, cloth: 1, food: 1 }), points: 1, produces: 1 },
  { first: MILL, last: MARKET - 1, cost: unnamed({ metal: 3, food: 2 }), points: 2, produces: 2 },
  { first: MARKET, last: FEATURE, cost: unnamed({ metal: 1, cloth: 1, food: 1 }), points: 1, produces: 0 },
]
/** By building. */
export const ROW_OF = ROWS.flatMap((row) => range(row.first, row.last).map(() => row))

/** By shape. Laid on side `s`, which is less than `sides`, a road connects `s` plus each of `connects`. */
export const ROADS = [
  { cost: unnamed({ stone: 1, wood: 1 }), connects: [0, 3], sides: 3 },
  { cost: unnamed({ stone: 2, wood: 2 }), connects: [0, 2], sides: 6 },
  { cost: unnamed({ stone: 2, wood: 2 }), connects: [0, 1], sides: 6 },
  { cost: unnamed({ stone: 3, wood: 3 }), connects: [0, 1, 3, 4], sides: 3 },
]

/** By piece. */
export const COSTS = [...ROW_OF, ...ROADS].map(({ cost }) => cost)

export const MOST_PLAYERS = 6
export const STARTING_RESOURCES = 1
export const DEALT_PRODUCERS = 2
export const DICE = ['white', 'white', 'blue'] as const
export const DIE_FACES = 6
export const SEVEN = 7
export const SAFE_HAND = 7
export const MARKET_RATE = 3
export const ACTIVATED_MARKET_RATE = 2
export const MOST_CARDS_A_SIDE = 5
export const ROAD_BONUS = 2

/** The game's numbers and map, for apps and bots. */
export interface FiefdomTables {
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

/** The game's numbers and map, for apps and bots. It is a frozen copy: the rules do not read it. */
export const tables: FiefdomTables = deepFreeze({
  resources: [...RESOURCES],
  buildings: Object.fromEntries(
    ROW_OF.map(({ cost, points, produces }, building) => {
      const output = RESOURCES.map((_, resource) => (resource === resourceOf(building) ? produces : 0))
      return [BUILDINGS[building], { cost: named(cost), points, produces: named(output) }]
    }),
  ) as FiefdomTables['buildings'],
  roads: Object.fromEntries(
    ROADS.map(({ cost, connects, sides }, shape) => [
      SHAPES[shape],
      { cost: named(cost), connects: [...connects], sides },
    ]),
  ) as Record<Shape, FiefdomTables['roads'][Shape] & { connects: number[] }>,
  hexes: HEXES.map((hex) => ({ ...hex })),
  directions: DIRECTIONS.map((vector) => ({ ...vector })),
})
