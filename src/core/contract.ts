import type { Refusal } from './errors.js'
import type { Plain } from './lists.js'

/** What a game starts from. `42` and `'42'` are the same seed. */
export type Seed = string | number

/** A source of numbers from 0 up to, but not including, 1. */
export type Rng = () => number

/** Who moves: a seat, numbered from 0, or chance. */
export type Mover = number | 'chance'

/** Who looks: a seat, someone with no secrets of their own, or someone who sees them all. */
export type Viewer = number | 'spectator' | 'referee'

/** Who resolves chance: a fast generator in the state, one there that players cannot predict, or the caller. */
export type ChanceMode = 'seeded' | 'secure' | 'manual'

declare const FIXED: unique symbol

/** A part of a state that the rules replace and never change, so that the states of one game can share it. */
export type Fixed<T> = T & { readonly [FIXED]?: true }

declare const SHARED: unique symbol

/** A private copy of `T`, which the rules may change. */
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
 * A state as callers hold it. Its lists are not typed as read-only, or it could not be assigned to an immer draft. The
 * mark exists only as a type: it tells a state that may be shared from a `Mutable` one.
 */
export type Held<State> = { readonly [Key in keyof State]: Assignable<State[Key]> } & { readonly [SHARED]?: boolean }

/** The options that every game has. */
export type BaseOptions = { readonly players: number; readonly chance: ChanceMode }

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
  readonly game: string
  /** The version of the state's format. */
  readonly version: number
  readonly rulesVersion: number
  readonly options: Options
}

/** What every action has. */
export interface BaseAction {
  readonly type: string
}

/** What every event has. */
export interface BaseEvent {
  game: string
  type: string
}

/** How a game ended. */
export interface Result<Reason extends string = string> {
  scores: number[]
  /** Each seat's place, from 1. Ties share a place: 1, 1, 3. */
  ranks: number[]
  /** The seats that rank first. */
  winners: number[]
  reason: Reason
  /** Whether a limit on rounds cut the game short. */
  truncated: boolean
}

/** What every view has. */
export interface BaseView<Action = BaseAction, Options = BaseOptions, Reason extends string = string> {
  game: string
  viewer: Viewer
  options: Options
  currentPlayer: Mover | null
  /** All who may act now. A user's own game may leave it out. */
  movers?: Mover[]
  /** The viewer's legal actions: empty unless the viewer is one of the movers. */
  legalActions: Action[]
  result: Result<Reason> | null
}

/** What every view of one of our games has. */
export interface FullView<Action, Options, Reason extends string> extends BaseView<Action, Options, Reason> {
  /** All who may act now, with `currentPlayer` first. */
  movers: Mover[]
}

/** One seat's score: its parts by name, and their `total`. */
export type ScoreBreakdown = { total: number } & Record<string, number>

/** One thing that chance may do, and how likely it is. */
export interface ChanceOutcome<Action> {
  action: Action
  probability: number
}

/** What `step` gives. */
export interface StepResult<State, Event> {
  /** Frozen, and sharing what did not change with the state before, if `step` gave that one too. */
  state: State
  /** Everything that happened, secrets included: pass them through `viewEvents` before sending them. */
  events: Event[]
  /** Whether the last action led to chance or opened another's secret, so that undoing it would be unfair. */
  revealed: boolean
}

/** A game as its seed, options and actions. Whoever holds it can work out every secret. */
export interface GameRecord<Options = BaseOptions & Record<string, unknown>> {
  format: 'tabletop-rules/record'
  version: number
  game: string
  rulesVersion: number
  seed: string
  options: Options
  /** The state that the actions begin from, if it is not the one that the seed deals. */
  start?: BaseState<Options>
  /** In the notation. One that is not `currentPlayer`'s starts with its seat: `2: load apple`. */
  actions: string[]
}

/** A named part of an observation: `size` numbers from `offset` on. */
export interface ObservationSlice {
  readonly name: string
  readonly offset: number
  readonly size: number
  readonly description: string
}

/** The members that our games have, and that a user's own game may leave out. */
export interface FurtherMembers<State, Action, View> {
  /** Each house rule's allowed values, default and description, as JSON. They go under the option `house`. */
  readonly houseRuleSpecs: Readonly<Record<string, HouseRuleSpec>>
  /** All who may act now, with `currentPlayer` first. Empty when the game is over. */
  movers(this: void, state: State): Mover[]
  /** Sets up a position: `edit` changes a draft of the referee's view, and what follows is worked out again. */
  arrange(this: void, state: State, edit: (table: View) => unknown): State
  /** The view after `step` with this list, or `null` if its last action reveals. Throws what `step` would. */
  preview(this: void, view: View, actions: readonly Action[]): View | null
}

/** A game. Its members are plain functions that work detached from it. */
export interface Game<State, Action, View, Event, Options, Breakdown = ScoreBreakdown> extends Partial<
  FurtherMembers<State, Action, View>
