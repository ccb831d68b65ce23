import * as fc from 'fast-check'
import { createRecord, createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { arbitraryGame, arbitraryIllegalAction, arbitraryOptions } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, pick, tally } from '../support/games.js'
import { counterexampleOf } from './failure.js'

// fast-check 5 gives a promise.
const sample = async (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns })

describe.each(EACH_GAME)('%s', (_, game) => {
  test('arbitraryOptions gives only allowed options, and with all every choice, number of players and house rule', async () => {
    const all = await sample(arbitraryOptions(game, { all: true }), 400)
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
    const played = await sample(arbitraryGame(game), 100)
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
  for (let seed = 0; seed < 100; seed++) {
    for (
      let state = game.initialState(seed, options);
      !game.isTerminal(state);
      state = game.apply(state, pick(game.legalActions(state), rng))
    ) {
      uniform.push(state)
    }
  }
  const steered = (await sample(arbitraryGame(game, options), 600)).map(({ state }) => state)
  expect(shareOf(steered)).toBeGreaterThan(5 * shareOf(uniform))
})

describe('without all, arbitraryOptions gives what version 0.1 gave', () => {
  const valuesOf = async (game) => {
    const all = await sample(arbitraryOptions(game), 300)
    return (name) => [...new Set(all.map((options) => options[name]))].sort()
  }
  const mine = { type: 'boolean', values: [false, true], default: false, description: 'Mine.' }
  const wrapper = { ...sheriff, id: 'ours', optionSpecs: { ...structuredClone(sheriff.optionSpecs), mine } }

  test.each([
    ['Sheriff', sheriff],
    ['a wrapper of it', wrapper],
  ])('for %s', async (_, game) => {
    expect(['players', 'handSize', 'blackMarket', 'simultaneous', 'chance', 'house'].map(await valuesOf(game))).toEqual(
      [[3, 4, 5], [6, 7], [false], [false], ['manual', 'seeded'], [undefined]],
    )
  })

  test('for Fiefdom', async () => {
    expect(['players', 'highwaymanStops', 'simultaneous', 'chance'].map(await valuesOf(fiefdom))).toEqual([
      [2, 3, 4, 5, 6],
      ['everyone'],
      [false],
      ['manual', 'seeded'],
    ])
  })

  test("which is every value of a game's own options, and the released ones of a spec that it borrows", async () => {
    expect((await valuesOf(wrapper))('mine')).toEqual([false, true])
    const own = { id: 'own', optionSpecs: { simultaneous: mine, chance: meeples.optionSpecs.chance } }
    expect(['simultaneous', 'chance'].map(await valuesOf(own))).toEqual([
      [false, true],
      ['manual', 'seeded'],
    ])
  })
})

test('with all, decks run dry and gold is scarce', async () => {
  const tables = (await sample(arbitraryOptions(sheriff, { all: true }), 400)).map((options) =>
    sheriff.view(sheriff.initialState(0, { ...options, chance: 'seeded' }), 0),
  )
  expect(tables.filter(({ deck }) => deck.count < 20).length).toBeGreaterThan(10)
  expect(tables.filter(({ seats }) => seats[0].gold < 4).length).toBeGreaterThan(20)
  expect(errorOf(() => arbitraryOptions(sheriff, { every: true })).message).toContain('"every"')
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
    const actions = ['refill', 'refill', '2: load apple', 'load apple', '2: load silk', '2: close', 'close']
    const record = createRecord(sheriff, 1, options, actions, { start })
    const hasNoSilk = ({ state }) => !sheriff.view(state, 2).seats[2].bag.cards.includes('silk')
    const examples = [[{ record, state: replay(sheriff, record) }]]
    const [printed] = await counterexampleOf(fc.property(arbitraryGame(sheriff), hasNoSilk), { examples })
    expect(printed).toEqual({ ...record, actions: ['refill', 'refill', '2: load silk'] })
  })

  test('beside an illegal action', async () => {
    const mistakes = arbitraryGame(fiefdom, { maxRounds: 20 }).chain((game) =>
      fc.tuple(fc.constant(game), arbitraryIllegalAction(fiefdom, game.state)),
    )
    const isAffordable = ([{ state }, action]) => fiefdom.whyIllegal(state, action).reason !== 'cannot-afford'
    const [[record, action]] = await counterexampleOf(fc.property(mistakes, isAffordable))
    expect(fiefdom.whyIllegal(replay(fiefdom, record), action).reason).toBe('cannot-afford')
  })
})
