import type { Check } from '../runner/check.js'
import { CHANCE } from './chance.js'
import { FAST_PATH } from './fast-path.js'
import { EVERY_ACTION, LEGAL_ACTIONS, NOTATION, PLAYS } from './actions.js'
import { MOVERS, MOVERS_COMMUTE } from './movers.js'
import { OBSERVATIONS, OBSERVES_ONLY_VIEW } from './observations.js'
import { OPTIONS, STARTS } from './options.js'
import { PURITY } from './purity.js'
import { RESULT, terminationCheck } from './result.js'
import { ARRANGE, INVARIANTS, IS_JSON, SAVES } from './states.js'
import { SECRETS } from './secrets.js'
import { PREVIEW, STEP, STEP_DETAILS } from './step.js'
import { VIEWS } from './views.js'

/** Every check. A check may rely on those before it, so the first one that fails is the one to report. */
export const allChecks = (maxActions: number): Check[] =>
  [
    [STARTS, IS_JSON, PURITY, INVARIANTS, NOTATION, LEGAL_ACTIONS, PLAYS, OPTIONS, SAVES],
    [VIEWS, MOVERS, OBSERVATIONS, OBSERVES_ONLY_VIEW, CHANCE, FAST_PATH, RESULT],
    [STEP, MOVERS_COMMUTE, SECRETS, STEP_DETAILS, PREVIEW, ARRANGE, EVERY_ACTION, terminationCheck(maxActions)],
  ].flat(2)
