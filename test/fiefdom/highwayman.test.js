import { describe, expect, test } from 'vitest'
import {
  afterRoll,
  beforeRoll,
  hand,
  resources,
  ROLL_NOTHING,
  ROLL_SEVEN,
  rollFor,
  withOpenHands,
} from './positions.js'

const seven = (position) => beforeRoll(position).play(ROLL_SEVEN)
const VICTIM = { pieces: 'straight 10 0', hand: 'food x3, wood' }

describe('rolling 7', () => {
  test('nothing is activated', () => {
    const table = seven({ seats: [{ pieces: 'farm 0' }] })
    expect([...table.told('hex-rolled'), ...table.told('activated')]).toEqual([])
    expect(table.view.phase).toBe('main')
  })

  test('each player with more than 7 resources discards half, rounded down', () => {
    const table = seven({ seats: [7, 8, 9, 20].map((count) => ({ hand: `food x${count}` })) })
    expect(table.view.seats.map(({ toDiscard }) => toDiscard)).toEqual([0, 4, 4, 10])
  })

  test('the number is fixed at the roll: discarding goes on below 8 cards, and stops above 7', () => {
    const table = seven({ seats: [{ hand: 'food x8' }, { hand: 'food x20' }] }).play('discard food x14')
    expect([hand(table, 0).food, hand(table, 1).food, table.view.phase]).toEqual([4, 10, 'main'])
  })

  test('players discard from the one on turn onwards, each finishing before the next begins', () => {
    const big = { hand: 'food x7, wood' }
    const table = seven({ turn: 2, seats: { 0: big, 2: big, 3: big } })
    expect(table.legal()).toEqual(['discard food', 'discard wood'])
    expect(table.play('2: discard wood').legal()).toEqual(['discard food'])
    table.play('2: discard food x3, 3: discard food x4, 0: discard food x4')
    expect(table.view).toMatchObject({ phase: 'main', currentPlayer: 2 })
  })

  test('after the discards the highwayman must go on another player’s road', () => {
    const seats = [
      { pieces: 'straight 0 0' },
      { pieces: 'farm 10, bend 11 0', hand: 'food x8' },
      { pieces: 'bend 30 0' },
    ]
    expect(seven({ seats }).play('discard food x4').legal()).toEqual(['highwayman 11', 'highwayman 30'])
  })

  test('the theft is weighted by the cards in the victim’s hand', () => {
    const table = seven({ seats: { 1: VICTIM } }).play('highwayman 10')
    expect(table.odds).toEqual({ 'steal food': 0.75, 'steal wood': 0.25 })
    table.play('steal wood')
    expect([hand(table, 0), hand(table, 1)]).toEqual([resources('wood'), resources('food x3')])
    expect(table.view).toMatchObject({ highwayman: 10, phase: 'main' })
  })

  test('a victim with no cards brings no theft', () => {
    expect(seven({ seats: { 1: { pieces: 'straight 10 0' } } }).play('highwayman 10').view.phase).toBe('main')
  })

  test('he must move if another player has another road', () => {
    const table = seven({ highwayman: 10, seats: { 1: { pieces: 'straight 10 0, straight 11 0' } } })
    expect(table.legal()).toEqual(['highwayman 11'])
  })

  test('if the only such road is the one that he stands on, that is the target', () => {
    const table = seven({ highwayman: 10, seats: [{ pieces: 'straight 0 0' }, VICTIM] })
    expect(table.legal()).toEqual(['highwayman 10'])
    expect(hand(table.play('highwayman 10, steal food'), 0)).toEqual(resources('food'))
  })

  test('if no other player has a road, he stays where he is and no action is asked', () => {
    const table = seven({ highwayman: 0, seats: [{ pieces: 'straight 0 0, straight 1 0' }, { hand: 'food' }] })
    expect(table.view).toMatchObject({ highwayman: 0, phase: 'main' })
    expect(table.told('highwayman-stayed')).toHaveLength(1)
  })

  test('neither Market nor Sheriff can be used while a 7 is being settled', () => {
    const first = { pieces: 'market 0, sheriff 1, straight 2 0', hand: 'food x8' }
    const table = seven({ highwayman: 2, seats: [first, VICTIM] })
    expect(table.legal()).toEqual(['discard food'])
    expect(table.play('discard food x4').legal()).toEqual(['highwayman 10'])
  })
})

