import { parseAction, step } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { list } from '../support/table.js'
import { cards, gold, inspection, stand } from './positions.js'

/** Seat 1's bag at the gate, in a game with no bribes. Seat 2's bag is still to come. */
const atGate = (merchant, sheriff = {}, options = {}) =>
  inspection({ ...options, haggleRounds: 0, seats: { 0: sheriff, 1: merchant, 2: { bag: 'mead' } } }).play('approach 1')

describe('a bag that passes', () => {
  test('legal goods reach the stand face up, declared or not, and contraband face down', () => {
    const table = atGate({ bag: 'apple, bread, silk x2' }).play('wave')
    expect(stand(table, 1)).toEqual(cards('apple, bread, silk x2'))
    expect(table.seenBy(0).seats[1]).toMatchObject({
      goods: { apple: 1, bread: 1 },
      contraband: { count: 2, cards: null, known: [] },
    })
    expect(table.told('passed', 0)).toMatchObject([{ goods: ['apple', 'bread'], contrabandCount: 2, contraband: null }])
    expect(table.told('passed', 1)).toMatchObject([{ contraband: ['silk', 'silk'] }])
  })

  test.each(['wave', 'inspect'])('%s tells the Sheriff something about the bag, so it cannot be undone', (verdict) => {
    expect(step(atGate({ bag: 'apple' }).state, 0, [parseAction(verdict)]).revealed).toBe(true)
  })
})

describe('a bag that is inspected', () => {
  test('4 chickens, truly declared: the Sheriff owes 8', () => {
    const table = atGate({ bag: 'chicken x4', declared: 'chicken' }).play('inspect')
    expect(gold(table)).toEqual([42, 58, 50, 50])
    expect(stand(table, 1)).toEqual(cards('chicken x4'))
    expect(table.legal()).toEqual(['approach 2'])
  })

  test('2 chickens, an apple and a mead declared as 4 chickens: the chickens reach the stand, the merchant owes 6', () => {
    const table = atGate({ bag: 'chicken x2, apple, mead', declared: 'chicken' }).play('inspect')
    expect(gold(table)).toEqual([56, 44, 50, 50])
    expect(stand(table, 1)).toEqual(cards('chicken x2'))
    expect(table.view.confiscated).toEqual(['apple', 'mead'])
  })

  test('it is shown to all', () => {
    const table = atGate({ bag: 'apple, silk' }).play('inspect')
    expect(table.told('inspected', 'spectator')).toMatchObject([{ delivered: ['apple'], confiscated: ['silk'] }])
  })

  test('legal goods that were not declared are confiscated like contraband', () => {
    const table = atGate({ bag: 'bread x3' }).play('inspect')
    expect(stand(table, 1)).toEqual([])
    expect(gold(table)).toEqual([56, 44, 50, 50])
  })

  test('a royal good is contraband, even when the good that it counts as is declared', () => {
    const table = atGate({ bag: 'apple, green-apples' }, {}, { royalGoods: true }).play('inspect')
    expect(table.view.confiscated).toEqual(['green-apples'])
    expect(gold(table)).toEqual([53, 47, 50, 50])
  })

  test('the Sheriff discards the confiscated cards in any order, all on one pile, chosen bag by bag', () => {
    const table = atGate({ bag: 'bread, silk' }).play('inspect')
    expect(table.legal()).toEqual(['discard bread 0', 'discard bread 1', 'discard silk 0', 'discard silk 1'])
    expect(table.play('0: discard silk 1').legal()).toEqual(['discard bread 1'])
    table.play('discard bread 1, approach 2, inspect, discard mead 0')
    expect(table.view.piles).toEqual([list('cheese x5, mead'), list('cheese x5, silk, bread')])
  })
})

describe('debts', () => {
  test('gold is paid first, as far as it goes, with no action', () => {
    const table = atGate({ bag: 'silk x2', gold: 3, stand: 'bread x3' }).play('inspect')
    expect(gold(table).slice(0, 2)).toEqual([53, 0])
    expect(table.view).toMatchObject({ debt: { debtor: 1, creditor: 0, amount: 5 }, currentPlayer: 1 })
  })

  test('gold that just covers a debt leaves the stand alone', () => {
    const table = atGate({ bag: 'silk', gold: 4, stand: 'bread' }).play('inspect')
    expect(table.view).toMatchObject({ phase: 'confiscate', debt: null })
  })

  test('the debtor picks the cards, which pay at their value until the debt is covered', () => {
    const table = atGate({ bag: 'silk x2', gold: 0, stand: 'apple, bread, chicken x2' }).play('inspect')
    expect(table.legal()).toEqual(['pay apple', 'pay bread', 'pay chicken'])
    expect(table.play('pay chicken').view.debt.amount).toBe(4)
    expect(table.play('pay chicken').view.phase).toBe('confiscate')
    expect(stand(table, 0)).toEqual(cards('chicken x2'))
  })

  test('no change is given', () => {
    const table = atGate({ bag: 'silk', gold: 3, stand: 'chicken' }).play('inspect, pay chicken')
    expect(gold(table).slice(0, 2)).toEqual([53, 0])
    expect(table.view.debt).toBeNull()
  })

  test('cards just delivered can pay', () => {
    expect(atGate({ bag: 'apple, silk', gold: 0 }).play('inspect').legal()).toEqual(['pay apple'])
  })

  test('legal goods pay while there are any, then contraband, which is shown', () => {
    const table = atGate({ bag: 'silk', gold: 0, stand: 'apple, pepper, mead' }).play('inspect')
    expect(table.legal()).toEqual(['pay apple'])
    expect(table.play('pay apple').legal()).toEqual(['pay pepper', 'pay mead'])
    expect(table.play('pay mead').seenBy(2).seats[0].contraband.cards).toEqual(['mead'])
    expect(table.seenBy(2).seats[1].contraband.cards).toBeNull()
  })

  test('when the debtor’s stand is empty the rest is forgiven', () => {
    const table = atGate({ bag: 'silk x2', gold: 1, stand: 'apple' }).play('inspect, pay apple')
    expect(table.told('debt-forgiven')).toMatchObject([{ debtor: 1, creditor: 0, amount: 5 }])
    expect(table.view).toMatchObject({ phase: 'confiscate', debt: null })
  })

  test('the Sheriff pays debts in the same way', () => {
    const table = atGate({ bag: 'apple x3' }, { gold: 1, stand: 'bread, silk' })
    table.play('inspect, 0: pay bread, 0: pay silk')
    expect(gold(table).slice(0, 2)).toEqual([0, 51])
    expect(stand(table, 1)).toEqual(cards('apple x3, bread, silk'))
    expect(table.legal()).toEqual(['approach 2'])
  })

  test('a Sheriff with nothing pays nothing', () => {
    const table = atGate({ bag: 'apple' }, { gold: 0 }).play('inspect')
    expect(table.told('gold-paid')).toEqual([])
    expect(table.told('debt-forgiven')).toMatchObject([{ debtor: 0, creditor: 1, amount: 2 }])
  })
})
