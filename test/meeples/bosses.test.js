import { describe, expect, test } from 'vitest'
import { crowd, duel, newGame, owed, purse, town, visit } from './positions.js'

const bosses = true
const BADGE = { bosses, badge: { holder: 0, faceDown: false } }
const LOOT_BAG = { bosses, lootBag: 0 }
const poster = { gold: 2, stone: 1 }
const NOTHING = { gold: 0, stone: 0 }

describe('setting up the bosses', () => {
  test.each([
    [2, 8, 9],
    [9, 2, 3],
  ])('with the Sheriff in central building %i, the Baron starts across the street in %i or %i', (first, one, other) => {
    const table = newGame({ bosses })
    expect(table.odds).toEqual({ 'station 2': 0.25, 'station 3': 0.25, 'station 8': 0.25, 'station 9': 0.25 })
    expect(table.play(`station ${first}`).odds).toEqual({ [`station ${one}`]: 0.5, [`station ${other}`]: 0.5 })
  })

  test('the Freemason takes one of the two left, and the Tycoon the last, as a step of its own', () => {
    const table = newGame({ bosses }).play('station 3, station 8')
    expect(table.legal()).toEqual(['station 2', 'station 9'])
    expect(table.play('station 9').legal()).toEqual(['station 2'])
    const { buildings } = table.play('station 2').view
    expect([3, 8, 9, 2].flatMap((at) => buildings[at].meeples)).toEqual(['sheriff', 'baron', 'freemason', 'tycoon'])
  })

  test('the deal then fills every building up to three', () => {
    const table = newGame({ bosses }).play('station 2, station 8, station 3, station 9, deal builder x8, deal miner')
    expect(table.view.buildings[2].meeples).toEqual(crowd('sheriff, builder x2'))
    expect(table.view.buildings[3].meeples).toEqual(crowd('freemason, miner'))
  })
})

describe('a boss counts as its kind', () => {
  test('the Baron is arrested, and the Freemason lured', () => {
    expect(visit('deputy', 'baron', { bosses }).play('draw gold x2').view.jail).toEqual(['baron'])
    expect(visit('madame', 'freemason', { bosses }).play('draw gold').view.saloon).toEqual(['freemason'])
  })

  test.each([
    ['freemason', 'builder', 1],
    ['tycoon', 'miner', 2],
    ['baron', 'robber', 3],
    ['sheriff', 'deputy', 4],
  ])('the %s shoots like a %s, and shooting him draws %i', (boss, kind, pieces) => {
    expect(owed(duel(boss, kind, { bosses }).play('die 1, die 2'))).toEqual([[2, pieces]])
  })
})

