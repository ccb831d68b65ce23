import { checkInteger } from '../core/arguments.js'
import { allChecks } from './laws/index.js'
import { withoutThis } from './laws/purity.js'
import { checkParameters, runProperty, type CheckParameters } from './runner/run-property.js'
import { requireFunctions, type TestableGame } from './testable-game.js'

/** The parameters of `checkLaws`. fast-check's global settings apply too. */
export interface LawParameters<Options> extends CheckParameters<Options> {
  /** A game breaks the law `termination` if it is not over after this many actions. The default is a million. */
  maxActions?: number | undefined
}

const DEFAULT_MAX_ACTIONS = 1_000_000
/** Most games are checked only near their start, where a fault is found sooner and shrinks better. */
const SUITE = { name: 'checkLaws', defaultRuns: 30, limits: [200, 400, 400, 1000, 4000], maxShrinks: 1000 }

/**
 * Checks the laws that every game obeys, as a fast-check property over generated games. The game needs only
 * `initialState`, `legalActions` and `apply`. Each other member of `Game` is checked if it is present.
 *
 * @throws A `BrokenLaw` with a short counterexample; `invalid-argument` or `invalid-options` for a bad argument; or
 *   fast-check's own error if it fails the run for another reason, such as `markInterruptAsFailure`.
 * @example
 * ```ts
 * checkLaws({ ...sheriff, apply: applyAndLog }, { seed: 1, numRuns: 10 })
 * ```
 */
export function checkLaws<State, Action, Options>(
  game: TestableGame<State, Action, Options>,
  parameters: NoInfer<LawParameters<Options>> = {},
): void {
  const tested = requireFunctions(game)
  checkParameters(parameters, 'maxActions')
  const { maxActions = DEFAULT_MAX_ACTIONS, ...rest } = parameters
  checkInteger('maxActions', maxActions, 1)
  const limits = SUITE.limits.map((limit) => Math.min(limit, maxActions))
  runProperty({ ...SUITE, game: withoutThis(tested), checks: allChecks(maxActions), limits }, rest)
}
