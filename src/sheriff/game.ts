import type { Exactly, FullGame } from '../core/contract.js'
import { defineGame } from '../core/define-game.js'
import { ACTIONS, describe, mixesReleases, type SheriffAction } from './actions.js'
import { balance } from './balance.js'
import { END_REASONS, EVENTS, opensSecret, type SheriffEndReason, type SheriffEvent } from './events.js'
import { deckProblem } from './house.js'
import { INVARIANTS } from './invariants.js'
import { migrateView, MIGRATIONS } from './migrations.js'
import { OBSERVATION } from './observe.js'
import { HOUSE_RULE_SPECS, OPTION_SPECS, type Options, type SheriffOptions } from './options.js'
import { next, PHASE_RULES } from './order.js'
import type { PhaseTypes, SheriffRefusalReason } from './phase.js'
import { setup } from './phases/setup.js'
import { dealUnseen, read } from './sample.js'
import { ending, scoreBreakdown, type SheriffScore } from './score.js'
import { copyState, STATE_FIELDS, type SheriffState } from './state.js'
import { view, VIEW_FIELDS, type SheriffView } from './view.js'

/** The type of the game object `sheriff`, and of any wrapper of it. */
export type Sheriff = FullGame<SheriffState, SheriffAction, SheriffView, SheriffEvent, SheriffOptions, SheriffScore>

interface Types extends PhaseTypes {
  game: Exactly<Sheriff, 'sheriff', SheriffEndReason, SheriffRefusalReason>
  id: 'sheriff'
  options: Options
  action: SheriffAction
  view: SheriffView
  event: SheriffEvent
  endReason: SheriffEndReason
  breakdown: SheriffScore
}

/** Sheriff of Nottingham: 3 to 6 players bluff, bribe and smuggle. Hands, bags, the deck and contraband are secret. */
export const sheriff = defineGame<Types>({
  id: 'sheriff',
  rulesVersion: 1,
  options: { specs: OPTION_SPECS, houseSpecs: HOUSE_RULE_SPECS, conflict: deckProblem },
  actions: ACTIONS,
  mixesReleases,
  describe,
  events: EVENTS,
  opensSecret,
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
  migrateView,
  read,
  dealUnseen,
  balance,
  observation: OBSERVATION,
})
