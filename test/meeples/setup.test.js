import { initialState, tables, view } from 'tabletop-rules/meeples'
import { describe, expect, test } from 'vitest'
import { crowd, newGame, town } from './positions.js'

const DEAL = 'deal miner x6, deal robber x5, deal deputy x4, deal builder x21'

describe('board and pieces', () => {
  test('the 14 spaces run clockwise from the west Showdown space', () => {
    expect(tables.ring).toEqual([12, 0, 1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 10, 11])
  })

  test('the bag, the Jail, the bank and the Saloon start as the rules say', () => {
    expect(newGame().view).toMatchObject({
      bag: { gold: 36, stone: 18, dynamite: 0 },
      dynamite: { jail: 3, lit: 0, exploded: 0 },
      bank: [6, 6, 7, 7, 8, 8],
      saloon: ['madame'],
      undealt: crowd('builder x21, miner x6, robber x5, deputy x4'),
    })
  })

  test('each player has 8 marquees and no pieces', () => {
    expect(newGame({ players: 2 }).view.seats).toMatchObject(Array(2).fill({ gold: 0, stone: 0, bars: 0, marquees: 8 }))
  })

  const MODULES = ['bosses', 'drifters', 'skip', 'ghostlyMadame', 'facades']
  const COMBINATIONS = MODULES.reduce((sets, module) => sets.flatMap((set) => [set, [...set, module]]), [[]])

  test('in all 32 combinations of modules, each building starts with three of the meeples that they call for', () => {
    for (const modules of COMBINATIONS) {
      const options = Object.fromEntries(modules.map((module) => [module, true]))
      const { buildings, saloon } = view(initialState(1, options), 'spectator')
      const builders = 21 - (options.bosses ? 1 : 0) - (options.drifters ? 2 : 0)
      const others = options.bosses
        ? 'miner x5, robber x4, deputy x3, freemason, tycoon, baron, sheriff'
        : 'miner x6, robber x5, deputy x4'
      const dealt = crowd(buildings.flatMap(({ meeples }) => meeples).join())
      expect(dealt).toEqual(crowd(`builder x${builders}, ${others}, drifter x${options.drifters ? 2 : 0}`))
      expect(buildings.map(({ meeples }) => meeples.length)).toEqual(Array(12).fill(3))
      expect(saloon).toEqual([options.ghostlyMadame ? 'ghost' : 'madame'])
    }
  })
})

describe('setup', () => {
  test('the deal fills building 0 up to three, then building 1, and so on', () => {
    const { buildings } = newGame().play('deal deputy, deal miner x2, deal robber').view
    expect(buildings.slice(0, 3).map(({ meeples }) => meeples)).toEqual([crowd('deputy, miner x2'), ['robber'], []])
  })

  test('every undealt meeple is as likely as any other', () => {
    const { odds } = newGame().play('deal deputy x4')
    expect(odds).toEqual({ 'deal builder': 21 / 32, 'deal miner': 6 / 32, 'deal robber': 5 / 32 })
  })

  test('from the last seat down, each player claims a free corner at no cost', () => {
    const table = newGame({ players: 3 }).play(DEAL)
    expect(table.legal()).toEqual(['claim 0', 'claim 5', 'claim 6', 'claim 11'])
    expect(table.play('2: claim 5, 1: claim 11').legal()).toEqual(['claim 0', 'claim 6'])
    expect(table.play('0: claim 6').scores).toEqual([5, 5, 5])
    expect(table.view.seats[0]).toMatchObject({ gold: 0, stone: 0, marquees: 7 })
    expect(table.view).toMatchObject({ phase: 'take', round: 1, currentPlayer: 0 })
  })

  test('the last claim is asked for even when one corner is left', () => {
    expect(newGame().play(`${DEAL}, claim 0, claim 5, claim 6`).legal()).toEqual(['claim 11'])
  })

  test('turns go in seat order, and a round is one turn for each seat', () => {
    const table = town({ players: 2, inside: { 1: 'builder' } }).play('0: take 1, place builder 2, resolve 2')
    expect(table.view).toMatchObject({ round: 1, turn: 1 })
    expect(table.play('1: take 2, place builder 3, resolve 3').view).toMatchObject({ round: 2, turn: 0 })
  })
})
