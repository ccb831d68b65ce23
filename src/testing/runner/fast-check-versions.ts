// What differs between fast-check 4 and 5. Version 5 has no `stream`, its time limit is a plugin, and its `assert`
// returns a promise.
import * as fc from 'fast-check'

export type Shrinks<Value> = ReturnType<fc.Arbitrary<Value>['shrink']>

/** The parameters of fast-check that `checkLaws` and `checkSecrets` pass on. */
export interface RunParameters {
  /** Makes the run repeatable. By default fast-check picks a new seed, which a failure prints. */
  seed?: number | undefined
  /** The number of games. The default is fast-check's global setting, or else 30 for laws and 20 for secrets. */
  numRuns?: number | undefined
  /** Whether to report the first failure without shrinking it. */
  endOnFailure?: boolean | undefined
  /** After this many milliseconds, no further game is begun. */
  interruptAfterTimeLimit?: number | undefined
  /** Whether to throw if the time limit ends the run early. */
  markInterruptAsFailure?: boolean | undefined
  /** How much fast-check adds to its own reports. The message of a broken law is always the same. */
  verbose?: fc.Parameters['verbose'] | undefined
}

/** Read through a copy, so that a bundler does not look for an export that the installed version lacks. */
const exported: Partial<Pick<typeof fc, 'stream' | 'interruptAfterTimeLimit'>> = { ...fc }

/** What an arbitrary's `shrink` returns: a stream in version 4, and a plain iterator in version 5. */
export function toShrinks<Value>(values: Generator<fc.Value<Value>>): Shrinks<Value> {
  return exported.stream?.(values) ?? (values as unknown as Shrinks<Value>)
}

/** `fc.assert` for a synchronous property. It has finished, or thrown, when it returns. */
export function assertProperty<Values>(property: fc.IProperty<Values>, parameters: RunParameters): void {
  const settings = parameters as fc.Parameters<Values>
  if (exported.stream) {
    fc.assert(property, settings)
    return
  }
  // Version 5 runs a synchronous property at once, but reports through a promise. A plugin gets the outcome in time.
  const { interruptAfterTimeLimit: limit, markInterruptAsFailure = false } = parameters
  const outcomes: fc.RunDetails<Values>[] = []
  const collect = (): object => ({ onAllRunsComplete: (run: fc.RunDetails<Values>) => void outcomes.push(run) })
  const plugins = limit === undefined ? [collect] : [collect, exported.interruptAfterTimeLimit?.(limit)]
  const run: (...args: Parameters<typeof fc.assert<Values>>) => unknown = fc.assert
  const report = Promise.resolve(run(property, { ...settings, plugins } as fc.Parameters<Values>))
  const outcome = outcomes.at(0)
  if (!outcome) throw new Error('this check is synchronous, but a global plugin of fast-check is asynchronous')
  const { failed, interrupted, numRuns, seed, errorInstance: cause } = outcome
  if (!failed && !(interrupted && (markInterruptAsFailure || numRuns === 0))) return
  report.catch(() => undefined)
  const problem = `Property ${interrupted ? 'interrupted' : 'failed'} after ${numRuns} tests\n{ seed: ${seed} }`
  throw new Error(problem, { cause })
}
