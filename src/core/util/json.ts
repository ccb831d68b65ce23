import { RulesError } from '../errors.js'
import { explain, show } from './text.js'

/** What is being read, and how much of it is allowed. */
export interface JsonLimits {
  readonly noun: 'state' | 'record'
  readonly megabytes: number
  /** The most items in all its lists and objects. */
  readonly items: number
}

export const STATE_LIMITS: JsonLimits = { noun: 'state', megabytes: 1, items: Infinity }

const BYTES_IN_MEGABYTE = 1_000_000
const DEEPEST = 12
const MOST_BRACKETS = 50_000
const LONGEST_PROBLEM = 120
const BYTE_ORDER_MARK = '\ufeff'

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Whether a value is an object like those of `JSON.parse`, from this realm or another: not a `Map` or a `Date`. */
export function isPlainRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]'
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}

export function jsonCopy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

/** Deep equality of plain JSON. `step` calls it on every part of a state, where a general-purpose one is too slow. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (Array.isArray(one)) {
    if (!Array.isArray(other) || one.length !== other.length) return false
    for (let at = 0; at < one.length; at++) if (!isSameJson(one[at], other[at])) return false
    return true
  }
  if (!isRecord(one) || !isRecord(other)) return false
  for (const key in one) if (!isSameJson(one[key], other[key])) return false
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false
  return true
}

/** JSON with every object's keys in alphabetical order. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`
  if (!isRecord(value)) return JSON.stringify(value)
  const keys = Object.keys(value).sort()
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(',')}}`
}

function tooLarge({ noun, megabytes }: JsonLimits): RulesError {
  return new RulesError('too-large', `the ${noun} is larger than the limit of ${megabytes} MB`)
}

function tooLong({ noun, items }: JsonLimits): RulesError {
  return new RulesError('too-large', `the ${noun} has more than the limit of ${items} items`)
}

function hasMoreThan(limit: number, character: string, text: string): boolean {
  let count = 0
  for (let at = text.indexOf(character); at >= 0 && count <= limit; at = text.indexOf(character, at + 1)) count++
  return count > limit
}

/** Parsed JSON can take thirty times the memory of its text, so a text is measured before it is parsed. */
function checkSize(text: string, limits: JsonLimits): void {
  const { noun, megabytes, items } = limits
  const limit = megabytes * BYTES_IN_MEGABYTE
  // No character takes more than three bytes, so only a long text needs to be encoded.
  if (text.length > limit || (text.length * 3 > limit && new TextEncoder().encode(text).length > limit)) {
    throw tooLarge(limits)
  }
  if (hasMoreThan(MOST_BRACKETS, '[', text) || hasMoreThan(MOST_BRACKETS, '{', text)) {
    throw new RulesError(`invalid-${noun}`, `the ${noun} is nested too deeply, or has too many lists and objects`)
  }
  if (hasMoreThan(items, ',', text)) throw tooLong(limits)
}

function parseText(text: string, limits: JsonLimits): unknown {
  checkSize(text, limits)
  try {
    return JSON.parse(text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text)
  } catch (cause) {
    // The engine's own message names the place, and quotes only a few characters around it.
    let problem = explain(cause).slice(0, LONGEST_PROBLEM)
    if (text.includes('\0')) problem = 'it looks like UTF-16; save it as UTF-8'
    if (text.trim() === '') problem = 'it is empty'
    throw new RulesError(`invalid-${limits.noun}`, `the ${limits.noun} is not JSON: ${problem}`)
  }
}

/** A copy of a value that is sure to be plain JSON of a bounded size and depth, and so has no cycle. */
function copyPlain(root: unknown, limits: JsonLimits): unknown {
  let room = limits.megabytes * BYTES_IN_MEGABYTE
  const spend = (characters: number): void => {
    if ((room -= characters) < 0) throw tooLarge(limits)
  }
  const fail = (path: readonly string[], problem: string): never => {
    const where = path.length === 0 ? `the ${limits.noun}` : `in the ${limits.noun}, ${show(path.join('.'))}`
    throw new RulesError(`invalid-${limits.noun}`, `${where} ${problem}`)
  }

  function visit(value: unknown, path: readonly string[]): unknown {
    spend(typeof value === 'string' ? value.length : 1)
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
    // Adding 0 turns -0, which JSON.stringify does not keep, into 0.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0
    if (path.length > DEEPEST) return fail(path, 'is nested too deeply, or holds itself')
    if (Array.isArray(value)) {
      spend(value.length)
      if (value.length > limits.items) throw tooLong(limits)
      return Array.from(value, (item, index) => visit(item, typeof item === 'string' ? path : [...path, String(index)]))
    }
    if (!isPlainRecord(value)) return fail(path, `must be JSON text or plain JSON, not ${show(value)}`)
    const copied: Record<string, unknown> = {}
    for (const [key, item] of Object.entries(value)) {
      spend(key.length)
      if (key in Object.prototype || key === 'prototype') fail(path, `has the forbidden key ${show(key)}`)
      if (item !== undefined) copied[key] = visit(item, [...path, key])
    }
    return copied
  }
  return visit(root, [])
}

/** Reads an object from outside, as JSON text or already parsed. The result shares nothing with the input. */
export function readJsonObject(input: unknown, limits: JsonLimits): Record<string, unknown> {
  const value = copyPlain(typeof input === 'string' ? parseText(input, limits) : input, limits)
  if (isRecord(value)) return value
  throw new RulesError(`invalid-${limits.noun}`, `a ${limits.noun} is a JSON object, not ${show(value)}`)
}
