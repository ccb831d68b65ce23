import { invalidArgument } from '../core/arguments.js'
import type { OptionsInput, StepResult } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { PLAYS } from './laws/actions.js'
import { OBSERVES_ONLY_VIEW } from './laws/observations.js'
import { STARTS } from './laws/options.js'
import { checkParameters, runProperty, type CheckParameters } from './runner/run-property.js'
import { messageChecks } from './secrets/compare-games.js'
import type { Send } from './secrets/messages.js'
import { requireFunctions } from './testable-game.js'
import { Problem } from './util/assertions.js'
import { fieldOf } from './util/json.js'

/** Most games stop early, where a leak is found sooner and shrinks better. Some go on, to find a leak near the end. */
const SUITE = { name: 'checkSecrets', defaultRuns: 20, limits: [500, 500, 10_000], maxShrinks: 300, isForSecrets: true }

/**
 * Checks that your server's messages keep a game's secrets. It plays pairs of games that differ only in something that
 * a viewer cannot know, and compares the messages that this viewer is sent.
 *
 * @param send - Returns one viewer's message after a `step`, or `undefined` for no message. It must depend only on its
 *   arguments.
 * @throws A `BrokenLaw` with the `viewer`, the `path` of the field that differs and the other game, `twin`. It also throws
 *   whatever `send` throws, and `invalid-argument` or `invalid-options` for a bad argument.
 * @example
 * ```ts
 * checkSecrets(meeples, ({ state }, viewer) => meeples.view(state, viewer))
 * ```
 */
export function checkSecrets<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  send: NoInfer<(stepped: StepResult<State, Event>, viewer: number | 'spectator') => unknown>,
  parameters: NoInfer<CheckParameters<OptionsInput<Options>>> = {},
): void {
  const tested = requireFunctions(game, 'step', 'view', 'viewEvents', 'currentPlayer')
  if (typeof send !== 'function') throw invalidArgument('send', 'a function', send)
  checkParameters(parameters)
  // `send` is given only this game's own states and events.
  const checks = [STARTS, PLAYS, ...messageChecks(send as Send), OBSERVES_ONLY_VIEW]
  try {
    runProperty({ ...SUITE, game: tested, checks }, parameters)
  } catch (error) {
    // An error from `send` is no leak, so the caller gets it as it was thrown.
    const cause = fieldOf(error, 'cause') ?? error
    throw cause instanceof Problem ? error : cause
  }
}
