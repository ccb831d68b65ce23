import { describe, expect, test } from 'vitest'
import { duel, owed, purse } from './positions.js'

describe('the Showdown', () => {
  test('a fair die is thrown for the west space, then one for the east', () => {
    const table = duel('miner', 'robber')
    expect(Object.values(table.odds)).toEqual(Array(6).fill(1 / 6))
    expect(table.play('die 2, die 5').view.showdown.dice).toEqual([2, 5])
  })

  test('the higher die wins: the loser goes to a grave, the winner to the Saloon, and the spaces are free', () => {
    const { view } = duel('builder', 'deputy').play('die 4, die 3, pass')
    expect(view).toMatchObject({ graves: ['deputy'], saloon: ['builder'], showdown: { controllers: [null, null] } })
    expect(view.spaces.slice(12)).toEqual([null, null])
  })

  test.each([
    ['builder', 1],
    ['miner', 2],
    ['robber', 3],
    ['deputy', 4],
  ])('with equal skill there is no reroll, and shooting a %s draws %i', (meeple, pieces) => {
    expect(owed(duel(meeple, meeple).play('die 1, die 2'))).toEqual([[2, pieces]])
  })

  test('the winner’s controller draws the loser’s number, whoever is on turn', () => {
    expect(owed(duel('builder', 'robber').play('die 6, die 1, pass'))).toEqual([[1, 3]])
  })

  test.each([
    ['deputy', 'robber', 1],
    ['builder', 'miner', 2],
  ])('between a %s and a %s, seat %i may reroll, even when ahead', (west, east, seat) => {
    const table = duel(west, east).play('die 6, die 1')
    expect([table.mover, table.legal()]).toEqual([seat, ['reroll', 'pass']])
  })

  test('only the more skilled meeple’s die is thrown again, once', () => {
    const table = duel('builder', 'miner').play('die 4, die 1, reroll, die 5')
    expect(table.view).toMatchObject({ showdown: { dice: [4, 5] }, graves: ['builder'], phase: 'draw' })
  })

  test('the new roll stands, even if it is worse', () => {
    expect(duel('deputy', 'miner').play('die 6, die 3, reroll, die 2').view.graves).toEqual(['deputy'])
  })

  test('on equal dice the higher skill wins', () => {
    expect(duel('miner', 'robber').play('die 3, die 3, pass').view.graves).toEqual(['miner'])
    expect(duel('robber', 'miner').play('die 3, die 3, pass').view.graves).toEqual(['miner'])
  })

  test('with equal dice and skill both die, and both controllers draw, the west first', () => {
    const table = duel('miner', 'miner').play('die 3, die 3')
    expect(table.view).toMatchObject({ graves: ['miner', 'miner'], saloon: [] })
    table.play('draw gold x2, draw stone x2')
    expect([purse(table, 1).gold, purse(table, 2).stone]).toEqual([2, 2])
  })

  test('where both die and one grave is left, the west meeple gets it', () => {
    const { view } = duel('tycoon', 'miner', { bosses: true, graves: 'builder x5' }).play('die 3, die 3')
    expect([view.graves[5], view.removed]).toEqual(['tycoon', ['miner']])
  })

  test('with six graves full the loser leaves the game, and the winner still draws', () => {
    const table = duel('miner', 'miner', { graves: 'builder x6' }).play('die 4, die 3')
    expect([table.view.removed, owed(table)]).toEqual([['miner'], [[1, 2]]])
  })

  test('dynamite explodes only after both controllers have drawn', () => {
    const table = duel('miner', 'miner', { dynamite: { bag: 1 } })
    table.play('die 3, die 3, draw dynamite, draw gold, draw stone x2')
    expect(purse(table, 2).stone).toBe(1)
  })
})
