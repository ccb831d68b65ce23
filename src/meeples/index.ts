import { meeples, type Meeples } from './game.js'

export { meeples }
export { RulesError } from '../core/errors.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

/** The game's name in states, views and records. */
export const id: Meeples['id'] = meeples.id
/** Raised when a ruling changes. */
export const rulesVersion: Meeples['rulesVersion'] = meeples.rulesVersion
/** Each option's allowed values, default and description, as JSON. */
export const optionSpecs: Meeples['optionSpecs'] = meeples.optionSpecs
/** Starts a game. The seed is a string or a safe integer. */
export const initialState: Meeples['initialState'] = meeples.initialState
/** Every action that `apply` accepts, in id order. Empty only when the game is over. */
export const legalActions: Meeples['legalActions'] = meeples.legalActions
/** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
export const apply: Meeples['apply'] = meeples.apply
/** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
export const whyIllegal: Meeples['whyIllegal'] = meeples.whyIllegal
/** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
export const currentPlayer: Meeples['currentPlayer'] = meeples.currentPlayer
/** Whether the game is over. */
export const isTerminal: Meeples['isTerminal'] = meeples.isTerminal
/** Each seat's score if the game ended now. */
export const scores: Meeples['scores'] = meeples.scores
/** What each seat's score is made of. */
export const scoreBreakdown: Meeples['scoreBreakdown'] = meeples.scoreBreakdown
/** How the game ended, or `null` while it goes on. */
export const result: Meeples['result'] = meeples.result
/** An action in the notation: its type, then its field values. */
export const formatAction: Meeples['formatAction'] = meeples.formatAction
/** Reads the notation, forgiving letter case and extra spaces. */
export const parseAction: Meeples['parseAction'] = meeples.parseAction
/** Loads what `JSON.stringify(state)` saved. Whatever loads can be played to its end. */
export const parseState: Meeples['parseState'] = meeples.parseState
/** The invariants that a state breaks, as sentences. */
export const violations: Meeples['violations'] = meeples.violations
/** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
export const step: Meeples['step'] = meeples.step
/** The events of setup. */
export const initialEvents: Meeples['initialEvents'] = meeples.initialEvents
/** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
export const view: Meeples['view'] = meeples.view
/** The events that a viewer may know, with secret details taken out. */
export const viewEvents: Meeples['viewEvents'] = meeples.viewEvents
/** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
export const whyIllegalInView: Meeples['whyIllegalInView'] = meeples.whyIllegalInView
/** At a chance step, what may happen and how likely it is. Otherwise empty. */
export const chanceOutcomes: Meeples['chanceOutcomes'] = meeples.chanceOutcomes
/** A private state that could be behind a view, with a fresh generator. */
export const sampleState: Meeples['sampleState'] = meeples.sampleState
/** A string that is equal exactly when two states are, but for their generators. */
export const stateKey: Meeples['stateKey'] = meeples.stateKey
/** A string that is equal exactly when two views are. */
export const viewKey: Meeples['viewKey'] = meeples.viewKey
/** A view as `observationSize` numbers from 0 to 1, own seat first. */
export const observe: Meeples['observe'] = meeples.observe
/** The length of an observation, under all options. */
export const observationSize: Meeples['observationSize'] = meeples.observationSize
/** The slices of an observation, in order. */
export const observationLayout: Meeples['observationLayout'] = meeples.observationLayout
/** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
export const actionCount: Meeples['actionCount'] = meeples.actionCount
/** An action's id, which means the same in every state and under all options. */
export const actionId: Meeples['actionId'] = meeples.actionId
/** The action that has this id. */
export const actionFromId: Meeples['actionFromId'] = meeples.actionFromId
/** The ids of the legal actions, rising. */
export const legalActionIds: Meeples['legalActionIds'] = meeples.legalActionIds
/** 1 for each legal player's action and 0 for the rest, by id. */
export const actionMask: Meeples['actionMask'] = meeples.actionMask
/** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
export const clone: Meeples['clone'] = meeples.clone
/** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
export const applyIdInPlace: Meeples['applyIdInPlace'] = meeples.applyIdInPlace
/** Plays a private state to its end at random, and counts the players' actions. **Unchecked.** */
export const playoutInPlace: Meeples['playoutInPlace'] = meeples.playoutInPlace
