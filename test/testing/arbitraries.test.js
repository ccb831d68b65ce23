import * as fc from 'fast-check'
import { createRecord, createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { arbitraryGame, arbitraryIllegalAction, arbitraryOptions } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, pick, tally } from '../support/games.js'
import { counterexampleOf } from './failure.js'

// fast-check 5 gives a promise.
const sample = async (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns })

describe.each(EACH_GAME)('%s', (_, game) => {
  test('arbitraryOptions gives only allowed options, and every choice, number of players and house rule', async () => {
    const all = await sample(arbitraryOptions(game), 400)
    for (const options of all) expect(game.initialState(0, options).options).toEqual(options)
    for (const [name, spec] of Object.entries(game.optionSpecs)) {
      const found = new Set(all.map((options) => String(options[name])))
      const choices = spec.type === 'permutation' ? 100 : (spec.values?.length ?? Math.min(4, spec.max - spec.min + 1))
      expect(found.size, name).toBeGreaterThanOrEqual(name === 'players' ? spec.max - spec.min + 1 : choices)
    }
    const rules = all.flatMap(({ house = {} }) => Object.keys(house))
    expect(new Set(rules)).toEqual(new Set(Object.keys(game.houseRuleSpecs)))
  })

  test('arbitraryGame stops anywhere from setup to the end', async () => {
    const played = await sample(arbitraryGame(game), 40)
    expect(played.some(({ record }) => record.actions.length === 0)).toBe(true)
    expect(played.some(({ state }) => game.isTerminal(state))).toBe(true)
    expect(new Set(played.map(({ state }) => game.view(state, 0).phase)).size).toBeGreaterThan(8)
  })

  test('arbitraryIllegalAction gives mostly real actions, many of a type that is legal', async () => {
    const state = game.initialState(1)
    const actions = await sample(arbitraryIllegalAction(game, state), 400)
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
])('arbitraryGame stops at %s five times as often as uniform play is there', async (_, game, options, phase) => {
  const shareOf = (states) => states.filter((state) => game.view(state, 0).phase === phase).length / states.length
  const rng = createRng(1)
  const uniform = []
  for (let seed = 0; seed < 50; seed++) {
    for (
      let state = game.initialState(seed, options);
      !game.isTerminal(state);
      state = game.apply(state, pick(game.legalActions(state), rng))
    ) {
      uniform.push(state)
    }
  }
  const generated = (await sample(arbitraryGame(game, options), 250)).map(({ state }) => state)
  expect(shareOf(generated)).toBeGreaterThan(5 * shareOf(uniform))
})

test('arbitraryOptions keeps the options that are fixed, and varies the others', async () => {
  const all = await sample(arbitraryOptions(sheriff, { players: 3, chance: 'seeded', house: undefined }), 100)
  const valuesOf = (name) => [...new Set(all.map((options) => options[name]))].sort()
  expect(['players', 'chance', 'house', 'simultaneous'].map(valuesOf)).toEqual([
    [3],
    ['seeded'],
    [undefined],
    [false, true],
  ])
  expect(errorOf(() => arbitraryOptions(sheriff, { all: true })).message).toContain('"all"')
  await expect(sample(arbitraryOptions(sheriff, { players: 9 }), 1)).rejects.toThrow(/players/)
})

test('the record of a game with several movers names every seat, and replays', async () => {
  for (const { record, state } of await sample(arbitraryGame(sheriff, { simultaneous: true, rounds: 1 }), 5)) {
    expect(record.actions.filter((text) => !/^\d: /.test(text))).toEqual([])
    expect(replay(sheriff, record)).toEqual(state)
  }
})

test('decks run dry and gold is scarce', async () => {
  const tables = (await sample(arbitraryOptions(sheriff), 400)).map((options) =>
    sheriff.view(sheriff.initialState(0, { ...options, chance: 'seeded' }), 0),
  )
  expect(tables.filter(({ deck }) => deck.count < 20).length).toBeGreaterThan(10)
  expect(tables.filter(({ seats }) => seats[0].gold < 4).length).toBeGreaterThan(20)
})

describe('a failure shrinks through legal games to a short one, and prints a record that replay takes', () => {
  const hasGrave = (state) => meeples.view(state, 0).graves.length > 0
  const property = fc.property(arbitraryGame(meeples, { players: 2 }), ({ record, state }) => {
    expect(replay(meeples, record)).toEqual(state)
    return !hasGrave(state)
  })

  test('from a game that was generated', async () => {
    const [printed] = await counterexampleOf(property)
    expect(printed.actions.length).toBeLessThan(30)
    expect(hasGrave(replay(meeples, printed))).toBe(true)
    expect(hasGrave(replay(meeples, printed, printed.actions.length - 1))).toBe(false)
  })

  test('from one of the examples', async () => {
    const rng = createRng(1)
    const actions = []
    let state = meeples.initialState('example', { players: 2 })
    while (!meeples.isTerminal(state)) {
      actions.push(pick(meeples.legalActions(state), rng))
      state = meeples.apply(state, actions.at(-1))
    }
    const record = createRecord(meeples, 'example', { players: 2 }, actions)
    const [printed] = await counterexampleOf(property, { examples: [[{ record, state }]] })
    expect(actions.length).toBeGreaterThan(100)
    expect(printed.seed).toBe('example')
    expect(printed.actions.length).toBeLessThan(30)
  })

  test('from an example that begins in a position, with movers out of turn', async () => {
    const options = { players: 3, simultaneous: true }
    const start = sheriff.arrange(sheriff.initialState(1, options), ({ seats }) => {
      for (const { hand } of seats) hand.cards = ['silk', 'apple', 'apple']
    })
    const actions = ['1: refill', '2: refill', '2: load apple', '1: load apple', '2: load silk', '2: close', '1: close']
    const record = createRecord(sheriff, 1, options, actions, { start })
    const hasNoSilk = ({ state }) => !sheriff.view(state, 2).seats[2].bag.cards.includes('silk')
    const examples = [[{ record, state: replay(sheriff, record) }]]
    const [printed] = await counterexampleOf(fc.property(arbitraryGame(sheriff), hasNoSilk), { examples })
    expect(printed).toEqual({ ...record, actions: ['1: refill', '2: refill', '2: load silk'] })
  })

  test('beside an illegal action', async () => {
    const illegal = arbitraryGame(fiefdom, { players: 2, maxRounds: 3 }).chain((game) =>
      fc.tuple(fc.constant(game), arbitraryIllegalAction(fiefdom, game.state)),
    )
    const isAffordable = ([{ state }, action]) => fiefdom.whyIllegal(state, action).reason !== 'cannot-afford'
    const [[record, action]] = await counterexampleOf(fc.property(illegal, isAffordable))
    expect(fiefdom.whyIllegal(replay(fiefdom, record), action).reason).toBe('cannot-afford')
  })
})
