// What differs between fast-check 4 and 5. Version 5 has no default export, no `Stream` and no `check`, its `assert`
// gives a promise, and its time limit is a plugin.
import * as fc from 'fast-check'

export type Shrinks<Value> = ReturnType<fc.Arbitrary<Value>['shrink']>

/** The exports that only one of the two has. */
const ofOneVersion: {
  stream?: <Value>(values: IterableIterator<fc.Value<Value>>) => Shrinks<Value>
  check?: (property: fc.IProperty<[number]>, parameters: object) => unknown
  interruptAfterTimeLimit?: (milliseconds: number) => unknown
} = { ...fc }

/** What `shrink` must give: a stream in version 4, and in version 5 any iterator of the language's own. */
export function asShrinks<Value>(values: Generator<fc.Value<Value>>): Shrinks<Value> {
  return ofOneVersion.stream?.(values) ?? (values as unknown as Shrinks<Value>)
}

/** Gives nothing but keeps fast-check's source of chance. */
class Tap extends fc.Arbitrary<number> {
  random: fc.Random | undefined
  private count = 0

  generate(random: fc.Random): fc.Value<number> {
    this.random ??= random
    return new fc.Value(this.count++, undefined)
  }

  canShrinkWithoutContext(value: unknown): value is number {
    return typeof value === 'number'
  }

  shrink(): Shrinks<number> {
    return fc.constant(0).shrink(0, undefined)
  }
}

function timeLimit(milliseconds: number | undefined): object {
  if (milliseconds === undefined) return {}
  const plugin = ofOneVersion.interruptAfterTimeLimit?.(milliseconds)
  return plugin ? { plugins: [plugin] } : { interruptAfterTimeLimit: milliseconds }
}

/**
 * Does `work`, one yield at a time, until it ends or its time is up. fast-check supplies the chance and the clock, which
 * this library never reads. Both versions run a synchronous property at once, so only their report comes late, and
 * that is not used.
 */
export function pace(
  work: (random: fc.Random) => Iterator<unknown>,
  { seed, interruptAfterTimeLimit }: { seed?: number | undefined; interruptAfterTimeLimit?: number | undefined } = {},
): void {
  const tap = new Tap()
  const thrown: unknown[] = []
  let steps: Iterator<unknown> | undefined
  const property = fc.property<[number]>(tap, () => {
    try {
      if (tap.random && !(steps ??= work(tap.random)).next().done) return
    } catch (error) {
      thrown.push(error)
    }
    throw new fc.PreconditionFailure(true)
  })
  const parameters = {
    ...(seed === undefined ? {} : { seed }),
    ...timeLimit(interruptAfterTimeLimit),
    numRuns: Number.MAX_SAFE_INTEGER,
    noGlobalPlugins: true,
  }
  // In version 4, `assert` would throw because the run was interrupted.
  const run: (given: typeof property, settings: typeof parameters) => unknown = ofOneVersion.check ?? fc.assert
  Promise.resolve(run(property, parameters)).catch(() => undefined)
  if (thrown.length > 0) throw thrown[0]
}

/** The seed that `fc.configureGlobal` has set, or else a new one. */
export function defaultSeed(): number {
  let { seed } = fc.readConfigureGlobal()
  pace(function* (random) {
    yield (seed ??= random.nextInt(0, 2 ** 31 - 1))
  })
  return seed ?? 0
}
