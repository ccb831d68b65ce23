// An app's messages as text, and the place where two of them differ.
import { invalidArgument } from '../core/arguments.js'
import { printable } from '../core/text.js'
import { attempt, isTree } from './law.js'

const LONGEST_QUOTE = 80

/** JSON would drop what a `Map` or a `Set` holds, though other ways of sending do not. */
function spellOut(_: string, value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value)
  if (value instanceof Map || value instanceof Set) return [...value]
  return value instanceof ArrayBuffer ? [...new Uint8Array(value)] : value
}

/** A message as it was at the time of sending, or `undefined` for none. */
export function textOf(message: unknown): string | undefined {
  if (isTree(message) && typeof message.then === 'function')
    throw invalidArgument('what send gives', 'a message or undefined', 'a promise')
  return message === undefined ? undefined : JSON.stringify(message, spellOut)
}

function quote(value: unknown): string {
  const text = value === undefined ? 'nothing' : printable(JSON.stringify(value))
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

/** Where two values of JSON first differ, such as `view.seats[1].gold`, and what each has there. */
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
  const key = keys.find((each) => JSON.stringify(first[each]) !== JSON.stringify(second[each]))
  // Even the order of the keys can tell.
  if (key === undefined) return { path, values: [quote(Object.keys(first)), quote(Object.keys(second))] }
  const step = Array.isArray(first) ? `[${key}]` : `${path === '' ? '' : '.'}${printable(key)}`
  return differenceOf(first[key], second[key], path + step)
}