> {
  /** The game's name in states, views and records. */
  readonly id: string
  /** Raised when a ruling changes. */
  readonly rulesVersion: number
  /** Each option's allowed values, default and description, as JSON. */
  readonly optionSpecs: { readonly [Name in keyof Options]: OptionSpec }
  /** Starts a game. The seed is a string or a safe integer. */
  initialState(this: void, seed: Seed, options?: OptionsInput<Options>): State
  /** Every action that `apply` accepts, in id order. Empty only when the game is over. */
  legalActions(this: void, state: State): Action[]
  /** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
  apply(this: void, state: State, action: Action): State
  /** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
  whyIllegal(this: void, state: State, action: unknown): Refusal | null
  /** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
  currentPlayer(this: void, state: State): Mover | null
  /** Whether the game is over. */
  isTerminal(this: void, state: State): boolean
  /** Each seat's score if the game ended now. It may rest on secrets. */
  scores(this: void, state: State): number[]
  /** What each seat's score is made of. It may rest on secrets. */
  scoreBreakdown(this: void, state: State): Breakdown[]
  /** How the game ended, or `null` while it goes on. */
  result(this: void, state: State): Result | null
  /** An action in the notation: its type, then its field values. */
  formatAction(this: void, action: Action): string
  /** Reads the notation, forgiving letter case and extra spaces. */
  parseAction(this: void, text: string): Action
  /** Loads what `JSON.stringify(state)` saved, as text or parsed. Whatever loads can be played to its end. */
  parseState(this: void, textOrValue: unknown): State
  /** The invariants that a state breaks, as sentences. Empty for every state that play can reach. */
  violations(this: void, state: State): string[]

  /** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
  step(this: void, state: State, seat: Mover, actions: readonly Action[]): StepResult<State, Event>
  /** The events that lead up to `initialState` for the same seed and options, secrets included. */
  initialEvents(this: void, seed: Seed, options?: OptionsInput<Options>): Event[]
  /** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
  view(this: void, state: State, viewer: Viewer): View
  /** The events that a viewer may know, with secret details taken out. */
  viewEvents(this: void, events: readonly Event[], viewer: Viewer): Event[]
  /** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
  whyIllegalInView(this: void, view: View, action: unknown): Refusal | null

  /** At a chance step, what may happen and how likely it is, in id order. Otherwise empty. */
  chanceOutcomes(this: void, state: State): ChanceOutcome<Action>[]
  /** A private state that could be behind a view, with the unseen cards dealt at random and a fresh generator. */
  sampleState(this: void, view: View, seed: Seed, settings?: { readonly chance?: ChanceMode }): Mutable<State>
  /** A string that is equal exactly when two states are, but for their generators. */
  stateKey(this: void, state: State): string
  /** A string that is equal exactly when two views are. */
  viewKey(this: void, view: View): string
  /** A view as `observationSize` numbers from 0 to 1, own seat first. Fills `out` if it is given. */
  observe(this: void, view: View, out?: Float32Array): Float32Array
  /** The length of an observation, under all options. */
  readonly observationSize: number
  /** The slices of an observation, in order. */
  readonly observationLayout: readonly ObservationSlice[]
  /** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
  readonly actionCount: number
  /** An action's id, which means the same in every state and under all options. */
  actionId(this: void, action: Action): number
  /** The action that has this id. */
  actionFromId(this: void, id: number): Action
  /** The ids of the legal actions, rising. */
  legalActionIds(this: void, state: State): number[]
  /** 1 for each legal player's action and 0 for the rest, by id. Fills `out` if it is given. */
  actionMask(this: void, state: State, out?: Uint8Array): Uint8Array
  /** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
  clone(this: void, state: State): Mutable<State>
  /** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
  applyIdInPlace(this: void, state: Mutable<State>, id: number): void
  /**
   * Plays a private state to its end with uniformly random legal actions, drawing chance from `rng` too, and returns
   * the number of players' actions. **Unchecked:** it trusts the state and `rng`.
   */
  playoutInPlace(this: void, state: Mutable<State>, rng: Rng): number
}

/** A game that has every member. */
export interface FullGame<State, Action, View, Event, Options, Breakdown = ScoreBreakdown>
  extends
    Omit<
      Game<State, Action, View, Event, Options, Breakdown>,
      keyof FurtherMembers<State, Action, View> | 'optionSpecs'
    >,
    FurtherMembers<State, Action, View> {
  /** Each option's allowed values, default and description, as JSON. It has no `house`: see `houseRuleSpecs`. */
  readonly optionSpecs: { readonly [Name in keyof Options]-?: Name extends 'house' ? never : OptionSpec }
}

/** Narrows the names that a game gives to unions of literals. A wrapper of it need not keep to them. */
export type Exactly<
  Loose extends Record<'whyIllegal' | 'whyIllegalInView' | 'result', (given: never, action: unknown) => unknown>,
  Id extends string,
  EndReason extends string,
  Reason extends string,
> = Omit<Loose, 'id' | 'whyIllegal' | 'whyIllegalInView' | 'result'> & {
  /** The game's name in states, views and records. */
  readonly id: Id
  /** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
  whyIllegal(this: void, state: Parameters<Loose['whyIllegal']>[0], action: unknown): Refusal<Reason> | null
  /** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
  whyIllegalInView(this: void, view: Parameters<Loose['whyIllegalInView']>[0], action: unknown): Refusal<Reason> | null
  /** How the game ended, or `null` while it goes on. */
  result(this: void, state: Parameters<Loose['result']>[0]): Result<EndReason> | null
}
