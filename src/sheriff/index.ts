import { sheriff } from './game.js'

export { sheriff }
export { RulesError } from '../core/errors.js'
export { scoreStands } from './score-stands.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

/** The game's name in states, views and records. */
export const id: (typeof sheriff)['id'] = sheriff.id
/** Raised when a ruling changes. */
export const rulesVersion: (typeof sheriff)['rulesVersion'] = sheriff.rulesVersion
/** Each option's allowed values, default and description, as JSON. */
export const optionSpecs: (typeof sheriff)['optionSpecs'] = sheriff.optionSpecs
/** The same for the house rules, which go under the option `house`. */
export const houseRuleSpecs: (typeof sheriff)['houseRuleSpecs'] = sheriff.houseRuleSpecs
/** Starts a game. The seed is a string or a safe integer. */
export const initialState: (typeof sheriff)['initialState'] = sheriff.initialState
/** Every action that `apply` accepts, in id order. Empty only when the game is over. */
export const legalActions: (typeof sheriff)['legalActions'] = sheriff.legalActions
/** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
export const apply: (typeof sheriff)['apply'] = sheriff.apply
/** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
export const whyIllegal: (typeof sheriff)['whyIllegal'] = sheriff.whyIllegal
/** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
export const currentPlayer: (typeof sheriff)['currentPlayer'] = sheriff.currentPlayer
/** All who may act now, with `currentPlayer` first. */
export const movers: (typeof sheriff)['movers'] = sheriff.movers
/** Whether the game is over. */
export const isTerminal: (typeof sheriff)['isTerminal'] = sheriff.isTerminal
/** Each seat's score if the game ended now. */
export const scores: (typeof sheriff)['scores'] = sheriff.scores
/** What each seat's score is made of. */
export const scoreBreakdown: (typeof sheriff)['scoreBreakdown'] = sheriff.scoreBreakdown
/** How the game ended, or `null` while it goes on. */
export const result: (typeof sheriff)['result'] = sheriff.result
/** An action in the notation: its type, then its field values. */
export const formatAction: (typeof sheriff)['formatAction'] = sheriff.formatAction
/** Reads the notation, forgiving letter case and extra spaces. */
export const parseAction: (typeof sheriff)['parseAction'] = sheriff.parseAction
/** Loads what `JSON.stringify(state)` saved. Whatever loads can be played to its end. */
export const parseState: (typeof sheriff)['parseState'] = sheriff.parseState
/** The invariants that a state breaks, as sentences. */
export const violations: (typeof sheriff)['violations'] = sheriff.violations
/** Sets up a position: `edit` changes a draft of the referee's view. */
export const arrange: (typeof sheriff)['arrange'] = sheriff.arrange
/** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
export const step: (typeof sheriff)['step'] = sheriff.step
/** The events of setup. */
export const initialEvents: (typeof sheriff)['initialEvents'] = sheriff.initialEvents
/** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
export const view: (typeof sheriff)['view'] = sheriff.view
/** The events that a viewer may know, with secret details taken out. */
export const viewEvents: (typeof sheriff)['viewEvents'] = sheriff.viewEvents
/** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
export const whyIllegalInView: (typeof sheriff)['whyIllegalInView'] = sheriff.whyIllegalInView
/** The view after `step` with this list, or `null` if its last action reveals. */
export const preview: (typeof sheriff)['preview'] = sheriff.preview
/** At a chance step, what may happen and how likely it is. Otherwise empty. */
export const chanceOutcomes: (typeof sheriff)['chanceOutcomes'] = sheriff.chanceOutcomes
/** A private state that could be behind a view, with a fresh generator. */
export const sampleState: (typeof sheriff)['sampleState'] = sheriff.sampleState
/** A string that is equal exactly when two states are, but for their generators. */
export const stateKey: (typeof sheriff)['stateKey'] = sheriff.stateKey
/** A string that is equal exactly when two views are. */
export const viewKey: (typeof sheriff)['viewKey'] = sheriff.viewKey
/** A view as `observationSize` numbers from 0 to 1, own seat first. */
export const observe: (typeof sheriff)['observe'] = sheriff.observe
/** The length of an observation, under all options. */
export const observationSize: (typeof sheriff)['observationSize'] = sheriff.observationSize
/** The slices of an observation, in order. */
export const observationLayout: (typeof sheriff)['observationLayout'] = sheriff.observationLayout
/** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
export const actionCount: (typeof sheriff)['actionCount'] = sheriff.actionCount
/** An action's id, which means the same in every state and under all options. */
export const actionId: (typeof sheriff)['actionId'] = sheriff.actionId
/** The action that has this id. */
export const actionFromId: (typeof sheriff)['actionFromId'] = sheriff.actionFromId
/** The ids of the legal actions, rising. */
export const legalActionIds: (typeof sheriff)['legalActionIds'] = sheriff.legalActionIds
/** 1 for each legal player's action and 0 for the rest, by id. */
export const actionMask: (typeof sheriff)['actionMask'] = sheriff.actionMask
/** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
export const clone: (typeof sheriff)['clone'] = sheriff.clone
/** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
export const applyIdInPlace: (typeof sheriff)['applyIdInPlace'] = sheriff.applyIdInPlace
/** Plays a private state to its end at random, and counts the players' actions. **Unchecked.** */
export const playoutInPlace: (typeof sheriff)['playoutInPlace'] = sheriff.playoutInPlace
