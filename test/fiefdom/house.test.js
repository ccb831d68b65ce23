import { describe, expect, test } from 'vitest'
import { afterRoll, beforeRoll, hand, newGame, resources, ROLL_SEVEN } from './positions.js'

describe('house rules', () => {
  test('startingResources', () => {
    const table = newGame({ house: { startingResources: 2 } })
    expect(hand(table, 3)).toEqual(resources('food x2, cloth x2, stone x2, metal x2, wood x2'))
  })

  test('handLimit: on a 7, a player with more must discard half', () => {
    const table = beforeRoll({ house: { handLimit: 2 }, seats: [{ hand: 'food x2' }, { hand: 'food x3' }] }).play(
      ROLL_SEVEN,
    )
    expect(table.view.seats.map(({ toDiscard }) => toDiscard)).toEqual([0, 1, 0, 0])
  })

  test('a cost is the whole cost of that piece alone', () => {
    const table = afterRoll({ house: { costs: { quarry: { metal: 2 } } }, seats: [{ hand: 'metal x3' }] })
    expect(new Set(table.legal('build').map((action) => action.split(' ')[1]))).toEqual(new Set(['quarry']))
    expect(hand(table.play('build quarry 0'), 0)).toEqual(resources('metal'))
    expect(table.told('built')).toMatchObject([{ paid: resources('metal x2') }])
  })

  test('a dear road does not hide a cheap one, and curves and bends cost the same', () => {
    const costs = { straight: { food: 9 }, curved: { cloth: 1 } }
    const table = afterRoll({ house: { costs }, seats: [{ hand: 'cloth, stone, wood' }] })
    expect(new Set(table.legal('road').map((action) => action.split(' ')[1]))).toEqual(new Set(['curve', 'bend']))
    table.refuses('road straight 0 0', 'cannot-afford', /costs 9 food/)
  })
})
