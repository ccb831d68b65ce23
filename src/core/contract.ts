// The values that all games share: states, views, results and records. `game.ts` has the functions.
import type { Plain } from './util/lists.js'

/** A string or a safe integer that decides all of a game's chance. `42` and `'42'` are the same seed. */
export type Seed = string | number

/** A random number generator. Like `Math.random`, it returns numbers from 0 up to, but not including, 1. */
export type Rng = () => number

/** Who acts: a seat, numbered from 0, or chance. */
export type Mover = number | 'chance'

/** Who a view is for: a seat, a `'spectator'` who sees no secrets, or the `'referee'` who sees them all. */
export type Viewer = number | 'spectator' | 'referee'

/**
 * Where dice and card draws come from.
 *
 * - `'secure'`: a generator that players cannot predict without the seed.
 * - `'seeded'`: a faster generator for simulations, which can be predicted from its output.
 * - `'manual'`: no generator. The caller applies each outcome as an action.
 */
export type ChanceMode = 'seeded' | 'secure' | 'manual'

declare const FIXED: unique symbol

/** A part of a state that the rules replace rather than edit, so that successive states can share it. */
export type Fixed<T> = T & { readonly [FIXED]?: true }

declare const SHARED: unique symbol

/** A private copy of a state, as `clone` returns it, which may be changed in place. */
export type Mutable<T> = {
  -readonly [Key in keyof T]: Key extends typeof SHARED
    ? false
    : T[Key] extends number
      ? T[Key]
      : typeof FIXED extends keyof T[Key]
        ? T[Key]
        : Mutable<T[Key]>
}

type Assignable<T> = T extends number
  ? Plain<T>
  : T extends readonly (infer Item)[]
    ? Assignable<Item>[]
    : { readonly [Key in keyof T as Exclude<Key, symbol>]: Assignable<T[Key]> }

/**
 * A state as callers hold it. Its lists are not typed as read-only, because it must be assignable to an immer draft.
 * The `SHARED` key exists only in the type, where it keeps a state that may be shared from passing for a `Mutable` one.
 */
export type Held<State> = { readonly [Key in keyof State]: Assignable<State[Key]> } & { readonly [SHARED]?: boolean }

/** The options that every game has. */
export type BaseOptions = {
  /** The number of players. */
  readonly players: number
  /** Where dice and card draws come from. */
  readonly chance: ChanceMode
}

/** Options as a caller gives them: any may be left out or `undefined`. */
export type OptionsInput<Options> = { readonly [Name in keyof Options]?: Options[Name] | undefined }

/** One option's allowed values, default and description. */
export type OptionSpec = { readonly description: string } & (
  | { readonly type: 'boolean'; readonly values: readonly boolean[]; readonly default: boolean }
  | { readonly type: 'choice'; readonly values: readonly (string | number)[]; readonly default: string | number }
  /** All of `values`, in any order. */
  | { readonly type: 'permutation'; readonly values: readonly number[]; readonly default: readonly number[] }
  /** A seat: from `min` to `max`, and less than `players`. */
  | { readonly type: 'seat'; readonly min: number; readonly max: number; readonly default: number }
  | {
      readonly type: 'integer'
      readonly min: number
      readonly max: number
      readonly default: number
      /** The default for each number of players, where it depends on that. */
      readonly defaultByPlayers?: Readonly<Record<number, number>>
    }
)

/** One house rule's allowed values, default and description. */
export type HouseRuleSpec =
  | OptionSpec
  /** `length` whole numbers from `min` to `max`. If `rising`, none is less than the one before. */
  | {
      readonly type: 'list'
      readonly length: number
      readonly min: number
      readonly max: number
      readonly rising: boolean
      readonly default: readonly number[]
      readonly description: string
    }
  /** An object with any of the `entries`. */
  | {
      readonly type: 'table'
      readonly entries: Readonly<Record<string, HouseRuleSpec>>
      readonly default: Readonly<Record<string, never>>
      readonly description: string
    }

