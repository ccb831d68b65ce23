import { meeples } from './game.js'

export { meeples }
export { RulesError } from '../core/errors.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

/** The game's name in states, views and records. */
export const id: (typeof meeples)['id'] = meeples.id
/** Raised when a ruling changes. */
export const rulesVersion: (typeof meeples)['rulesVersion'] = meeples.rulesVersion
/** Each option's allowed values, default and description, as JSON. */
export const optionSpecs: (typeof meeples)['optionSpecs'] = meeples.optionSpecs
/** The same for the house rules, which go under the option `house`. */
export const houseRuleSpecs: (typeof meeples)['houseRuleSpecs'] = meeples.houseRuleSpecs
/** Starts a game. The seed is a string or a safe integer. */
export const initialState: (typeof meeples)['initialState'] = meeples.initialState
/** Every action that `apply` accepts, in id order. Empty only when the game is over. */
export const legalActions: (typeof meeples)['legalActions'] = meeples.legalActions
/** The state after an action. Never changes its input; throws a `RulesError` if the action is refused. */
export const apply: (typeof meeples)['apply'] = meeples.apply
/** What `apply` would throw for this action, which may be any value, or `null` if it is legal. */
export const whyIllegal: (typeof meeples)['whyIllegal'] = meeples.whyIllegal
/** The seat to move, `'chance'` (with manual chance only), or `null` when the game is over. */
export const currentPlayer: (typeof meeples)['currentPlayer'] = meeples.currentPlayer
/** All who may act now, with `currentPlayer` first. */
export const movers: (typeof meeples)['movers'] = meeples.movers
/** Whether the game is over. */
export const isTerminal: (typeof meeples)['isTerminal'] = meeples.isTerminal
/** Each seat's score if the game ended now. */
export const scores: (typeof meeples)['scores'] = meeples.scores
/** What each seat's score is made of. */
export const scoreBreakdown: (typeof meeples)['scoreBreakdown'] = meeples.scoreBreakdown
/** How the game ended, or `null` while it goes on. */
export const result: (typeof meeples)['result'] = meeples.result
/** An action in the notation: its type, then its field values. */
export const formatAction: (typeof meeples)['formatAction'] = meeples.formatAction
/** Reads the notation, forgiving letter case and extra spaces. */
export const parseAction: (typeof meeples)['parseAction'] = meeples.parseAction
/** Loads what `JSON.stringify(state)` saved. Whatever loads can be played to its end. */
export const parseState: (typeof meeples)['parseState'] = meeples.parseState
/** The invariants that a state breaks, as sentences. */
export const violations: (typeof meeples)['violations'] = meeples.violations
/** Sets up a position: `edit` changes a draft of the referee's view. */
export const arrange: (typeof meeples)['arrange'] = meeples.arrange
/** The server's call: applies a list of one seat's actions, all or nothing, and tells what happened. */
export const step: (typeof meeples)['step'] = meeples.step
/** The events of setup. */
export const initialEvents: (typeof meeples)['initialEvents'] = meeples.initialEvents
/** What a seat or a `'spectator'` may know. The `'referee'` sees everything but the generator. */
export const view: (typeof meeples)['view'] = meeples.view
/** The events that a viewer may know, with secret details taken out. */
export const viewEvents: (typeof meeples)['viewEvents'] = meeples.viewEvents
/** The refusal that `step` would give the view's seat for this action, or `null` if it is legal. */
export const whyIllegalInView: (typeof meeples)['whyIllegalInView'] = meeples.whyIllegalInView
/** The view after `step` with this list, or `null` if its last action reveals. */
export const preview: (typeof meeples)['preview'] = meeples.preview
/** At a chance step, what may happen and how likely it is. Otherwise empty. */
export const chanceOutcomes: (typeof meeples)['chanceOutcomes'] = meeples.chanceOutcomes
/** A private state that could be behind a view, with a fresh generator. */
export const sampleState: (typeof meeples)['sampleState'] = meeples.sampleState
/** A string that is equal exactly when two states are, but for their generators. */
export const stateKey: (typeof meeples)['stateKey'] = meeples.stateKey
/** A string that is equal exactly when two views are. */
export const viewKey: (typeof meeples)['viewKey'] = meeples.viewKey
/** A view as `observationSize` numbers from 0 to 1, own seat first. */
export const observe: (typeof meeples)['observe'] = meeples.observe
/** The length of an observation, under all options. */
export const observationSize: (typeof meeples)['observationSize'] = meeples.observationSize
/** The slices of an observation, in order. */
export const observationLayout: (typeof meeples)['observationLayout'] = meeples.observationLayout
/** Players' actions have the ids from 0 to `actionCount - 1`; chance's come after. */
export const actionCount: (typeof meeples)['actionCount'] = meeples.actionCount
/** An action's id, which means the same in every state and under all options. */
export const actionId: (typeof meeples)['actionId'] = meeples.actionId
/** The action that has this id. */
export const actionFromId: (typeof meeples)['actionFromId'] = meeples.actionFromId
/** The ids of the legal actions, rising. */
export const legalActionIds: (typeof meeples)['legalActionIds'] = meeples.legalActionIds
/** 1 for each legal player's action and 0 for the rest, by id. */
export const actionMask: (typeof meeples)['actionMask'] = meeples.actionMask
/** A private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
export const clone: (typeof meeples)['clone'] = meeples.clone
/** Applies an id to a private state. **Unchecked:** an id that is not legal corrupts the state. */
export const applyIdInPlace: (typeof meeples)['applyIdInPlace'] = meeples.applyIdInPlace
/** Plays a private state to its end at random, and counts the players' actions. **Unchecked.** */
export const playoutInPlace: (typeof meeples)['playoutInPlace'] = meeples.playoutInPlace
