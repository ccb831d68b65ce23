// Comparing, copying and varying values of JSON.
import type { Rng } from '../core/contract.js'
import { isPlainRecord } from '../core/util/json.js'
import { range } from '../core/util/lists.js'
import { pickBelow, pickFrom } from '../core/chance/rng.js'
import { printable } from '../core/util/text.js'

const LONGEST_QUOTE = 80

/** An object or a list. */
export function isTree(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** By name, so that a buffer from another realm, such as a test sandbox, counts. */
export function isKind(value: unknown, name: string): boolean {
  return Object.prototype.toString.call(value) === `[object ${name}]`
}

export function fieldOf(value: unknown, name: string): unknown {
  return isTree(value) ? value[name] : undefined
}

export function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isJson)
  if (isPlainRecord(value)) return Object.values(value).every(isJson)
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
}

/** Whether two values are equal as JSON, in whatever order their keys come. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) return false
  if (Array.isArray(one)) return one.length === other.length && one.every((item, at) => isSame(item, other[at]))
  for (const key in one) if (!isSame(one[key], other[key])) return false
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false
  return true
}

export const shown = (value: unknown): string => (value === undefined ? 'undefined' : JSON.stringify(value))

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

/** The same JSON with the keys of every object in the opposite order. */
export function reversedKeys<Value>(value: Value): Value {
  const reversed = (_: string, part: unknown): unknown =>
    isPlainRecord(part) ? Object.fromEntries(Object.entries(part).reverse()) : part
  return JSON.parse(JSON.stringify(value, reversed)) as Value
}

/** Every object and list in a value, itself included. */
export function partsOf(value: unknown, parts: object[] = []): object[] {
  if (!isTree(value)) return parts
  parts.push(value)
  for (const key in value) partsOf(value[key], parts)
  return parts
}

/** What a call gives, or `undefined` if it throws. */
export function attempt<Answer>(call: () => Answer): Answer | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

function quote(value: unknown): string {
  const text = value === undefined ? 'nothing' : printable(JSON.stringify(value))
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

function pathTo(path: string, parent: unknown, key: string): string {
  return Array.isArray(parent) ? `${path}[${key}]` : `${path}${path === '' ? '' : '.'}${printable(key)}`
}

/** Where two values first differ, such as `view.seats[1].gold`, and what each has there. */
export interface Difference {
  /** Empty if they differ as a whole. */
  readonly path: string
  readonly values: readonly [string, string]
}

export function differenceOf(one: unknown, other: unknown, path = ''): Difference {
  // A message may be JSON text already, or hold some.
  const [first, second] = [one, other].map((value): unknown =>
    typeof value === 'string' ? attempt((): unknown => JSON.parse(value)) : value,
  )
  if (!isTree(first) || !isTree(second)) return { path, values: [quote(one), quote(other)] }
  const keys = [...new Set([...Object.keys(first), ...Object.keys(second)])]
  const key =
    keys.find((each) => !isSame(first[each], second[each])) ??
    keys.find((each) => shown(first[each]) !== shown(second[each]))
  // Even the order of the keys can tell a secret.
  if (key === undefined) return { path, values: [quote(Object.keys(first)), quote(Object.keys(second))] }
  return differenceOf(first[key], second[key], pathTo(path, first, key))
}

/** A number, a string, a boolean or `null` in a value. */
export interface Leaf {
  readonly keys: readonly string[]
  readonly path: string
  /** The path without its indices, such as `seats[].gold`. */
  readonly field: string
  readonly value: unknown
}

export function leavesOf(value: unknown): Leaf[] {
  const leaves: Leaf[] = []
  const visit = (leaf: Leaf): void => {
    const { keys, path, field, value: part } = leaf
    if (!isTree(part)) leaves.push(leaf)
    else {
      for (const key in part) {
        const within = Array.isArray(part) ? `${field}[]` : `${field}.${key}`
        visit({ keys: [...keys, key], path: pathTo(path, part, key), field: within, value: part[key] })
      }
    }
  }
  visit({ keys: [], path: '', field: '', value })
  return leaves
}

/** A few leaves, each with another value that it might have. One field comes as often as another. */
export function changesOf(value: unknown, rng: Rng, count: number): Leaf[] {
  const fields = [...groupBy(leavesOf(value), ({ field }) => field).values()]
  const changes = shuffled(fields, rng).flatMap((leaves): Leaf[] => {
    const leaf = pickFrom(leaves, rng())
    if (typeof leaf.value === 'boolean') return [{ ...leaf, value: !leaf.value }]
    if (typeof leaf.value === 'number') return [{ ...leaf, value: leaf.value + (rng() < 0.5 ? 1 : -1) }]
    const other = leaves.find((each) => each.value !== leaf.value)
    return other ? [{ ...leaf, value: other.value }] : []
  })
  return changes.slice(0, count)
}

/** Writes a leaf into a value, and gives that value. */
export function put<Value>(into: Value, { keys, value }: Leaf): Value {
  const parent = keys.slice(0, -1).reduce<unknown>((part, key) => (isTree(part) ? part[key] : undefined), into)
  if (isTree(parent)) parent[keys[keys.length - 1]] = value
  return into
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** Up to `count` of the items, in any order. */
export function someOf<Item>(items: readonly Item[], count: number, rng: Rng): Item[] {
  const left = [...items]
  return range(1, Math.min(count, items.length)).flatMap(() => left.splice(pickBelow(left.length, rng()), 1))
}

export const shuffled = <Item>(items: readonly Item[], rng: Rng): Item[] => someOf(items, Infinity, rng)
