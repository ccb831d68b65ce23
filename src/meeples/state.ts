import type { Held } from '../core/contract.js'
import { copyGenerator } from '../core/chance/generator.js'
import { copy, mapped, NONE, type SeatIndex } from '../core/util/lists.js'
import { copyOptions } from '../core/rules/options.js'
import {
  bySeat,
  flag,
  indexInto,
  indexOrNone,
  integer,
  list,
  multiset,
  object,
  oneOf,
  satisfying,
  seat,
  seatOrNone,
  type Infer,
  type Shape,
} from '../core/util/schema.js'
import { carry, fixed, type Copy, type CoreState, type DraftOf, type Frozen } from '../core/rules/state.js'
import { isCrowd, type Crowd } from './crowd.js'
import { MOST_PIECES, MOST_ROUNDS, type Options } from './options.js'
import {
  BUILDING_COUNT,
  DIE_FACES,
  EAST,
  FACADES,
  GRAVE_COUNT,
  LOOT_DRAWS,
  MEEPLES,
  MOST_MEEPLES,
  NO_MARQUEE,
  PIECES,
  ROLES,
  SPACES,
  UPGRADED,
  type Purse,
} from './tables.js'

// prettier-ignore
export const PHASES = [
  'station', 'deal', 'claim', 'take', 'place', 'challenge', 'resolve', 'declare', 'build', 'facade', 'discount',
  'bounty', 'draw', 'stash', 'dice', 'reroll', 'second-die', 'over',
] as const
/** What the game is waiting for. `station`, `deal`, `draw`, `dice` and `second-die` are chance steps. */
export type MeeplesPhase = (typeof PHASES)[number]

export const OPEN = 0
export const CLOCKWISE = 1
export const COUNTER_CLOCKWISE = -1
export const NOT_THROWN = 0

/** A count of pieces. The limit only bounds the shape; the invariants count exactly. */
export const pieceCount = integer(0, MOST_PIECES)
const crowd = satisfying<Crowd>(isCrowd, 'the number of a crowd of meeples')
const buildingOrNone = integer(NONE, BUILDING_COUNT - 1)

/** `marquees` are those not yet built. */
const place = object({ gold: pieceCount, stone: pieceCount, bars: pieceCount, marquees: pieceCount })
export type Seat = Frozen<Infer<typeof place>>

/** Pieces that a seat has yet to draw. `loot` marks one Miner's three for the Loot Bag, of which one is stashed. */
const draw = object({ seat, pieces: integer(1, MOST_PIECES), loot: flag })
export type Draw = Frozen<Infer<typeof draw>>

/** Meeples, pieces and facades are indices into their lists, -1 is none, and a crowd of meeples is one number. */
export const STATE_FIELDS = {
  phase: oneOf(PHASES),
  round: integer(1, MOST_ROUNDS),
  turn: seat,
  seats: bySeat(place),

  /** By building: who is inside, the owner of its marquee, and its level. */
  buildings: list(crowd, BUILDING_COUNT),
  owners: fixed(list(seatOrNone, BUILDING_COUNT)),
  levels: fixed(list(integer(NO_MARQUEE, UPGRADED), BUILDING_COUNT)),
  /** By facade: the building that has it. */
  facades: fixed(list(buildingOrNone, FACADES.length)),
  /** By space: who stands there. */
  spaces: list(indexOrNone(MEEPLES), SPACES.length),
  /** The doorways whose meeples have not been resolved, as a set of bits. Skip's doorway is never in it. */
  waiting: integer(0, 2 ** BUILDING_COUNT - 1),
  /** For the west and the east Showdown space. The dice stay until the next Showdown. */
  controllers: fixed(list(seatOrNone, 2)),
  dice: fixed(list(integer(NOT_THROWN, DIE_FACES), 2)),

  saloon: crowd,
  jail: crowd,
  /** In the order of burial. */
  graves: fixed(list(indexInto(MEEPLES), 0, GRAVE_COUNT)),
  /** Shot when the graves were full, or left out of an arranged position. */
  removed: crowd,
  /** By meeple: how many setup has yet to put out. It is an empty list once they are all out. */
  undealt: list(pieceCount, 0, MEEPLES.length),

  /** By piece. */
  bag: list(pieceCount, PIECES.length),
  jailDynamite: pieceCount,
  /** Drawn, and about to explode. */
  litDynamite: pieceCount,
  explodedDynamite: pieceCount,
  /** The gold bars left. */
  bank: pieceCount,

  hand: crowd,
  /** The space of the latest placement or, before the first, the building that was taken. */
  cursor: integer(NONE, EAST),
  direction: integer(COUNTER_CLOCKWISE, CLOCKWISE),

  /** The doorway that is being resolved. */
  site: buildingOrNone,
  /** What the Drifter that is being resolved, or is in the Showdown, was declared. */
  role: indexOrNone(ROLES),
  /** The facade that waits for the Freemason's discount. */
  chosenFacade: indexOrNone(FACADES),
  /** In the order in which they are drawn. */
  draws: list(draw, 0, MOST_MEEPLES),
  /** The pieces drawn so far for the Miner that the Loot Bag is robbing. */
  haul: fixed(multiset(indexInto(PIECES), LOOT_DRAWS)),

  badge: seatOrNone,
  lootBag: seatOrNone,
  poster: fixed(object({ gold: pieceCount, stone: pieceCount })),
}

export interface State extends CoreState<Options>, Frozen<Shape<typeof STATE_FIELDS>> {
  readonly game: 'meeples'
}
export type Draft = DraftOf<State>

/**
 * A game of A Fistful of Meeples, as plain JSON. Only `game`, `version`, `rulesVersion` and `options` are public: read
 * the rest through `view`.
 */
export interface MeeplesState extends Held<State> {}

const copySeat = ({ gold, stone, bars, marquees }: Seat): Seat => ({ gold, stone, bars, marquees })
export const copyPurse = ({ gold, stone }: Readonly<Purse>): Purse => ({ gold, stone })
export const copyDraw = ({ seat, pieces, loot }: Draw): Draw => ({ seat, pieces, loot })

export function copyState(state: State, deep: boolean): Copy<State> {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: carry(state.options, copyOptions, deep),
    rng: copyGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: mapped(state.seats, copySeat),
    buildings: copy(state.buildings),
    owners: carry(state.owners, copy, deep),
    levels: carry(state.levels, copy, deep),
    facades: carry(state.facades, copy, deep),
    spaces: copy(state.spaces),
    waiting: state.waiting,
    controllers: carry(state.controllers, copy, deep),
    dice: carry(state.dice, copy, deep),
    saloon: state.saloon,
    jail: state.jail,
    graves: carry(state.graves, copy, deep),
    removed: state.removed,
    undealt: copy(state.undealt),
    bag: copy(state.bag),
    jailDynamite: state.jailDynamite,
    litDynamite: state.litDynamite,
    explodedDynamite: state.explodedDynamite,
    bank: state.bank,
    hand: state.hand,
    cursor: state.cursor,
    direction: state.direction,
    site: state.site,
    role: state.role,
    chosenFacade: state.chosenFacade,
    draws: mapped(state.draws, copyDraw),
    haul: carry(state.haul, copy, deep),
    badge: state.badge,
    lootBag: state.lootBag,
    poster: carry(state.poster, copyPurse, deep),
  }
}

export function onTurn(state: State): SeatIndex {
  return state.turn
}

export function isInSetup({ phase }: State): boolean {
  return phase === 'station' || phase === 'deal' || phase === 'claim'
}
