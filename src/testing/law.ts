import type { Rng } from '../core/contract.js'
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
  | 'secrets'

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

/** What a call throws, or `undefined` if it goes through. */
export function thrownBy(call: () => unknown): unknown {
  try {
    call()
    return undefined
  } catch (error) {
    return error ?? new Error(String(error))
  }
}

export const throws = (call: () => unknown): boolean => thrownBy(call) !== undefined

/** What a call gives, or `undefined` if it throws. */
export function attempt<Answer>(call: () => Answer): Answer | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

/** An object or a list. */
export function isTree(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

export function shuffled<Item>(items: readonly Item[], rng: Rng): Item[] {
  return items
    .map((item) => ({ item, place: rng() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item)
}
