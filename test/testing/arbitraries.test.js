import fc from 'fast-check'
import { createRng, meeples, replay, sheriff } from 'tabletop-rules'
import { arbitraryGame, arbitraryIllegalAction, arbitraryOptions } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, pick, tally } from '../support/games.js'

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns })

describe.each(EACH_GAME)('%s', (_, game) => {
  test('arbitraryOptions gives only allowed options, every choice and every number of players among them', () => {
    const all = sample(arbitraryOptions(game), 300)
    for (const options of all) expect(game.initialState(0, options).options).toEqual(options)
    for (const [name, spec] of Object.entries(game.optionSpecs)) {
      const found = new Set(all.map((options) => String(options[name])))
      const choices = spec.type === 'permutation' ? 100 : (spec.values?.length ?? Math.min(4, spec.max - spec.min + 1))
      expect(found.size, name).toBeGreaterThanOrEqual(name === 'players' ? spec.max - spec.min + 1 : choices)
    }
  })

  test('arbitraryGame stops anywhere from setup to the end', () => {
    const played = sample(anyGame(game), 100)
    expect(played.some(({ record }) => record.actions.length === 0)).toBe(true)
    expect(played.some(({ state }) => game.isTerminal(state))).toBe(true)
    expect(new Set(played.map(({ state }) => game.view(state, 0).phase)).size).toBeGreaterThan(8)
  })

  test('arbitraryIllegalAction gives mostly real actions, many of a type that is legal', () => {
    const state = game.initialState(1)
    const actions = sample(arbitraryIllegalAction(game, state), 400)
    const codes = tally(actions.map((action) => game.whyIllegal(state, action)?.code))
    expect(Object.keys(codes).sort()).toEqual(['illegal-action', 'malformed-action'])
    expect(codes['illegal-action']).toBeGreaterThan(240)
    const legalTypes = new Set(game.legalActions(state).map(({ type }) => type))
    expect(actions.filter((action) => legalTypes.has(action?.type)).length).toBeGreaterThan(160)
  })
})

test.each([
  ['a debt to be paid in cards', sheriff, {}, 'pay'],
  ['a challenge', meeples, {}, 'challenge'],
  ['a bounty', meeples, { bosses: true }, 'bounty'],
])('arbitraryGame stops at %s five times as often as uniform play is there', (_, game, options, phase) => {
  const shareOf = (states) => states.filter((state) => game.view(state, 0).phase === phase).length / states.length
  const rng = createRng(1)
  const uniform = []
  for (let seed = 0; seed < 100; seed++) {
    for (
      let state = game.initialState(seed, options);
      !game.isTerminal(state);
      state = game.apply(state, pick(game.legalActions(state), rng))
    ) {
      uniform.push(state)
    }
  }
  const steered = sample(arbitraryGame(game, options), 600).map(({ state }) => state)
  expect(shareOf(steered)).toBeGreaterThan(5 * shareOf(uniform))
})

test('a failure shrinks through legal games to a short one, and prints a record that replay takes', () => {
  const hasGrave = (state) => meeples.view(state, 0).graves.length > 0
  const property = fc.property(arbitraryGame(meeples, { players: 2 }), ({ record, state }) => {
    expect(replay(meeples, record)).toEqual(state)
    return !hasGrave(state)
  })
  const details = fc.check(property, { seed: 1 })
  const [printed] = JSON.parse(/^Counterexample: (.*)$/m.exec(fc.defaultReportMessage(details))[1])
  expect(details.numShrinks).toBeGreaterThan(0)
  expect(printed.actions.length).toBeLessThan(30)
  expect(hasGrave(replay(meeples, printed))).toBe(true)
  expect(hasGrave(replay(meeples, printed, printed.actions.length - 1))).toBe(false)
})
