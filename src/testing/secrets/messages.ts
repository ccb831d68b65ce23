// The messages that an app sends, as text that can be compared.
import { invalidArgument } from '../../core/arguments.js'
import { RulesError } from '../../core/errors.js'
import { attempt } from '../util/assertions.js'
import { fieldOf, firstDifference, isObject } from '../util/json.js'
import type { Onlooker, Stepped } from './knowledge.js'

export type Send = (stepped: Stepped, viewer: Onlooker) => unknown

/** A message as JSON text, or `undefined` for no message. */
export type Message = string | undefined

/** JSON would drop what a `Map` or a `Set` holds, but other ways of sending do not. */
function spellOut(_: string, value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value)
  if (value instanceof Map || value instanceof Set) return [...value]
  return value instanceof ArrayBuffer ? [...new Uint8Array(value)] : value
}

export function messageFor(send: Send, stepped: Stepped | undefined, viewer: Onlooker): Message {
  const message = stepped && send(stepped, viewer)
  if (typeof fieldOf(message, 'then') === 'function') throw invalidArgument('the message', 'a value', 'a promise')
  return message === undefined ? undefined : JSON.stringify(message, spellOut)
}

/** Parses a message, and any JSON text inside it, so that a difference can be traced to one field. */
function parse(text: string): unknown {
  return JSON.parse(text, (_, value: unknown) => {
    const inner = typeof value === 'string' ? attempt(() => parse(value)) : undefined
    return isObject(inner) ? inner : value
  })
}

export function differenceOf(one: Message, other: Message): ReturnType<typeof firstDifference> {
  return firstDifference(one && parse(one), other && parse(other))
}

/** A clock or a counter in a message would look like a leak, so it is refused. */
export function checkRepeatable(first: Message, again: Message): void {
  if (first === again) return
  const { path } = differenceOf(first, again)
  const problem = `returned two messages for one step${path === '' ? '' : `, which differ at ${path}`}`
  throw new RulesError('invalid-argument', `send must depend on its arguments alone, but ${problem}`)
}
