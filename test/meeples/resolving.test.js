import { describe, expect, test } from 'vitest'
import { crowd, owed, purse, town, visit } from './positions.js'

const COST = { gold: 1, stone: 2 }
const NOTHING = { gold: 0, stone: 0 }

describe('resolving', () => {
  test('doorways and the Showdown are resolved in any order', () => {
    const table = town({ doorways: { 1: 'builder', 7: 'miner' }, west: ['miner', 1], east: ['miner', 2] })
    expect(table.legal()).toEqual(['resolve 1', 'resolve 7', 'showdown'])
    expect(table.play('resolve 7').legal()).toEqual(['resolve 1', 'showdown'])
  })

  test('the meeple acts on what is inside, and only then goes in', () => {
    const table = visit('robber', 'miner')
    expect([table.view.spaces[4], table.view.buildings[4].meeples]).toEqual(['robber', ['miner']])
    table.play('draw gold x2')
    expect([table.view.spaces[4], table.view.buildings[4].meeples]).toEqual([null, ['miner', 'robber']])
  })
})

describe('a Builder', () => {
  test.each([
    [[0, 5, 6, 11], 0, 3],
    [[1, 4, 7, 10], 1, 2],
    [[2, 3, 8, 9], 2, 1],
  ])('buildings %j cost %i gold and %i stone, which return to the bag', (buildings, gold, stone) => {
    for (const building of buildings) {
      const table = town({ doorways: { [building]: 'builder' }, seats: [{ gold, stone }] })
      expect(purse(table.play(`resolve ${building}, build`), 0)).toEqual(NOTHING)
      expect(table.view.bag).toMatchObject({ gold: 36, stone: 18 })
    }
  })

  test('the player on turn may build a marquee of 5 points where there is none', () => {
    const table = visit('builder', '', { turn: 1, seats: { 1: COST } }).play('1: build')
    expect(table.view.buildings[4]).toMatchObject({ owner: 1, upgraded: false })
    expect([table.scores[1], table.view.seats[1].marquees]).toEqual([5, 7])
  })

  test('passing costs nothing, and the Builder still goes in', () => {
    const table = visit('builder', '', { seats: [COST] }).play('pass')
    expect([purse(table, 0), table.view.buildings[4]]).toMatchObject([COST, { owner: null, meeples: ['builder'] }])
  })

  test('the owner may upgrade a marquee to 10 points, whoever is on turn', () => {
    const table = visit('builder', '', { marquees: { 4: { owner: 2 } }, seats: { 0: COST, 2: COST } }).play('2: build')
    expect([purse(table, 0), purse(table, 2)]).toEqual([COST, NOTHING])
    expect([table.scores[2], table.view.seats[2].marquees]).toEqual([10, 7])
  })

  test.each([
    ['gold', { seats: [{ stone: 9 }] }],
    ['stone', { seats: [{ gold: 5, stone: 1 }] }],
    ['anything, as the owner', { seats: [COST], marquees: { 4: { owner: 2 } } }],
  ])('the choice is not put to a player who lacks %s', (_, position) => {
    expect(visit('builder', '', position).view).toMatchObject({ phase: 'take', turn: 1 })
  })

  test('an upgraded marquee cannot be built on again', () => {
    expect(visit('builder', '', { seats: [COST], marquees: { 4: { owner: 0, upgraded: true } } }).view.turn).toBe(1)
  })

  test('a player with no marquee left cannot build, but can upgrade', () => {
    const marquees = Object.fromEntries([0, 1, 2, 3, 5, 6, 7, 8].map((building) => [building, { owner: 0 }]))
    const table = visit('builder', '', { seats: [COST], marquees, doorways: { 7: 'builder' } })
    expect(table.legal()).toEqual(['resolve 7'])
    expect(table.play('resolve 7').legal()).toEqual(['build', 'pass'])
  })
})

