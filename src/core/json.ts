import { RulesError } from './errors.js'
import { DEEPEST, HEAVIEST, splitList } from './long-json.js'
import { explain, show } from './text.js'

/** What is being read, and how much of it is allowed. */
export interface JsonLimits {
  readonly noun: 'state' | 'record'
  readonly megabytes: number
}

const BYTES_IN_MEGABYTE = 1_000_000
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

function checkSize(text: string, limits: JsonLimits): void {
  const limit = limits.megabytes * BYTES_IN_MEGABYTE
  // No character takes more than three bytes, so only a long text needs to be measured.
  if (text.length > limit || (text.length * 3 > limit && new TextEncoder().encode(text).length > limit)) {
    throw tooLarge(limits)
  }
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

/**
 * The same for an object with one list that may be very long. `items` gives that list's items as they are asked for,
 * and the object may hold it empty.
 */
export function readLongObject(
  input: unknown,
  limits: JsonLimits,
): { fields: Record<string, unknown>; items: (list: readonly unknown[]) => Iterable<unknown> } {
  if (typeof input !== 'string' || input.length <= HEAVIEST) {
    return { fields: readJsonObject(input, limits), items: (list) => list }
  }
  const { noun } = limits
  checkSize(input, limits)
  const split = splitList(input)
  if (split === 'too deep') throw new RulesError(`invalid-${noun}`, `the ${noun} is nested too deeply`)
  if (split === 'too heavy') {
    const most = `${HEAVIEST / BYTES_IN_MEGABYTE} MB`
    throw new RulesError('too-large', `the ${noun} has a part of over ${most} that is not a list of actions`)
  }
  const { outline, pieces } = split
  function* items(): Generator {
    for (const piece of pieces) {
      const parsed = parseText(`[${piece}]`, limits) as unknown[]
      // Only a comma with nothing after it leaves a piece of a long list empty.
      if (parsed.length === 0 && pieces.length > 1) parseText('[0,]', limits)
      yield* parsed
    }
  }
  return { fields: readJsonObject(outline, limits), items }
}
