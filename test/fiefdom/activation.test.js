import { describe, expect, test } from 'vitest'
import { beforeRoll, hand, IDLE_TURN, resources, ROLL_NOTHING, rollFor } from './positions.js'

/** What seats 0 and 1 gain when the dice name a hex. */
function gains(hex, first, second = '', position = {}) {
  const table = beforeRoll({ ...position, seats: [{ pieces: first }, { pieces: second }] }).play(rollFor(hex))
  return [hand(table, 0), hand(table, 1)]
}

describe('the roll', () => {
  test('a turn starts with the roll, and nothing else', () => {
    const seats = [{ pieces: 'market 0, port 1', hand: 'stone x3, wood' }, { pieces: 'port 10' }]
    expect(beforeRoll({ seats }).legal()).toEqual(['roll'])
  })

  test('two white dice and then the blue one are thrown, even on a 7', () => {
    const table = beforeRoll().play('roll, die 3, die 4')
    expect(Object.values(table.odds)).toEqual(Array(6).fill(1 / 6))
    const thrown = table.play('die 6').told('die-thrown')
    expect(thrown.map(({ die }) => die)).toEqual(['white', 'white', 'blue'])
  })

  test.each([2, 5, 9, 4, 8, 10, 3, 6, 11, 12].map((number, place) => [number, place]))(
    'a white sum of %i names place %i of the region that the blue die names',
    (number, place) => {
      const white = Math.min(6, number - 1)
      const table = beforeRoll().play(`roll, die ${white}, die ${number - white}, die 4`)
      expect(table.told('hex-rolled')).toMatchObject([{ hex: 30 + place, number }])
    },
  )

  test('if nobody has the blue die’s region, that of the player on turn is used', () => {
    const table = beforeRoll({ turn: 2, seats: { 0: { pieces: 'farm 0' }, 2: { pieces: 'mine 30' } } })
    table.play('roll, die 1, die 1, die 3')
    expect([hand(table, 0), hand(table, 2)]).toEqual([resources(''), resources('metal')])
  })
})

describe('activation', () => {
  test.each([
    ['farm', 'food'],
    ['pasture', 'cloth'],
    ['quarry', 'stone'],
    ['mine', 'metal'],
    ['forester', 'wood'],
    ['mill', 'food x2'],
    ['weaver', 'cloth x2'],
    ['mason', 'stone x2'],
    ['blacksmith', 'metal x2'],
    ['carpenter', 'wood x2'],
    ['feature', ''],
  ])('an activated %s gives its owner "%s", whoever rolled', (building, gain) => {
    expect(gains(14, '', `${building} 14`)).toEqual([resources(''), resources(gain)])
  })

  test('the supply has no limit', () => {
    const table = beforeRoll({ seats: [{ pieces: 'mill 0', hand: 'food x200' }] }).play(rollFor(0))
    expect(hand(table, 0).food).toBe(202)
  })

  test.each([
    ['straight 4 0', 'food, metal'],
    ['straight 4 1', 'cloth, wood'],
    ['curve 4 0', 'food, stone'],
    ['curve 4 4', 'wood, food'],
    ['bend 4 0', 'food, cloth'],
    ['bend 4 5', 'food x3'],
    ['crossroads 4 0', 'food, cloth, metal, wood'],
    ['crossroads 4 2', 'stone, metal, food x3'],
  ])('"%s" activates the buildings that its connections point at', (road, gain) => {
    const around = 'farm 7, pasture 8, quarry 5, mine 2, forester 1, mill 3'
    expect(gains(4, `${road}, ${around}`)[0]).toEqual(resources(gain))
  })

  test('a road activates buildings in any region', () => {
    expect(gains(2, 'straight 2 0, farm 4', 'mine 10')).toEqual([resources('food'), resources('metal')])
  })

  test('a road activates every road whose connection meets its own, whoever owns it, and so on down the line', () => {
    const line = 'straight 2 0, straight 4 0, farm 7'
    expect(gains(11, line, 'curve 11 4, bend 10 0')).toEqual([resources('food'), resources('')])
  })

  test('a road that is pointed at, and does not point back, is not activated', () => {
    expect(gains(2, 'straight 2 0, straight 4 1, farm 8')[0]).toEqual(resources(''))
  })

  test('the four connections of a crossroads are one road', () => {
    expect(gains(2, 'straight 2 0, crossroads 4 0, farm 7, mine 8, quarry 1')[0]).toEqual(
      resources('food, metal, stone'),
    )
  })

  test('one roll activates a building at most once', () => {
    expect(gains(1, 'bend 1 0, bend 3 2, farm 4')[0]).toEqual(resources('food'))
  })

  test('a loop of roads activates each piece once', () => {
    expect(gains(0, 'bend 0 1, crossroads 2 0, farm 4', 'bend 10 5')[0]).toEqual(resources('food'))
  })

  test('a building passes nothing on', () => {
    const row = 'straight 0 0, farm 1, straight 3 0, mine 6'
    expect(gains(0, row)[0]).toEqual(resources('food'))
    expect(gains(1, row)[0]).toEqual(resources('food'))
  })

  test('nothing passes through the Keep', () => {
    const table = beforeRoll({ seats: { 0: { pieces: 'straight 0 0' }, 2: { pieces: 'farm 30' } } }).play(rollFor(0))
    expect(hand(table, 2)).toEqual(resources(''))
  })

  test.each([0, 1])('the dice cannot activate the highwayman’s road when seat %i rolls', (turn) => {
    expect(gains(1, 'straight 1 0, farm 3', '', { highwayman: 1, turn })[0]).toEqual(resources(''))
  })

  test('with highwaymanStops "owner" he stops the road only on its owner’s own rolls', () => {
    const onTurn = (turn) => gains(1, 'straight 1 0, farm 3', '', { highwayman: 1, highwaymanStops: 'owner', turn })[0]
    expect([onTurn(0), onTurn(1)]).toEqual([resources(''), resources('food')])
  })

  test('another road cannot activate the highwayman’s road', () => {
    expect(gains(1, 'farm 0, straight 1 0, straight 3 0, mine 6', '', { highwayman: 3 })[0]).toEqual(resources('food'))
  })

  test('a building beside the highwayman’s road still produces when the dice name it', () => {
    expect(gains(3, 'straight 1 0, farm 3', '', { highwayman: 1 })[0]).toEqual(resources('food'))
  })
})

describe.each(['market', 'port', 'sheriff'])('an activated %s', (building) => {
  const isActivated = (table, seat) => table.view.seats[seat].activated[building]

  test('it stays activated until the end of its owner’s current turn', () => {
    const table = beforeRoll({ seats: [{ pieces: `${building} 0` }] }).play(rollFor(0))
    expect(isActivated(table, 0)).toBe(true)
    expect(isActivated(table.play('end-turn'), 0)).toBe(false)
  })

  test('activated on someone else’s turn, it lasts to the end of its owner’s next, and twice adds nothing', () => {
    const table = beforeRoll({ seats: { 3: { pieces: `${building} 40` } } })
    table.play(`${rollFor(40)}, end-turn, ${rollFor(40)}, end-turn, ${IDLE_TURN}, ${ROLL_NOTHING}`)
    expect(isActivated(table, 3)).toBe(true)
    expect(isActivated(table.play('3: end-turn'), 3)).toBe(false)
  })
})
