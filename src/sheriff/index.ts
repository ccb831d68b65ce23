import { sheriff } from './game.js'

export { sheriff }
export { RulesError } from '../core/errors.js'
export { scoreStands } from './score-stands.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

// Each member is typed by its place in `Game`, so that an editor shows the comment that is written there.
export const id: typeof sheriff.id = sheriff.id
export const title: typeof sheriff.title = sheriff.title
export const rulesVersion: typeof sheriff.rulesVersion = sheriff.rulesVersion
export const optionSpecs: typeof sheriff.optionSpecs = sheriff.optionSpecs
export const houseRuleSpecs: typeof sheriff.houseRuleSpecs = sheriff.houseRuleSpecs
export const initialState: typeof sheriff.initialState = sheriff.initialState
export const legalActions: typeof sheriff.legalActions = sheriff.legalActions
export const apply: typeof sheriff.apply = sheriff.apply
export const whyIllegal: typeof sheriff.whyIllegal = sheriff.whyIllegal
export const currentPlayer: typeof sheriff.currentPlayer = sheriff.currentPlayer
export const movers: typeof sheriff.movers = sheriff.movers
export const isTerminal: typeof sheriff.isTerminal = sheriff.isTerminal
export const scores: typeof sheriff.scores = sheriff.scores
export const scoreBreakdown: typeof sheriff.scoreBreakdown = sheriff.scoreBreakdown
export const result: typeof sheriff.result = sheriff.result
export const formatAction: typeof sheriff.formatAction = sheriff.formatAction
export const parseAction: typeof sheriff.parseAction = sheriff.parseAction
export const parseState: typeof sheriff.parseState = sheriff.parseState
export const violations: typeof sheriff.violations = sheriff.violations
export const arrange: typeof sheriff.arrange = sheriff.arrange

export const step: typeof sheriff.step = sheriff.step
export const initialEvents: typeof sheriff.initialEvents = sheriff.initialEvents
export const view: typeof sheriff.view = sheriff.view
export const viewEvents: typeof sheriff.viewEvents = sheriff.viewEvents
export const whyIllegalInView: typeof sheriff.whyIllegalInView = sheriff.whyIllegalInView
export const preview: typeof sheriff.preview = sheriff.preview
export const endsMove: typeof sheriff.endsMove = sheriff.endsMove

export const chanceOutcomes: typeof sheriff.chanceOutcomes = sheriff.chanceOutcomes
export const sampleState: typeof sheriff.sampleState = sheriff.sampleState
export const stateKey: typeof sheriff.stateKey = sheriff.stateKey
export const viewKey: typeof sheriff.viewKey = sheriff.viewKey
export const bounds: typeof sheriff.bounds = sheriff.bounds

export const encodingVersion: typeof sheriff.encodingVersion = sheriff.encodingVersion
export const observe: typeof sheriff.observe = sheriff.observe
export const observationSize: typeof sheriff.observationSize = sheriff.observationSize
export const observationLayout: typeof sheriff.observationLayout = sheriff.observationLayout
export const relativeView: typeof sheriff.relativeView = sheriff.relativeView
export const relativeAction: typeof sheriff.relativeAction = sheriff.relativeAction
export const actionCount: typeof sheriff.actionCount = sheriff.actionCount
export const actionId: typeof sheriff.actionId = sheriff.actionId
export const actionFromId: typeof sheriff.actionFromId = sheriff.actionFromId
export const legalActionIds: typeof sheriff.legalActionIds = sheriff.legalActionIds
export const actionMask: typeof sheriff.actionMask = sheriff.actionMask

export const clone: typeof sheriff.clone = sheriff.clone
export const applyIdInPlace: typeof sheriff.applyIdInPlace = sheriff.applyIdInPlace
export const playoutInPlace: typeof sheriff.playoutInPlace = sheriff.playoutInPlace
