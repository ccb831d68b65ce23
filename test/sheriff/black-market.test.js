import { scoreStands } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { inspection, stand } from './positions.js'

/** Seat 3's bag keeps the round from ending. */
const trading = (seats, options) =>
  inspection({ blackMarket: true, haggleRounds: 0, ...options, seats: { 3: { bag: 'apple' }, ...seats } })
const waved = (first, options) => trading({ 1: first }, options).play('approach 1, wave')
const SILK = { bag: 'silk', stand: 'silk x2' }

describe('the Black Market', () => {
  test('has three piles of two cards, face up', () => {
    expect(trading().seenBy('spectator').blackMarket).toEqual({ pepper: [30, 27], mead: [32, 29], silk: [34, 31] })
  })

  test('the owner of a settled bag gives up three of a kind for the top card, and the three leave the game', () => {
    const table = waved({ bag: 'silk', stand: 'silk x3, mead x3' })
    const { deck, piles } = table.view
    expect([table.mover, table.legal()]).toEqual([1, ['claim mead', 'claim silk', 'keep']])
    table.play('claim silk')
    expect(stand(table, 1)).toEqual(['mead', 'mead', 'mead', 'silk'])
    expect(table.view).toMatchObject({ phase: 'approach', deck, piles, blackMarket: { silk: [31] } })
    expect(table.seenBy(2).seats[1].claimed).toEqual([{ card: 'silk', value: 34 }])
    expect(table.breakdown[1]).toEqual({ gold: 50, goods: 29, bonuses: 0, blackMarket: 34, total: 113 })
  })

  test('the choice is put for any three contraband cards, even if only keep is legal', () => {
    const table = waved({ bag: 'crossbow', stand: 'silk, mead' })
    expect(table.legal()).toEqual(['keep'])
    table.refuses('claim silk', 'cannot-afford', /takes 3 from the stand, and seat 1 has only 1/)
    table.refuses('wave', 'must-claim-or-keep', /seat 1 must first claim/)
    expect(stand(table.play('keep'), 1)).toHaveLength(3)
  })

  test('it is not put for fewer, or without the option', () => {
    expect(waved({ bag: 'apple', stand: 'silk x2' }).view.phase).toBe('approach')
    expect(waved(SILK, { blackMarket: false }).view).toMatchObject({ phase: 'approach', blackMarket: null })
  })

  test('it is put for a bag that was opened too, after the debt and the discards', () => {
    const table = trading({ 1: { bag: 'mead', stand: 'silk x3' } }).play('approach 1, inspect')
    expect([table.view.phase, table.play('discard mead 0').view.phase]).toEqual(['confiscate', 'claim'])
  })

  test('it comes before the next term of a deal', () => {
    const table = trading({ 1: SILK, 2: SILK }, { haggleRounds: 1 })
    table.play('approach 1, term 1 pass, term 2 pass, offer-gold 1, propose, silent x2, accept 1')
    expect(table.view.seats[2].bag.count).toBe(1)
    table.play('1: claim silk, 2: claim silk')
    expect(table.breakdown.map(({ blackMarket }) => blackMarket)).toEqual([0, 34, 31, 0])
  })

  test('an empty pile gives nothing, claimed cards do not count, and with no card left nobody is asked', () => {
    const claimed = (card, ...values) => values.map((value) => ({ card, value }))
    const silkGone = trading({ 1: SILK }).arrange((view) => (view.seats[2].claimed = claimed('silk', 34, 31)))
    const allGone = silkGone.arrange((view) => {
      view.seats[0].claimed = [...claimed('pepper', 30, 27), ...claimed('mead', 32, 29)]
    })
    silkGone.play('approach 1, wave').refuses('claim silk', 'empty-pile', /have been claimed/)
    expect(allGone.play('approach 1, wave').view.phase).toBe('approach')
    const withTwo = trading({ 1: { bag: 'silk', stand: 'silk' } }).arrange(
      (view) => (view.seats[1].claimed = claimed('mead', 32)),
    )
    expect(withTwo.play('approach 1, wave').view.phase).toBe('approach')
  })

  test('a claimed card is never offered or paid', () => {
    const table = trading({ 1: { bag: 'mead', gold: 0 } }, { haggleRounds: 1 })
      .arrange((view) => (view.seats[1].claimed = [{ card: 'silk', value: 34 }]))
      .play('approach 1')
    expect(table.legal('offer-stand')).toEqual([])
    expect(table.play('silent x3, inspect').told('debt-forgiven')).toMatchObject([{ amount: 4 }])
  })

  test('it counts as one contraband card in a tie', () => {
    const table = inspection({ blackMarket: true, haggleRounds: 0, rounds: 1, seats: { 1: SILK, 2: { gold: 84 } } })
    expect(table.play('approach 1, wave, claim silk').result).toMatchObject({
      scores: [50, 84, 84, 50],
      ranks: [3, 1, 2, 3],
    })
  })

  test('scoreStands takes its points', () => {
    expect(
      scoreStands([
        { gold: 1, goods: { silk: 1 }, blackMarket: 30 },
        { gold: 2, goods: {} },
      ]),
    ).toMatchObject([
      { goods: 8, gold: 1, bonuses: 0, blackMarket: 30, total: 39 },
      { goods: 0, gold: 2, bonuses: 0, blackMarket: 0, total: 2 },
    ])
    expect(() => scoreStands([{ gold: 1, goods: {}, blackMarket: -1 }])).toThrow('stands[0].blackMarket')
  })
})
