import { describe, expect, test } from 'vitest'
import { crowd, placeAll, town } from './positions.js'

describe('taking', () => {
  test('a turn starts with any building, Saloon or Jail that holds a meeple', () => {
    expect(town({ inside: { 3: 'miner' } }).legal()).toEqual(['take 3', 'take 10'])
    expect(town({ saloon: 'madame', jail: 'robber' }).legal()).toEqual(['take 10', 'take saloon', 'take jail'])
  })

  test('all its meeples are taken, whoever has the marquee', () => {
    const { view } = town({ inside: { 3: 'miner x2, deputy' }, marquees: { 3: { owner: 2 } } }).play('take 3')
    expect([view.hand, view.buildings[3].meeples]).toEqual([crowd('miner x2, deputy'), []])
  })

  test('taking the Jail moves one dynamite to the bag', () => {
    const { view } = town({ jail: 'robber x2' }).play('take jail')
    expect(view).toMatchObject({ bag: { dynamite: 1 }, dynamite: { jail: 2 }, jail: [], hand: ['robber', 'robber'] })
  })

  test('a Jail with no dynamite left can still be taken', () => {
    const { view } = town({ jail: 'robber', dynamite: { bag: 3 } }).play('take jail')
    expect(view).toMatchObject({ bag: { dynamite: 3 }, dynamite: { jail: 0 }, hand: ['robber'] })
  })
})

describe('placing', () => {
  test('from a building any meeple goes first, next to its doorway either way; equal meeples give one action', () => {
    const table = town({ inside: { 3: 'builder x2, miner' } }).play('take 3')
    expect(table.legal()).toEqual(['place builder 2', 'place builder 4', 'place miner 2', 'place miner 4'])
  })

  test.each([
    [4, 'clockwise', 5],
    [2, 'counter-clockwise', 1],
  ])('a first meeple from building 3 on space %i fixes the direction as %s', (first, direction, next) => {
    const table = town({ inside: { 3: 'builder x2' } }).play(`take 3, place builder ${first}`)
    expect([table.view.direction, table.legal()]).toEqual([direction, [`place builder ${next}`]])
  })

  test.each(['saloon', 'jail'])(
    'from the %s the first goes anywhere free, and the second fixes the direction',
    (from) => {
      const table = town({ [from]: 'robber x3', east: ['miner', 1] }).play(`take ${from}`)
      expect(table.legal().join(', ')).toBe(placeAll('robber', [...Array(13).keys()]))
      expect(table.play('place robber 8').legal()).toEqual(['place robber 7', 'place robber 9'])
      expect(table.play('place robber 7').legal()).toEqual(['place robber 6'])
    },
  )

  test('occupied spaces are passed over', () => {
    const table = town({ inside: { 5: 'builder' }, east: ['miner', 1] }).play('take 5')
    expect(table.legal()).toEqual(['place builder 4', 'place builder 6'])
  })

  test('a meeple on a Showdown space is controlled by the player on turn, and alone it waits', () => {
    const { view } = town({ turn: 2, inside: { 0: 'miner' } }).play('take 0, place miner 12')
    expect(view).toMatchObject({ showdown: { controllers: [2, null] }, phase: 'take', turn: 3 })
    expect(view.spaces[12]).toBe('miner')
  })

  test('facing another player’s meeple needs no challenge', () => {
    const table = town({ inside: { 0: 'miner' }, east: ['robber', 3] }).play('take 0, place miner 12')
    expect([table.view.showdown.controllers, table.legal()]).toEqual([[0, 3], ['showdown']])
  })

  test('a player who controls the other duellist at once challenges another player to control the new one', () => {
    const table = town({ inside: { 0: 'miner x2' }, east: ['robber', 0] }).play('take 0, place miner 12')
    expect(table.legal()).toEqual(['challenge 1', 'challenge 2', 'challenge 3'])
    expect(table.play('challenge 2').view.showdown.controllers).toEqual([2, 0])
    expect(table.legal()).toEqual(['place miner 11'])
  })

  test('the challenge is asked for even with two players', () => {
    const table = town({ players: 2, inside: { 5: 'miner' }, west: ['robber', 0] }).play('take 5, place miner 13')
    expect(table.legal()).toEqual(['challenge 1'])
  })

  test('the Madame goes from a Showdown space to the Saloon, with no challenge, and leaves it free', () => {
    const { view } = town({ inside: { 0: 'madame' }, east: ['robber', 0] }).play('take 0, place madame 12')
    expect([view.saloon, view.spaces[12], view.turn]).toEqual([['madame'], null, 1])
  })

  test('it still counts as her placement: she fixes the direction, and the next meeple goes beyond', () => {
    const table = town({ inside: { 0: 'madame, miner' } }).play('take 0, place madame 12')
    expect(table.legal()).toEqual(['place miner 11'])
  })
})

describe('a full street', () => {
  const SOUTH = [6, 7, 8, 9, 10, 11]

  test('placing goes right round to the building that was taken, and what is left goes to the Saloon', () => {
    const table = town({ inside: { 2: 'builder x14, miner x2' } }).play('take 2')
    table.play(`${placeAll('builder', [3, 4, 5, 13, ...SOUTH, 12])}, challenge 1, ${placeAll('builder', [0, 1, 2])}`)
    expect(table.view).toMatchObject({ phase: 'resolve', hand: [], saloon: ['miner', 'miner'] })
  })

  test('once no doorway is free, a Showdown space directly next can still be filled', () => {
    const table = town({ saloon: 'builder x13', east: ['miner', 1] }).play('take saloon')
    expect(table.play(placeAll('builder', [0, 1, 2, 3, 4, 5, ...SOUTH])).legal()).toEqual(['place builder 12'])
  })

  test('once no doorway is free, a Showdown space further on stays empty', () => {
    const table = town({ inside: { 2: 'builder x14, madame' } }).play('take 2')
    table.play(`${placeAll('builder', [3, 4, 5])}, place madame 13, ${placeAll('builder', [...SOUTH, 12, 0, 1, 2])}`)
    expect(table.view).toMatchObject({ phase: 'resolve', saloon: ['builder', 'madame'] })
    expect(table.view.spaces[13]).toBeNull()
  })

  test('the Madame on the last free space leaves the rest with nowhere to go', () => {
    const table = town({ saloon: 'builder x13, madame', east: ['miner', 1] }).play('take saloon')
    table.play(`${placeAll('builder', [0, 1, 2, 3, 4, 5, ...SOUTH])}, place madame 12`)
    expect(table.view).toMatchObject({ phase: 'resolve', saloon: ['builder', 'madame'] })
  })

  test('if both directions lead to the same space, the direction is clockwise', () => {
    const doorways = [null, ...Array(11).fill('builder')]
    const table = town({ skip: true, doorways, hand: 'skip, miner', cursor: 3 })
    expect(table.legal('place skip')).toEqual(['place skip 0'])
    // Counter-clockwise, space 12 would be directly next.
    expect(table.play('place skip 0').view.saloon).toEqual(['miner'])
  })
})
