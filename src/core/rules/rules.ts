// What a game gives to `defineGame`.
import type { Sampler } from '../chance/sampler.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseView, Bounds, ScoreBreakdown } from '../contract.js'
import type { Migration } from '../records/migrations.js'
import type { Plain } from '../util/lists.js'
import type { Fields, Schema, Shape } from '../util/schema.js'
import type { ActionTable } from './actions.js'
import type { EventOf, EventSpecs, RuleEventOf } from './events.js'
import type { InvariantGroup } from './invariants.js'
import type { Observation } from './observation.js'
import type { HouseOf, HouseRuleSpecs, OptionsOf, OptionSpecs } from './options.js'
import type { Phase, PhaseTypes } from './phase.js'
import type { CoreState, DraftOf, Frozen } from './state.js'

/** The data that a game is made of. Each part gives both a type and a check at run time. */
export interface GameParts<Action = BaseAction, RuleAction = BaseAction> {
  /** The game's name in states, views and records. */
  readonly id: string
  /** The options, which must include `players`. The option `chance` is added. */
  readonly options: OptionSpecs
  /** The house rules, which go under the option `house`. */
  readonly houseRules?: HouseRuleSpecs
  /** The actions, from `defineActions`. */
  readonly actions: ActionTable<Action, RuleAction>
  /** The events by type, each from `open` or `secret`. */
  readonly events: EventSpecs
  /** The fields of a state. `phase` is `oneOf` the names of the phases and `'over'`. */
  readonly state: Fields & { readonly phase: Schema<string> }
  /** The fields of a view, besides those of `BaseView`. */
  readonly view: Fields
  /** The reasons that the game can end for. The default is `['finished']`. */
  readonly endReasons?: readonly string[]
}

/** The types of one game. */
export interface GameTypes extends PhaseTypes {
  /** Its id. */
  id: string
  /** Its resolved options. */
  options: BaseOptions
  /** A state, as the rules read it. */
  state: CoreState & { readonly phase: string }
  /** An action, as callers write it. */
  action: BaseAction
  /** A view. */
  view: BaseView
  /** An event, as callers get it. */
  event: BaseEvent
  /** The reasons that it can end for. */
  endReason: string
  /** The parts of a seat's score. */
  breakdown: ScoreBreakdown
}

type OptionsIn<Parts extends GameParts> = OptionsOf<
  Parts['options'],
  Parts extends { houseRules: infer Specs } ? HouseOf<Specs> : never
>
type EndReasonIn<Parts> = Parts extends { endReasons: readonly (infer Reason extends string)[] } ? Reason : 'finished'
type ActionIn<Parts extends GameParts> = Parts['actions']['actions'][number]

/** The types that follow from a game's parts. `TypesOf<typeof parts>['state']` is its state, for example. */
export type TypesOf<Parts extends GameParts, Breakdown = ScoreBreakdown, Reason = string> = {
  id: Parts['id']
  options: OptionsIn<Parts>
  state: CoreState<OptionsIn<Parts>, Parts['id']> & Frozen<Shape<Parts['state']>> & { readonly phase: string }
  action: ActionIn<Parts>
  ruleAction: Parts['actions']['ruleActions'][number]
  view: ViewHeader<Parts['id'], ActionIn<Parts>, OptionsIn<Parts>, EndReasonIn<Parts>> & Plain<Shape<Parts['view']>>
  event: EventOf<Parts['id'], Parts['events']> & BaseEvent
  ruleEvent: RuleEventOf<Parts['events']> & { type: string }
  reason: Reason
  endReason: EndReasonIn<Parts>
  breakdown: Breakdown
}

export type Draft<T extends GameTypes> = DraftOf<T['state']> & T['state']
export type EmitOf<T extends GameTypes> = (event: T['ruleEvent']) => void

/** The reason for the end of a game that names none. */
export const FINISHED = 'finished'

/** How a finished game ended. */
export interface Ending<Reason> {
  /** One of the game's `endReasons`. */
  reason: Reason
  /** Whether a limit on rounds cut the game short. */
  truncated: boolean
  /** For each seat, the numbers that it is ranked by: its score, and then any tie-breaks. Higher is better. */
  merits: number[][]
}

/** The fields of a view that the core works out. */
export interface ViewHeader<Id extends string, Action, Options, Reason extends string> extends BaseView<
  Action,
  Options,
  Reason
> {
  /** The game's id. */
  game: Id
}

