import type { Mutable } from '../core/contract.js'
import { copy, mapped } from '../core/lists.js'
import { cloneGenerator } from '../core/rng.js'
import type { CoreState } from '../core/rules.js'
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
 * the rest through `view`. Meeples, pieces and facades are indices into their lists, and -1 is none.
 */
export interface MeeplesState extends CoreState<MeeplesOptions> {
  readonly game: 'meeples'
  readonly phase: MeeplesPhase
  readonly round: number
  readonly turn: number
  readonly seats: readonly Seat[]

  /** By building: who is inside, the owner of its marquee, and its level. */
  readonly buildings: readonly (readonly number[])[]
  readonly owners: readonly number[]
  readonly levels: readonly number[]
  /** By facade: the building that has it. */
  readonly facades: readonly number[]
  /** By space: who stands there. */
  readonly spaces: readonly number[]
  /** For the west and the east Showdown space. The dice stay until the next Showdown. */
  readonly controllers: readonly number[]
  readonly dice: readonly number[]

  readonly saloon: readonly number[]
  readonly jail: readonly number[]
  /** In the order of burial. */
  readonly graves: readonly number[]
  /** Shot when the graves were full. */
  readonly removed: readonly number[]
  /** By meeple: how many setup has yet to put out. */
  readonly undealt: readonly number[]

  /** By piece. */
  readonly bag: readonly number[]
  readonly jailDynamite: number
  /** Drawn, and about to explode. */
  readonly litDynamite: number
  readonly explodedDynamite: number
  /** The gold bars left. */
  readonly bank: number

  readonly hand: readonly number[]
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

const cloneSeat = ({ gold, stone, bars, marquees }: Seat): Seat => ({ gold, stone, bars, marquees })
export const cloneDraw = ({ seat, pieces, loot }: Draw): Draw => ({ seat, pieces, loot })

export function clone(state: State): Draft {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: cloneOptions(state.options),
    rng: cloneGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: mapped(state.seats, cloneSeat),
    buildings: mapped(state.buildings, copy),
    owners: copy(state.owners),
    levels: copy(state.levels),
    facades: copy(state.facades),
    spaces: copy(state.spaces),
    controllers: copy(state.controllers),
    dice: copy(state.dice),
    saloon: copy(state.saloon),
    jail: copy(state.jail),
    graves: copy(state.graves),
    removed: copy(state.removed),
    undealt: copy(state.undealt),
    bag: copy(state.bag),
    jailDynamite: state.jailDynamite,
    litDynamite: state.litDynamite,
    explodedDynamite: state.explodedDynamite,
    bank: state.bank,
    hand: copy(state.hand),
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

export function onTurn(state: State): number {
  return state.turn
}
