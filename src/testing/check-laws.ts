import { checkInteger } from '../core/arguments.js'
import { ENDLESS } from './arbitrary-game.js'
import { optionsToPlay } from './arbitrary-options.js'
import { checkParameters, hunt, type CheckParameters, type Search } from './hunt.js'
import { createJudge } from './judge.js'
import { searchForLeaks } from './leaks.js'
import { answerable, lineageOf } from './lineage.js'
import type { Send } from './messages.js'
import { allActions, has, subjectOf, type TestableGame } from './subject.js'
import type { SecretGame } from './twins.js'

/** Some of fast-check's own parameters, such as `seed` and `numRuns` (30 by default), and two more. */
export interface LawParameters<Options> extends CheckParameters<Options> {
  /** A game breaks the law of termination if it is not over after this many actions. The default is a million. */
  maxActions?: number | undefined
}

const RUNS = 30
/** Twin games are played once for this many runs. */
const RUNS_FOR_A_TWIN = 8
/** The laws are checked up to here. Play then goes on to the end with fewer checks. */
const LONGEST_PLAY = 1200

/** Sends all that a viewer can get from a game. */
function everything(game: SecretGame): Send {
  return ({ state, events }, viewer) => {
    const told = game.viewEvents(events, viewer)
    return told.length === 0 ? undefined : { events: told, view: game.view(state, viewer) }
  }
}

/**
 * Checks the laws that every game obeys, on generated games, and throws a `BrokenLaw` with a short counterexample. It
 * needs only `initialState`, `legalActions` and `apply`, and checks the contract's other members where they are present.
 */
export function checkLaws<State, Action, Options>(
  game: TestableGame<State, Action, Options>,
  parameters: NoInfer<LawParameters<Options>> = {},
): void {
  const given = subjectOf(game)
  checkParameters(parameters, 'maxActions')
  const { maxActions = ENDLESS, numRuns: runs = RUNS } = parameters
  checkInteger('maxActions', maxActions, 1)
  const [subject, lineage] = [answerable(given), lineageOf(given)]
  const judge = createJudge({ ...lineage, game: subject, given, allActions: allActions(subject), maxActions })
  const searches: Search[] = [{ game: subject, runs, course: { limit: Math.min(maxActions, LONGEST_PLAY) }, judge }]
  // Only of the library's games is it known what is secret, and their own tests play twin games.
  const mayLeak = lineage.stock && !lineage.inherits('initialEvents', 'step', 'view', 'viewEvents')
  if (mayLeak && has(subject, 'step', 'view', 'viewEvents', 'currentPlayer'))
    searches.push(...searchForLeaks(subject, lineage, everything(subject), Math.ceil(runs / RUNS_FOR_A_TWIN)))
  hunt('checkLaws', searches, optionsToPlay(given, parameters.options), parameters)
}