/** How to rotate a board, so that a learner finds its own side in the same place from every seat. */
export interface Rotation<T extends GameTypes> {
  /** Returns the number of steps that brings a seat's side to the first place. */
  readonly stepsFor: (seat: number, players: number) => number
  /** Returns the number of steps by which a view has been rotated. */
  readonly stepsOf: (view: T['view']) => number
  /** Rotates a view. Negative steps rotate it back. */
  readonly rotateView: (view: T['view'], steps: number) => T['view']
  /** Rotates the places that an action names. */
  readonly rotateAction: (action: T['action'], steps: number) => T['action']
}

/** A game's rules. A small game needs only the members that are not optional, and `dealUnseen` if it has secrets. */
export interface Rules<T extends GameTypes> {
  /** The game's options, actions, events and fields. */
  readonly parts: GameParts<T['action'], T['ruleAction']>
  /** The game's name for people. The default is its id. */
  readonly title?: string
  /** Raise this when a rule changes, and keep the old rule for states with a lower number. The default is 1. */
  readonly rulesVersion?: number
  /** Returns why options that are each allowed do not go together, or `null`. */
  readonly optionsProblem?: (options: T['options']) => string | null

  /** Returns the state before the first action: the fields of `core`, and the game's own. */
  readonly setup: (core: CoreState<T['options'], T['id']>, emit?: EmitOf<T>) => T['state']
  /** Every phase, each from `decision` or `chanceStep`. */
  readonly phases: readonly Phase<T>[]
  /** The order of play. It runs after each action, does all that needs no action, and returns the next phase or `OVER`. */
  readonly next: (state: DraftOf<T['state']>, action: T['ruleAction'], emit?: EmitOf<T>) => Phase<T>
  /** Returns each seat's score if the game ended now, as a `total` and any parts. */
  readonly scoreBreakdown: (state: T['state']) => T['breakdown'][]
  /** Says how a finished game ended. By default the reason is the first of `endReasons`, and seats rank by score. */
  readonly ending?: (state: T['state']) => Ending<T['endReason']>
  /** Returns limits on scores and on the length of a game. By default there are none. */
  readonly bounds?: (options: T['options']) => Bounds
  /** Returns the words for an action that follow "cannot" in a refusal. The default is its notation. */
  readonly describe?: (action: T['action']) => string
  /** Returns whether an action finished a whole move, though its seat is to act again. By default none does. */
  readonly finishesMove?: (action: T['action'], after: T['view']) => boolean

  /** Builds a view: the fields of `header`, and what `header.viewer` may know. It must share no object with the state. */
  readonly view: (
    state: T['state'],
    header: ViewHeader<T['id'], T['action'], T['options'], T['endReason']>,
  ) => T['view']
  /** The reverse of `view`: returns a state with the fields of `core`, and only the cards that the viewer is sure of. */
  readonly read: (view: T['view'], core: CoreState<T['options'], T['id']>) => T['state']
  /** Deals the cards that the view hides into a state from `read`. A game with no secrets leaves it out. */
  readonly dealUnseen?: (state: DraftOf<T['state']>, view: T['view'], sampler: Sampler) => void
  /** Returns whether an event shows a seat another's secret. The answer must not depend on what the secret is. */
  readonly opensSecret?: (event: T['ruleEvent'], seat: number) => boolean

  /** What `parseState` and `violations` check beyond the shape of a state. Every legal action must preserve it. */
  readonly invariants?: readonly InvariantGroup<T['state']>[]
  /** The steps from the first format of saved states to the second, and so on up to today's. */
  readonly migrations?: readonly Migration[]
  /** For `arrange`: works out again what follows from an edited table. Returns why it cannot, or `null`. */
  readonly balance?: (state: DraftOf<T['state']>, before: T['state']) => string | null
  /**
   * A faster copy of a state than the default, which goes through JSON. It must write each object's keys in a fixed
   * order. Unless it is `deep`, it may share the parts that the rules replace rather than edit.
   */
  readonly copy?: (state: T['state'], deep: boolean) => T['state']

  /** Encodes a view as numbers. `observe` and `createEnv` need this, or `stateObservation`. */
  readonly observation?: Observation<T['view']>
  /**
   * A faster `observation` that reads the state, so that no view is built. It must leave out the secrets itself.
   * With it, the lists that `dealUnseen` changes must be ones that `read` made, not the view's own.
   */
  readonly stateObservation?: Observation<T['state']>
  /** Raise this when the action ids or the observation change. The default is 1. */
  readonly encodingVersion?: number
  /** For a board that looks the same from every seat. */
  readonly rotation?: Rotation<T>
}
