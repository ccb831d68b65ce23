import { createHmac } from 'node:crypto'
import seedrandom from 'seedrandom'
import { createRng, fiefdom, meeples, randomSeed, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, forAll, sum, tally, turnsOf } from '../support/games.js'

const take = (rng, count) => Array.from({ length: count }, () => rng())

test("createRng gives seedrandom's own Alea sequence", () => {
  for (const seed of ['', 'hello', '42', 'é🎲'])
    expect(take(createRng(seed), 2000)).toEqual(take(seedrandom.alea(seed), 2000))
  expect(take(createRng(42), 5)).toEqual(take(seedrandom.alea('42'), 5))
})

test('randomSeed gives 32 new bytes in hex each time', () => {
  const seeds = Array.from({ length: 100 }, randomSeed)
  expect(new Set(seeds).size).toBe(100)
  expect(seeds.filter((seed) => !/^[0-9a-f]{64}$/.test(seed))).toEqual([])
})

test.each([
  ['seeded', [0, 42, '42', -7, '-7', 2 ** 32 - 1, 1 - 2 ** 32]],
  ['secure', [2 ** 32, -(2 ** 32), 2 ** 52, '', ' 42', '042', '4e2', '0x2a', '1.5', 'hello', randomSeed()]],
])('with no option, a seed gets %s chance by whether it could be a secret', (mode, seeds) => {
  for (const seed of seeds) {
    expect(fiefdom.initialState(seed), `${seed}`).toEqual(fiefdom.initialState(seed, { chance: mode }))
    expect(fiefdom.initialEvents(seed, { players: 6 })).toEqual(
      fiefdom.initialEvents(seed, { players: 6, chance: mode }),
    )
  }
})

function hmacs(seed) {
  let step = 0
  return () => createHmac('sha256', seed).update(`chance:${step++}`).digest().readUIntBE(0, 6) / 2 ** 48
}

/** By the rules, and from what lies on the table: how many ways each outcome of a chance step can happen. */
const WAYS = {
  sheriff: (view, { type, card }) => (type === 'draw' ? tally(view.deck.cards)[card] : 1),
  fiefdom(view, { type, resource }) {
    if (type !== 'steal') return 1
    return view.seats[view.pieces.find(({ hex }) => hex === view.highwayman).owner].hand.cards[resource]
  },
  meeples(view, { type, meeple, piece }) {
    if (type === 'deal') return tally(view.undealt)[meeple]
    return type === 'draw' ? view.bag[piece] : 1
  },
}

describe.each(EACH_GAME)('%s', (id, game) => {
  /** Resolves manual chance as the contract says that a seeded game does, and checks the stated odds on the way. */
  function settle(state, alea) {
    while (game.currentPlayer(state) === 'chance') {
      const outcomes = game.chanceOutcomes(state)
      const view = game.view(state, 'referee')
      const ways = outcomes.map(({ action }) => WAYS[id](view, action))
      expect(outcomes.map(({ probability }) => probability)).toEqual(ways.map((count) => count / sum(ways)))
      let rest = Math.floor(alea() * sum(ways))
      state = game.apply(state, outcomes[ways.findIndex((count) => (rest -= count) < 0)].action)
    }
    return state
  }

  test('a seeded game is the manual game in which Alea of "chance:<seed>" picks by the odds of the rules', () => {
    forAll(10, anyGame(game, { chance: 'seeded' }), ({ record, state }) => {
      const { seed, options } = record
      const alea = seedrandom.alea(`chance:${seed}`)
      let manual = settle(game.initialState('another seed', { ...options, chance: 'manual' }), alea)
      for (const { mover, action } of turnsOf(game, record))
        manual = settle(game.step(manual, mover, [action]).state, alea)
      expect({ ...game.view(manual, 'referee'), options }).toEqual(game.view(state, 'referee'))
    })
  })

  test('a secure game is the manual game in which HMAC-SHA-256 of "chance:<n>" picks, with the seed as its key', () => {
    forAll(6, anyGame(game, { chance: 'secure' }), ({ record, state }) => {
      const { seed, options } = record
      const secure = hmacs(seed)
      let manual = settle(game.initialState('another seed', { ...options, chance: 'manual' }), secure)
      for (const { mover, action } of turnsOf(game, record))
        manual = settle(game.step(manual, mover, [action]).state, secure)
      expect({ ...game.view(manual, 'referee'), options }).toEqual(game.view(state, 'referee'))
    })
  })

  test.each(['', 'é🎲', 'x'.repeat(1000)])(
    'a secure game takes any seed as UTF-8, and saves and samples with it',
    (seed) => {
      const state = game.parseState(JSON.stringify(game.initialState(seed, { chance: 'secure' })))
      const manual = settle(game.initialState(0, { chance: 'manual' }), hmacs(seed))
      expect(game.view(state, 'referee').seats).toEqual(game.view(manual, 'referee').seats)
      expect(game.violations(game.sampleState(game.view(state, 0), seed, { chance: 'secure' }))).toEqual([])
    },
  )

  test('a sample has the generator of "sample:<seed>", and the game 42 is the game "42"', () => {
    const sample = game.sampleState(game.view(game.initialState(42), 0), 7)
    expect(sample.rng).toEqual({ ...seedrandom.alea('sample:7', { state: true }).state() })
    expect(game.initialState(42)).toEqual(game.initialState('42'))
  })
})

describe('over many seeds, chance matches its odds', () => {
  const SEEDS = 3000
  /** Within four standard deviations. */
  function expectShare(found, name, share) {
    expect(Math.abs(found[name] - SEEDS * share), name).toBeLessThan(4 * Math.sqrt(SEEDS * share * (1 - share)))
  }
  const firstOf = (game, type, field) =>
    tally(
      Array.from({ length: SEEDS }, (_, seed) => game.initialEvents(seed).find((event) => event.type === type)[field]),
    )

  test("for Sheriff's first card", () => {
    const found = firstOf(sheriff, 'drew', 'card')
    for (const [card, copies] of Object.entries({ apple: 48, chicken: 24, silk: 12, crossbow: 5 }))
      expectShare(found, card, copies / 204)
  })

  test("for Fiefdom's first producer", () => {
    const found = firstOf(fiefdom, 'dealt', 'building')
    for (const building of ['farm', 'pasture', 'quarry', 'mine', 'forester']) expectShare(found, building, 1 / 5)
  })

  test('for the first meeple dealt', () => {
    const found = firstOf(meeples, 'dealt', 'meeple')
    for (const [meeple, count] of Object.entries({ builder: 21, miner: 6, robber: 5, deputy: 4 }))
      expectShare(found, meeple, count / 36)
  })
})
