import { describe, expect, test } from 'vitest'
import { owed, purse, town, visit } from './positions.js'

const facades = true
const UPGRADED = { owner: 2, upgraded: true }
const seats = { 2: { gold: 1, stone: 2 } }

/** A Builder at seat 2's upgraded marquee, on seat 0's turn. */
const atUpgraded = (marquees, position) =>
  visit('builder', '', { facades, seats, marquees: { 4: UPGRADED, ...marquees }, ...position })

describe('taking a facade', () => {
  test('the owner of an upgraded marquee may pay its cost once more for one, on anyone’s turn', () => {
    const table = atUpgraded()
    expect(table.legal()).toEqual(['facade dynamite', 'facade gold', 'facade stone', 'facade graveyard', 'pass'])
    expect(purse(table.play('2: facade stone'), 2)).toEqual({ gold: 0, stone: 0 })
    expect(table.view).toMatchObject({ bag: { gold: 36, stone: 18 }, turn: 1 })
    expect(table.view.buildings[4].facade).toBe('stone')
  })

  test('passing costs nothing', () => {
    const table = atUpgraded().play('2: pass')
    expect([purse(table, 2), table.view.buildings[4].facade]).toEqual([seats[2], null])
  })

  test('the choice is put only if the owner can pay', () => {
    expect(atUpgraded({}, { seats: { 0: seats[2], 2: { stone: 2 } } }).view.turn).toBe(1)
  })

  test('one Builder cannot both upgrade a marquee and add a facade', () => {
    const table = atUpgraded({ 4: { owner: 2 } }, { seats: { 2: { gold: 2, stone: 4 } } })
    expect(table.legal()).toEqual(['build', 'pass'])
    expect(table.play('build').view.turn).toBe(1)
  })

  test('a marquee takes only one', () => {
    expect(atUpgraded({ 4: { ...UPGRADED, facade: 'gold' } }).view.turn).toBe(1)
  })

  test('there is one of each, in a common supply', () => {
    const taken = ['dynamite', 'gold', 'stone', 'graveyard'].map((facade) => ({ owner: 1, upgraded: true, facade }))
    expect(atUpgraded(taken.slice(0, 3)).legal()).toEqual(['facade graveyard', 'pass'])
    expect(atUpgraded(taken).view.turn).toBe(1)
  })

  test('the marquee keeps its 10 points and its 4 draws', () => {
    const table = visit('miner', '', { facades, marquees: { 4: { ...UPGRADED, facade: 'dynamite' } } })
    expect([table.breakdown[2].marquees, owed(table)]).toEqual([10, [[2, 4]]])
  })
})

describe('the points of a facade', () => {
  test.each([
    ['dynamite', '4 for each exploded dynamite', 8],
    ['gold', '2 more for each gold piece, bars aside', 6],
    ['stone', '3 for each stone', 15],
    ['graveyard', 'the shooting rewards of the meeples in the graves', 11],
  ])('the %s facade gives its owner %s', (facade, _, points) => {
    const table = town({
      facades,
      marquees: { 4: { ...UPGRADED, facade } },
      seats: { 0: { gold: 1, stone: 1 }, 2: { gold: 3, stone: 5, bars: 1 } },
      dynamite: { exploded: 2, bag: 1 },
      graves: 'builder x2, miner, robber, deputy',
    })
    expect(table.breakdown.map((score) => score.facades)).toEqual([0, 0, points, 0])
    expect(table.scores[2]).toBe(23 + points)
  })

  test('a meeple shot when the graves are full adds nothing to the graveyard facade', () => {
    const marquees = { 4: { ...UPGRADED, facade: 'graveyard' } }
    const table = town({ facades, marquees, graves: 'builder x6', west: ['deputy', 0], east: ['deputy', 1] })
    expect(table.play('showdown, die 1, die 2').breakdown[2].facades).toBe(6)
  })
})
