import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { checkLaws } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { errorOf, throughJson } from '../support/games.js'
import { failureOf } from './failure.js'
import { nim } from './own-games.js'
import { FAULTS, lowestWins } from './faults.js'

const brokenLawOf = (game, parameters) => failureOf(() => checkLaws(game, { seed: 1, ...parameters }))

const bare = ({ initialState, legalActions, apply }) => ({ initialState, legalActions, apply })

test('a game with only the three functions passes', () => {
  for (const game of [nim, bare(meeples)]) expect(() => checkLaws(game, { seed: 1, numRuns: 3 })).not.toThrow()
})

describe('a game that is broken on purpose fails the right law, with a short counterexample', () => {
  test('one that loses a coin when a bag is waved through', () => {
    function apply(state, action) {
      const next = throughJson(sheriff.apply(state, action))
      if (action.type === 'wave') next.seats[0].gold--
      return next
    }
    const error = brokenLawOf({ ...sheriff, apply }, { options: { players: 3, haggleRounds: 0 } })
    expect(error.law).toBe('invariants')
    // Two refills, two bags of one card, two declarations and an approach must come first: 10 actions in all.
    expect(error.actions.length).toBeLessThanOrEqual(12)
    expect(error.message).toMatch(/"invariants".*gold comes to 149/)
    expect(error.message).toContain(`seed: "${error.seed}"`)
    expect(error.message).toMatch(/actions: \["refill",.*"wave"\]/)
    expect(
      sheriff.violations(error.actions.reduce(apply, sheriff.initialState(error.seed, error.options))),
    ).not.toEqual([])
  })

  const changesInput = (state, action) => Object.assign(state, meeples.apply(state, action))
  const hidesSaloon = (state) => meeples.legalActions(state).filter(({ from }) => from !== 'saloon')
  const hidesBuilding5 = (state) => meeples.legalActions(state).filter(({ from }) => from !== 5)
  const rollsOwnDice = (state, action) => fiefdom.apply({ ...state, rng: { ...state.rng, s0: Math.random() } }, action)
  const overwrites = (name, result) => ({ ...meeples, [name]: result })
  test.each([
    ['changes its input', { ...meeples, apply: changesInput }, 'immutability', 0],
    ['changes its input, with only the three functions', { ...bare(meeples), apply: changesInput }, 'immutability', 0],
    ['hides a legal action', { ...meeples, legalActions: hidesSaloon }, 'legal-actions', 4],
    [
      'hides a legal action, with only the three functions',
      { ...bare(meeples), legalActions: hidesBuilding5 },
      'legal-actions',
      4,
    ],
    [
      'hides an action in one state only',
      {
        ...nim,
        legalActions: (state) => nim.legalActions(state).filter((taken) => taken !== 2 || state.matches !== 5),
      },
      'legal-actions',
      8,
    ],
    [
      'shuffles its legal actions',
      { ...nim, legalActions: (state) => nim.legalActions(state).sort(() => Math.random() - 0.5) },
      'determinism',
      19,
    ],
    [
      'counts in its state how often it is asked',
      { ...nim, legalActions: (state) => nim.legalActions(Object.assign(state, { asked: (state.asked ?? 0) + 1 })) },
      'immutability',
      0,
    ],
    ['keeps a BigInt in its state', { ...nim, initialState: () => ({ matches: 5, big: 1n }) }, 'saves', 0],
    [
      'lets any seat move',
      overwrites('step', (state, _, list) => meeples.step(state, meeples.currentPlayer(state), list)),
      'step',
      1,
    ],
    ['finds nothing illegal in a view', overwrites('whyIllegalInView', () => null), 'step', 1],
    ['has one key for all views', overwrites('viewKey', () => ''), 'views', 1],
    ['lists an action that it refuses', { ...nim, legalActions: () => [1, 2, 3, 4] }, 'legal-actions', 0],
    ['calls Math.random', { ...fiefdom, apply: rollsOwnDice }, 'determinism', 1],
    [
      'ignores its seed',
      { ...meeples, initialState: () => meeples.initialState(String(Math.random())) },
      'determinism',
      0,
    ],
    ['keeps a Set in its state', { ...nim, initialState: () => ({ matches: 5, seen: new Set() }) }, 'saves', 0],
    ['never ends', { initialState: () => ({}), legalActions: () => ['wait'], apply: () => ({}) }, 'termination', 0],
    ['has a notation that does not come back', overwrites('parseAction', () => ({ type: 'pass' })), 'notation', 0],
    ['has a fast path that does nothing', overwrites('applyIdInPlace', () => undefined), 'fast-path', 1],
    ['tells no events', overwrites('step', (...given) => ({ ...meeples.step(...given), events: [] })), 'step', 1],
    ['samples another game', overwrites('sampleState', () => meeples.initialState('other')), 'views', 0],
    [
      'gives odds where a player moves',
      overwrites('chanceOutcomes', () => [{ action: {}, probability: 1 }]),
      'chance',
      0,
    ],
    ['never has a result', overwrites('result', () => null), 'result', 0],
  ])('one that %s', (_, game, law, longest) => {
    const error = brokenLawOf(game, { options: { players: 4 }, maxActions: 100_000 })
    expect(error.law, error.message).toBe(law)
    expect(error.actions.length).toBeLessThanOrEqual(longest)
  })
})