describe('the Badge', () => {
  test('whoever resolves the Sheriff takes it, from the table or another player, even if he finds no Robber', () => {
    expect(visit('sheriff', '', { bosses }).view).toMatchObject({ badge: { holder: 0, faceDown: false }, turn: 1 })
    expect(visit('sheriff', '', { ...BADGE, turn: 2 }).view.badge.holder).toBe(2)
  })

  test('it is taken before he acts, and the choice is put even when the Poster is empty', () => {
    expect(visit('sheriff', 'robber', { bosses }).legal()).toEqual(['bounty', 'pass'])
  })

  test('with any Deputy the holder may take the Poster and draw 2 in all, one choice for the whole arrest', () => {
    const table = visit('deputy', 'robber x3', { ...BADGE, poster }).play('bounty')
    expect([purse(table, 0), table.view.poster, owed(table)]).toEqual([poster, NOTHING, [[0, 2]]])
    expect(table.play('draw gold x2').view).toMatchObject({ jail: crowd('robber x3'), turn: 1 })
  })

  test('passing draws the usual 2 a Robber, and leaves the Poster', () => {
    const table = visit('deputy', 'robber x3', { ...BADGE, poster }).play('pass')
    expect([table.view.poster, table.view.jail, owed(table)]).toEqual([poster, crowd('robber x3'), [[0, 6]]])
  })

  test('another player’s Deputy arrests as usual', () => {
    expect(owed(visit('deputy', 'robber', { ...BADGE, poster, turn: 1 }))).toEqual([[1, 2]])
  })

  test('face up it is worth nothing', () => {
    expect(town(BADGE).scores).toEqual([0, 0, 0, 0])
  })

  test.each([
    ['the table', { bosses }],
    ['another player', BADGE],
    ['another player, with the graves full', { ...BADGE, graves: 'builder x6' }],
  ])('shooting the Sheriff takes it from %s before any drawing, face down and worth 5', (_, position) => {
    const table = duel('sheriff', 'builder', position).play('die 1, die 2, pass')
    expect(table.view).toMatchObject({ badge: { holder: 2, faceDown: true }, phase: 'draw' })
    expect(table.scores).toEqual([0, 0, 5, 0])
  })

  test('a Sheriff who wins a Showdown moves no Badge', () => {
    expect(duel('sheriff', 'deputy', { bosses }).play('die 2, die 1').view.badge).toBeNull()
  })

  test('it works only on its holder’s own turns, and so does the Loot Bag', () => {
    const held = { bosses: true, badge: { holder: 1, faceDown: false }, lootBag: 1, turn: 0 }
    expect(owed(visit('deputy', 'robber', held))).toEqual([[0, 2]])
    expect(owed(visit('robber', 'miner', held))).toEqual([[0, 2]])
  })

  test('to duel with the Baron is not to use him, so he brings no Loot Bag', () => {
    const table = duel('baron', 'builder', { bosses: true }).play('die 6, die 1, pass')
    expect(table.view).toMatchObject({ graves: ['builder'], lootBag: null })
  })

  test('face down it has no effect', () => {
    const table = visit('deputy', 'robber', { bosses, badge: { holder: 0, faceDown: true }, graves: 'sheriff', poster })
    expect(owed(table)).toEqual([[0, 2]])
  })
})

describe('the Loot Bag', () => {
  test('whoever resolves the Baron takes it before he acts, whether or not he finds Miners', () => {
    expect(visit('baron', '', { ...LOOT_BAG, turn: 2 }).view).toMatchObject({ lootBag: 2, turn: 3 })
    expect(owed(visit('baron', 'miner', { bosses }))).toEqual([[0, 3]])
  })

  test('with any Robber the holder draws 3 for each Miner in turn, and stashes one of each three', () => {
    const table = visit('robber', 'miner x2', LOOT_BAG).play('draw gold x2, draw stone')
    expect([purse(table, 0), table.legal()]).toEqual([{ gold: 2, stone: 1 }, ['stash gold', 'stash stone']])
    expect(table.play('stash gold, draw stone x3').legal()).toEqual(['stash stone'])
    expect(table.play('stash stone').view.poster).toEqual({ gold: 1, stone: 1 })
    expect(purse(table, 0)).toEqual({ gold: 1, stone: 3 })
  })

  test('another player’s Robber robs as usual', () => {
    expect(visit('robber', 'miner', { ...LOOT_BAG, turn: 1 }).play('draw gold x2').view.turn).toBe(2)
  })

  test('dynamite is never stashed, and does not reach the stone on the Poster', () => {
    const table = visit('robber', 'miner', { ...LOOT_BAG, poster: { stone: 3 }, dynamite: { bag: 2 } })
    expect(table.play('draw dynamite x2, draw stone').legal()).toEqual(['stash stone'])
    expect(table.play('stash stone').view).toMatchObject({ poster: { stone: 4 }, dynamite: { exploded: 2 } })
  })

  test('nothing is stashed if the bag gave only dynamite', () => {
    const table = visit('robber', 'miner', { ...LOOT_BAG, dynamite: { bag: 3 } }).play('draw dynamite x3')
    expect(table.view).toMatchObject({ poster: NOTHING, turn: 1 })
  })

  test('nothing is stashed if the bag gave fewer than three, but its last three are enough', () => {
    const withGold = (left) => visit('robber', 'miner', { ...LOOT_BAG, seats: { 3: { gold: 36 - left, stone: 18 } } })
    expect(withGold(2).play('draw gold x2').view).toMatchObject({ poster: NOTHING, turn: 1 })
    expect(withGold(3).play('draw gold x3').legal()).toEqual(['stash gold'])
  })

  test('shooting the Baron takes the Poster before any drawing, and the Loot Bag leaves the game', () => {
    const table = duel('builder', 'baron', { ...LOOT_BAG, poster }).play('die 2, die 1, pass')
    expect(purse(table, 1)).toEqual(poster)
    expect(table.view).toMatchObject({ lootBag: null, poster: NOTHING, phase: 'draw' })
  })

  test('where the Baron and his rival both die, the opposing controller still takes the Poster', () => {
    expect(purse(duel('baron', 'robber', { bosses, poster }).play('die 2, die 2'), 2)).toEqual(poster)
  })

  test('pieces left on the Poster score for nobody', () => {
    expect(town({ ...LOOT_BAG, poster }).scores).toEqual([0, 0, 0, 0])
  })
})

