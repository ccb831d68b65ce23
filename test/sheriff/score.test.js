import { RulesError, scoreStands } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { finished, market } from './positions.js'

const withStands = (...stands) => finished({ royalGoods: true, seats: stands.map((stand) => ({ stand })) })
const bonuses = (...stands) => withStands(...stands).breakdown.map((score) => score.bonuses)

describe('the score', () => {
  test('a player scores their gold, the value of every card on their stand, and the bonuses', () => {
    const table = finished({ seats: { 0: { gold: 42, stand: 'apple x4, silk' } } })
    expect(table.breakdown[0]).toEqual({ gold: 42, goods: 16, bonuses: 20, total: 78 })
    expect(table.result).toMatchObject({ scores: [78, 50, 50, 50], ranks: [1, 2, 2, 2], winners: [0] })
  })

  test('cards in hand are worth nothing', () => {
    expect(market({ seats: { 1: { hand: 'crossbow x5' } } }).scores).toEqual([50, 50, 50, 50])
  })

  test.each([
    ['apple', 20, 10],
    ['cheese', 15, 10],
    ['bread', 15, 10],
    ['chicken', 10, 5],
  ])('the King of %s gets %i and the Queen %i', (good, king, queen) => {
    expect(bonuses(good, `${good} x3`, `${good} x2`)).toEqual([0, king, queen, 0])
  })

  test('tied Kings share both bonuses and leave no Queen', () => {
    expect(bonuses('apple x3', 'apple x3', 'apple x2')).toEqual([15, 15, 0, 0])
  })

  test('tied Queens share the Queen bonus', () => {
    expect(bonuses('apple x3', 'apple x2', 'apple x2', 'apple')).toEqual([20, 5, 5, 0])
  })

  test('shares round down', () => {
    expect(bonuses('cheese', 'cheese')).toEqual([12, 12, 0, 0])
    expect(bonuses('chicken x2', 'chicken', 'chicken', 'chicken')).toEqual([10, 1, 1, 1])
  })

  test('a player with none of a good gets no bonus for it', () => {
    expect(bonuses('apple')).toEqual([20, 0, 0, 0])
    expect(bonuses('silk x3')).toEqual([0, 0, 0, 0])
  })
})

describe('royal goods', () => {
  test('10 cheese and a Gouda beat 11 cheese', () => {
    expect(bonuses('cheese x10, gouda', 'cheese x11')).toEqual([15, 10, 0, 0])
  })

  test.each([
    ['green-apples', 2, 'apple', 15],
    ['golden-apples', 3, 'apple', 15],
    ['gouda', 2, 'cheese', 12],
    ['bleu', 3, 'cheese', 12],
    ['rye', 2, 'bread', 12],
    ['pumpernickel', 3, 'bread', 12],
    ['rooster', 2, 'chicken', 7],
  ])('%s ties with %i of %s', (royal, amount, good, share) => {
    expect(bonuses(royal, `${good} x${amount}`)).toEqual([share, share, 0, 0])
  })

  test('a royal good scores its own value, not that of what it counts as', () => {
    expect(withStands('golden-apples, green-apples, rooster').breakdown[0].goods).toBe(18)
  })
})

describe('ties', () => {
  const ranks = (seats) => finished({ royalGoods: true, seats }).result

  test('equal scores go to more legal cards', () => {
    const result = ranks({ 0: { gold: 48, stand: 'apple, silk x2' }, 1: { gold: 52, stand: 'apple x2' } })
    expect(result).toMatchObject({ scores: [76, 76, 50, 50], ranks: [2, 1, 3, 3], winners: [1] })
  })

  test('then to more contraband cards, in every place and not only the first', () => {
    const result = ranks({ 0: { gold: 41, stand: 'crossbow' }, 1: { gold: 38, stand: 'pepper x2' }, 3: { gold: 71 } })
    expect(result).toMatchObject({ scores: [50, 50, 50, 71], ranks: [3, 2, 4, 1] })
  })

  test('a royal good is one contraband card', () => {
    const result = ranks({ 0: { gold: 60, stand: 'golden-apples' }, 1: { gold: 74, stand: 'pepper x2' } })
    expect(result).toMatchObject({ scores: [86, 86, 50, 50], ranks: [2, 1, 3, 3] })
  })

  test('players still tied share the rank', () => {
    expect(ranks({ 0: { stand: 'silk' }, 2: { stand: 'silk' } })).toMatchObject({
      ranks: [1, 3, 1, 3],
      winners: [0, 2],
    })
  })
})

