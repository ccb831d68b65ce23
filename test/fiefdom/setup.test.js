import { describe, expect, test } from 'vitest'
import { hand, IDLE_TURN, newGame, resources } from './positions.js'

const ONE_OF_EACH = resources('food, cloth, stone, metal, wood')
const dealt = () =>
  newGame({ players: 3 }).play('deal farm, deal mine, deal farm, deal quarry, deal mine, deal pasture')
const SETTLE = '0: build mine 3, 1: build farm 20, 2: build mine 41, 2: build pasture 40, 1: build quarry 29'

describe('setup', () => {
  test('everyone starts with one of each resource, and the highwayman in the Keep', () => {
    const table = newGame()
    expect([0, 1, 2, 3].map((seat) => hand(table, seat))).toEqual(Array(4).fill(ONE_OF_EACH))
    expect(table.view.highwayman).toBeNull()
  })

  test('a pool has one of each building, 4 features and 2 of each road', () => {
    const { feature, straight, curved, crossroads, ...buildings } = newGame().view.seats[0].pool
    expect([feature, straight, curved, crossroads]).toEqual([4, 2, 2, 2])
    expect(Object.values(buildings)).toEqual(Array(13).fill(1))
  })

  test('each seat in turn is dealt two different basic producers, all equally likely', () => {
    const table = newGame().play('deal quarry')
    expect(table.odds).toEqual({ 'deal farm': 0.25, 'deal pasture': 0.25, 'deal mine': 0.25, 'deal forester': 0.25 })
    expect(table.play('deal farm').odds['deal quarry']).toBe(0.2)
    expect(table.view.seats.map((seat) => seat.dealt)).toEqual([['farm', 'quarry'], [], [], []])
  })

  test('either dealt producer goes first, on any free hex of the player’s own region', () => {
    const table = dealt()
    const region = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    expect(table.legal()).toEqual(['farm', 'mine'].flatMap((piece) => region.map((hex) => `build ${piece} ${hex}`)))
    expect(table.play(SETTLE).legal()).toEqual(region.filter((hex) => hex !== 3).map((hex) => `build farm ${hex}`))
  })

  test('producers are built at no cost, one each up to the last seat and one each back again', () => {
    const table = dealt().play(`${SETTLE}, 0: build farm 0`)
    expect(hand(table, 2)).toEqual(ONE_OF_EACH)
    expect(table.scores).toEqual([2, 2, 2])
  })

  test('dealt producers stay in the pool until they are built', () => {
    const table = dealt().play('build mine 3')
    expect(table.view.seats[0].pool).toMatchObject({ farm: 1, mine: 0 })
  })

  test('seat 0 takes the first turn, and a round is one turn for each seat', () => {
    const table = dealt().play(`${SETTLE}, build farm 0, 0: ${IDLE_TURN}, 1: ${IDLE_TURN}`)
    expect(table.view).toMatchObject({ round: 1, turn: 2 })
    expect(table.play(IDLE_TURN).view).toMatchObject({ round: 2, turn: 0 })
  })
})
