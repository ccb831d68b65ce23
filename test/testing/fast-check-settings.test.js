// The checks are ordinary properties, so fast-check's global settings do to them what they do to any other.
import * as fc from 'fast-check'
import { meeples } from 'tabletop-rules'
import { checkLaws, checkSecrets } from 'tabletop-rules/testing'
import { afterEach, describe, expect, test } from 'vitest'
import { failureOf } from './failure.js'
import { nim } from './own-games.js'

const IS_VERSION_4 = fc.__version.startsWith('4.')
const ENDLESS = 1e12
const brokenNim = { ...nim, violations: ({ matches }) => (matches === 4 ? ['four'] : []) }

afterEach(() => fc.resetConfigureGlobal())

describe.each([
  ['checkLaws', (parameters) => checkLaws(nim, parameters)],
  ['checkSecrets', (parameters) => checkSecrets(meeples, () => 0, { ...parameters, options: { maxRounds: 1 } })],
])('%s', (_, check) => {
  test('ends at a time limit, and fails there if it is told to', () => {
    const limited = { numRuns: ENDLESS, interruptAfterTimeLimit: 200 }
    expect(() => check(limited)).not.toThrow()
    expect(() => check({ ...limited, markInterruptAsFailure: true })).toThrow(/interrupted/)
  })

  test('fails if it is interrupted before its first game', () => {
    expect(() => check({ interruptAfterTimeLimit: 0 })).toThrow(/interrupted after 0 tests/)
  })

  test.runIf(IS_VERSION_4)('fails under a global time limit with markInterruptAsFailure', () => {
    fc.configureGlobal({ interruptAfterTimeLimit: 50, markInterruptAsFailure: true })
    expect(() => check({ numRuns: ENDLESS })).toThrow(/interrupted/)
  })

  test.runIf(IS_VERSION_4)('fails, and does not hang, under a global skipAllAfterTimeLimit', () => {
    fc.configureGlobal({ skipAllAfterTimeLimit: 0 })
    expect(() => check()).toThrow(/too many pre-condition failures/)
  })
})

test('the global numRuns is the default, and the parameter overrides it', () => {
  const seedsOf = (parameters) => {
    const seeds = new Set()
    checkLaws({ ...nim, initialState: (seed) => (seeds.add(seed), nim.initialState(seed)) }, { seed: 1, ...parameters })
    return seeds
  }
  const [three, ten] = [seedsOf({ numRuns: 3 }), seedsOf({ numRuns: 10 })]
  fc.configureGlobal({ numRuns: 3 })
  expect([seedsOf(), seedsOf({ numRuns: 10 })]).toEqual([three, ten])
  expect(ten.size).toBeGreaterThan(three.size)
})

test('the global seed and endOnFailure apply', () => {
  fc.configureGlobal({ seed: 7, endOnFailure: true })
  const { message } = failureOf(() => checkLaws(brokenNim))
  fc.resetConfigureGlobal()
  expect(message).toBe(failureOf(() => checkLaws(brokenNim, { seed: 7, endOnFailure: true })).message)
  expect(message).toContain('{ seed: 7 }')
})

test('a broken law is thrown even if a global reporter keeps quiet', () => {
  fc.configureGlobal({ reporter: () => undefined, noDefaultPlugins: true })
  expect(failureOf(() => checkLaws(brokenNim, { seed: 1 })).law).toBe('invariants')
})
