import { fiefdom } from './game.js'

export { fiefdom }
export { RulesError } from '../core/errors.js'
export { tables } from './tables.js'
export type * from '../core/types.js'
export type * from './types.js'

// Each member is typed by its place in `Game`, so that an editor shows the comment that is written there.
export const id: typeof fiefdom.id = fiefdom.id
export const title: typeof fiefdom.title = fiefdom.title
export const rulesVersion: typeof fiefdom.rulesVersion = fiefdom.rulesVersion
export const optionSpecs: typeof fiefdom.optionSpecs = fiefdom.optionSpecs
export const houseRuleSpecs: typeof fiefdom.houseRuleSpecs = fiefdom.houseRuleSpecs
export const initialState: typeof fiefdom.initialState = fiefdom.initialState
export const legalActions: typeof fiefdom.legalActions = fiefdom.legalActions
export const apply: typeof fiefdom.apply = fiefdom.apply
export const whyIllegal: typeof fiefdom.whyIllegal = fiefdom.whyIllegal
export const currentPlayer: typeof fiefdom.currentPlayer = fiefdom.currentPlayer
export const movers: typeof fiefdom.movers = fiefdom.movers
export const isTerminal: typeof fiefdom.isTerminal = fiefdom.isTerminal
export const scores: typeof fiefdom.scores = fiefdom.scores
export const scoreBreakdown: typeof fiefdom.scoreBreakdown = fiefdom.scoreBreakdown
export const result: typeof fiefdom.result = fiefdom.result
export const formatAction: typeof fiefdom.formatAction = fiefdom.formatAction
export const parseAction: typeof fiefdom.parseAction = fiefdom.parseAction
export const parseState: typeof fiefdom.parseState = fiefdom.parseState
export const violations: typeof fiefdom.violations = fiefdom.violations
export const arrange: typeof fiefdom.arrange = fiefdom.arrange

export const step: typeof fiefdom.step = fiefdom.step
export const initialEvents: typeof fiefdom.initialEvents = fiefdom.initialEvents
export const view: typeof fiefdom.view = fiefdom.view
export const viewEvents: typeof fiefdom.viewEvents = fiefdom.viewEvents
export const whyIllegalInView: typeof fiefdom.whyIllegalInView = fiefdom.whyIllegalInView
export const preview: typeof fiefdom.preview = fiefdom.preview
export const endsMove: typeof fiefdom.endsMove = fiefdom.endsMove

export const chanceOutcomes: typeof fiefdom.chanceOutcomes = fiefdom.chanceOutcomes
export const sampleState: typeof fiefdom.sampleState = fiefdom.sampleState
export const stateKey: typeof fiefdom.stateKey = fiefdom.stateKey
export const viewKey: typeof fiefdom.viewKey = fiefdom.viewKey
export const bounds: typeof fiefdom.bounds = fiefdom.bounds

export const encodingVersion: typeof fiefdom.encodingVersion = fiefdom.encodingVersion
export const observe: typeof fiefdom.observe = fiefdom.observe
export const observationSize: typeof fiefdom.observationSize = fiefdom.observationSize
export const observationLayout: typeof fiefdom.observationLayout = fiefdom.observationLayout
export const relativeView: typeof fiefdom.relativeView = fiefdom.relativeView
export const relativeAction: typeof fiefdom.relativeAction = fiefdom.relativeAction
export const actionCount: typeof fiefdom.actionCount = fiefdom.actionCount
export const actionId: typeof fiefdom.actionId = fiefdom.actionId
export const actionFromId: typeof fiefdom.actionFromId = fiefdom.actionFromId
export const legalActionIds: typeof fiefdom.legalActionIds = fiefdom.legalActionIds
export const actionMask: typeof fiefdom.actionMask = fiefdom.actionMask

export const clone: typeof fiefdom.clone = fiefdom.clone
export const applyIdInPlace: typeof fiefdom.applyIdInPlace = fiefdom.applyIdInPlace
export const playoutInPlace: typeof fiefdom.playoutInPlace = fiefdom.playoutInPlace
