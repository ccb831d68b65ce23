import { parseAction, step } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { finished, hand, loading, market } from './positions.js'

/** A round for three in which each merchant gets one apple through. */
function quietRound(table) {
  table.play('load apple, close, load apple, close, declare apple x2')
  for (const approach of table.legal()) table.play(`${approach}, wave`)
  return table
}

describe('the end of a round', () => {
  test('everyone draws back to a full hand, each in full and in order, with the outgoing Sheriff last', () => {
    const seats = { 0: { hand: 'apple x5' }, 1: { hand: 'apple x4' } }
    const table = quietRound(loading({ players: 3, firstSheriff: 1, haggleRounds: 0, seats })).play('draw silk x5')
    expect(table.told('drew').map(({ seat }) => seat)).toEqual([2, 0, 0, 1, 1])
    expect(table.view.phase).toBe('market')
  })

  test('with handSize 7 hands are made up to seven', () => {
    const table = quietRound(loading({ players: 3, handSize: 7, haggleRounds: 0 })).play('draw silk x5')
    expect(table.view.seats.map((seat) => seat.hand.count)).toEqual([7, 7, 7])
  })

  test('the next seat becomes Sheriff', () => {
    const table = quietRound(loading({ players: 3, firstSheriff: 2, haggleRounds: 0 })).play('draw silk x2')
    expect(table.view).toMatchObject({ round: 2, sheriff: 0, currentPlayer: 1 })
  })

  test('when the cards run out, later hands stay short and the next round starts', () => {
    const table = quietRound(loading({ players: 3, haggleRounds: 0, deck: 'silk', piles: ['', ''] })).play('draw silk')
    expect(hand(table, 2)).toHaveLength(5)
    expect(table.view).toMatchObject({ round: 2, phase: 'market' })
  })

  test('the game ends after `rounds` rounds, with no last draw', () => {
    const table = quietRound(loading({ players: 3, rounds: 2, haggleRounds: 0 }))
    expect(table.result).toBeNull()
    quietRound(table.play('draw apple x2, refill x2'))
    expect(table.result).toMatchObject({ reason: 'rounds', truncated: false })
    expect(table.told('drew')).toHaveLength(2)
  })

  test('with three players everyone is Sheriff three times', () => {
    const table = quietRound(loading({ players: 3, haggleRounds: 0 }))
    const sheriffs = [0]
    while (table.result === null) {
      sheriffs.push(table.play('draw apple x2, refill x2').view.sheriff)
      quietRound(table)
    }
    expect(sheriffs).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2])
  })

  test('contraband is turned face up at the end', () => {
    const table = finished({ seats: { 2: { stand: 'silk, mead' } } })
    expect(table.seenBy('spectator').seats[2].contraband.cards).toEqual(['mead', 'silk'])
    expect(table.told('contraband-shown', 0)).toMatchObject([{ seat: 2, cards: ['mead', 'silk'] }])
  })

  test.each([
    [1, true],
    [3, false],
  ])('seat 3’s last action turns up seat %i’s contraband: revealed is %s', (owner, revealed) => {
    const table = market({ hand: '', rounds: 1, seats: { [owner]: { stand: 'silk' } } }).play('refill x2')
    expect(step(table.state, 3, [parseAction('refill')]).revealed).toBe(revealed)
  })
})