/** The public fields of every state. Read the rest through a view. */
export interface BaseState<Options = BaseOptions> {
  /** The game's id. */
  readonly game: string
  /** The version of the state's format. */
  readonly version: number
  /** The version of the rules that this game is played by. */
  readonly rulesVersion: number
  /** Every option, with the defaults filled in. */
  readonly options: Options
}

/** What every action has. */
export interface BaseAction {
  /** The kind of action. It is the first word of the notation. */
  readonly type: string
}

/** What every event has. */
export interface BaseEvent {
  /** The game's id. */
  game: string
  /** The kind of event. */
  type: string
}

/** How a game ended. */
export interface Result<Reason extends string = string> {
  /** Each seat's final score. */
  scores: number[]
  /** Each seat's place, from 1. Ties share a place: 1, 1, 3. */
  ranks: number[]
  /** The seats that rank first. */
  winners: number[]
  /** Why the game ended. */
  reason: Reason
  /** Whether a limit on rounds cut the game short. */
  truncated: boolean
}

/** What every view has. */
export interface BaseView<Action = BaseAction, Options = BaseOptions, Reason extends string = string> {
  /** The game's id. */
  game: string
  /** The version of the rules that this game is played by. */
  rulesVersion: number
  /** Who this view is for. */
  viewer: Viewer
  /** Every option, with the defaults filled in. */
  options: Options
  /** Who is to act, or `null` when the game is over. */
  currentPlayer: Mover | null
  /** Everyone who may act now, with `currentPlayer` first. */
  movers: Mover[]
  /** The viewer's legal actions. The list is empty unless the viewer is one of the movers. */
  legalActions: Action[]
  /** How the game ended, or `null` while it goes on. */
  result: Result<Reason> | null
}

/** One seat's score: its parts by name, and their `total`. */
export type ScoreBreakdown = { total: number } & Record<string, number>

/** One thing that chance may do, and how likely it is. */
export interface ChanceOutcome<Action> {
  /** The outcome, as an action for `apply`. */
  action: Action
  /** Its probability, above 0 and up to 1. */
  probability: number
}

/** What `step` returns. */
export interface StepResult<State, Event> {
  /** The new state, frozen. If the input also came from `step`, the two share every part that did not change. */
  state: State
  /** Everything that happened, secrets included. Pass the events through `viewEvents` before you send them. */
  events: Event[]
  /** Whether the last action led to chance or opened another's secret, so that undoing it would be unfair. */
  revealed: boolean
}

/** A game saved as its seed, options and actions. Whoever holds a record can work out every secret of that game. */
export interface GameRecord<Options = BaseOptions & Record<string, unknown>> {
  /** Marks the JSON as a record. */
  format: 'tabletop-rules/record'
  /** The version of the record's format. */
  version: number
  /** The game's id. */
  game: string
  /** The version of the rules that the game was played by. */
  rulesVersion: number
  /** The seed, as a string. */
  seed: string
  /** Every option, with the defaults filled in. */
  options: Options
  /** The state that the actions begin from, if it is not the initial state of the seed. */
  start?: BaseState<Options>
  /** An app's own data about the game, such as who sat where. The library keeps it and never reads it. */
  meta?: Record<string, unknown>
  /** The actions in the notation. One may start with its seat, as in `2: load apple`; the rest are `currentPlayer`'s. */
  actions: string[]
}

/** A named part of an observation. */
export interface ObservationSlice {
  /** The name, which is unique within a game. */
  readonly name: string
  /** The index of its first number. */
  readonly offset: number
  /** How many numbers it has. */
  readonly size: number
  /** What the numbers mean. */
  readonly description: string
}

/** Limits that no game with some options passes. They are safe rather than tight. */
export interface Bounds {
  /** No seat scores less. */
  minScore: number
  /** No seat scores more. */
  maxScore: number
  /** The players take no more actions than this in all. */
  maxActions: number
}
