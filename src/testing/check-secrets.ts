import { invalidArgument } from '../core/arguments.js'
import type { OptionsInput, StepResult } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { optionsToPlay } from './arbitrary-options.js'
import { checkParameters, hunt, type CheckParameters } from './hunt.js'
import { searchForLeaks } from './leaks.js'
import { answerable, lineageOf } from './lineage.js'
import type { Send } from './messages.js'
import { subjectOf } from './subject.js'

const RUNS = 20

/**
 * Checks that an app's messages keep a game's secrets. `send` gives the message for one viewer after a `step`, or
 * `undefined` for none. It is shown twin games that differ only in what that viewer cannot know, and if its messages
 * differ, this throws a `BrokenLaw` that also has the `viewer`, the `path` of the field and the `twin`.
 */
export function checkSecrets<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  send: NoInfer<(stepped: StepResult<State, Event>, viewer: number | 'spectator') => unknown>,
  parameters: NoInfer<CheckParameters<OptionsInput<Options>>> = {},
): void {
  const subject = subjectOf(game, 'step', 'view', 'viewEvents', 'currentPlayer')
  if (typeof send !== 'function') throw invalidArgument('send', 'a function', send)
  checkParameters(parameters)
  // It is given only this game's own states and events.
  const searches = searchForLeaks(answerable(subject), lineageOf(subject), send as Send, parameters.numRuns ?? RUNS)
  hunt('checkSecrets', searches, optionsToPlay(subject, parameters.options), parameters)
}
