import { canonicalJson } from '../core/json.js'
import type { Subject } from './subject.js'

/** The laws that `checkLaws` checks. */
export type LawName =
  | 'determinism'
  | 'immutability'
  | 'invariants'
  | 'legal-actions'
  | 'saves'
  | 'notation'
  | 'fast-path'
  | 'step'
  | 'views'
  | 'chance'
  | 'result'
  | 'termination'

/** A state of a game under test. */
export interface Moment {
  readonly game: Subject
  readonly state: object
  readonly legal: readonly unknown[]
}

/** A state, the action that was taken in it, and what `apply` gave. */
export interface Turn extends Moment {
  readonly action: unknown
  readonly next: object
}

export function demand(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise)
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other) || canonicalJson(one) === canonicalJson(other)
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

export const shown = (action: unknown): string => JSON.stringify(action)

export function throws(call: () => unknown): boolean {
  try {
    call()
    return false
  } catch {
    return true
  }
}
