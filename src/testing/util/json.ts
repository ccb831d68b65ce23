// Inspecting, comparing and changing JSON values of any shape.
import type { Rng } from '../../core/contract.js'
import { pickFrom } from '../../core/chance/rng.js'
import { isPlainRecord, isSameJson } from '../../core/util/json.js'
import { range } from '../../core/util/lists.js'
import { printable } from '../../core/util/text.js'

export { deepFreeze, isSameJson, jsonCopy } from '../../core/util/json.js'

const LONGEST_QUOTE = 80

/** Whether a value is an object or a list. */
export const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !!value

export const fieldOf = (value: unknown, name: string): unknown => (isObject(value) ? value[name] : undefined)

export function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isJson)
  if (isPlainRecord(value)) return Object.values(value).every(isJson)
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
}

export const toText = (value: unknown): string => (value === undefined ? 'nothing' : JSON.stringify(value))

/** A copy with the keys of every object in the opposite order. */
export function reverseKeys<Value>(value: Value): Value {
  const reverse = (_: string, part: unknown): unknown =>
    isPlainRecord(part) ? Object.fromEntries(Object.entries(part).reverse()) : part
  return JSON.parse(JSON.stringify(value, reverse)) as Value
}

/** Every object and list in a value, itself included. */
export const partsOf = (value: unknown): object[] =>
  isObject(value) ? [value, ...Object.values(value).flatMap(partsOf)] : []

function quote(value: unknown): string {
  const text = printable(toText(value))
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

function pathTo(path: string, parent: unknown, key: string): string {
  return Array.isArray(parent) ? `${path}[${key}]` : `${path}${path === '' ? '' : '.'}${printable(key)}`
}

/** Where two values first differ, such as `seats[1].gold`, and what each has there. The path of the whole is empty. */
export function firstDifference(one: unknown, other: unknown, path = ''): { path: string; values: string[] } {
  if (!isObject(one) || !isObject(other)) return { path, values: [quote(one), quote(other)] }
  const keys = Object.keys({ ...one, ...other })
  const key =
    keys.find((each) => !isSameJson(one[each], other[each])) ??
    keys.find((each) => toText(one[each]) !== toText(other[each]))
  // In a message, even the order of the keys can give a secret away.
  if (key === undefined) return { path, values: [quote(Object.keys(one)), quote(Object.keys(other))] }
  return firstDifference(one[key], other[key], pathTo(path, one, key))
}

/** Returns a copy of a value with one number or boolean changed, and the path of that field. It may find none to change. */
function randomEdit(value: unknown, rng: Rng, path = ''): { edited: unknown; path: string } | undefined {
  if (typeof value === 'number') return { edited: value + pickFrom([1, -1], rng()), path }
  if (typeof value === 'boolean') return { edited: !value, path }
  if (!isObject(value)) return undefined
  // A random walk down the value keeps a long list from crowding out the other fields.
  const key = pickFrom<string | undefined>(Object.keys(value), rng()) ?? ''
  const inner = randomEdit(value[key], rng, pathTo(path, value, key))
  return inner && { ...inner, edited: Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: inner.edited }) }
}

/** Up to `tries` copies of a value, each with one change. */
export function randomEdits<Value>(value: Value, tries: number, rng: Rng): { edited: Value; path: string }[] {
  return range(1, tries).flatMap(() => randomEdit(value, rng) ?? []) as { edited: Value; path: string }[]
}
