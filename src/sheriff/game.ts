import { defineGame } from '../core/define-game.js'
import type { Game, GameNames } from '../core/game.js'
import { ACTIONS, describe, type SheriffAction } from './actions.js'
import { balance } from './balance.js'
import { END_REASONS, EVENTS, opensSecret, type SheriffEndReason, type SheriffEvent } from './events.js'
import { deckProblem } from './house.js'
import { INVARIANTS } from './invariants.js'
import { MIGRATIONS } from './migrations.js'
import { writeObservation } from './observe.js'
import { HOUSE_RULE_SPECS, OPTION_SPECS, type SheriffOptions } from './options.js'
import { finishesMove, next, PHASE_RULES } from './order.js'
import type { SheriffRefusalReason } from './phase.js'
import { setup } from './phases/setup.js'
import { dealUnseen, read } from './sample.js'
import { bounds, ending, scoreBreakdown, type SheriffScore } from './score.js'
import { SLICES } from './slices.js'
import { copyState, STATE_FIELDS, type SheriffState } from './state.js'
import { view, VIEW_FIELDS, type SheriffView } from './view.js'

/** The type of the game object `sheriff`, and of any wrapper of it. */
export type Sheriff<Names extends GameNames = GameNames> = Game<
  SheriffState,
  SheriffAction,
  SheriffView,
  SheriffEvent,
  SheriffOptions,
  SheriffScore,
  Names
>

type Names = { id: 'sheriff'; refusalReason: SheriffRefusalReason; endReason: SheriffEndReason }

/** Sheriff of Nottingham: 3 to 6 players bluff, bribe and smuggle. Hands, bags, the deck and contraband are secret. */
export const sheriff: Sheriff<Names> = defineGame({
  parts: {
    id: 'sheriff',
    options: OPTION_SPECS,
    houseRules: HOUSE_RULE_SPECS,
    actions: ACTIONS,
    events: EVENTS,
    state: STATE_FIELDS,
    view: VIEW_FIELDS,
    endReasons: END_REASONS,
  } as const,
  title: 'Sheriff of Nottingham',
  rulesVersion: 1,
  optionsProblem: deckProblem,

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
  opensSecret,

  invariants: INVARIANTS,
  migrations: MIGRATIONS,
  balance,
  copy: copyState,

  stateObservation: { slices: SLICES, write: writeObservation },
  encodingVersion: 2,
})
