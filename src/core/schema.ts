// The shapes that states, views, events and records are made of. A field is declared once, as a schema, which gives
// both its type and its check. Each schema's message says what it allows.
import * as v from 'valibot'
import { NONE, type Index, type SeatIndex } from './lists.js'
import { listed, show } from './text.js'

declare const OUTPUT: unique symbol

/** A check of a value's shape. It hides valibot, so that no public type depends on that. */
export interface Schema<Output = unknown> {
  readonly [OUTPUT]: Output
}

export type Infer<Checked> = Checked extends Schema<infer Output> ? Output : never
export type Fields = Readonly<Record<string, Schema>>
/** The object that has these fields. */
export type Shape<Declared> = { -readonly [Field in keyof Declared]: Infer<Declared[Field]> }
/** A schema for each field of a type. */
export type FieldSchemas<Type> = { [Field in keyof Type]-?: Schema<Type[Field]> }

const wrap = <Output>(schema: v.GenericSchema): Schema<Output> => schema as unknown as Schema<Output>
const unwrap = (schema: Schema): v.GenericSchema => schema as unknown as v.GenericSchema
const entriesOf = (fields: object): v.ObjectEntries => fields as v.ObjectEntries

/** The number of players of what is being checked. valibot passes no context to a check, so `firstProblem` sets it. */
const table = { players: 0 }

export function isInteger(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
}

export function satisfying<Output>(test: (value: unknown) => boolean, allowed: string): Schema<Output> {
  return wrap(v.custom(test, allowed))
}

export function integer<Output extends number = number>(min: number, max: number): Schema<NoInfer<Output>> {
  return satisfying((value) => isInteger(value, min, max), `a whole number from ${min} to ${max}`)
}

export function oneOf<const Value extends string | number | boolean>(values: readonly Value[]): Schema<Value> {
  return satisfying((value) => values.some((allowed) => allowed === value), listed(values.map(show), 'or'))
}

export const flag: Schema<boolean> = oneOf([true, false])
/** Any count, score or round that a game can reach. */
export const amount = integer(0, 10_000_000)

/** A name, held as its index in a list. */
export function indexInto<Name>(names: readonly Name[]): Schema<Index<Name>> {
  return integer<Index<Name>>(0, names.length - 1)
}

export function indexOrNone<Name>(names: readonly Name[]): Schema<Index<Name>> {
  return integer<Index<Name>>(NONE, names.length - 1)
}

/** A seat of this game, or one of `others`. */
export function seatOr<const Other extends string | number>(...others: Other[]): Schema<SeatIndex | Other> {
  const fits = (value: unknown): boolean => isInteger(value, 0, table.players - 1) || others.includes(value as Other)
  return wrap(v.custom(fits, () => listed([`a seat from 0 to ${table.players - 1}`, ...others.map(show)], 'or')))
}

export const seat: Schema<SeatIndex> = seatOr()
export const seatOrNone: Schema<SeatIndex> = seatOr(NONE)

export function list<Item>(item: Schema<Item>, min: number, max: number = min): Schema<Item[]> {
  const allowed = `a list of ${min === max ? min : `${min} to ${max}`}`
  // The length goes first, so that a huge list is not walked.
  const fits = v.custom<unknown[]>((value) => Array.isArray(value) && isInteger(value.length, min, max), allowed)
  return wrap(v.pipe(fits, v.array(unwrap(item))))
}

/** A list with one item for each seat of this game. */
export function bySeat<Item>(item: Schema<Item>): Schema<Item[]> {
  const fits = v.custom<unknown[]>(
    (value) => Array.isArray(value) && value.length === table.players,
    () => `a list of ${table.players}, one for each seat`,
  )
  return wrap(v.pipe(fits, v.array(unwrap(item))))
}

/** A rising list of at most `max` numbers. */
export function multiset<Item extends number>(item: Schema<Item>, max: number): Schema<Item[]> {
  const rises = (set: unknown): boolean => (set as Item[]).every((kind, at, all) => at === 0 || all[at - 1] <= kind)
  return wrap(v.pipe(unwrap(list(item, 0, max)), v.check(rises, 'in rising order')))
}

/** An object with just these fields. */
export function object<Type>(fields: FieldSchemas<Type>): Schema<Type> {
  return wrap(v.strictObject(entriesOf(fields), 'an object'))
}

/** An object with these fields. It may have others, since a later release may add some to a view or an event. */
export function having<Type>(fields: FieldSchemas<Type>): Schema<Type> {
  return wrap(v.object(entriesOf(fields), 'an object'))
}

/** An object with the same kind of value under each key. */
export function eachOf<const Key extends string, Value>(
  keys: readonly Key[],
  value: Schema<Value>,
): Schema<Record<Key, Value>> {
  return having(Object.fromEntries(keys.map((key) => [key, value])) as FieldSchemas<Record<Key, Value>>)
}

export function nullable<Output>(schema: Schema<Output>): Schema<Output | null> {
  return wrap(v.nullable(unwrap(schema)))
}

export function either<One, Other>(one: Schema<One>, other: Schema<Other>, allowed: string): Schema<One | Other> {
  return wrap(v.union([unwrap(one), unwrap(other)], allowed))
}

/** The first way in which a value misses a schema, as a sentence that names the field, or `null`. */
export function firstProblem(schema: Schema, value: unknown, name = 'the value', players = 0): string | null {
  table.players = players
  const { issues } = v.safeParse(unwrap(schema), value, { abortEarly: true })
  if (!issues) return null
  const [{ path = [], expected, input, message }] = issues
  const keys = path.map(({ key }) => String(key))
  if (expected === 'never') return `there is no field ${show(keys.join('.'))}`
  const field = keys.length > 0 ? keys.join('.') : name
  return input === undefined ? `${field} is missing` : `${field} must be ${message}, not ${show(input)}`
}
