// Runs a list of checks as one fast-check property over playthroughs, and reports the failure that it shrinks to.
import { maxBy, omitBy, uniq } from 'es-toolkit'
import * as fc from 'fast-check'
import { checkInteger, checkKeys } from '../../core/arguments.js'
import type { Rng } from '../../core/contract.js'
import { explain, printable } from '../../core/util/text.js'
import { optionsToPlay } from '../arbitraries/options.js'
import { PlaythroughArbitrary } from '../arbitraries/playthrough.js'
import { actionsOf, describeActions, optionsOf, type Playthrough, type Setup } from '../playthroughs/playthrough.js'
import { playAtRandom } from '../playthroughs/random-play.js'
import { ANY_SETUP } from '../playthroughs/shrink.js'
import { hasAll, offersManualChance, typeOf, type GameWith } from '../testable-game.js'
import { Problem, type LawName } from '../util/assertions.js'
import { toText } from '../util/json.js'
import { pick } from '../util/random.js'
import type { Check } from './check.js'
import { Checker, type Failure } from './checker.js'
import { assertProperty, type RunParameters } from './fast-check-versions.js'

/** The parameters of `checkSecrets`. fast-check's global settings apply too. */
export interface CheckParameters<Options> extends RunParameters {
  /** Fixed options, or an arbitrary of options. The default is `arbitraryOptions(game)`, if the game has `optionSpecs`. */
  options?: Options | fc.Arbitrary<Options> | undefined
}

/** The error that `checkLaws` and `checkSecrets` throw when a law is broken. */
export interface BrokenLaw extends Error {
  /** The law that is broken. */
  law: LawName
  /** The seed for `initialState`. */
  seed: string
  /** The options for `initialState`. */
  options: unknown
  /** The actions that lead from the initial state to where the law breaks. `createRecord` takes them. */
  actions: unknown[]
  /** From `checkSecrets`: who can tell the two games apart. */
  viewer?: number | 'spectator'
  /** From `checkSecrets`: the field in which the two messages differ. It is empty if they differ as a whole. */
  path?: string
  /** From `checkSecrets`: the other game, which has the same options. */
  twin?: { seed: string; actions: unknown[] }
}

/** What one of the two public checks runs. */
interface Suite {
  readonly name: string
  readonly game: GameWith
  readonly checks: readonly Check[]
  readonly defaultRuns: number
  /** Each game is limited to one of these numbers of actions. */
  readonly limits: readonly number[]
  /** The most shorter games that a failure is looked for in. */
  readonly maxShrinks: number
  /** Whether chance is manual if the game offers that, and several movers act in any order. */
  readonly isForSecrets?: boolean
}

const PARAMETERS = ['seed', 'numRuns', 'verbose', 'endOnFailure', 'interruptAfterTimeLimit', 'markInterruptAsFailure']
/** Playing costs less than checking, so half of the games are the one with the most types of action among this many. */
const BEST_OF = 5
/** A slow check, which is made less than once in each game, is tried on few shorter games, and an endless game on fewer. */
const SHRINKS = { slow: 60, endless: 3 }

const maxShrinks = (suite: Suite, { law, times }: Check): number =>
  law === 'termination' ? SHRINKS.endless : times < 1 ? SHRINKS.slow : suite.maxShrinks

export function checkParameters(parameters: CheckParameters<unknown>, ...more: string[]): void {
  checkKeys('the parameters', parameters, ['options', ...PARAMETERS, ...more])
  const { seed, numRuns, interruptAfterTimeLimit: limit } = parameters
  if (seed !== undefined) checkInteger('seed', seed, Number.MIN_SAFE_INTEGER)
  if (numRuns !== undefined) checkInteger('numRuns', numRuns, 1)
  if (limit !== undefined && !(limit >= 0)) checkInteger('interruptAfterTimeLimit', limit, 0)
}

function generate({ game, limits, isForSecrets }: Suite, drawSetup: () => Setup, rng: Rng): Playthrough {
  const settings = { limit: pick(limits, rng), interleave: isForSecrets }
  const isManual = isForSecrets && offersManualChance(game)
  const playOne = (): Playthrough => playAtRandom(game, { ...drawSetup(), isManual }, rng, settings)
  const games = Array.from({ length: pick([1, BEST_OF], rng) }, playOne)
  return maxBy(games, ({ entries }) => uniq(entries.map(({ action }) => typeOf(action))).length) ?? games[0]
}

function toBrokenLaw({ name, game }: Suite, { check, error, playthrough }: Failure, report: unknown): BrokenLaw {
  const { law = check.law, details }: Partial<Problem> = error instanceof Problem ? error : {}
  const options = optionsOf(playthrough)
  const fields = { law, seed: playthrough.seed, options, actions: actionsOf(playthrough) }
  const problem = error instanceof Problem ? printable(error.message) : `a valid call threw: ${explain(error)}`
  // Only fast-check's report has the seed that it picked. It reads a seed as 32 bits, so the sign can go.
  const seed = /seed: (-?\d+)/.exec(explain(report))
  const lines = [
    `the law "${law}" is broken: ${problem}`,
    `seed: ${toText(playthrough.seed)}`,
    `options: ${toText(options ?? {})}`,
    `actions: ${describeActions(game, playthrough)}`,
    ...(details?.lines ?? []),
    ...(seed ? [`To find it again, give ${name} { seed: ${Number(seed[1]) >>> 0} }.`] : []),
  ]
  return Object.assign(new Error(lines.join('\n'), { cause: error }), fields, details?.fields)
}

/** Throws a `BrokenLaw` if a check fails, or fast-check's own error if the run fails for another reason. */
export function runProperty(suite: Suite, { options, ...parameters }: CheckParameters<unknown>): void {
  const { game } = suite
  const checks = suite.checks.filter(({ needs }) => hasAll(game, needs))
  const checker = new Checker(game, checks)
  const found: { failure?: Failure; shrinks: number } = { shrinks: 0 }

  const playthroughs = new PlaythroughArbitrary({
    game,
    options: optionsToPlay(game, options),
    generate: (drawSetup, rng) => generate(suite, drawSetup, rng),
    shrinkers: ANY_SETUP,
    failingPart: () => found.failure?.playthrough,
  })
  const property = fc.property(playthroughs, (playthrough) => {
    if (found.failure && found.shrinks++ >= maxShrinks(suite, found.failure.check)) return
    const failure = found.failure ? checker.findAgain(found.failure, playthrough()) : checker.find(playthrough())
    if (!failure) return
    found.failure = failure
    throw failure.error
  })

  let report: unknown
  try {
    const numRuns = fc.readConfigureGlobal().numRuns ?? suite.defaultRuns
    assertProperty(property, { numRuns, ...omitBy(parameters, (value) => value === undefined) })
  } catch (error) {
    if (!found.failure) throw error
    report = error
  }
  if (found.failure) throw toBrokenLaw(suite, found.failure, report)
}
