import type { Viewer } from './contract.js'
import { RulesError } from './errors.js'
import { isPlainRecord, isRecord } from './util/json.js'
import { listed, show } from './util/text.js'

export function invalidArgument(name: string, allowed: string, value: unknown): RulesError {
  return new RulesError('invalid-argument', `${name} must be ${allowed}, not ${show(value)}`)
}

export function damagedView(game: string, cause: unknown): RulesError {
  return new RulesError('invalid-argument', `the view is damaged: ${game} made no such view`, { cause })
}

export function isIndex(value: unknown, length: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < length
}

export function checkInteger(name: string, value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): number {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value + 0
  const span = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`
  throw invalidArgument(name, `a whole number ${span}`, value)
}

export function checkViewer(viewer: unknown, players: number): Viewer {
  if (isIndex(viewer, players)) return viewer + 0
  if (viewer === 'spectator' || viewer === 'referee') return viewer
  throw invalidArgument('the viewer', `a seat from 0 to ${players - 1}, "spectator" or "referee"`, viewer)
}

/** Checks that a value is an object whose keys are all `allowed`. */
export function checkKeys(name: string, value: unknown, allowed: readonly string[]): Record<string, unknown> {
  if (!isPlainRecord(value)) throw invalidArgument(name, 'an object', value)
  const unknown = Object.keys(value).find((key) => !allowed.includes(key) && value[key] !== undefined)
  if (unknown === undefined) return value
  throw new RulesError('invalid-argument', `${name} cannot have ${show(unknown)}, only ${listed(allowed, 'and')}`)
}

/** Refuses a callback that is given but is no function. */
export function checkCallback(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') throw invalidArgument(name, 'a function', value)
}

/** A buffer from another realm, such as a test sandbox, fails `instanceof`, so its kind is compared by name. */
function checkForeignBuffer(wanted: string, length: number, out: Uint8Array | Float32Array): void {
  const kind = ArrayBuffer.isView(out) ? out[Symbol.toStringTag] : undefined
  if (kind === wanted && out.length === length) return
  const given = kind === undefined ? show(out) : `a ${kind} of length ${out.length}`
  throw new RulesError('invalid-argument', `out must be a ${wanted} of length ${length}, not ${given}`)
}

/** Returns the caller's buffer, zeroed, or a new one if there is none. */
export function blankBuffer<Buffer extends Uint8Array | Float32Array>(
  Kind: new (length: number) => Buffer,
  length: number,
  out: Buffer | undefined,
): Buffer {
  if (out === undefined) return new Kind(length)
  if (!(out instanceof Kind) || out.length !== length) checkForeignBuffer(Kind.name, length, out)
  out.fill(0)
  return out
}

const GAME_FUNCTIONS = ['initialState', 'apply', 'formatAction', 'parseAction']

/** For functions that take a game: refuses a value that is plainly not one. */
export function checkGame(game: unknown): void {
  if (isRecord(game) && typeof game.id === 'string' && GAME_FUNCTIONS.every((name) => typeof game[name] === 'function'))
    return
  throw invalidArgument('the game', 'a game object such as sheriff, fiefdom or meeples', game)
}