describe('a stolen card', () => {
  test('only thief and victim see it', () => {
    const table = seven({ seats: { 1: VICTIM } }).play('highwayman 10, steal wood')
    const told = [0, 1, 2, 'spectator'].map((viewer) => table.told('stole', viewer)[0].resource)
    expect(told).toEqual(['wood', 'wood', null, null])
  })

  test('others know the size of both hands, and one less of each of the victim’s resources', () => {
    const { seats } = withOpenHands(seven({ seats: { 1: VICTIM } }))
      .play('highwayman 10, steal wood')
      .seenBy(2)
    expect(seats[0].hand).toEqual({ count: 1, cards: null, known: resources('') })
    expect(seats[1].hand).toEqual({ count: 3, cards: null, known: resources('food x2') })
  })

  test('from a hand known to be all of one resource, everyone can tell what it was', () => {
    const table = withOpenHands(seven({ seats: { 1: { ...VICTIM, hand: 'food x2' } } })).play(
      'highwayman 10, steal food',
    )
    expect(table.seenBy(2).seats[0].hand.known).toEqual(resources('food'))
  })
})

describe('the Sheriff', () => {
  const SHERIFF = { pieces: 'sheriff 0, straight 1 0' }
  const ACTIVATED = { ...SHERIFF, activated: 'sheriff' }

  test.each([
    ['before', beforeRoll, 'roll'],
    ['after', afterRoll, 'main'],
  ])('%s the roll he banishes the highwayman from the player’s own road to the Keep', (_, position, phase) => {
    const table = position({ highwayman: 1, seats: [SHERIFF] }).play('banish')
    expect(table.view).toMatchObject({ highwayman: null, phase })
  })

  test('he cannot banish the highwayman from another player’s road', () => {
    expect(beforeRoll({ highwayman: 10, seats: [SHERIFF, VICTIM] }).legal()).toEqual(['roll'])
  })

  test('he works as soon as he is built, not yet activated', () => {
    const table = afterRoll({ highwayman: 1, seats: [{ pieces: 'straight 1 0', hand: 'metal, cloth, food' }, VICTIM] })
    expect(table.legal('banish')).toEqual([])
    expect(table.play('build sheriff 9').legal()).toEqual(['end-turn', 'banish'])
  })

  test.each([
    ['before', beforeRoll, 'roll'],
    ['after', afterRoll, 'end-turn'],
  ])('activated, %s the roll he moves the highwayman and steals, once', (_, position, next) => {
    const table = position({ seats: [ACTIVATED, VICTIM] }).play('highwayman 10, steal food')
    expect(hand(table, 0)).toEqual(resources('food'))
    expect(table.legal()).toEqual([next])
  })

  test('nobody discards for him', () => {
    const table = beforeRoll({ seats: [ACTIVATED, { ...VICTIM, hand: 'food x10' }] }).play('highwayman 10, steal food')
    expect([hand(table, 1).food, table.view.phase]).toEqual([9, 'roll'])
  })

  test('he needs another player’s road', () => {
    expect(beforeRoll({ seats: [ACTIVATED] }).legal()).toEqual(['roll'])
    expect(beforeRoll({ highwayman: 1, seats: [ACTIVATED] }).legal()).toEqual(['roll', 'banish'])
  })

  test('the player’s own roll can renew the activation that they used before it', () => {
    const table = beforeRoll({ seats: [ACTIVATED, VICTIM] }).play(`highwayman 10, steal food, ${rollFor(0)}`)
    expect(hand(table.play('highwayman 10, steal wood'), 0)).toEqual(resources('food, wood'))
  })

  test('banishing does not use up the activation', () => {
    const table = beforeRoll({ highwayman: 1, seats: [ACTIVATED, VICTIM] }).play(`banish, ${ROLL_NOTHING}`)
    expect(table.legal('highwayman')).toEqual(['highwayman 10'])
  })

  test('a real 7 does not use up the activation', () => {
    const table = seven({ seats: [ACTIVATED, VICTIM] }).play('highwayman 10, steal food, highwayman 10, steal food')
    expect(table.told('highwayman-moved')).toMatchObject([{ bySheriff: false }, { bySheriff: true }])
  })
})

describe('with simultaneous, after a 7', () => {
  const HANDS = {
    0: { hand: 'food x8' },
    1: { hand: 'wood x7' },
    2: { hand: 'stone x9' },
    3: { hand: 'metal x4, cloth x4' },
  }
  const owing = (simultaneous = true) => seven({ simultaneous, turn: 2, seats: HANDS })

  test('all who owe cards are movers, from the player on turn onwards, and each sees only their own choices', () => {
    const table = owing()
    expect(table.movers).toEqual([2, 3, 0])
    expect(table.legal()).toEqual(['discard stone'])
    expect(table.seenBy(0).legalActions).toEqual([{ type: 'discard', resource: 'food' }])
    expect(table.seenBy(1).legalActions).toEqual([])
    expect(owing(false).movers).toEqual([2])
  })

  test('a seat that has paid is no mover, and the turn goes on when all have', () => {
    const table = owing().play('0: discard food x3, 3: discard cloth, 0: discard food')
    expect(table.movers).toEqual([2, 3])
    expect(() => table.play('0: discard food')).toThrow('seat 2 and seat 3 are to move, not seat 0')
    table.play('2: discard stone x4, 3: discard metal x3')
    expect(table.view).toMatchObject({ phase: 'main', movers: [2] })
  })
})
