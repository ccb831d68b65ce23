import type { ActionTable, Move } from './actions.js'
import type {
  BaseAction,
  BaseOptions,
  BaseState,
  BaseView,
  Game,
  Mover,
  Mutable,
  Result,
  Rng,
  Viewer,
} from './contract.js'
import type { InvariantGroup } from './invariants.js'
import type { Observation } from './observation.js'
import type { OptionSpecs } from './options.js'
import type { Phase } from './phase.js'
import type { GeneratorState } from './rng.js'
import type { FieldSchemas } from './schema.js'

/** The fields of a state that the core looks after. */
export interface CoreState<Options = BaseOptions> extends BaseState<Options> {
  readonly rng: Readonly<GeneratorState>
}

/** The types of one game. */
export interface GameTypes {
  id: string
  options: BaseOptions
  state: CoreState<this['options']> & { readonly phase: string }
  action: BaseAction
  view: BaseView<this['action'], this['options'], this['reason']>
  /** An event as the rules emit it; the core adds the name of the game. */
  happening: { type: string }
  reason: string
  breakdown: { total: number }
}

export type Draft<T extends GameTypes> = Mutable<T['state']> & T['state']
export type EventOf<T extends GameTypes> = { game: T['id'] } & T['happening']
export type EmitOf<T extends GameTypes> = (happening: T['happening']) => void
export type PhaseOf<T extends GameTypes> = Phase<T['state'], Move<T['action']>, EmitOf<T>>
export type GameOf<T extends GameTypes> = Game<
  T['state'],
  T['action'],
  T['view'],
  EventOf<T>,
  T['options'],
  T['breakdown']
>

/** What a seat or a spectator is told of an event: all of it, a copy without its secret, or nothing. */
export type Censor<Event> = (event: Event, viewer: number | 'spectator') => Event | null

/** The shape of each of a game's own fields of a state. */
export type StateFields<State> = FieldSchemas<Omit<State, keyof CoreState>>

/** How a finished game ended. */
export interface Ending<Reason> {
  reason: Reason
  truncated: boolean
  /** For each seat, what it is ranked by, most important first. Higher is better. */
  merits: number[][]
}

/** The fields of a view that the core works out. */
export interface ViewHeader<Action, Reason extends string> {
  viewer: Viewer
  currentPlayer: Mover | null
  legalActions: Action[]
  result: Result<Reason> | null
}

/** What a game gives to `defineGame`. */
export interface Rules<T extends GameTypes> {
  readonly id: T['id']
  readonly version: number
  readonly rulesVersion: number
  readonly optionSpecs: OptionSpecs<T['options']>
  readonly actions: ActionTable<T['action']>
  /** The words for an action that follow "cannot". */
  readonly describe: (action: T['action']) => string
  /** The table before the first action, sharing nothing with `options`. */
  readonly setup: (options: T['options'], rng: GeneratorState, emit?: EmitOf<T>) => Draft<T>
  /** A copy that the rules may change. It shares the `Fixed` parts with its original. */
  readonly fork: (state: T['state']) => Draft<T>
  /** A copy that shares nothing. */
  readonly clone: (state: T['state']) => Draft<T>
  readonly phases: Readonly<Record<T['state']['phase'], PhaseOf<T>>>
  readonly scoreBreakdown: (state: T['state']) => T['breakdown'][]
  readonly ending: (state: T['state']) => Ending<T['reason']>

  readonly stateFields: StateFields<T['state']>
  /** For a state of the right shape. One that keeps them all must keep them after any legal action. */
  readonly invariants: readonly InvariantGroup<T['state']>[]

  readonly view: (state: T['state'], header: ViewHeader<T['action'], T['reason']>) => T['view']
  /** Left out by a game that has no secrets. */
  readonly censor?: Censor<EventOf<T>>
  /** Whether an event opens another's secret to this seat. It must not depend on what the secret is. */
  readonly opensSecret?: (happening: T['happening'], seat: number) => boolean
  /** A state that gives this view, with what the view does not show dealt by `random`. It may share with the view. */
  readonly sample: (view: T['view'], rng: GeneratorState, random: Rng) => T['state']
  readonly observation: Observation<T['view']>
}
