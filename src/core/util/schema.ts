// A field of a state, a view, an event or a record is declared once, as a schema, which gives both its type and its
// check. Each schema's message says what it allows.
import * as v from 'valibot'
import { NONE, type Index, type SeatIndex } from './lists.js'
import { listed, show } from './text.js'

declare const OUTPUT: unique symbol

/** The type of a field, together with a check of its value. */
export interface Schema<Output = unknown> {
  /** Exists only in the type, to carry `Output`. */
  readonly [OUTPUT]: Output
}

/** The type of the values that a schema allows. */
export type Infer<Checked> = Checked extends Schema<infer Output> ? Output : never
/** A schema for each field of an object. */
export type Fields = Readonly<Record<string, Schema>>

type OptionalIn<Declared> = { [Key in keyof Declared]: undefined extends Infer<Declared[Key]> ? Key : never }
type Values<Declared> = { -readonly [Key in keyof Declared]: Infer<Declared[Key]> }
/** The type of the object that has these fields. */
export type Shape<Declared> = [OptionalIn<Declared>[keyof Declared]] extends [never]
  ? Values<Declared>
  : Omit<Values<Declared>, OptionalIn<Declared>[keyof Declared]> & Partial<Values<Declared>>
type FieldSchemas<Type> = { [Key in keyof Type]-?: Schema<Type[Key]> }

/** What a `Schema` is at run time. Seats make a check depend on the number of players. */
type CheckFor = (players: number) => v.GenericSchema

/** Builds a schema's check once for each number of players. The type hides valibot from the public types. */
function schemaOf<Output>(build: CheckFor): Schema<Output> {
  const built: (v.GenericSchema | undefined)[] = []
  const checkFor: CheckFor = (players) => (built[players] ??= build(players))
  return checkFor as unknown as Schema<Output>
}

const checkOf = (schema: Schema, players: number): v.GenericSchema => (schema as unknown as CheckFor)(players)

function checksOf(fields: object, players: number): v.ObjectEntries {
  return Object.fromEntries(Object.entries(fields as Fields).map(([key, schema]) => [key, checkOf(schema, players)]))
}

export function isInteger(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
}

/**
 * Any value that passes a test.
 *
 * @param allowed - The words that follow "must be" in an error.
 */
export function satisfying<Output>(test: (value: unknown) => boolean, allowed: string): Schema<Output> {
  return schemaOf(() => v.custom(test, allowed))
}

/** A whole number from `min` to `max`. */
export function integer<Output extends number = number>(min: number, max: number): Schema<NoInfer<Output>> {
  return satisfying((value) => isInteger(value, min, max), `a whole number from ${min} to ${max}`)
}

/** One of a list of values. */
export function oneOf<const Value extends string | number | boolean>(values: readonly Value[]): Schema<Value> {
  return satisfying((value) => values.includes(value as Value), listed(values.map(show), 'or'))
}

/** `true` or `false`. */
export const flag: Schema<boolean> = oneOf([true, false])
/** Any count, score or round that a game can reach. */
export const amount = integer(0, 10_000_000)
export const anyString = satisfying((value) => typeof value === 'string', 'a string')
export const anyList = satisfying(Array.isArray, 'a list')

/** A name that is held as its index in a list. */
export function indexInto<Name>(names: readonly Name[]): Schema<Index<Name>> {
  return integer<Index<Name>>(0, names.length - 1)
}

export function indexOrNone<Name>(names: readonly Name[]): Schema<Index<Name>> {
  return integer<Index<Name>>(NONE, names.length - 1)
}

/** A seat of this game, or one of `others`. */
export function seatOr<const Other extends string | number>(...others: Other[]): Schema<SeatIndex | Other> {
  return schemaOf((players) =>
    v.custom(
      (value) => isInteger(value, 0, players - 1) || others.includes(value as Other),
      listed([`a seat from 0 to ${players - 1}`, ...others.map(show)], 'or'),
    ),
  )
}

/** A seat of this game. */
export const seat: Schema<SeatIndex> = seatOr()
export const seatOrNone: Schema<SeatIndex> = seatOr(NONE)

/** The length is checked first, so that a huge list is never walked. */
function listCheck(item: v.GenericSchema, min: number, max: number, allowed: string): v.GenericSchema {
  const fits = v.custom<unknown[]>((value) => Array.isArray(value) && isInteger(value.length, min, max), allowed)
  return v.pipe(fits, v.array(item))
}

/** A list of `min` to `max` items, or of exactly `min`. */
export function list<Item>(item: Schema<Item>, min: number, max: number = min): Schema<Item[]> {
  const allowed = `a list of ${min === max ? min : `${min} to ${max}`}`
  return schemaOf((players) => listCheck(checkOf(item, players), min, max, allowed))
}

/** A list with one item for each seat of this game. */
export function bySeat<Item>(item: Schema<Item>): Schema<Item[]> {
  return schemaOf((players) =>
    listCheck(checkOf(item, players), players, players, `a list of ${players}, one for each seat`),
  )
}

/** A sorted list of at most `max` numbers. */
export function multiset<Item extends number>(item: Schema<Item>, max: number): Schema<Item[]> {
  const rises = (set: unknown): boolean => (set as Item[]).every((kind, at, all) => at === 0 || all[at - 1] <= kind)
  return schemaOf((players) => v.pipe(checkOf(list(item, 0, max), players), v.check(rises, 'in rising order')))
}

/** An object with exactly these fields. */
export function object<Type>(fields: FieldSchemas<Type>): Schema<Type> {
  return schemaOf((players) => v.strictObject(checksOf(fields, players), 'an object'))
}

/** An object with at least these fields. An app may add others to a view or an event. */
export function having<Type>(fields: FieldSchemas<Type>): Schema<Type> {
  return schemaOf((players) => v.object(checksOf(fields, players), 'an object'))
}

/** An object with the same kind of value under each key. */
export function eachOf<const Key extends string, Value>(
  keys: readonly Key[],
  value: Schema<Value>,
): Schema<Record<Key, Value>> {
  return having(Object.fromEntries(keys.map((key) => [key, value])) as FieldSchemas<Record<Key, Value>>)
}

/** A value or `null`. */
export function nullable<Output>(schema: Schema<Output>): Schema<Output | null> {
  return schemaOf((players) => v.nullable(checkOf(schema, players)))
}

/** A field that may be left out. */
export function optional<Output>(schema: Schema<Output>): Schema<Output | undefined> {
  return schemaOf((players) => v.optional(checkOf(schema, players)))
}

export function either<One, Other>(one: Schema<One>, other: Schema<Other>, allowed: string): Schema<One | Other> {
  return schemaOf((players) => v.union([checkOf(one, players), checkOf(other, players)], allowed))
}

/** Returns the first way in which a value misses a schema, as a sentence that names the field, or `null`. */
export function firstProblem(schema: Schema, value: unknown, name = 'the value', players = 0): string | null {
  const { issues } = v.safeParse(checkOf(schema, players), value, { abortEarly: true })
  if (!issues) return null
  const [{ path = [], expected, input, message }] = issues
  const keys = path.map(({ key }) => String(key))
  if (expected === 'never') return `there is no field ${show(keys.join('.'))}`
  const field = keys.length > 0 ? keys.join('.') : name
  return input === undefined ? `${field} is missing` : `${field} must be ${message}, not ${show(input)}`
}
