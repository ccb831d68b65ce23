import { meeples } from './game.js'

export { meeples }
export { RulesError } from '../core/errors.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

// Each member is typed by its place in `Game`, so that an editor shows the comment that is written there.
export const id: typeof meeples.id = meeples.id
export const title: typeof meeples.title = meeples.title
export const rulesVersion: typeof meeples.rulesVersion = meeples.rulesVersion
export const optionSpecs: typeof meeples.optionSpecs = meeples.optionSpecs
export const houseRuleSpecs: typeof meeples.houseRuleSpecs = meeples.houseRuleSpecs
export const initialState: typeof meeples.initialState = meeples.initialState
export const legalActions: typeof meeples.legalActions = meeples.legalActions
export const apply: typeof meeples.apply = meeples.apply
export const whyIllegal: typeof meeples.whyIllegal = meeples.whyIllegal
export const currentPlayer: typeof meeples.currentPlayer = meeples.currentPlayer
export const movers: typeof meeples.movers = meeples.movers
export const isTerminal: typeof meeples.isTerminal = meeples.isTerminal
export const scores: typeof meeples.scores = meeples.scores
export const scoreBreakdown: typeof meeples.scoreBreakdown = meeples.scoreBreakdown
export const result: typeof meeples.result = meeples.result
export const formatAction: typeof meeples.formatAction = meeples.formatAction
export const parseAction: typeof meeples.parseAction = meeples.parseAction
export const parseState: typeof meeples.parseState = meeples.parseState
export const violations: typeof meeples.violations = meeples.violations
export const arrange: typeof meeples.arrange = meeples.arrange

export const step: typeof meeples.step = meeples.step
export const initialEvents: typeof meeples.initialEvents = meeples.initialEvents
export const view: typeof meeples.view = meeples.view
export const viewEvents: typeof meeples.viewEvents = meeples.viewEvents
export const whyIllegalInView: typeof meeples.whyIllegalInView = meeples.whyIllegalInView
export const preview: typeof meeples.preview = meeples.preview
export const endsMove: typeof meeples.endsMove = meeples.endsMove

export const chanceOutcomes: typeof meeples.chanceOutcomes = meeples.chanceOutcomes
export const sampleState: typeof meeples.sampleState = meeples.sampleState
export const stateKey: typeof meeples.stateKey = meeples.stateKey
export const viewKey: typeof meeples.viewKey = meeples.viewKey
export const bounds: typeof meeples.bounds = meeples.bounds

export const encodingVersion: typeof meeples.encodingVersion = meeples.encodingVersion
export const observe: typeof meeples.observe = meeples.observe
export const observationSize: typeof meeples.observationSize = meeples.observationSize
export const observationLayout: typeof meeples.observationLayout = meeples.observationLayout
export const relativeView: typeof meeples.relativeView = meeples.relativeView
export const relativeAction: typeof meeples.relativeAction = meeples.relativeAction
export const actionCount: typeof meeples.actionCount = meeples.actionCount
export const actionId: typeof meeples.actionId = meeples.actionId
export const actionFromId: typeof meeples.actionFromId = meeples.actionFromId
export const legalActionIds: typeof meeples.legalActionIds = meeples.legalActionIds
export const actionMask: typeof meeples.actionMask = meeples.actionMask

export const clone: typeof meeples.clone = meeples.clone
export const applyIdInPlace: typeof meeples.applyIdInPlace = meeples.applyIdInPlace
export const playoutInPlace: typeof meeples.playoutInPlace = meeples.playoutInPlace
