import type { GameWith } from '../testable-game.js'
import { fieldOf, firstDifference, isSameJson } from './json.js'

/** The laws that `checkLaws` checks. `docs/testing.md` says what each means. */
export type LawName =
  | ('determinism' | 'immutability' | 'invariants' | 'options' | 'legal-actions' | 'saves' | 'notation' | 'fast-path')
  | ('step' | 'movers' | 'views' | 'preview' | 'arrange' | 'chance' | 'result' | 'termination' | 'secrets')

/** What a check throws when a law is broken. Any other error was thrown by the game. */
export class Problem extends Error {
  /** The law that is broken, if it is not the law of the check. */
  law?: LawName
  /** The number of actions that lead to the problem, if it shows only later than where its check began. */
  length?: number
  /** Further fields for the error that the caller gets, and further lines for its message. */
  details?: { fields: object; lines: string[] }
}

export function assert(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new Problem(problem)
}

/** Asserts that two JSON values are equal. The error adds where they differ. */
export function assertSame(actual: unknown, expected: unknown, problem: string): void {
  if (isSameJson(actual, expected)) return
  const { path, values } = firstDifference(actual, expected)
  throw new Problem(`${problem}: ${path === '' ? 'it' : path} is ${values[0]}, not ${values[1]}`)
}

export function assertNoViolations(game: GameWith, state: object, what: string): void {
  const violations = game.violations?.(state) ?? []
  assert(violations.length === 0, `${what} breaks an invariant: ${violations.join('; ')}`)
}

/** Returns what a call returns, or `undefined` if it throws. */
export function attempt<Answer>(call: () => Answer): Answer | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

/** The fields of a refusal. A game that throws plain errors has only a message. */
export type Refused = Readonly<Partial<Record<'code' | 'reason' | 'message' | 'index', unknown>>>

/** Returns the fields of the error that a call throws, or `null` if it does not throw. */
export function refusalOf(call: () => unknown): Refused | null {
  try {
    call()
    return null
  } catch (error) {
    return Object.fromEntries(['code', 'reason', 'message', 'index'].map((name) => [name, fieldOf(error, name)]))
  }
}

/** Asserts that a call throws an error with this code. `what` describes the call. */
export function assertRefused(call: () => unknown, code: string, what: string): void {
  const refused = refusalOf(call)
  assert(refused !== null, `${what} is not refused`)
  assertSame(refused.code, code, `${what} is refused with the wrong code`)
}

/** Asserts that two functions both accept something, or both refuse it alike. Plain errors may differ in their words. */
export function assertSameRefusal(actual: Refused | null, expected: Refused | null, problem: string): void {
  const essence = (refused: Refused | null): unknown => {
    if (!refused) return 'accepted'
    return expected?.code === undefined ? 'refused' : { ...refused, index: undefined }
  }
  assertSame(essence(actual), essence(expected), problem)
}