describe('the Tycoon', () => {
  test('the owner of a marquee that he enters draws 3, or 5 if it is upgraded', () => {
    expect(owed(visit('tycoon', '', { bosses, marquees: { 4: { owner: 2 } } }))).toEqual([[2, 3]])
    expect(owed(visit('tycoon', '', { bosses, marquees: { 4: { owner: 2, upgraded: true } } }))).toEqual([[2, 5]])
  })

  test('he draws nothing without a marquee, and adds nothing to a Miner who joins him', () => {
    expect(owed(visit('tycoon', '', { bosses }))).toEqual([])
    expect(owed(visit('miner', 'tycoon', { bosses, marquees: { 4: { owner: 2 } } }))).toEqual([[2, 2]])
  })

  test('a Robber that finds him draws one more', () => {
    expect(visit('robber', 'tycoon, miner', { bosses }).play('draw stone x5').view.turn).toBe(1)
  })

  test('with the Loot Bag that piece comes after all the stashes, and is not stashed', () => {
    const table = visit('robber', 'tycoon, miner', LOOT_BAG)
    table.play('draw stone x3, stash stone, draw stone x3, stash stone, draw gold')
    expect([purse(table, 0), table.view.turn]).toEqual([{ gold: 1, stone: 4 }, 1])
  })
})

describe('the Freemason', () => {
  const withPurse = (gold, stone) => visit('freemason', '', { bosses, seats: [{ gold, stone }] })

  test('building with him costs one piece less, and nothing is paid or built until it is named', () => {
    const table = withPurse(1, 2).play('build')
    expect(table.legal()).toEqual(['discount gold', 'discount stone'])
    expect([purse(table, 0), table.view.buildings[4].owner]).toEqual([{ gold: 1, stone: 2 }, null])
    table.play('discount stone')
    expect([purse(table, 0), table.view.buildings[4].owner]).toEqual([{ gold: 0, stone: 1 }, 0])
  })

  test('the choice is put if any discount makes the cost payable, and only such a discount can be named', () => {
    expect(withPurse(0, 2).play('build').legal()).toEqual(['discount gold'])
    expect(withPurse(1, 1).play('build').legal()).toEqual(['discount stone'])
    expect(withPurse(0, 1).view.turn).toBe(1)
  })

  test('the piece not paid must be part of the cost', () => {
    const table = town({ bosses, doorways: { 0: 'freemason' }, seats: [{ gold: 1, stone: 3 }] })
    expect(table.play('resolve 0, build').legal()).toEqual(['discount stone'])
  })

  test('the discount is for whoever upgrades, on anyone’s turn', () => {
    const table = visit('freemason', '', { bosses, marquees: { 4: { owner: 3 } }, seats: { 3: { stone: 2 } } })
    expect(table.play('3: build, 3: discount gold').scores[3]).toBe(10)
  })

  test('inside a building he gives no discount', () => {
    expect(visit('builder', 'freemason', { bosses, seats: [{ stone: 2 }] }).view.turn).toBe(1)
  })
})
