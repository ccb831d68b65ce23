// Every check, and where in a game it is made. Where several fail, the first in this order takes the blame.
import type { LawName, Moment, Turn } from '../law.js'
import * as arrange from './arrange.js'
import * as chance from './chance.js'
import * as events from './events.js'
import * as fastPath from './fast-path.js'
import * as legalActions from './legal-actions.js'
import * as movers from './movers.js'
import * as notation from './notation.js'
import * as observations from './observations.js'
import * as options from './options.js'
import * as preview from './preview.js'
import * as purity from './purity.js'
import * as refusals from './refusals.js'
import * as result from './result.js'
import * as saves from './saves.js'
import * as secrets from './secrets.js'
import * as step from './step.js'
import * as views from './views.js'

/** A check of an action. Moments are of one kind if they have its type, its type and the next phase, or all of it. */
export interface OfTurn {
  readonly at: 'type' | 'turn' | 'action'
  readonly holds: (turn: Turn) => void
}

/** A check of a state: the first, the last, or any. Those are of one kind if they have the first legal type, or all. */
interface OfState {
  readonly at: 'setup' | 'stop' | 'phase' | 'state'
  readonly holds: (moment: Moment) => void
}

/** In each game a check is made about `times` times, at the kinds of moment where it has been made least. */
export type Check = { readonly law: LawName; readonly times: number } & (OfState | OfTurn)

/** Only in the first game, or at the first moment of each kind. */
const ONCE = 0

export const APPLY_REPEATS: Check = { law: 'determinism', at: 'turn', times: 10, holds: purity.applyRepeats }
export const NOTHING_CHANGES: Check = { law: 'immutability', at: 'phase', times: 0.5, holds: purity.nothingChanges }
export const ACCEPTED: Check = { law: 'legal-actions', at: 'turn', times: 5, holds: legalActions.accepted }
export const LISTED: Check = { law: 'legal-actions', at: 'state', times: 60, holds: legalActions.listed }

export const CHECKS: readonly Check[] = [
  { law: 'saves', at: 'setup', times: 1, holds: saves.plainJson },
  NOTHING_CHANGES,
  { law: 'determinism', at: 'phase', times: 0.2, holds: purity.answersRepeat },
  { law: 'determinism', at: 'phase', times: ONCE, holds: purity.detached },
  { law: 'invariants', at: 'state', times: 20, holds: saves.invariants },
  { law: 'notation', at: 'setup', times: ONCE, holds: notation.allOfThem },
  { law: 'notation', at: 'state', times: 5, holds: notation.legalOnes },
  LISTED,
  { law: 'legal-actions', at: 'state', times: 10, holds: legalActions.masked },
  { law: 'legal-actions', at: 'state', times: 12, holds: legalActions.nearMisses },
  { law: 'legal-actions', at: 'phase', times: ONCE, holds: legalActions.everyAction },
  { law: 'options', at: 'setup', times: ONCE, holds: options.names },
  { law: 'determinism', at: 'setup', times: ONCE, holds: options.seeds },
  { law: 'options', at: 'setup', times: ONCE, holds: options.optionSpecs },
  { law: 'options', at: 'setup', times: ONCE, holds: options.houseRuleSpecs },
  { law: 'saves', at: 'state', times: 2, holds: saves.loads },
  { law: 'saves', at: 'setup', times: ONCE, holds: saves.junkIsRefused },
  { law: 'invariants', at: 'phase', times: 1, holds: saves.damageIsSeen },
  { law: 'saves', at: 'phase', times: 0.5, holds: saves.damageIsRefused },
  { law: 'result', at: 'state', times: 5, holds: result.scores },
  { law: 'result', at: 'state', times: 5, holds: result.noneYet },
  { law: 'chance', at: 'state', times: 10, holds: chance.outcomes },
  { law: 'movers', at: 'state', times: 10, holds: movers.listed },
  { law: 'views', at: 'state', times: 2, holds: views.headers },
  { law: 'movers', at: 'phase', times: 1, holds: movers.inViews },
  { law: 'views', at: 'state', times: 2, holds: views.samples },
  { law: 'secrets', at: 'state', times: 2, holds: secrets.inViews },
  { law: 'views', at: 'phase', times: 0.5, holds: views.samplesVary },
  { law: 'views', at: 'phase', times: 1, holds: views.refereeSeesAll },
  { law: 'views', at: 'phase', times: 1, holds: views.keys },
  { law: 'views', at: 'setup', times: ONCE, holds: observations.layout },
  { law: 'views', at: 'state', times: 3, holds: observations.observed },
  { law: 'step', at: 'setup', times: 1, holds: events.ofSetup },

  ACCEPTED,
  APPLY_REPEATS,
  { law: 'immutability', at: 'type', times: 1, holds: purity.frozenInput },
  { law: 'immutability', at: 'type', times: 0.5, holds: purity.answersLast },
  { law: 'legal-actions', at: 'type', times: ONCE, holds: legalActions.reduces },
  { law: 'saves', at: 'turn', times: 5, holds: saves.playsOn },
  { law: 'fast-path', at: 'turn', times: 5, holds: fastPath.oneAction },
  { law: 'step', at: 'action', times: 20, holds: step.agrees },
  { law: 'step', at: 'turn', times: 5, holds: events.ofAction },
  { law: 'step', at: 'type', times: 0.5, holds: step.freezes },
  { law: 'views', at: 'type', times: 2, holds: views.keysMoveOn },
  { law: 'secrets', at: 'turn', times: 10, holds: secrets.inEvents },
  { law: 'secrets', at: 'turn', times: 2, holds: events.history },

  { law: 'step', at: 'state', times: 2, holds: refusals.ofSeats },
  { law: 'step', at: 'phase', times: ONCE, holds: refusals.ofOnlookers },
  { law: 'step', at: 'state', times: 2, holds: step.lists },
  { law: 'movers', at: 'state', times: 10, holds: movers.commute },
  { law: 'preview', at: 'phase', times: 1, holds: preview.previews },
  { law: 'arrange', at: 'phase', times: 0.5, holds: arrange.arranges },

  { law: 'legal-actions', at: 'stop', times: 0.25, holds: ({ end }) => void end() },
  { law: 'termination', at: 'stop', times: 0.25, holds: result.ends },
  { law: 'result', at: 'stop', times: 0.25, holds: result.atEnd },
  { law: 'result', at: 'stop', times: 1, holds: result.ifOver },
  { law: 'result', at: 'setup', times: 1, holds: result.afterTies },
  { law: 'legal-actions', at: 'stop', times: ONCE, holds: legalActions.nothingIsRefused },
  { law: 'fast-path', at: 'stop', times: 1, holds: fastPath.wholeGame },
  { law: 'fast-path', at: 'phase', times: 0.3, holds: fastPath.playout },
  { law: 'chance', at: 'stop', times: 0.8, holds: chance.odds },
  { law: 'fast-path', at: 'setup', times: 0.05, holds: fastPath.fairPlayout },
  { law: 'movers', at: 'stop', times: 0.5, holds: movers.asInTurn },
]