test.each([
  // Three players need 14 actions for a bribe to be accepted.
  ['apply', 'loses a coin on accept', 20],
  ['applyIdInPlace', 'skips a pay', 120],
])('a game of any options in which %s %s shrinks to %i actions or fewer', (member, fault, longest) => {
  const [, law, game, replace] = FAULTS[member].find(([name]) => name === fault)
  const error = brokenLawOf({ ...game, [member]: replace(game[member], game) })
  expect(error.law).toBe(law)
  expect(error.actions.length, error.message).toBeLessThanOrEqual(longest)
})

test('shrinking is bounded, even where no shorter game has the fault', () => {
  let calls = 0
  const game = {
    initialState: () => ({ played: 0 }),
    legalActions: ({ played }) => (played < 1100 ? ['left', 'right'] : []),
    apply(state, action) {
      calls++
      if (!game.legalActions(state).includes(action)) throw new Error('no')
      return { played: state.played + 1 }
    },
    violations: ({ played }) => (played >= 1000 ? ['too late'] : []),
  }
  expect(brokenLawOf(game).actions).toHaveLength(1000)
  expect(calls).toBeLessThan(600_000)
})

test('the seed that an error names finds it again', () => {
  const game = { ...nim, violations: ({ matches }) => (matches === 4 ? ['four'] : []) }
  const { message } = failureOf(() => checkLaws(game))
  expect(brokenLawOf(game, { seed: Number(/seed: (\d+) }/.exec(message)[1]) }).message).toBe(message)
})

test('an option that is in optionSpecs but that initialState always refuses is reported', () => {
  const mine = { type: 'boolean', values: [false, true], default: false, description: 'Mine.' }
  const error = brokenLawOf({ ...meeples, optionSpecs: { ...meeples.optionSpecs, mine } }, { endOnFailure: true })
  expect(error.message).toMatch(/"options".*initialState throws.*mine/)
})

test('a game whose views and result agree that the lowest score wins is reported', () => {
  const result = (state) => lowestWins(meeples.result(state))
  const view = (state, viewer) => ({ ...meeples.view(state, viewer), result: result(state) })
  expect(brokenLawOf({ ...meeples, result, view }, { endOnFailure: true }).message).toContain('ranks lower')
})

test('what is no game, and bad parameters, are refused by name', () => {
  expect(errorOf(() => checkLaws({ ...nim, apply: undefined })).message).toContain('apply')
  expect(errorOf(() => checkLaws(nim, { numRuns: 0 })).message).toContain('numRuns')
  expect(errorOf(() => checkLaws(nim, { numRun: 1 })).message).toContain('"numRun"')
  expect(errorOf(() => checkLaws(meeples, { options: { players: 9 } })).code).toBe('invalid-options')
})
