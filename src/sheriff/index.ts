import { sheriff, type Sheriff } from './game.js'

export { sheriff }
export { RulesError } from '../core/errors.js'
export { scoreStands } from './score-stands.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

/** The game's name in states, views and records. */
export const id: Sheriff['id'] = sheriff.id
/** Raised when a ruling changes. */
export const rulesVersion: Sheriff['rulesVersion'] = sheriff.rulesVersion
/** Each option's allowed values, default and description, as JSON. */
export const optionSpecs: Sheriff['optionSpecs'] = sheriff.optionSpecs
/** Starts a game. The seed is a string or a safe integer. */
export const initialState: Sheriff['initialState'] = sheriff.initialState
/** Every action that `apply` accepts, in id order. Empty only when the game is over. */
export const legalActions: Sheriff['legalActions'] = sheriff.legalActions
/** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
export const apply: Sheriff['apply'] = sheriff.apply
/** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
export const whyIllegal: Sheriff['whyIllegal'] = sheriff.whyIllegal
/** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
export const currentPlayer: Sheriff['currentPlayer'] = sheriff.currentPlayer
/** Whether the game is over. */
export const isTerminal: Sheriff['isTerminal'] = sheriff.isTerminal
/** Each seat's score if the game ended now. */
export const scores: Sheriff['scores'] = sheriff.scores
/** What each seat's score is made of. */
export const scoreBreakdown: Sheriff['scoreBreakdown'] = sheriff.scoreBreakdown
/** How the game ended, or `null` while it goes on. */
export const result: Sheriff['result'] = sheriff.result
/** An action in the notation: its type, then its field values. */
export const formatAction: Sheriff['formatAction'] = sheriff.formatAction
/** Reads the notation, forgiving letter case and extra spaces. */
export const parseAction: Sheriff['parseAction'] = sheriff.parseAction
/** Loads what `JSON.stringify(state)` saved. Whatever loads can be played to its end. */
export const parseState: Sheriff['parseState'] = sheriff.parseState
/** The invariants that a state breaks, as sentences. */
export const violations: Sheriff['violations'] = sheriff.violations
/** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
export const step: Sheriff['step'] = sheriff.step
/** The events of setup. */
export const initialEvents: Sheriff['initialEvents'] = sheriff.initialEvents
/** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
export const view: Sheriff['view'] = sheriff.view
/** The events that a viewer may know, with secret details taken out. */
export const viewEvents: Sheriff['viewEvents'] = sheriff.viewEvents
/** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
export const whyIllegalInView: Sheriff['whyIllegalInView'] = sheriff.whyIllegalInView
/** At a chance step, what may happen and how likely it is. Otherwise empty. */
export const chanceOutcomes: Sheriff['chanceOutcomes'] = sheriff.chanceOutcomes
/** A private state that could be behind a view, with a fresh generator. */
export const sampleState: Sheriff['sampleState'] = sheriff.sampleState
/** A string that is equal exactly when two states are, but for their generators. */
export const stateKey: Sheriff['stateKey'] = sheriff.stateKey
/** A string that is equal exactly when two views are. */
export const viewKey: Sheriff['viewKey'] = sheriff.viewKey
/** A view as `observationSize` numbers from 0 to 1, own seat first. */
export const observe: Sheriff['observe'] = sheriff.observe
/** The length of an observation, under all options. */
export const observationSize: Sheriff['observationSize'] = sheriff.observationSize
/** The slices of an observation, in order. */
export const observationLayout: Sheriff['observationLayout'] = sheriff.observationLayout
/** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
export const actionCount: Sheriff['actionCount'] = sheriff.actionCount
/** An action's id, which means the same in every state and under all options. */
export const actionId: Sheriff['actionId'] = sheriff.actionId
/** The action that has this id. */
export const actionFromId: Sheriff['actionFromId'] = sheriff.actionFromId
/** The ids of the legal actions, rising. */
export const legalActionIds: Sheriff['legalActionIds'] = sheriff.legalActionIds
/** 1 for each legal player's action and 0 for the rest, by id. */
export const actionMask: Sheriff['actionMask'] = sheriff.actionMask
/** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
export const clone: Sheriff['clone'] = sheriff.clone
/** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
export const applyIdInPlace: Sheriff['applyIdInPlace'] = sheriff.applyIdInPlace
/** Plays a private state to its end at random, and counts the players' actions. **Unchecked.** */
export const playoutInPlace: Sheriff['playoutInPlace'] = sheriff.playoutInPlace
