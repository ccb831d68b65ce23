import { defineGame } from '../core/define-game.js'
import type { Game, GameNames } from '../core/game.js'
import { ACTIONS, describe, type FiefdomAction } from './actions.js'
import { balance } from './balance.js'
import { END_REASONS, EVENTS, type FiefdomEndReason, type FiefdomEvent } from './events.js'
import { costProblem } from './house.js'
import { INVARIANTS } from './invariants.js'
import { regionOf } from './map.js'
import { MIGRATIONS } from './migrations.js'
import { writeObservation } from './observe.js'
import { HOUSE_RULE_SPECS, OPTION_SPECS, type FiefdomOptions } from './options.js'
import { finishesMove, next, PHASE_RULES } from './order.js'
import type { FiefdomRefusalReason } from './phase.js'
import { setup } from './phases/setup.js'
import { dealUnseen, read } from './sample.js'
import { bounds, ending, scoreBreakdown, type FiefdomScore } from './score.js'
import { SLICES } from './slices.js'
import { copyState, STATE_FIELDS, type FiefdomState } from './state.js'
import { stepsOf, rotateAction, rotateView } from './rotation.js'
import { view, VIEW_FIELDS, type FiefdomView } from './view.js'

/** The type of the game object `fiefdom`, and of any wrapper of it. */
export type Fiefdom<Names extends GameNames = GameNames> = Game<
  FiefdomState,
  FiefdomAction,
  FiefdomView,
  FiefdomEvent,
  FiefdomOptions,
  FiefdomScore,
  Names
>

type Names = { id: 'fiefdom'; refusalReason: FiefdomRefusalReason; endReason: FiefdomEndReason }

/** Fiefdom, a relative of Catan: 2 to 6 players build towards 11 points. Only the contents of hands are secret. */
export const fiefdom: Fiefdom<Names> = defineGame({
  parts: {
    id: 'fiefdom',
    options: OPTION_SPECS,
    houseRules: HOUSE_RULE_SPECS,
    actions: ACTIONS,
    events: EVENTS,
    state: STATE_FIELDS,
    view: VIEW_FIELDS,
    endReasons: END_REASONS,
  } as const,
  title: 'Fiefdom',
  rulesVersion: 2,
  optionsProblem: costProblem,

  setup,
  phases: PHASE_RULES,
  next,
  scoreBreakdown,
  ending,
  bounds,
  describe,
  finishesMove,

  view,
  read,
  dealUnseen,

  invariants: INVARIANTS,
  migrations: MIGRATIONS,
  balance,
  copy: copyState,

  stateObservation: { slices: SLICES, write: writeObservation },
  encodingVersion: 2,
  rotation: { stepsFor: regionOf, stepsOf, rotateView, rotateAction },
})
