import { describe, expect, test } from 'vitest'
import { afterRoll, beforeRoll, IDLE_TURN, PLENTY } from './positions.js'

/** Ten points of buildings, on the first five hexes of a region. */
const tenPoints = (region) =>
  ['mill', 'weaver', 'mason', 'blacksmith', 'carpenter'].map((piece, at) => `${piece} ${10 * region + at}`).join(', ')

describe('the most roads', () => {
  test('the first road built earns 2 points', () => {
    const table = afterRoll({ seats: [{ pieces: 'mill 0, farm 1', hand: PLENTY }] }).play('road straight 2 0')
    expect(table.breakdown[0]).toEqual({ buildings: 3, roads: 2, total: 5 })
  })

  test('the bonus moves only to a player with strictly more roads, joined or not', () => {
    const table = afterRoll({ seats: [{ hand: PLENTY }, { pieces: 'straight 10 0' }] })
    expect(table.play('road straight 0 0').scores).toEqual([0, 2, 0, 0])
    expect(table.play('road straight 8 0').scores).toEqual([2, 0, 0, 0])
    expect(table.told('bonus-moved')).toMatchObject([{ seat: 0 }])
  })

  test('every road piece counts as one', () => {
    const table = afterRoll({ seats: [{ hand: PLENTY }, { pieces: 'straight 10 0' }] })
    expect(table.play('road crossroads 0 0').view.roadBonus).toBe(1)
  })
})

describe('the end', () => {
  test('the game ends as soon as the player on turn has 11 points, and the others rank by points', () => {
    const seats = [
      { pieces: tenPoints(0), hand: PLENTY },
      { pieces: 'farm 10' },
      { pieces: 'mill 30' },
      { pieces: 'port 40' },
    ]
    const table = afterRoll({ seats })
    expect(table.result).toBeNull()
    expect(table.play('build feature 5').result).toEqual({
      scores: [11, 1, 2, 1],
      ranks: [1, 3, 2, 3],
      winners: [0],
      reason: 'target',
      truncated: false,
    })
    expect(table.legal()).toEqual([])
  })

  test('the bonus for roads can win the game', () => {
    const table = afterRoll({ players: 2, seats: [{ pieces: tenPoints(0), hand: PLENTY }] })
    expect(table.play('road straight 5 0').result).toMatchObject({ scores: [12, 0], winners: [0] })
  })

  test('targetScore sets the points that win', () => {
    const table = afterRoll({ targetScore: 3, seats: [{ pieces: 'farm 0, mine 1', hand: PLENTY }] })
    expect(table.play('build mill 0').result.reason).toBe('target')
  })

  test('after maxRounds rounds the game is truncated, and all who rank first are winners', () => {
    const seats = [{ pieces: 'mill 0' }, { pieces: 'farm 20' }, { pieces: 'farm 40, mine 41' }]
    const table = beforeRoll({ players: 3, maxRounds: 2, round: 2, seats }).play(`${IDLE_TURN}, ${IDLE_TURN}`)
    expect(table.result).toBeNull()
    expect(table.play(IDLE_TURN).result).toEqual({
      scores: [2, 1, 2],
      ranks: [1, 3, 1],
      winners: [0, 2],
      reason: 'round-limit',
      truncated: true,
    })
  })
})

describe('points gained on another player’s turn', () => {
  /** Seats 0 and 2 have ten points, and the player on turn lays a section that hands the bonus to one of them. */
  function bonusHandedTo(seat, position) {
    const seats = [{ pieces: tenPoints(4) }, { pieces: 'straight 0 0, straight 1 0' }, { pieces: tenPoints(5) }]
    seats[seat].pieces += ', straight 11 0, straight 5 0'
    seats[position.turn].hand = PLENTY
    return afterRoll({ ...position, players: 3, regionFree: true, roadBonus: 1, seats }).play('road straight 8 0')
  }

  test('they win only at the start of that player’s turn', () => {
    const table = bonusHandedTo(2, { turn: 0 }).play('end-turn')
    expect([table.scores, table.result]).toEqual([[10, 0, 12], null])
    expect(table.play(IDLE_TURN).result).toMatchObject({ winners: [2], reason: 'target' })
  })

  test('the player who reaches the target on their turn ranks first without having the most points', () => {
    const table = bonusHandedTo(2, { turn: 0 }).play('build feature 20')
    expect(table.result).toMatchObject({ scores: [11, 0, 12], ranks: [1, 3, 2], winners: [0], reason: 'target' })
  })

  test('the winner ranks first alone, even when another has as many points', () => {
    const table = bonusHandedTo(2, { turn: 0, targetScore: 12 }).play('build feature 20, build feature 21')
    expect(table.result).toMatchObject({ scores: [12, 0, 12], ranks: [1, 3, 2] })
  })

  test('the round limit ends the game before another turn starts', () => {
    const table = bonusHandedTo(0, { turn: 2, maxRounds: 1 }).play('end-turn')
    expect(table.result).toMatchObject({ scores: [12, 0, 10], reason: 'round-limit', truncated: true })
  })
})
