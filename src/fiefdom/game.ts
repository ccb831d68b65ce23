import type { Exactly, FullGame } from '../core/contract.js'
import { defineGame } from '../core/define-game.js'
import { ACTIONS, describe, type FiefdomAction } from './actions.js'
import { balance } from './balance.js'
import { END_REASONS, EVENTS, type FiefdomEndReason, type FiefdomEvent } from './events.js'
import { costProblem } from './house.js'
import { INVARIANTS } from './invariants.js'
import { regionOf } from './map.js'
import { MIGRATIONS } from './migrations.js'
import { OBSERVATION } from './observe.js'
import { HOUSE_RULE_SPECS, OPTION_SPECS, type Options, type FiefdomOptions } from './options.js'
import { next, PHASE_RULES } from './order.js'
import type { PhaseTypes, FiefdomRefusalReason } from './phase.js'
import { setup } from './phases/setup.js'
import { dealUnseen, read } from './sample.js'
import { ending, scoreBreakdown, type FiefdomScore } from './score.js'
import { copyState, STATE_FIELDS, type FiefdomState } from './state.js'
import { stepsOf, turnAction, turnView } from './turning.js'
import { view, VIEW_FIELDS, type FiefdomView } from './view.js'

/** The type of the game object `fiefdom`, and of any wrapper of it. */
export type Fiefdom = FullGame<FiefdomState, FiefdomAction, FiefdomView, FiefdomEvent, FiefdomOptions, FiefdomScore>

interface Types extends PhaseTypes {
  game: Exactly<Fiefdom, 'fiefdom', FiefdomEndReason, FiefdomRefusalReason>
  id: 'fiefdom'
  options: Options
  action: FiefdomAction
  view: FiefdomView
  event: FiefdomEvent
  endReason: FiefdomEndReason
  breakdown: FiefdomScore
}

/** Fiefdom, a relative of Catan: 2 to 6 players build towards 11 points. Only the contents of hands are secret. */
export const fiefdom = defineGame<Types>({
  id: 'fiefdom',
  rulesVersion: 1,
  options: { specs: OPTION_SPECS, houseSpecs: HOUSE_RULE_SPECS, conflict: costProblem },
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
  dealUnseen,
  balance,
  observation: OBSERVATION,
  turning: { stepsFor: regionOf, stepsOf, turnView, turnAction },
})
