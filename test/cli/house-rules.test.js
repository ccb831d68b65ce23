import { games, parseRecord } from 'tabletop-rules'
import { beforeEach, expect, test } from 'vitest'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { folder } from './run.js'

beforeEach(fixRandomSeeds)

test.each([
  [
    'sheriff',
    'startingGold=60 copies.silk=20 copies.apple=30 simpleBribes blackMarketValues.mead=9,8 startingGold=60',
    { startingGold: 60, copies: { silk: 20, apple: 30 }, simpleBribes: true, blackMarketValues: { mead: [9, 8] } },
  ],
  [
    'fiefdom',
    'costs.farm.wood=2 handLimit=9 costs.farm.food=1 costs.curved.stone=1',
    { costs: { farm: { wood: 2, food: 1 }, curved: { stone: 1 } }, handLimit: 9 },
  ],
  ['meeples', 'barPrices=1,2,3,4,5,6 stone=0', { barPrices: [1, 2, 3, 4, 5, 6], stone: 0 }],
])('%s takes --house %s', async (id, typed, house) => {
  const flags = typed.replace(/\S+/g, '--house $&')
  const { succeeds, read } = folder()
  await succeeds(`play ${id} --save game ${flags}`)
  expect(parseRecord(read('game')).options.house).toEqual(house)
})

test('the heading names the house rules, in one order however they were given', async () => {
  const out = await folder().succeeds('play sheriff --seed 1 --house values.silk=9 --house copies.silk=20')
  expect(out).toMatch(/^Sheriff of Nottingham, 4 players, house.copies.silk=20, house.values.silk=9\./)
})

test('the help names every house rule, every key of a table, and what is allowed', async () => {
  const out = await folder().succeeds('simulate --help')
  const namesIn = (specs) => Object.entries(specs).flatMap(([name, { entries = {} }]) => [name, ...namesIn(entries)])
  for (const game of Object.values(games)) {
    const [section] = out.split(`House rules of ${game.id}:`)[1].split('\n\n')
    expect(section.split(/[^\w-]+/)).toEqual(expect.arrayContaining(namesIn(game.houseRuleSpecs)))
  }
  expect(out.replace(/\s+/g, ' ')).toMatch(/ barPrices .* 6 numbers from 1 to 20, none less .* Default: 6,6,7,7,8,8\./)
  expect(out).toContain('\n  costs.X.Y ')
  expect(out).not.toMatch(/.{81}/)
})

test.each([
  ['sheriff --house startingGold=201', 'from 0 to 200'],
  ['sheriff --house startingGold', '--house must be NAME=VALUE'],
  ['sheriff --house startingGold.x=1', '"startingGold.x"'],
  ['sheriff --house __proto__=1', '"__proto__"'],
  ['sheriff --house copies.ruby=1', 'ruby'],
  ['sheriff --house copies.silk=1 --house copies.silk=2', '"copies.silk" is given twice'],
  ['fiefdom --house costs.farm=3', 'as in costs.farm.KEY=N'],
  ['meeples --house barPrices=6,5,4,3,2,1', 'barPrices'],
  ['sheriff --option startingGold=60', 'no option "startingGold"'],
  ['sheriff --black-market', "unknown option '--black-market'"],
])('simulate %s is refused by name', (command, cause) => folder().fails(`simulate ${command}`, cause))
