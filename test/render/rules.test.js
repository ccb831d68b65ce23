import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describeRules } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { EXTREMES } from './games.js'

const rulesOf = (game, options, viewer = 0) => describeRules(game.view(game.initialState(1, options), viewer))

test.each([
  [sheriff, { players: 3 }, 'after 9 rounds', 'bread'],
  [sheriff, { players: 6 }, 'If the second objects', 'one player is the Sheriff'],
  [sheriff, { edition: 2 }, 'the one discard pile', 'two face-up piles'],
  [sheriff, { royalGoods: true }, 'gouda as 2 cheese', null],
  [sheriff, { blackMarket: true, house: { blackMarketValues: { silk: [9, 8] } } }, 'silk 9 then 8', null],
  [sheriff, { haggleRounds: 0 }, 'no bribes', 'promise'],
  [sheriff, { haggleRounds: 1, maxGoldOffer: 7 }, 'up to 7 gold', 'demand'],
  [sheriff, { handSize: 7, house: { startingGold: 60 } }, '60 gold and 7 cards', '50 gold'],
  [sheriff, { house: { simpleBribes: true, maxSetAside: 0, bagSize: 2 } }, '1 to 2 cards', /promise|set aside/],
  [sheriff, { house: { values: { silk: 20 }, copies: { silk: 3 } } }, 'silk (value 20, penalty 4, 3 in', null],
  [fiefdom, { targetScore: 7 }, 'have 7 points', '11 points'],
  [fiefdom, { regionFree: true }, 'longest chain', 'your own region'],
  [fiefdom, { upgrade: 'any', maxOffers: 0 }, 'any basic producer', 'offers a turn'],
  [fiefdom, { highwaymanStops: 'owner' }, "owner's own rolls", null],
  [fiefdom, { numbering: [12, 11, 10, 9, 8, 6, 5, 4, 3, 2] }, '0→12, 1→11', '0→2'],
  [fiefdom, { house: { handLimit: 9, costs: { port: { wood: 5 } } } }, /port: 5 wood[^]*more than 9 cards/, null],
  [meeples, { bosses: true }, 'Loot Bag', null],
  [meeples, { drifters: true, skip: true, facades: true }, /Drifters[^]*Skip[^]*3 for each stone/, 'Loot Bag'],
  [meeples, { ghostlyMadame: true }, 'flees', 'Madame'],
  [meeples, { house: { gold: 9, barPrices: [1, 2, 3, 4, 5, 6] } }, /9 gold and 18 stone[^]*1, 2, 3, 4, 5 and 6/, null],
])('the rules follow the options: %# %$', (game, options, said, unsaid) => {
  expect(rulesOf(game, options)).toMatch(said)
  expect(rulesOf(game, {})).not.toMatch(said)
  if (unsaid) expect(rulesOf(game, options)).not.toMatch(unsaid)
})

test("Fiefdom's rules warn that the first purchase matters", () => {
  expect(rulesOf(fiefdom, {})).toMatch(/first purchase matters.*never be able to build again/)
})

test('a game of Fiefdom under the first rules has no stalemate', () => {
  const view = fiefdom.view(fiefdom.initialState(1), 0)
  expect(describeRules(view)).toContain('nobody can ever build again')
  expect(describeRules({ ...view, rulesVersion: 1 })).not.toContain('nobody can ever build again')
})

test.each([
  [sheriff, EXTREMES.richSheriff],
  [sheriff, EXTREMES.poorSheriff],
  [fiefdom, EXTREMES.dearFiefdom],
  [meeples, EXTREMES.poorMeeples],
])('the rules start with the title, have no gaps, and are the same for all: %#', (game, options) => {
  const rules = rulesOf(game, options)
  expect(rules.split('\n')[0]).toBe(game.title)
  expect(rules).not.toMatch(/undefined|NaN|\b(null|false)\b| {2}| \./)
  expect(rulesOf(game, options, 'referee')).toBe(rules)
})
