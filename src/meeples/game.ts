import type { Exactly, FullGame } from '../core/contract.js'
import { defineGame } from '../core/define-game.js'
import { ACTIONS, describe, type MeeplesAction } from './actions.js'
import { balance } from './balance.js'
import { END_REASONS, EVENTS, type MeeplesEndReason, type MeeplesEvent } from './events.js'
import { INVARIANTS } from './invariants.js'
import { MIGRATIONS } from './migrations.js'
import { OBSERVATION } from './observe.js'
import { HOUSE_RULE_SPECS, OPTION_SPECS, type Options, type MeeplesOptions } from './options.js'
import { next, PHASE_RULES } from './order.js'
import type { PhaseTypes, MeeplesRefusalReason } from './phase.js'
import { setup } from './phases/setup.js'
import { read } from './sample.js'
import { ending, scoreBreakdown, type MeeplesScore } from './score.js'
import { copyState, STATE_FIELDS, type MeeplesState } from './state.js'
import { view, VIEW_FIELDS, type MeeplesView } from './view.js'

/** The type of the game object `meeples`, and of any wrapper of it. */
export type Meeples = FullGame<MeeplesState, MeeplesAction, MeeplesView, MeeplesEvent, MeeplesOptions, MeeplesScore>

interface Types extends PhaseTypes {
  game: Exactly<Meeples, 'meeples', MeeplesEndReason, MeeplesRefusalReason>
  id: 'meeples'
  options: Options
  action: MeeplesAction
  view: MeeplesView
  event: MeeplesEvent
  endReason: MeeplesEndReason
  breakdown: MeeplesScore
}

/** A Fistful of Meeples, with the five modules of A Few Meeples More: 2 to 4 players, nothing hidden. */
export const meeples = defineGame<Types>({
  id: 'meeples',
  rulesVersion: 1,
  options: { specs: OPTION_SPECS, houseSpecs: HOUSE_RULE_SPECS },
  actions: ACTIONS,
  describe,
  events: EVENTS,
  setup,
  phases: PHASE_RULES,
  next,
  scoreBreakdown,
  ending,
  stateFields: STATE_FIELDS,
  copy: copyState,
  invariants: INVARIANTS,
  migrations: MIGRATIONS,
  viewFields: VIEW_FIELDS,
  endReasons: END_REASONS,
  view,
  read,
  balance,
  observation: OBSERVATION,
})
