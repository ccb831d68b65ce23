import { describe, expect, test } from 'vitest'
import { newGame, visit } from './positions.js'

describe('house rules', () => {
  test('gold and stone fill the mining bag', () => {
    expect(newGame({ house: { gold: 99, stone: 0 } }).view.bag).toEqual({ gold: 99, stone: 0, dynamite: 0 })
  })

  test('barPrices', () => {
    const table = visit('miner', '', { house: { barPrices: [1, 2, 2, 9, 9, 20] }, seats: [{ gold: 4 }] })
    expect(table.view).toMatchObject({ bank: [2, 9, 9, 20], seats: [{ gold: 1, bars: 2 }, {}, {}, {}] })
  })
})
