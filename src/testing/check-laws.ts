import * as fc from 'fast-check'
import { checkInteger, checkKeys } from '../core/arguments.js'
import { ENDLESS } from './arbitrary-game.js'
import { optionsToPlay } from './arbitrary-options.js'
import { judge, type Verdict } from './judge.js'
import { shown, throws, type LawName } from './law.js'
import { ArbitraryPlay, type Play } from './plays.js'
import { subjectOf, type Subject, type TestableGame } from './subject.js'

/** Some of fast-check's own parameters, such as `seed` and `numRuns` (20 by default), and two more. */
export interface LawParameters<Options> extends Pick<
  fc.Parameters,
  'seed' | 'numRuns' | 'verbose' | 'endOnFailure' | 'interruptAfterTimeLimit'
> {
  /** Fixed options, or an arbitrary of them. The default is `arbitraryOptions(game)`, if the game has `optionSpecs`. */
  options?: Options | fc.Arbitrary<Options> | undefined
  /** A game breaks the law of termination if it is not over after this many actions. The default is a million. */
  maxActions?: number | undefined
}

/** What `checkLaws` throws. The actions, from `initialState(seed, options)`, lead to where the law breaks. */
export interface BrokenLaw extends Error {
  law: LawName
  seed: string
  options: unknown
  actions: unknown[]
}

const PARAMETERS = ['options', 'maxActions', 'seed', 'numRuns', 'verbose', 'endOnFailure', 'interruptAfterTimeLimit']
const RUNS = 20
/** Each action is checked against the laws up to here. Play then goes on to the end with fewer checks. */
const LONGEST_PLAY = 1500

function errorOf(game: Subject, { seed, options }: Play, verdict: Verdict, runSeed: number): BrokenLaw {
  const { law, problem, actions, cause } = verdict
  const write = (): unknown[] => actions.map((action) => game.formatAction?.(action) ?? action)
  const written = law === 'notation' || throws(write) ? actions : write()
  const message = [
    `the law "${law}" is broken: ${problem}`,
    `seed: ${shown(seed)}`,
    `options: ${shown(options ?? {})}`,
    `actions: ${shown(written)}`,
    `To find it again, give checkLaws { seed: ${runSeed} }.`,
  ].join('\n')
  return Object.assign(new Error(message, { cause }), { law, seed, options, actions })
}

/**
 * Checks the laws that every game obeys, on generated games, and throws a `BrokenLaw` with a short counterexample. It
 * needs only `initialState`, `legalActions` and `apply`, and checks the contract's other members where they are present.
 */
export function checkLaws<State, Action, Options>(
  game: TestableGame<State, Action, Options>,
  parameters: NoInfer<LawParameters<Options>> = {},
): void {
  const subject = subjectOf(game)
  checkKeys('the parameters', parameters, PARAMETERS)
  const { options, maxActions = ENDLESS, numRuns = RUNS, ...rest } = parameters
  checkInteger('maxActions', maxActions, 1)
  if (rest.seed !== undefined) checkInteger('seed', rest.seed, Number.MIN_SAFE_INTEGER)
  checkInteger('numRuns', numRuns, 1)
  const plays = new ArbitraryPlay(subject, optionsToPlay(subject, options), Math.min(maxActions, LONGEST_PLAY))

  let worst: { play: Play; verdict: Verdict } | undefined
  const property = fc.property(plays, (play) => {
    const verdict = judge(subject, play, maxActions)
    // While it shrinks, a counterexample must go on breaking the same law.
    if (!verdict || (worst && worst.verdict.law !== verdict.law)) return true
    if (!worst || verdict.actions.length <= worst.verdict.actions.length) worst = { play, verdict }
    return false
  })
  const details = fc.check(property, { ...rest, numRuns })
  if (worst) throw errorOf(subject, worst.play, worst.verdict, details.seed)
  if (details.failed) throw new Error('checkLaws was interrupted before it had checked a game')
}
