import { describe, expect, test } from 'vitest'
import { duel, owed, purse, town, visit } from './positions.js'

const UPGRADED = { owner: 2, upgraded: true }

describe('Drifters and Bosses', () => {
  const both = { drifters: true, bosses: true }

  test('a Drifter robs for the holder of the Loot Bag', () => {
    const table = visit('drifter', 'miner', { ...both, lootBag: 0 }).play('declare robber, draw gold x3, stash gold')
    expect([purse(table, 0).gold, table.view.poster.gold]).toEqual([2, 1])
  })

  test('a Drifter collects the bounty for the holder of the Badge', () => {
    const table = visit('drifter', 'baron', { ...both, badge: { holder: 0, faceDown: false }, poster: { stone: 3 } })
    expect(purse(table.play('declare deputy, bounty'), 0).stone).toBe(3)
    expect(table.view.jail).toEqual(['baron'])
  })

  test('a Drifter that robs the Tycoon draws one more', () => {
    expect(visit('drifter', 'tycoon', both).play('declare robber, draw gold x3').view.turn).toBe(1)
  })

  test.each(['builder', 'miner', 'robber', 'deputy'])(
    'a Drifter declared a %s has none of that boss’s powers',
    (role) => {
      const table = visit('drifter', '', { ...both, seats: [{ stone: 2 }] }).play(`declare ${role}`)
      expect(table.view).toMatchObject({ badge: null, lootBag: null, turn: 1 })
    },
  )

  test('a Drifter that shoots the Sheriff wins its controller the Badge', () => {
    const table = duel('drifter', 'sheriff', both).play('declare deputy, die 4, die 4')
    expect(table.view.badge).toEqual({ holder: 1, faceDown: true })
  })
})

describe('Facades and the other modules', () => {
  const facades = true
  const graveyard = { 4: { ...UPGRADED, facade: 'graveyard' } }

  test('the Freemason’s discount applies to a facade, which is not taken until it is named', () => {
    const table = visit('freemason', '', {
      facades,
      bosses: true,
      marquees: { 4: UPGRADED },
      seats: { 2: { stone: 3 } },
    })
    expect(table.play('2: facade stone').view.buildings[4].facade).toBeNull()
    expect(table.play('2: discount gold').view.buildings[4].facade).toBe('stone')
    expect(purse(table, 2)).toEqual({ gold: 0, stone: 1 })
  })

  test('a Drifter declared a Builder can add a facade', () => {
    const position = { facades, drifters: true, marquees: { 4: UPGRADED }, seats: { 2: { gold: 1, stone: 2 } } }
    const table = visit('drifter', '', position).play('0: declare builder, 2: facade gold')
    expect(table.view.buildings[4].facade).toBe('gold')
  })

  test('in a grave a boss is worth as much as its kind', () => {
    const badge = { holder: 0, faceDown: true }
    const table = town({
      facades,
      bosses: true,
      badge,
      marquees: graveyard,
      graves: 'sheriff, baron, tycoon, freemason',
    })
    expect(table.breakdown[2].facades).toBe(10)
  })

  test('in a grave a Drifter is worth nothing, whatever it was declared', () => {
    const table = duel('drifter', 'deputy', { facades, drifters: true, marquees: graveyard })
    expect(table.play('declare deputy, die 1, die 1').breakdown[2].facades).toBe(4)
  })
})

describe('the Ghost and the other modules', () => {
  const ghostlyMadame = true

  test('she can flush a boss out into a second Showdown in one turn', () => {
    const table = town({
      ghostlyMadame,
      bosses: true,
      doorways: { 4: 'ghost' },
      inside: { 4: 'sheriff, builder x8' },
      west: ['builder', 1],
      east: ['builder', 2],
    })
    table.play('showdown, die 2, die 1, draw stone, resolve 4, place builder 5, place sheriff 13')
    table.play([6, 7, 8, 9, 10, 11, 12].map((space) => `place builder ${space}`).join())
    table.play('challenge 3, showdown, die 6, die 1, 0: pass')
    expect(table.view).toMatchObject({ turn: 0, graves: ['builder', 'sheriff'], badge: { holder: 3, faceDown: true } })
    expect(owed(table)).toEqual([[3, 4]])
  })

  test('a Drifter flees from her like anyone else', () => {
    const table = visit('ghost', 'drifter', { ghostlyMadame, drifters: true }).play('place drifter 3, resolve 3')
    expect(table.view.phase).toBe('declare')
  })

  test('she does not wait for Skip, and those who flee pass over him', () => {
    const table = visit('ghost', 'miner', { ghostlyMadame, skip: true, doorways: { 3: 'skip' } })
    expect(table.legal()).toEqual(['place miner 2', 'place miner 5'])
  })
})
