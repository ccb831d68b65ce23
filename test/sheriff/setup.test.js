import { initialState, tables, view } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { list } from '../support/table.js'
import { cards, draws, gold, hand, market, newGame } from './positions.js'

const DECK = 'apple x48, cheese x36, bread x36, chicken x24, pepper x22, mead x21, silk x12, crossbow x5'
const DECK_FOR_THREE = 'apple x48, cheese x36, chicken x24, pepper x18, mead x16, silk x9, crossbow x5'
const ROYALS = 'green-apples x2, golden-apples x2, gouda x2, bleu, rye x2, pumpernickel, rooster x2'
const ROYALS_FOR_THREE = 'green-apples x2, golden-apples, gouda x2, rooster'

describe('the cards', () => {
  test.each([
    [3, false, 156, DECK_FOR_THREE],
    [4, false, 204, DECK],
    [5, false, 204, DECK],
    [3, true, 162, `${DECK_FOR_THREE}, ${ROYALS_FOR_THREE}`],
    [4, true, 216, `${DECK}, ${ROYALS}`],
    [5, true, 216, `${DECK}, ${ROYALS}`],
  ])('%i players with royalGoods %s use %i cards', (players, royalGoods, count, deck) => {
    expect(newGame({ players, royalGoods }).view.deck).toMatchObject({ count, cards: cards(deck) })
  })

  test.each([
    ['apple', 2, 2],
    ['cheese', 3, 2],
    ['bread', 3, 2],
    ['chicken', 4, 2],
    ['pepper', 6, 4],
    ['mead', 7, 4],
    ['silk', 8, 4],
    ['crossbow', 9, 4],
    ['green-apples', 4, 3],
    ['golden-apples', 6, 4],
    ['gouda', 6, 4],
    ['bleu', 9, 5],
    ['rye', 6, 4],
    ['pumpernickel', 9, 5],
    ['rooster', 8, 4],
  ])('%s is worth %i and has a penalty of %i', (card, value, penalty) => {
    expect(tables.cards[card]).toMatchObject({ value, penalty })
  })

  test('every card in the deck is as likely to be drawn as any other', () => {
    const { odds } = newGame().play('draw crossbow')
    expect(odds['draw apple']).toBeCloseTo(48 / 203, 12)
    expect(odds['draw crossbow']).toBeCloseTo(4 / 203, 12)
  })
})

describe('setup', () => {
  test('everyone has 50 gold, and all can see it', () => {
    const table = newGame({ players: 5 })
    expect(gold(table)).toEqual([50, 50, 50, 50, 50])
    expect(table.seenBy('spectator').seats[3].gold).toBe(50)
  })

  test('the deal gives the removed cards, then each hand in full, then five cards to each pile', () => {
    const table = newGame({ players: 3, removedCards: 2 })
    table.play(draws('crossbow x2, apple x6, cheese x6, chicken x6, pepper x4, silk, mead x4, apple'))
    expect(table.view.removed.cards).toEqual(cards('crossbow x2'))
    expect([0, 1, 2].map((seat) => hand(table, seat))).toEqual(['apple x6', 'cheese x6', 'chicken x6'].map(cards))
    expect(table.view.piles).toEqual([list('pepper x4, silk'), list('mead x4, apple')])
    expect(table.view).toMatchObject({ phase: 'market', round: 1, sheriff: 0, currentPlayer: 1 })
  })

  test('with handSize 7 a full hand is seven cards', () => {
    const table = newGame({ players: 3, handSize: 7 }).play(draws('apple x7, cheese'))
    expect(table.view.seats.map((seat) => seat.hand.count)).toEqual([7, 1, 0])
  })

  test('a drawn card is seen only by its owner, and its count by all', () => {
    const table = newGame().play('draw silk')
    expect(table.seenBy(0).seats[0].hand.cards).toEqual(['silk'])
    expect(table.seenBy(1).seats[0].hand).toEqual({ count: 1, cards: null, known: [] })
    expect(table.told('drew', 0)).toMatchObject([{ seat: 0, card: 'silk' }])
    expect(table.told('drew', 1)).toMatchObject([{ seat: 0, card: null }])
  })

  test('a removed card is seen by nobody', () => {
    const table = newGame({ removedCards: 1 }).play('draw silk')
    expect(table.seenBy(0).removed).toEqual({ count: 1, cards: null, known: [] })
    expect(table.seenBy(0).deck).toEqual({ count: 203, cards: null, known: [] })
    expect(table.told('removed', 0)).toMatchObject([{ card: null }])
  })

  test('anyone may look through the piles', () => {
    const table = market({ piles: ['silk, apple', 'mead'] })
    expect(table.seenBy('spectator').piles).toEqual([['silk', 'apple'], ['mead']])
  })

  test('players know their own contraband, and only the number of anyone else’s', () => {
    const table = market({ seats: { 2: { stand: 'silk, mead' } } })
    expect(table.seenBy(2).seats[2].contraband.cards).toEqual(cards('silk, mead'))
    expect(table.seenBy(0).seats[2].contraband).toEqual({ count: 2, cards: null, known: [] })
  })

  test('firstSheriff chooses the Sheriff of the first round', () => {
    expect(view(initialState(1, { firstSheriff: 3 }), 'spectator')).toMatchObject({ sheriff: 3, currentPlayer: 0 })
  })

  test.each([
    [3, 9],
    [4, 8],
    [5, 10],
  ])('%i players play %i rounds by default', (players, rounds) => {
    expect(newGame({ players }).view.options.rounds).toBe(rounds)
  })
})
