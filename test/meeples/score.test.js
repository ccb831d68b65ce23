import { describe, expect, test } from 'vitest'
import { visit } from './positions.js'

/** Ends a turn with a Miner who draws nothing. */
const endTurn = (position) => visit('miner', '', position)
const lastTurn = (position) => endTurn({ ...position, turn: 3 })

describe('gold bars', () => {
  test('at the end of the turn the gold for the cheapest bar returns to the bag, with no action', () => {
    const { view } = endTurn({ seats: [{ gold: 7 }] })
    expect(view.seats[0]).toMatchObject({ gold: 1, bars: 1 })
    expect(view).toMatchObject({ bank: [6, 7, 7, 8, 8], bag: { gold: 35 } })
  })

  test('the price rises as the bank empties', () => {
    expect(endTurn({ seats: [{ gold: 6 }, { bars: 2 }] }).view.seats[0]).toMatchObject({ gold: 6, bars: 0 })
  })

  test('one turn can bring several bars', () => {
    const table = endTurn({ seats: [{ gold: 19 }] })
    expect(table.told('bar-bought').map(({ price }) => price)).toEqual([6, 6, 7])
  })

  test('only the player on turn buys', () => {
    expect(endTurn({ seats: { 1: { gold: 9 } } }).view.seats[1]).toMatchObject({ gold: 9, bars: 0 })
  })

  test('gold can be spent on a marquee before the bars are checked', () => {
    const table = endTurn({ seats: [{ gold: 6, stone: 2 }], doorways: { 7: 'builder' } }).play('resolve 7, build')
    expect(table.view.seats[0]).toMatchObject({ gold: 5, bars: 0 })
  })

  test('with the bank empty, gold is kept', () => {
    expect(endTurn({ seats: [{ gold: 20, bars: 5 }] }).view.seats[0]).toMatchObject({ gold: 12, bars: 6 })
  })
})

describe('the end', () => {
  const BANK = { seats: [{ bars: 6 }] }
  const GRAVEYARD = { graves: 'builder x6' }
  const DYNAMITE = { dynamite: { exploded: 3 } }

  test.each([
    ['bank', BANK],
    ['graveyard', GRAVEYARD],
    ['dynamite', DYNAMITE],
  ])('the game ends for the reason %s only when the last seat’s turn ends', (reason, position) => {
    expect(endTurn({ ...position, turn: 2 }).view).toMatchObject({ result: null, turn: 3 })
    expect(lastTurn(position).result).toMatchObject({ reason, truncated: false })
  })

  test('one bar, one grave and one dynamite short, it goes on', () => {
    const table = lastTurn({ seats: [{ bars: 5 }], graves: 'builder x5', dynamite: { exploded: 2, bag: 1 } })
    expect(table.view).toMatchObject({ result: null, round: 2 })
  })

  test('the last seat’s own bar can end it', () => {
    expect(lastTurn({ seats: { 0: { bars: 5 }, 3: { gold: 8 } } }).result.reason).toBe('bank')
  })

  test('the reason is the first that holds of bank, graveyard, dynamite and the round limit', () => {
    expect(lastTurn({ ...BANK, ...GRAVEYARD, ...DYNAMITE }).result.reason).toBe('bank')
    expect(lastTurn({ ...GRAVEYARD, ...DYNAMITE }).result.reason).toBe('graveyard')
    expect(lastTurn({ ...DYNAMITE, maxRounds: 1 }).result).toMatchObject({ reason: 'dynamite', truncated: false })
  })

  test('after maxRounds rounds it is truncated, and scored as usual', () => {
    expect(lastTurn({ maxRounds: 3, round: 2 }).result).toBeNull()
    const { result } = lastTurn({ maxRounds: 3, round: 3, seats: { 1: { gold: 2 } } })
    expect(result).toMatchObject({ reason: 'round-limit', truncated: true, scores: [0, 2, 0, 0], winners: [1] })
  })
})

describe('the score', () => {
  test('gold is worth 1, a bar 10, a marquee 5 or 10, and stone nothing', () => {
    const marquees = { 0: { owner: 1 }, 1: { owner: 1, upgraded: true } }
    const table = lastTurn({ marquees, seats: { 1: { gold: 3, stone: 4, bars: 2 } } })
    expect(table.breakdown[1]).toEqual({ gold: 3, bars: 20, marquees: 15, badge: 0, facades: 0, total: 38 })
  })

  test('ties go to more gold and stone together, and players still tied share the rank', () => {
    const seats = [{ gold: 5 }, { stone: 6 }, { gold: 5, stone: 1 }, { stone: 9 }]
    const { result } = lastTurn({ maxRounds: 1, seats, marquees: { 0: { owner: 1 } } })
    expect(result).toMatchObject({ scores: [5, 5, 5, 0], ranks: [3, 1, 1, 4], winners: [1, 2] })
  })
})
