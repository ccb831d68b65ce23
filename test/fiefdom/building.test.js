import { describe, expect, test } from 'vitest'
import { afterRoll, hand, PLENTY, resources } from './positions.js'

const rich = (pieces, options) => afterRoll({ ...options, seats: [{ pieces, hand: PLENTY }] })
const BASIC = ['farm', 'pasture', 'quarry', 'mine', 'forester']
const IMPROVED = ['mill', 'weaver', 'mason', 'blacksmith', 'carpenter']

describe('building', () => {
  test.each([
    ...BASIC.map((building) => [building, 'stone, wood, cloth, food']),
    ...['market', 'port', 'sheriff', 'feature'].map((building) => [building, 'metal, cloth, food']),
  ])('a %s costs %s and is worth 1 point', (building, cost) => {
    const table = afterRoll({ seats: [{ hand: cost }] }).play(`build ${building} 4`)
    expect(hand(table, 0)).toEqual(resources(''))
    expect(table.scores[0]).toBe(1)
    expect(table.view.pieces).toEqual([{ hex: 4, owner: 0, piece: building, side: null }])
  })

  test('a player who cannot pay for anything can only end the turn', () => {
    expect(afterRoll({ seats: [{ hand: 'stone, cloth, food' }] }).legal()).toEqual(['end-turn'])
  })

  test('pieces go on free hexes of the player’s own region, the Coast included', () => {
    const table = afterRoll({ turn: 2, seats: { 2: { pieces: 'mine 30, straight 34 0', hand: PLENTY } } })
    expect(table.legal('build farm')).toEqual([31, 32, 33, 35, 36, 37, 38, 39].map((hex) => `build farm ${hex}`))
  })

  test('any number of pieces can be built in a turn, as far as the pool goes', () => {
    const table = rich().play('build farm 0, build feature 1, build feature 2, build feature 3, build feature 4')
    expect([...table.legal('build farm'), ...table.legal('build feature')]).toEqual([])
    expect(table.legal()).toContain('build mine 5')
  })
})

describe('upgrading', () => {
  test.each(IMPROVED.map((improved, at) => [improved, BASIC[at], at]))(
    'a %s replaces the player’s %s, costs 3 metal and 2 food and is worth 2 points',
    (improved, _, hex) => {
      const pieces = 'farm 0, pasture 1, quarry 2, mine 3, forester 4'
      const table = afterRoll({ seats: [{ pieces, hand: 'metal x3, food x2' }] })
      expect(table.legal(`build ${improved}`)).toEqual([`build ${improved} ${hex}`])
      expect(hand(table.play(`build ${improved} ${hex}`), 0)).toEqual(resources(''))
      expect(table.scores[0]).toBe(6)
    },
  )

  test('the replaced piece returns to the pool and can be built again', () => {
    const table = rich('farm 0').play('build mill 0, build farm 1')
    expect(table.view.pieces.map(({ piece }) => piece)).toEqual(['mill', 'farm'])
    expect(table.told('built')).toMatchObject([{ replaced: 'farm' }, { replaced: null }])
    expect(table.legal('build mill')).toEqual([])
  })

  test('with upgrade "any" an improved producer replaces any basic one, and nothing else', () => {
    const table = rich('farm 0, mine 1, mason 2, market 3, straight 4 0', { upgrade: 'any' })
    expect(table.legal('build weaver')).toEqual(['build weaver 0', 'build weaver 1'])
    expect(table.play('build weaver 1').view.seats[0].pool).toMatchObject({ mine: 1, pasture: 1, weaver: 0 })
  })

  test('a full region still has room for an upgrade', () => {
    const full = 'farm 0, pasture 1, feature 2, feature 3, feature 4, port 5, straight 6 0, straight 7 0, bend 8 0'
    const table = rich(full, { targetScore: 15 }).play('road bend 9 0')
    expect(table.legal()).toEqual(['build mill 0', 'build weaver 1', 'end-turn'])
  })
})

describe('roads', () => {
  test.each([
    ['straight', 1, 3],
    ['curve', 2, 6],
    ['bend', 2, 6],
    ['crossroads', 3, 3],
  ])('a %s costs %i each of stone and wood, and can be laid %i ways', (shape, cost, ways) => {
    expect(afterRoll({ seats: [{ hand: `stone x${cost}, wood x${cost - 1}` }] }).legal(`road ${shape}`)).toEqual([])
    const table = afterRoll({ seats: [{ hand: `stone x${cost}, wood x${cost}` }] })
    expect(table.legal(`road ${shape} 4`)).toEqual([...Array(ways).keys()].map((side) => `road ${shape} 4 ${side}`))
    expect(hand(table.play(`road ${shape} 4 2`), 0)).toEqual(resources(''))
  })

  test('curves and bends come from the same two pieces', () => {
    const table = rich().play('road curve 0 0, road bend 1 0')
    expect([...table.legal('road curve'), ...table.legal('road bend')]).toEqual([])
    expect(table.legal()).toContain('road crossroads 2 0')
  })

  test('a road need not touch another piece, and may point at the Keep or the sea', () => {
    expect(rich().play('road straight 0 0, road bend 6 0').view.pieces).toEqual([
      { hex: 0, owner: 0, piece: 'straight', side: 0 },
      { hex: 6, owner: 0, piece: 'bend', side: 0 },
    ])
  })
})

describe('the Market', () => {
  test('it exchanges 3 of one resource for 1 of another, as often as wanted', () => {
    const table = afterRoll({ seats: [{ pieces: 'market 0', hand: 'wood x8' }] })
    expect(table.legal('exchange')).toEqual(['food', 'cloth', 'stone', 'metal'].map((get) => `exchange wood ${get}`))
    expect(hand(table.play('exchange wood metal, exchange wood food'), 0)).toEqual(resources('wood x2, metal, food'))
    expect(table.legal('exchange')).toEqual([])
  })

  test('while activated it always exchanges 2 for 1', () => {
    const table = afterRoll({ seats: [{ pieces: 'market 0', hand: 'wood x5', activated: 'market' }] })
    expect(hand(table.play('exchange wood metal x2'), 0)).toEqual(resources('wood, metal x2'))
  })

  test('it works as soon as it is built, not yet activated, and after any building', () => {
    const table = afterRoll({ seats: [{ hand: 'metal, cloth, food, wood x3' }] })
    expect(table.legal('exchange')).toEqual([])
    expect(hand(table.play('build market 9, exchange wood stone'), 0)).toEqual(resources('stone'))
  })
})
