import type { ActionTable } from './actions.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseView, Mover, Result, Viewer } from './contract.js'
import type { EventSpecs } from './events.js'
import type { InvariantGroup } from './invariants.js'
import type { Migration } from './migrations.js'
import type { Observation } from './observation.js'
import type { OptionRules } from './options.js'
import type { Phase, PhaseTypes } from './phase.js'
import type { Fields } from './schema.js'
import type { CoreState, DraftOf } from './state.js'
import type { Dealer } from './unseen.js'

/** The types of one game. `reason` is that of a refusal. */
export interface GameTypes extends PhaseTypes {
  id: string
  options: BaseOptions
  state: CoreState<this['options']> & { readonly phase: string }
  action: BaseAction
  view: BaseView<this['action'], this['options'], this['endReason']> & { movers: Mover[] }
  event: BaseEvent
  endReason: string
  breakdown: { total: number }
}

export type Draft<T extends GameTypes> = DraftOf<T['state']> & T['state']
export type EmitOf<T extends GameTypes> = (happening: T['happening']) => void

/** How a finished game ended. */
export interface Ending<Reason> {
  reason: Reason
  truncated: boolean
  /** For each seat, what it is ranked by, most important first. Higher is better. */
  merits: number[][]
}

/** The fields of a view that the core works out. */
export interface ViewHeader<Action, Options, Reason extends string> {
  viewer: Viewer
  options: Options
  currentPlayer: Mover | null
  movers: Mover[]
  legalActions: Action[]
  result: Result<Reason> | null
}

/** How a board can be turned, so that every seat finds itself in the same place. */
export interface Turning<T extends GameTypes> {
  /** The steps that bring a seat to the first place. */
  readonly stepsFor: (seat: number, players: number) => number
  /** The steps by which a view has been turned. */
  readonly stepsOf: (view: T['view']) => number
  /** Negative steps turn it back. */
  readonly turnView: (view: T['view'], steps: number) => T['view']
  readonly turnAction: (action: T['action'], steps: number) => T['action']
}

/** What a game gives to `defineGame`. */
export interface Rules<T extends GameTypes> {
  readonly id: T['id']
  readonly rulesVersion: number
  readonly options: OptionRules<T['options']>
  readonly actions: ActionTable<T['action'], T['move']>
  /** Whether one decision can have actions of two releases, so that a playout must sort them into their public order. */
  readonly mixesReleases?: (options: T['options']) => boolean
  /** The words for an action that follow "cannot". */
  readonly describe: (action: T['action']) => string
  readonly events: EventSpecs
  /** Whether an event opens another's secret to this seat. It must not depend on what the secret is. */
  readonly opensSecret?: (happening: T['happening'], seat: number) => boolean

  /** The table before the first action. */
  readonly setup: (core: CoreState<T['options']>, emit?: EmitOf<T>) => T['state']
  readonly phases: readonly Phase<T>[]
  /** The order of play: after a move, does all that takes no action, and gives the phase that then waits for one. */
  readonly next: (state: DraftOf<T['state']>, move: T['move'], emit?: EmitOf<T>) => Phase<T>
  readonly scoreBreakdown: (state: T['state']) => T['breakdown'][]
  readonly ending: (state: T['state']) => Ending<T['endReason']>

  readonly stateFields: Fields
  /** A copy that the rules may change. Unless it is `deep`, it shares the `Fixed` parts with its original. */
  readonly copy: (state: T['state'], deep: boolean) => T['state']
  /** For a state of the right shape. One that keeps them all must keep them after any legal action. */
  readonly invariants: readonly InvariantGroup<T['state']>[]
  /** From the first format of its states to the second, and so on. Today's is the one after the last. */
  readonly migrations: readonly Migration[]

  readonly viewFields: Fields
  readonly endReasons: readonly T['endReason'][]
  readonly view: (state: T['state'], header: ViewHeader<T['action'], T['options'], T['endReason']>) => T['view']
  /** Gives a view of the first release the fields that have been added since. */
  readonly migrateView?: Migration
  /** The table that a view shows, with only the cards that its viewer is sure of. It may share with the view. */
  readonly read: (view: T['view'], core: CoreState<T['options']>) => T['state']
  /** Adds to that the cards that the view does not show. Left out by a game that has no secrets. */
  readonly dealUnseen?: (state: DraftOf<T['state']>, view: T['view'], dealer: Dealer) => void
  /** Works out again what follows from the rest of an edited table, or says why that cannot be done. */
  readonly balance: (state: DraftOf<T['state']>, before: T['state']) => string | null

  readonly observation: Observation<T['state']>
  readonly turning?: Turning<T>
}
