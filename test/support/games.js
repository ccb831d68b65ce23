import fc from 'fast-check'
import { games, replay, RulesError } from 'tabletop-rules'
import { arbitraryGame, arbitraryOptions } from 'tabletop-rules/testing'
import { expect } from 'vitest'

/** For `describe.each`. */
export const EACH_GAME = Object.entries(games)

/** `npm run fuzz` sets these: many times the runs, from a new seed. */
export const DEPTH = Number(process.env.FUZZ_DEPTH ?? 1)
export const SEED = Number(process.env.FUZZ_SEED ?? 1)

export function forAll(runs, ...arbitrariesThenCheck) {
  const check = arbitrariesThenCheck.pop()
  const property = fc.property(...arbitrariesThenCheck, (...values) => void check(...values))
  fc.assert(property, { seed: SEED, numRuns: runs * DEPTH })
}

/** Any options, but for those that are given and a limit on rounds that keeps a test quick. */
export function anyOptions(game, fixed = {}) {
  return arbitraryOptions(game).map((options) => {
    const limit = options.maxRounds > 60 ? { maxRounds: 60 } : {}
    return { ...options, ...limit, ...fixed }
  })
}

export const anyGame = (game, fixed) => arbitraryGame(game, anyOptions(game, fixed))

/** Each action of a record, with the state before it and what `step` gave. */
export function* turnsOf(game, record) {
  let before = replay(game, record, 0)
  for (const text of record.actions) {
    const [, seat, notation] = /^(?:(\d+|chance): )?(.*)$/.exec(text)
    const action = game.parseAction(notation)
    const mover = /^\d/.test(seat) ? Number(seat) : game.currentPlayer(before)
    const stepped = game.step(before, mover, [action])
    yield { before, mover, action, ...stepped }
    before = stepped.state
  }
}

export const seatsOf = ({ options }) => [...Array(options.players).keys()]
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
export const throughJson = (value) => JSON.parse(JSON.stringify(value))
export const pick = (list, rng) => list[Math.floor(rng() * list.length)]

/** How many of each name. */
export function tally(names) {
  const counts = {}
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1
  return counts
}

/** The `RulesError` that a call must throw. */
export function errorOf(call) {
  try {
    call()
  } catch (error) {
    if (error instanceof RulesError) return error
    throw error
  }
  return expect.fail('the call was not refused')
}

/** What a call was refused with, or `null` if it went through. */
export function refusalOf(call) {
  try {
    call()
    return null
  } catch (error) {
    if (!(error instanceof RulesError)) throw error
    return { code: error.code, reason: error.reason, message: error.message }
  }
}

/** Every object and list in a value, itself included. */
export function partsOf(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : []
}

/** The same JSON with the keys of every object in the opposite order. */
export function reversedKeys(value) {
  if (Array.isArray(value)) return value.map(reversedKeys)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, item]) => [key, reversedKeys(item)])
  return Object.fromEntries(entries.reverse())
}
