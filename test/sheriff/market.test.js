import { describe, expect, test } from 'vitest'
import { list } from '../support/table.js'
import { cards, hand, market } from './positions.js'

describe('the market', () => {
  test('merchants go in order from the Sheriff’s left, and the Sheriff not at all', () => {
    const table = market({ firstSheriff: 2 }).play('3: refill, 0: refill, 1: refill')
    expect(table.view).toMatchObject({ phase: 'load', currentPlayer: 3 })
  })

  test('a merchant must refill even with nothing set aside, and then draws nothing', () => {
    const table = market({ seats: { 1: { hand: '' } } })
    expect(table.legal()).toEqual(['refill'])
    expect(table.play('refill').mover).toBe(2)
  })

  test('up to five cards can be set aside', () => {
    const table = market().play('set-aside apple x4')
    expect(table.legal('set-aside')).toEqual(['set-aside apple'])
    expect(table.play('set-aside apple').legal('set-aside')).toEqual([])
  })

  test('cards are set aside face down', () => {
    const table = market().play('set-aside apple')
    expect(table.seenBy(2).seats[1].aside).toEqual({ count: 1, cards: null, known: [] })
    expect(table.told('set-aside', 2)).toMatchObject([{ card: null, faceUp: false }])
    expect(table.told('set-aside', 1)).toMatchObject([{ card: 'apple' }])
  })

  test('the top card of either pile is taken openly', () => {
    const table = market({ piles: ['bread, silk', 'bread, mead'] }).play('set-aside apple x2, take 1, take 0')
    expect(hand(table, 1)).toEqual(cards('apple x4, mead, silk'))
    expect(table.view.piles).toEqual([['bread'], ['bread']])
    expect(table.seenBy(2).seats[1].hand.known).toEqual(cards('mead, silk'))
  })

  test('no more cards can be taken than were set aside', () => {
    expect(market().legal('take')).toEqual([])
    expect(market().play('set-aside apple x2, take 0, take 0').legal()).toEqual(['refill'])
  })

  test('after the first take nothing more can be set aside', () => {
    expect(market().play('set-aside apple x2, take 0').legal()).toEqual(['take 0', 'take 1', 'refill'])
  })

  test('two apples under a pepper take three set-aside cards, and the pepper comes too', () => {
    const position = { seats: { 1: { hand: 'bread x6' } }, piles: ['apple, apple, pepper', 'cheese'] }
    expect(hand(market(position).play('set-aside bread x2, take 0 x2'), 1)).toEqual(cards('bread x4, apple, pepper'))
    expect(hand(market(position).play('set-aside bread x3, take 0 x3'), 1)).toEqual(cards('bread x3, apple x2, pepper'))
  })

  test('the refill draws as many cards as were set aside, less those taken', () => {
    const table = market().play('set-aside apple x3, take 0, refill, draw silk, draw mead')
    expect(hand(table, 1)).toEqual(cards('apple x3, cheese, silk, mead'))
    expect(table.view).toMatchObject({ phase: 'discard', currentPlayer: 1 })
  })

  test('a short hand is not made up at the market', () => {
    const table = market({ seats: { 1: { hand: 'apple x2' } } })
    table.play('set-aside apple, refill, draw silk, 1: discard apple 0')
    expect(hand(table, 1)).toEqual(['apple', 'silk'])
  })

  test('set-aside cards are discarded in any order, all on the pile that the first discard names', () => {
    const table = market({ seats: { 1: { hand: 'apple x2, mead' } } })
    table.play('set-aside apple x2, set-aside mead, refill, draw bread x3')
    expect(table.legal()).toEqual(['discard apple 0', 'discard apple 1', 'discard mead 0', 'discard mead 1'])
    expect(table.play('discard apple 1').legal()).toEqual(['discard apple 1', 'discard mead 1'])
    expect(table.play('discard mead 1, discard apple 1').view.piles[1]).toEqual(list('cheese x5, apple, mead, apple'))
  })

  test('the next merchant chooses a pile afresh, and can take what was just discarded', () => {
    const table = market({ seats: { 1: { hand: 'silk' } } }).play('set-aside silk, refill, draw bread, discard silk 1')
    table.play('2: set-aside apple, take 1, refill')
    expect(hand(table, 2)).toContain('silk')
    expect(table.legal()).toEqual(['discard apple 0', 'discard apple 1'])
  })

  test('an emptied pile stays empty until someone discards on it', () => {
    const table = market({ piles: ['silk', 'mead'] }).play('set-aside apple, take 0, refill, discard apple 1')
    expect(table.play('set-aside apple').legal('take')).toEqual(['take 1'])
    expect(table.play('refill, draw bread, discard apple 0').view.piles[0]).toEqual(['apple'])
  })

  test('a card that leaves a hand unseen lowers what is known of it', () => {
    const table = market({ piles: ['silk x2', ''] })
    table.play('set-aside apple x2, take 0 x2, refill, discard apple 0 x2, refill x2')
    table.play('load apple, close, load apple, close, load apple, close')
    expect(table.seenBy(0).seats[1].hand.known).toEqual(['silk', 'silk'])
    expect(table.play('declare apple').seenBy(0).seats[1].hand.known).toEqual(['silk'])
  })
})