describe('the other meeples', () => {
  test('a Miner makes the marquee’s owner draw 2, or 4 if it is upgraded', () => {
    expect(owed(visit('miner', 'miner', { marquees: { 4: { owner: 3 } } }))).toEqual([[3, 2]])
    expect(owed(visit('miner', '', { marquees: { 4: { owner: 3, upgraded: true } } }))).toEqual([[3, 4]])
  })

  test('a Miner draws nothing without a marquee', () => {
    expect(visit('miner', '').view.phase).toBe('take')
  })

  test('a Robber makes the player on turn draw 2 for each Miner, who stay inside', () => {
    const table = visit('robber', 'miner x2, builder, deputy', { marquees: { 4: { owner: 3 } } })
    expect(owed(table)).toEqual([[0, 4]])
    expect(table.play('draw stone x4').view.buildings[4].meeples).toEqual(crowd('miner x2, builder, deputy, robber'))
  })

  test('a Deputy makes the player on turn draw 2 for each Robber, who go to the Jail', () => {
    const table = visit('deputy', 'robber x2, miner')
    expect(owed(table)).toEqual([[0, 4]])
    const { view } = table.play('draw stone x4')
    expect([view.jail, view.buildings[4].meeples]).toEqual([crowd('robber x2'), crowd('miner, deputy')])
  })

  test('the Madame makes the player on turn draw 1 for each Builder, not Miner, and they go to the Saloon', () => {
    const table = visit('madame', 'builder x3, miner')
    expect(owed(table)).toEqual([[0, 3]])
    const { view } = table.play('draw stone x3')
    expect([view.saloon, view.buildings[4].meeples]).toEqual([crowd('builder x3'), crowd('miner, madame')])
  })

  test.each(['robber', 'deputy', 'madame'])('a %s who finds nobody to act on draws nothing', (meeple) => {
    expect(visit(meeple, 'deputy').view.phase).toBe('take')
  })
})

describe('drawing', () => {
  test('every piece in the bag is as likely as any other, and is the player’s at once', () => {
    const table = visit('robber', 'miner', { dynamite: { bag: 2 } }).play('draw gold')
    expect(purse(table, 0)).toEqual({ gold: 1, stone: 0 })
    expect(table.odds).toEqual({ 'draw gold': 35 / 55, 'draw stone': 18 / 55, 'draw dynamite': 2 / 55 })
  })

  test('draws that find the bag empty are lost, with no action', () => {
    const table = visit('robber', 'miner x2', { seats: { 3: { gold: 35, stone: 18 } } }).play('draw gold')
    expect(table.told('draws-lost')).toMatchObject([{ seat: 0, pieces: 3 }])
    expect(table.view.turn).toBe(1)
  })

  test('stone that an explosion returns comes too late for lost draws', () => {
    const table = visit('robber', 'miner', { seats: { 3: { gold: 36, stone: 18 } }, dynamite: { bag: 1 } })
    expect(table.play('draw dynamite').view).toMatchObject({ phase: 'take', bag: { stone: 9 } })
  })

  test('a dynamite counts as a draw, and when the meeple is resolved everyone returns half their stone', () => {
    const seats = [{ stone: 1 }, { stone: 5, gold: 4 }, { stone: 1 }]
    const table = visit('robber', 'miner', { seats, dynamite: { bag: 1 }, doorways: { 7: 'builder' } })
    expect(purse(table.play('draw dynamite'), 1).stone).toBe(5)
    const { view } = table.play('draw stone')
    expect(view.seats.map(({ stone }) => stone)).toEqual([1, 3, 1, 0])
    expect(view).toMatchObject({
      phase: 'resolve',
      bag: { gold: 32, stone: 13, dynamite: 0 },
      dynamite: { exploded: 1 },
    })
  })

  test('several dynamite explode one after another, each halving what is left', () => {
    const table = visit('robber', 'miner', { seats: [{ stone: 9 }], dynamite: { bag: 2 } }).play('draw dynamite x2')
    expect(table.told('exploded').map(({ stoneLost }) => stoneLost[0])).toEqual([4, 2])
    expect(purse(table, 0).stone).toBe(3)
  })
})
