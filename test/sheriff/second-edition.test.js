import { describe, expect, test } from 'vitest'
import { cards, hand, inspection, market, newGame } from './positions.js'

const edition = 2

describe('the second edition', () => {
  test('there is one pile, and it starts empty', () => {
    const table = newGame({ edition, players: 3 }).play('draw apple x18')
    expect(table.view).toMatchObject({ piles: [[]], phase: 'open', currentPlayer: 0 })
  })

  test('the Sheriff approaches the merchant who goes first, and the market runs clockwise from there', () => {
    const table = market({ edition })
    expect(table.legal()).toEqual(['approach 1', 'approach 2', 'approach 3'])
    expect(table.play('approach 3, 3: refill, 1: refill, 2: refill').view.phase).toBe('load')
  })

  test('loading and declaring keep their order, whoever went first at the market', () => {
    const table = market({ edition }).play('approach 3, refill x3')
    table.play('1: load apple, close, 2: load apple, close, 3: load apple, close')
    expect(table.view).toMatchObject({ phase: 'declare', currentPlayer: 1 })
  })

  test('cards are set aside face up', () => {
    const table = market({ edition }).play('approach 1, set-aside apple')
    expect(table.seenBy(0).seats[1].aside.cards).toEqual(['apple'])
    expect(table.told('set-aside', 0)).toMatchObject([{ card: 'apple', faceUp: true }])
  })

  test('there is no taking', () => {
    const table = market({ edition, piles: ['silk'] }).play('approach 1, set-aside apple')
    expect(table.legal()).toEqual(['set-aside apple', 'refill'])
  })

  test('set-aside cards reach the pile, with no action, when every merchant has refilled', () => {
    const table = market({ edition, seats: { 2: { hand: 'silk' } } })
    table.play('approach 2, set-aside silk, refill, draw bread, 3: refill, 1: set-aside apple, refill')
    expect(table.view.piles).toEqual([[]])
    expect(table.play('draw bread').view.piles[0].toSorted()).toEqual(['apple', 'silk'])
    expect(table.view.phase).toBe('load')
  })

  test('confiscated cards reach the pile, with no action, when the debt is settled', () => {
    const seats = { 1: { bag: 'silk', gold: 0, stand: 'chicken' }, 2: { bag: 'apple' } }
    const table = inspection({ edition, haggleRounds: 0, seats }).play('approach 1, inspect')
    expect(table.view.piles).toEqual([[]])
    expect(table.play('pay chicken').view.piles).toEqual([['silk']])
    expect(table.legal()).toEqual(['approach 2'])
  })

  test('when the deck is empty the whole pile becomes the deck, without the cards still set aside', () => {
    const table = market({ edition, deck: '', piles: ['silk, cheese x6'] }).play('approach 1, set-aside apple, refill')
    expect(table.view.piles).toEqual([[]])
    expect(table.view.deck.cards).toEqual(cards('silk, cheese x6'))
  })

  test('if the pile is empty too, the draw is skipped', () => {
    const table = market({ edition, deck: '' }).play('approach 1, set-aside apple x2, refill')
    expect(hand(table, 1)).toHaveLength(4)
    expect(table.mover).toBe(2)
  })

  test('an offer from the stand stays truthful', () => {
    const table = inspection({ edition, seats: { 1: { bag: 'silk', stand: 'mead' } } }).play('approach 1')
    expect(table.legal('offer-stand')).toEqual(['offer-stand mead'])
  })

  test('every round opens with the new Sheriff’s approach', () => {
    const table = market({ edition, hand: '', deck: '' }).play('approach 1, refill x3')
    expect(table.view).toMatchObject({ round: 2, currentPlayer: 1 })
    expect(table.legal()).toEqual(['approach 0', 'approach 2', 'approach 3'])
  })
})
