import { createRecord, createRng, fiefdom, meeples, parseRecord, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, throughJson } from '../support/games.js'

describe.each(EACH_GAME)('the house rules of %s', (_, game) => {
  test('are JSON, apart from the options, and absent from a game that has none', () => {
    expect(game.houseRuleSpecs).toStrictEqual(throughJson(game.houseRuleSpecs))
    expect(game.optionSpecs).not.toHaveProperty('house')
    expect(game.initialState(1, { house: undefined }).options).not.toHaveProperty('house')
  })

  test('change nothing at their defaults', () => {
    const usual = ({ type, entries, default: value }) => (type === 'table' ? defaultsOf(entries) : value)
    const defaultsOf = (specs) => Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, usual(spec)]))
    const [plain, housed] = [{}, { house: defaultsOf(game.houseRuleSpecs) }].map((options) => {
      const state = game.clone(game.initialState(1, options))
      game.playoutInPlace(state, createRng(1))
      return { ...state, options: null }
    })
    expect(housed).toEqual(plain)
  })
})

test('house rules stay in the options as they were given, and share nothing with the caller’s', () => {
  const house = { copies: { silk: 20, mead: undefined }, startingGold: 60 }
  const state = sheriff.initialState(1, { house })
  house.copies.silk = 0
  expect(sheriff.parseState(JSON.stringify(state)).options.house).toStrictEqual({
    copies: { silk: 20 },
    startingGold: 60,
  })
  const typed = { ...createRecord(sheriff, 1, {}, []), options: { House: { STARTINGGOLD: 60, copies: { Silk: 20 } } } }
  expect(parseRecord(typed).options).toEqual(state.options)
})

test('a house rule that is changed on a clone takes effect at once', () => {
  const withApple = sheriff.arrange(sheriff.initialState(1, { house: { values: { apple: 3 } } }), (table) => {
    table.seats[1].goods.apple = 1
  })
  const state = sheriff.clone(withApple)
  const worth = () => sheriff.scoreBreakdown(state)[1].goods
  expect(worth()).toBe(3)
  state.options.house.values.apple = 9
  expect(worth()).toBe(9)
  delete state.options.house.values.apple
  expect(worth()).toBe(2)
  state.options.house.values.apple = 5
  expect([worth(), sheriff.scoreBreakdown(withApple)[1].goods]).toEqual([5, 3])

  const town = meeples.clone(meeples.initialState(1, { house: { barPrices: [1, 1, 1, 1, 1, 1] } }))
  expect(meeples.view(town, 0).bank.at(-1)).toBe(1)
  town.options.house.barPrices[5] = 4
  expect(meeples.view(town, 0).bank.at(-1)).toBe(4)
})

test.each([
  [sheriff, 5, /option house must be an object with any of startingGold, bagSize/],
  [sheriff, { gold: 1 }, /no house rule "gold"; there are startingGold/],
  [sheriff, { startingGold: 201 }, /house rule startingGold must be a whole number from 0 to 200, not 201/],
  [sheriff, { simpleBribes: 1 }, /simpleBribes must be false or true, not 1/],
  [sheriff, { copies: [] }, /house rule copies must be an object with any of apple/],
  [sheriff, { copies: { wood: 1 } }, /no house rule "copies.wood"/],
  [sheriff, { values: { silk: 0 } }, /values.silk must be a whole number from 1 to 99, not 0/],
  [
    sheriff,
    { blackMarketValues: { silk: [5] } },
    /blackMarketValues.silk must be a list of 2 whole numbers from 1 to 99/,
  ],
  [sheriff, { constructor: 1 }, /no house rule "constructor"/],
  [fiefdom, { costs: { curve: { wood: 1 } } }, /no house rule "costs.curve".*curved/],
  [fiefdom, { costs: { farm: { wood: 10 } } }, /costs.farm.wood must be a whole number from 0 to 9/],
  [fiefdom, { costs: { farm: { wood: 0 } } }, /costs.farm must come to at least one card/],
  [meeples, { barPrices: [6, 6, 7, 7, 8, 7] }, /none less than the one before, not \[6, 6, 7, 7, 8, 7\]/],
])('a bad house rule is refused by name, with what is allowed: %#', (game, house, message) => {
  const problem = { message: expect.stringMatching(message) }
  expect(errorOf(() => game.initialState(1, { house }))).toMatchObject({ code: 'invalid-options', ...problem })
  const state = game.initialState(1)
  expect(game.violations({ ...state, options: { ...state.options, house } })).toEqual([problem.message])
})
