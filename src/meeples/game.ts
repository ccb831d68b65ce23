import { defineGame } from '../core/define-game.js'
import type { Game, GameNames } from '../core/game.js'
import { ACTIONS, describe, type MeeplesAction } from './actions.js'
import { balance } from './balance.js'
import { END_REASONS, EVENTS, type MeeplesEndReason, type MeeplesEvent } from './events.js'
import { INVARIANTS } from './invariants.js'
import { MIGRATIONS } from './migrations.js'
import { writeObservation } from './observe.js'
import { HOUSE_RULE_SPECS, OPTION_SPECS, type MeeplesOptions } from './options.js'
import { finishesMove, next, PHASE_RULES } from './order.js'
import type { MeeplesRefusalReason } from './phase.js'
import { setup } from './phases/setup.js'
import { read } from './sample.js'
import { bounds, ending, scoreBreakdown, type MeeplesScore } from './score.js'
import { SLICES } from './slices.js'
import { copyState, STATE_FIELDS, type MeeplesState } from './state.js'
import { view, VIEW_FIELDS, type MeeplesView } from './view.js'

/** The type of the game object `meeples`, and of any wrapper of it. */
export type Meeples<Names extends GameNames = GameNames> = Game<
  MeeplesState,
  MeeplesAction,
  MeeplesView,
  MeeplesEvent,
  MeeplesOptions,
  MeeplesScore,
  Names
>

type Names = { id: 'meeples'; refusalReason: MeeplesRefusalReason; endReason: MeeplesEndReason }

/** A Fistful of Meeples, with the five modules of A Few Meeples More: 2 to 4 players, nothing hidden. */
export const meeples: Meeples<Names> = defineGame({
  parts: {
    id: 'meeples',
    options: OPTION_SPECS,
    houseRules: HOUSE_RULE_SPECS,
    actions: ACTIONS,
    events: EVENTS,
    state: STATE_FIELDS,
    view: VIEW_FIELDS,
    endReasons: END_REASONS,
  } as const,
  title: 'A Fistful of Meeples',
  rulesVersion: 1,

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

  invariants: INVARIANTS,
  migrations: MIGRATIONS,
  balance,
  copy: copyState,

  stateObservation: { slices: SLICES, write: writeObservation },
  encodingVersion: 2,
})
