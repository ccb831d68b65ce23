import { describe, expect, test } from 'vitest'
import { crowd, owed, town, visit } from './positions.js'

const ghostlyMadame = true

describe('the Ghostly Madame', () => {
  test('on a Showdown space she goes to the Saloon, as the Madame does', () => {
    const table = town({ ghostlyMadame, inside: { 5: 'ghost, miner' }, west: ['robber', 0] })
    expect(table.play('take 5, place ghost 13').legal()).toEqual(['place miner 6'])
    expect([table.view.saloon, table.view.spaces[13]]).toEqual([['ghost'], null])
  })

  test('she is resolved only when no other doorway is left', () => {
    const table = town({ ghostlyMadame, doorways: { 4: 'ghost', 7: 'miner' } })
    expect(table.legal()).toEqual(['resolve 7'])
    expect(table.play('resolve 7').legal()).toEqual(['resolve 4'])
  })

  test('she waits for a Showdown, but not for a lone duellist', () => {
    const position = { ghostlyMadame, doorways: { 4: 'ghost' }, west: ['miner', 1] }
    expect(town({ ...position, east: ['miner', 2] }).legal()).toEqual(['showdown'])
    expect(town(position).legal()).toEqual(['resolve 4'])
  })

  test('all who were inside flee; she draws nothing, lures nobody and stays inside', () => {
    const table = visit('ghost', 'builder x2, miner', { ghostlyMadame })
    expect(table.view).toMatchObject({ hand: crowd('builder x2, miner'), saloon: [], draws: [] })
    expect(table.view.buildings[4].meeples).toEqual(['ghost'])
  })

  test('the player on turn places them from that building, with the direction open again, and resolves them', () => {
    const table = town({ ghostlyMadame, inside: { 3: 'ghost', 4: 'miner' }, marquees: { 3: { owner: 2 } } })
    table.play('take 3, place ghost 4, resolve 4')
    expect(table.legal()).toEqual(['place miner 3', 'place miner 5'])
    expect(owed(table.play('0: place miner 3, 0: resolve 3'))).toEqual([[2, 2]])
  })

  test('from an empty building nobody flees, and the turn ends', () => {
    const table = visit('ghost', '', { ghostlyMadame })
    expect([table.view.turn, table.told('fled')]).toEqual([1, []])
  })

  test('gold bars are checked once, after all of that', () => {
    const table = visit('ghost', 'builder', { ghostlyMadame, seats: [{ gold: 6, stone: 1 }] })
    table.play('place builder 3, resolve 3, build')
    expect(table.view.seats[0]).toMatchObject({ gold: 4, bars: 0 })
  })
})
