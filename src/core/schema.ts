import * as v from 'valibot'
import { ALEA_MULTIPLIER } from './rng.js'
import { listed, show } from './text.js'

// The shapes that options, states and records are made of. Each one's message says what it allows.

export type Schema<Output = unknown> = v.GenericSchema<unknown, Output>

const isInteger = (value: unknown, min: number, max: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max

export function satisfying<Output>(test: (value: unknown) => boolean, allowed: string): Schema<Output> {
  return v.custom<Output>(test, allowed)
}

export function integer(min: number, max: number): Schema<number> {
  return satisfying((value) => isInteger(value, min, max), `a whole number from ${min} to ${max}`)
}

export function oneOf<const Value extends string | number | boolean>(values: readonly Value[]): Schema<Value> {
  return satisfying((value) => values.some((allowed) => allowed === value), listed(values.map(show), 'or'))
}

export const flag: Schema<boolean> = oneOf([true, false])

export function list<Item>(item: Schema<Item>, min: number, max: number = min): Schema<Item[]> {
  const allowed = `a list of ${min === max ? min : `${min} to ${max}`}`
  return v.pipe(v.array(item, allowed), v.minLength(min, allowed), v.maxLength(max, allowed))
}

/** A rising list of at most `max` kinds, each below `kinds`. */
export function multiset(kinds: number, max: number): Schema<number[]> {
  const rises = (set: number[]): boolean => set.every((kind, at) => at === 0 || set[at - 1] <= kind)
  return v.pipe(list(integer(0, kinds - 1), 0, max), v.check(rises, 'in rising order'))
}

export function permutation(values: readonly number[]): Schema<number[]> {
  const holdsAll = (list: unknown): boolean =>
    Array.isArray(list) && list.length === values.length && values.every((value) => list.includes(value))
  return satisfying(holdsAll, `a list of ${listed(values, 'and')}, once each in any order`)
}

/** A schema for each field of `Shape`. */
export type FieldSchemas<Shape> = { [Field in keyof Shape]-?: Schema<Shape[Field]> }

export function object<Shape>(fields: FieldSchemas<Shape>): Schema<Shape> {
  const schema: Schema = v.strictObject(fields as v.ObjectEntries, 'an object')
  return schema as Schema<Shape>
}

export function nullable<Output>(schema: Schema<Output>): Schema<Output | null> {
  return v.nullable(schema)
}

const fraction = satisfying<number>((value) => typeof value === 'number' && value >= 0 && value < 1, 'from 0 up to 1')
export const generator = object({ s0: fraction, s1: fraction, s2: fraction, c: integer(0, ALEA_MULTIPLIER) })

/** The first way in which a value misses a schema, as a sentence that names the field, or `null`. */
export function firstProblem(schema: Schema, value: unknown, name = 'the value'): string | null {
  const { issues } = v.safeParse(schema, value, { abortEarly: true })
  if (!issues) return null
  const [{ path = [], expected, input, message }] = issues
  const keys = path.map(({ key }) => String(key))
  if (expected === 'never') return `there is no field ${show(keys.join('.'))}`
  const field = keys.length > 0 ? keys.join('.') : name
  return input === undefined ? `${field} is missing` : `${field} must be ${message}, not ${show(input)}`
}
