import { fiefdom } from './game.js'

export { fiefdom }
export { RulesError } from '../core/errors.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

/** The game's name in states, views and records. */
export const id: (typeof fiefdom)['id'] = fiefdom.id
/** Raised when a ruling changes. */
export const rulesVersion: (typeof fiefdom)['rulesVersion'] = fiefdom.rulesVersion
/** Each option's allowed values, default and description, as JSON. */
export const optionSpecs: (typeof fiefdom)['optionSpecs'] = fiefdom.optionSpecs
/** The same for the house rules, which go under the option `house`. */
export const houseRuleSpecs: (typeof fiefdom)['houseRuleSpecs'] = fiefdom.houseRuleSpecs
/** Starts a game. The seed is a string or a safe integer. */
export const initialState: (typeof fiefdom)['initialState'] = fiefdom.initialState
/** Every action that `apply` accepts, in id order. Empty only when the game is over. */
export const legalActions: (typeof fiefdom)['legalActions'] = fiefdom.legalActions
/** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
export const apply: (typeof fiefdom)['apply'] = fiefdom.apply
/** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
export const whyIllegal: (typeof fiefdom)['whyIllegal'] = fiefdom.whyIllegal
/** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
export const currentPlayer: (typeof fiefdom)['currentPlayer'] = fiefdom.currentPlayer
/** All who may act now, with `currentPlayer` first. */
export const movers: (typeof fiefdom)['movers'] = fiefdom.movers
/** Whether the game is over. */
export const isTerminal: (typeof fiefdom)['isTerminal'] = fiefdom.isTerminal
/** Each seat's score if the game ended now. */
export const scores: (typeof fiefdom)['scores'] = fiefdom.scores
/** What each seat's score is made of. */
export const scoreBreakdown: (typeof fiefdom)['scoreBreakdown'] = fiefdom.scoreBreakdown
/** How the game ended, or `null` while it goes on. */
export const result: (typeof fiefdom)['result'] = fiefdom.result
/** An action in the notation: its type, then its field values. */
export const formatAction: (typeof fiefdom)['formatAction'] = fiefdom.formatAction
/** Reads the notation, forgiving letter case and extra spaces. */
export const parseAction: (typeof fiefdom)['parseAction'] = fiefdom.parseAction
/** Loads what `JSON.stringify(state)` saved. Whatever loads can be played to its end. */
export const parseState: (typeof fiefdom)['parseState'] = fiefdom.parseState
/** The invariants that a state breaks, as sentences. */
export const violations: (typeof fiefdom)['violations'] = fiefdom.violations
/** Sets up a position: `edit` changes a draft of the referee's view. */
export const arrange: (typeof fiefdom)['arrange'] = fiefdom.arrange
/** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
export const step: (typeof fiefdom)['step'] = fiefdom.step
/** The events of setup. */
export const initialEvents: (typeof fiefdom)['initialEvents'] = fiefdom.initialEvents
/** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
export const view: (typeof fiefdom)['view'] = fiefdom.view
/** The events that a viewer may know, with secret details taken out. */
export const viewEvents: (typeof fiefdom)['viewEvents'] = fiefdom.viewEvents
/** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
export const whyIllegalInView: (typeof fiefdom)['whyIllegalInView'] = fiefdom.whyIllegalInView
/** The view after `step` with this list, or `null` if its last action reveals. */
export const preview: (typeof fiefdom)['preview'] = fiefdom.preview
/** At a chance step, what may happen and how likely it is. Otherwise empty. */
export const chanceOutcomes: (typeof fiefdom)['chanceOutcomes'] = fiefdom.chanceOutcomes
/** A private state that could be behind a view, with a fresh generator. */
export const sampleState: (typeof fiefdom)['sampleState'] = fiefdom.sampleState
/** A string that is equal exactly when two states are, but for their generators. */
export const stateKey: (typeof fiefdom)['stateKey'] = fiefdom.stateKey
/** A string that is equal exactly when two views are. */
export const viewKey: (typeof fiefdom)['viewKey'] = fiefdom.viewKey
/** A view as `observationSize` numbers from 0 to 1, own seat first. */
export const observe: (typeof fiefdom)['observe'] = fiefdom.observe
/** The length of an observation, under all options. */
export const observationSize: (typeof fiefdom)['observationSize'] = fiefdom.observationSize
/** The slices of an observation, in order. */
export const observationLayout: (typeof fiefdom)['observationLayout'] = fiefdom.observationLayout
/** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
export const actionCount: (typeof fiefdom)['actionCount'] = fiefdom.actionCount
/** An action's id, which means the same in every state and under all options. */
export const actionId: (typeof fiefdom)['actionId'] = fiefdom.actionId
/** The action that has this id. */
export const actionFromId: (typeof fiefdom)['actionFromId'] = fiefdom.actionFromId
/** The ids of the legal actions, rising. */
export const legalActionIds: (typeof fiefdom)['legalActionIds'] = fiefdom.legalActionIds
/** 1 for each legal player's action and 0 for the rest, by id. */
export const actionMask: (typeof fiefdom)['actionMask'] = fiefdom.actionMask
/** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
export const clone: (typeof fiefdom)['clone'] = fiefdom.clone
/** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
export const applyIdInPlace: (typeof fiefdom)['applyIdInPlace'] = fiefdom.applyIdInPlace
/** Plays a private state to its end at random, and counts the players' actions. **Unchecked.** */
export const playoutInPlace: (typeof fiefdom)['playoutInPlace'] = fiefdom.playoutInPlace
