import { describe, expect, test } from 'vitest'
import { cards, hand, loading, market } from './positions.js'

const LOAD_ALL = 'load apple, close, load apple, close, load apple, close'

describe('loading', () => {
  test('each merchant loads in order from the Sheriff’s left', () => {
    const table = loading({ firstSheriff: 2 })
    table.play('3: load apple, 3: close, 0: load apple, 0: close, 1: load apple, 1: close')
    expect(table.view).toMatchObject({ phase: 'declare', currentPlayer: 3 })
  })

  test('any card in hand can be loaded, and a bag needs at least one', () => {
    const table = loading({ seats: { 1: { hand: 'apple x2, silk' } } })
    expect(table.legal()).toEqual(['load apple', 'load silk'])
    expect(table.play('load silk').legal()).toEqual(['load apple', 'close'])
    expect(hand(table, 1)).toEqual(cards('apple x2'))
  })

  test('a bag holds five cards at most, and must be closed even when it is full', () => {
    expect(loading().play('load apple x5').legal()).toEqual(['close'])
  })

  test('a bag must be closed even when the hand is empty', () => {
    const table = loading({ seats: { 1: { hand: 'silk' } } })
    expect(table.play('load silk').legal()).toEqual(['close'])
  })

  test('others see the close but no load, and count the bag as part of the hand', () => {
    const table = loading()
    const before = table.seenBy(0)
    expect(table.play('load apple x3').seenBy(0)).toEqual(before)
    expect(table.play('close').seenBy(0).seats[1]).toMatchObject({
      hand: { count: 6 },
      bag: { count: 0 },
      bagClosed: true,
    })
    expect(table.told('loaded', 0)).toEqual([])
    expect(table.told('loaded', 1)).toHaveLength(3)
    expect(table.told('closed', 0)).toMatchObject([{ seat: 1 }])
  })

  test('a merchant with an empty hand has no bag, and is skipped in loading and declaring', () => {
    const table = loading({ seats: { 2: { hand: '' } } })
    table.play('load apple, close, 3: load apple, close, 1: declare apple, 3: declare apple')
    expect(table.legal()).toEqual(['approach 1', 'approach 3'])
  })

  test('a round in which nobody has a card to load goes straight to its end', () => {
    expect(loading({ hand: '' }).view.phase).toBe('replenish')
  })
})

describe('declaring', () => {
  test('any legal good can be declared, whatever is in the bag', () => {
    const table = loading().play(LOAD_ALL)
    expect(table.legal()).toEqual(['declare apple', 'declare cheese', 'declare bread', 'declare chicken'])
  })

  test('bread cannot be declared with three players', () => {
    const table = loading({ players: 3 }).play('load apple, close, load apple, close')
    expect(table.legal()).toEqual(['declare apple', 'declare cheese', 'declare chicken'])
  })

  test('the number declared is the true size of the bag, which all then see', () => {
    const table = loading().play(`load apple x2, ${LOAD_ALL}, declare chicken`)
    expect(table.told('declared', 0)).toMatchObject([{ seat: 1, good: 'chicken', count: 3 }])
    expect(table.seenBy(0).seats[1]).toMatchObject({ hand: { count: 3 }, bag: { count: 3, cards: null } })
    expect(table.seenBy(0).seats[2].bag.count).toBe(0)
  })

  test('contraband known to be in a hand that is loaded whole is known to be on the stand after it passes', () => {
    const table = market({ hand: '', seats: { 1: { hand: 'apple x2' } }, piles: ['silk, bread', ''], haggleRounds: 0 })
    table.play('set-aside apple x2, take 0 x2, refill, discard apple 0 x2, refill x2')
    table.play('load silk, load bread, close, declare apple')
    expect(table.seenBy(0).seats[1].bag.cards).toEqual(['bread', 'silk'])
    expect(table.play('approach 1, wave').seenBy(0).seats[1].contraband.known).toEqual(['silk'])
  })
})

describe('with simultaneous', () => {
  const atOnce = (seats) => loading({ simultaneous: true, seats })

  test('every merchant who has yet to close is a mover, in order, with their own legal actions', () => {
    const table = atOnce({ 3: { hand: 'silk' } })
    expect([table.movers, table.legal()]).toEqual([[1, 2, 3], ['load apple']])
    expect(table.seenBy(3).legalActions).toEqual([{ type: 'load', card: 'silk' }])
    expect(table.play('3: load silk').movers).toEqual([1, 2, 3])
    expect(table.play('3: close').movers).toEqual([1, 2])
    expect(() => table.play('3: close')).toThrow('seat 1 and seat 2 are to move, not seat 3')
  })

  test('a merchant with an empty hand is no mover', () => {
    expect(atOnce({ 2: { hand: '' } }).movers).toEqual([1, 3])
  })

  test('others see that a bag is closed, and nothing of it before', () => {
    const table = atOnce()
    const before = table.seenBy(1)
    expect(table.play('3: load apple x2').seenBy(1)).toEqual(before)
    expect(table.play('3: close').seenBy(1).seats[3]).toEqual({ ...before.seats[3], bagClosed: true })
  })

  test('declaring starts when all have closed, from the same state in whatever order they did', () => {
    const inTurn = atOnce().play('load apple, close, load apple x2, close, load apple, close')
    const mixed = atOnce().play(
      '3: load apple, 2: load apple, 3: close, 1: load apple, 2: load apple, 2: close, 1: close',
    )
    expect(mixed.state).toEqual(inTurn.state)
    expect(mixed.view).toMatchObject({ phase: 'declare', movers: [1] })
  })
})