describe('scoreStands', () => {
  test('it scores as the game does', () => {
    const scored = scoreStands([
      { gold: 42, goods: { apple: 4, cheese: 10, gouda: 1 } },
      { gold: 58, goods: { apple: 4, cheese: 11, silk: 1 } },
      { gold: 50, goods: { apple: 1 } },
      { gold: 50, goods: {} },
    ])
    expect(scored).toMatchObject([
      { goods: 44, gold: 42, bonuses: 30, total: 116 },
      { goods: 49, gold: 58, bonuses: 25, total: 132 },
      { goods: 2, gold: 50, bonuses: 0, total: 52 },
      { goods: 0, gold: 50, bonuses: 0, total: 50 },
    ])
    const seats = [
      { gold: 42, stand: 'apple x4, cheese x10, gouda' },
      { gold: 58, stand: 'apple x4, cheese x11, silk' },
      { stand: 'apple' },
    ]
    expect(scored).toMatchObject(finished({ royalGoods: true, seats }).breakdown)
  })

  test('it takes any number of players and cards', () => {
    expect(scoreStands([])).toEqual([])
    expect(scoreStands([{ gold: 0, goods: { crossbow: 100 } }])[0].total).toBe(900)
    const seven = scoreStands(Array(7).fill({ gold: 0, goods: { apple: 1 } }))
    expect(seven.map(({ total }) => total)).toEqual([6, 6, 6, 6, 6, 6, 6])
  })

  test('a count of 0 or undefined is no card, and earns no bonus', () => {
    expect(scoreStands([{ gold: 1, goods: { apple: 0, bread: undefined } }])[0].total).toBe(1)
  })

  test.each([
    ['an unknown card', [{ gold: 0, goods: { turnip: 1 } }], /stands\[0\]\.goods.*"turnip"/],
    ['a negative count', [{ gold: 0, goods: { silk: -1 } }], /stands\[0\]\.goods\.silk.*-1/],
    ['a fractional count', [{ gold: 0, goods: { apple: 1.5 } }], /goods\.apple.*1\.5/],
    ['a count in a string', [{ gold: 0, goods: { apple: '2' } }], /goods\.apple.*"2"/],
    ['a count that is not a number', [{ gold: 0, goods: { mead: NaN } }], /goods\.mead.*NaN/],
    ['missing gold', [{ gold: 0, goods: {} }, { goods: {} }], /stands\[1\]\.gold/],
    ['missing goods', [{ gold: 0 }], /stands\[0\]\.goods/],
    ['an unknown field', [{ gold: 0, goods: {}, hand: {} }], /stands\[0\].*"hand"/],
    ['a stand that is no object', [null], /stands\[0\].*null/],
    ['stands that are no list', { gold: 0, goods: {} }, /stands must be a list/],
  ])('it refuses %s by name', (_, stands, message) => {
    expect(() => scoreStands(stands)).toThrow(RulesError)
    expect(() => scoreStands(stands)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(message) }),
    )
  })
})

test('scoreStands names the Kings and Queens, and tied Kings leave no Queen', () => {
  const stands = [
    { apple: 3, cheese: 2 },
    { apple: 2, gouda: 1 },
    { apple: 2, cheese: 1 },
  ]
  expect(scoreStands(stands.map((goods) => ({ gold: 0, goods })))).toMatchObject([
    { kings: ['apple', 'cheese'], queens: [] },
    { kings: ['cheese'], queens: ['apple'] },
    { kings: [], queens: ['apple'] },
  ])
})

test('scoreStands ranks equal totals by legal cards, then by contraband cards, of which a claimed card is one', () => {
  const scores = scoreStands([
    { gold: 60, goods: {} },
    { gold: 60, goods: {} },
    { gold: 52, goods: { silk: 1 } },
    { gold: 3, goods: {}, blackMarket: 30 + 27 },
    { gold: 38, goods: { apple: 1 } },
  ])
  expect(scores.map(({ total, rank }) => [total, rank])).toEqual([4, 4, 3, 2, 1].map((rank) => [60, rank]))
})
