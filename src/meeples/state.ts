import type { Fixed, Mutable } from '../core/contract.js'
import { copy, mapped } from '../core/lists.js'
import { cloneGenerator } from '../core/rng.js'
import type { CoreState } from '../core/rules.js'
import type { Crowd } from './crowd.js'
import { cloneOptions, type MeeplesOptions } from './options.js'
import type { Purse } from './tables.js'

export const VERSION = 1
export const RULES_VERSION = 1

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

export interface Seat extends Readonly<Purse> {
  readonly bars: number
  /** Those not yet built. */
  readonly marquees: number
}

/** Pieces that a seat has yet to draw. */
export interface Draw {
  readonly seat: number
  readonly pieces: number
  /** Whether they are one Miner's three for the Loot Bag, of which one is stashed. */
  readonly loot: boolean
}

/**
 * A game of A Fistful of Meeples, as plain JSON. Only `game`, `version`, `rulesVersion` and `options` are public: read
 * the rest through `view`. Meeples, pieces and facades are indices into their lists, -1 is none, and a crowd of
 * meeples is one number.
 */
export interface MeeplesState extends CoreState<MeeplesOptions> {
  readonly game: 'meeples'
  readonly options: Fixed<MeeplesOptions>
  readonly phase: MeeplesPhase
  readonly round: number
  readonly turn: number
  readonly seats: readonly Seat[]

  /** By building: who is inside, the owner of its marquee, and its level. */
  readonly buildings: readonly Crowd[]
  readonly owners: Fixed<readonly number[]>
  readonly levels: Fixed<readonly number[]>
  /** By facade: the building that has it. */
  readonly facades: Fixed<readonly number[]>
  /** By space: who stands there. */
  readonly spaces: readonly number[]
  /** The doorways whose meeples are yet to be resolved, as a set of bits. Skip's never is. */
  readonly waiting: number
  /** For the west and the east Showdown space. The dice stay until the next Showdown. */
  readonly controllers: readonly number[]
  readonly dice: readonly number[]

  readonly saloon: Crowd
  readonly jail: Crowd
  /** In the order of burial. */
  readonly graves: Fixed<readonly number[]>
  /** Shot when the graves were full. */
  readonly removed: Crowd
  /** By meeple: how many setup has yet to put out. It is an empty list once they are all out. */
  readonly undealt: readonly number[]

  /** By piece. */
  readonly bag: readonly number[]
  readonly jailDynamite: number
  /** Drawn, and about to explode. */
  readonly litDynamite: number
  readonly explodedDynamite: number
  /** The gold bars left. */
  readonly bank: number

  readonly hand: Crowd
  /** Where placing stands: the space of the latest placement, or before any the building that was taken. */
  readonly cursor: number
  readonly direction: number

  /** The doorway that is being resolved. */
  readonly site: number
  /** What the Drifter that is being resolved, or is in the Showdown, was declared. */
  readonly role: number
  /** The facade that waits for the Freemason's discount. */
  readonly chosenFacade: number
  /** In the order in which they are drawn. */
  readonly draws: readonly Draw[]
  /** The pieces drawn so far for the Miner that the Loot Bag is robbing. */
  readonly haul: readonly number[]

  readonly badge: number
  readonly lootBag: number
  readonly poster: Readonly<Purse>
}

export type State = MeeplesState
export type Draft = Mutable<MeeplesState>

const forkSeat = ({ gold, stone, bars, marquees }: Seat): Seat => ({ gold, stone, bars, marquees })
export const cloneDraw = ({ seat, pieces, loot }: Draw): Draw => ({ seat, pieces, loot })

export function fork(state: State): Draft {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: state.options,
    rng: cloneGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: mapped(state.seats, forkSeat),
    buildings: copy(state.buildings),
    owners: state.owners,
    levels: state.levels,
    facades: state.facades,
    spaces: copy(state.spaces),
    waiting: state.waiting,
    controllers: copy(state.controllers),
    dice: copy(state.dice),
    saloon: state.saloon,
    jail: state.jail,
    graves: state.graves,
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
    draws: mapped(state.draws, cloneDraw),
    haul: copy(state.haul),
    badge: state.badge,
    lootBag: state.lootBag,
    poster: { gold: state.poster.gold, stone: state.poster.stone },
  }
}

export function clone(state: State): Draft {
  const own = fork(state)
  own.options = cloneOptions(state.options)
  own.owners = copy(state.owners)
  own.levels = copy(state.levels)
  own.facades = copy(state.facades)
  own.graves = copy(state.graves)
  return own
}

export function onTurn(state: State): number {
  return state.turn
}