describe('an empty deck', () => {
  test('all but the top five cards of each pile become the deck', () => {
    const table = market({ deck: '', piles: ['silk, mead, cheese x5', 'pepper, bread x5'] })
    table.play('set-aside apple, refill')
    expect(table.view.piles).toEqual([list('cheese x5'), list('bread x5')])
    expect(table.legal()).toEqual(['draw pepper', 'draw mead', 'draw silk'])
    expect(table.told('reshuffled')).toMatchObject([{ fromPiles: [2, 1] }])
  })

  test.each([0, 1, 2, 3, 4, 5])('a pile of %i cards is left whole while the other has more than five', (size) => {
    const table = market({ deck: '', piles: [`bread x${size}`, 'silk, cheese x5'] }).play('set-aside apple, refill')
    expect(table.view.piles).toEqual([list(`bread x${size}`), list('cheese x5')])
    expect(table.legal()).toEqual(['draw silk'])
  })

  test('the piles are left alone until a card must be drawn', () => {
    const table = market({ deck: 'silk', piles: ['cheese x7', 'bread x7'] }).play('set-aside apple, refill, draw silk')
    expect(table.view.deck.count).toBe(0)
    expect(table.view.piles).toEqual([list('cheese x7'), list('bread x7')])
  })

  test.each([
    [5, 5],
    [4, 2],
    [3, 0],
    [1, 1],
  ])('piles of %i and %i have no card below their top five, so both whole piles become the deck', (first, second) => {
    const table = market({ deck: '', piles: [`cheese x${first}`, `bread x${second}`] }).play('set-aside apple, refill')
    expect(table.view.piles).toEqual([[], []])
    expect(table.view.deck.cards).toEqual(cards(`cheese x${first}, bread x${second}`))
  })

  test('with no card anywhere the draw is skipped, with no action, and the hand stays short', () => {
    const table = market({ deck: 'silk', piles: ['', ''] }).play('set-aside apple x3, refill, draw silk')
    expect(table.view.phase).toBe('discard')
    expect(hand(table, 1)).toEqual(cards('apple x3, silk'))
    expect(table.told('draws-skipped')).toMatchObject([{ seat: 1, count: 2 }])
  })

  test('everyone knows a card drawn from a deck that was seen to hold nothing else', () => {
    const table = market({ deck: '', piles: ['silk x2, cheese x5', ''] }).play('set-aside apple, refill, draw silk')
    expect(table.seenBy(2).seats[1].hand.known).toEqual(['silk'])
    expect(table.seenBy(2).deck.cards).toEqual(['silk'])
  })
})
