import { fiefdom, type Fiefdom } from './game.js'

export { fiefdom }
export { RulesError } from '../core/errors.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

/** The game's name in states, views and records. */
export const id: Fiefdom['id'] = fiefdom.id
/** Raised when a ruling changes. */
export const rulesVersion: Fiefdom['rulesVersion'] = fiefdom.rulesVersion
/** Each option's allowed values, default and description, as JSON. */
export const optionSpecs: Fiefdom['optionSpecs'] = fiefdom.optionSpecs
/** Starts a game. The seed is a string or a safe integer. */
export const initialState: Fiefdom['initialState'] = fiefdom.initialState
/** Every action that `apply` accepts, in id order. Empty only when the game is over. */
export const legalActions: Fiefdom['legalActions'] = fiefdom.legalActions
/** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
export const apply: Fiefdom['apply'] = fiefdom.apply
/** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
export const whyIllegal: Fiefdom['whyIllegal'] = fiefdom.whyIllegal
/** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
export const currentPlayer: Fiefdom['currentPlayer'] = fiefdom.currentPlayer
/** Whether the game is over. */
export const isTerminal: Fiefdom['isTerminal'] = fiefdom.isTerminal
/** Each seat's score if the game ended now. */
export const scores: Fiefdom['scores'] = fiefdom.scores
/** What each seat's score is made of. */
export const scoreBreakdown: Fiefdom['scoreBreakdown'] = fiefdom.scoreBreakdown
/** How the game ended, or `null` while it goes on. */
export const result: Fiefdom['result'] = fiefdom.result
/** An action in the notation: its type, then its field values. */
export const formatAction: Fiefdom['formatAction'] = fiefdom.formatAction
/** Reads the notation, forgiving letter case and extra spaces. */
export const parseAction: Fiefdom['parseAction'] = fiefdom.parseAction
/** Loads what `JSON.stringify(state)` saved. Whatever loads can be played to its end. */
export const parseState: Fiefdom['parseState'] = fiefdom.parseState
/** The invariants that a state breaks, as sentences. */
export const violations: Fiefdom['violations'] = fiefdom.violations
/** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
export const step: Fiefdom['step'] = fiefdom.step
/** The events of setup. */
export const initialEvents: Fiefdom['initialEvents'] = fiefdom.initialEvents
/** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
export const view: Fiefdom['view'] = fiefdom.view
/** The events that a viewer may know, with secret details taken out. */
export const viewEvents: Fiefdom['viewEvents'] = fiefdom.viewEvents
/** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
export const whyIllegalInView: Fiefdom['whyIllegalInView'] = fiefdom.whyIllegalInView
/** At a chance step, what may happen and how likely it is. Otherwise empty. */
export const chanceOutcomes: Fiefdom['chanceOutcomes'] = fiefdom.chanceOutcomes
/** A private state that could be behind a view, with a fresh generator. */
export const sampleState: Fiefdom['sampleState'] = fiefdom.sampleState
/** A string that is equal exactly when two states are, but for their generators. */
export const stateKey: Fiefdom['stateKey'] = fiefdom.stateKey
/** A string that is equal exactly when two views are. */
export const viewKey: Fiefdom['viewKey'] = fiefdom.viewKey
/** A view as `observationSize` numbers from 0 to 1, own seat first. */
export const observe: Fiefdom['observe'] = fiefdom.observe
/** The length of an observation, under all options. */
export const observationSize: Fiefdom['observationSize'] = fiefdom.observationSize
/** The slices of an observation, in order. */
export const observationLayout: Fiefdom['observationLayout'] = fiefdom.observationLayout
/** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
export const actionCount: Fiefdom['actionCount'] = fiefdom.actionCount
/** An action's id, which means the same in every state and under all options. */
export const actionId: Fiefdom['actionId'] = fiefdom.actionId
/** The action that has this id. */
export const actionFromId: Fiefdom['actionFromId'] = fiefdom.actionFromId
/** The ids of the legal actions, rising. */
export const legalActionIds: Fiefdom['legalActionIds'] = fiefdom.legalActionIds
/** 1 for each legal player's action and 0 for the rest, by id. */
export const actionMask: Fiefdom['actionMask'] = fiefdom.actionMask
/** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
export const clone: Fiefdom['clone'] = fiefdom.clone
/** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
export const applyIdInPlace: Fiefdom['applyIdInPlace'] = fiefdom.applyIdInPlace
/** Plays a private state to its end at random, and counts the players' actions. **Unchecked.** */
export const playoutInPlace: Fiefdom['playoutInPlace'] = fiefdom.playoutInPlace
