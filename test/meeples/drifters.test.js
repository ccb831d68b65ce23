import { describe, expect, test } from 'vitest'
import { duel, owed, visit } from './positions.js'

const drifters = true
const ROLES = ['declare builder', 'declare miner', 'declare robber', 'declare deputy']

describe('a Drifter at a doorway', () => {
  test('the player on turn declares it one of four kinds, never a Madame or a boss', () => {
    const table = visit('drifter', '', { drifters, bosses: true, marquees: { 4: { owner: 2 } } })
    expect([table.mover, table.legal()]).toEqual([0, ROLES])
  })

  test.each([
    ['miner', [[2, 2]]],
    ['robber', [[0, 4]]],
    ['deputy', [[0, 6]]],
  ])('declared a %s, it acts as one', (role, draws) => {
    const table = visit('drifter', 'miner x2, robber x3', { drifters, marquees: { 4: { owner: 2 } } })
    expect(owed(table.play(`declare ${role}`))).toEqual(draws)
  })

  test('declared a Builder it builds, and goes in as a Drifter', () => {
    const table = visit('drifter', '', { drifters, seats: [{ gold: 1, stone: 2 }] }).play('declare builder, build')
    expect(table.view.buildings[4]).toMatchObject({ owner: 0, meeples: ['drifter'] })
  })

  test('each Drifter is declared on its own', () => {
    const table = visit('drifter', '', { drifters, doorways: { 7: 'drifter' } }).play('declare miner, resolve 7')
    expect(table.legal()).toEqual(ROLES)
  })

  test.each(['robber', 'deputy', 'madame'])('inside a building it has no kind for a %s to act on', (meeple) => {
    const table = visit(meeple, 'drifter', { drifters })
    expect([owed(table), table.view.buildings[4].meeples]).toEqual([[], [meeple, 'drifter']])
  })
})

describe('a Drifter in the Showdown', () => {
  test('its controller declares before the dice, whoever is on turn', () => {
    expect(duel('drifter', 'miner', { drifters }).view).toMatchObject({ phase: 'declare', currentPlayer: 1 })
    expect(duel('miner', 'drifter', { drifters }).view).toMatchObject({ phase: 'declare', currentPlayer: 2 })
  })

  test('the role sets its skill', () => {
    const table = duel('robber', 'drifter', { drifters }).play('declare deputy, die 3, die 3, 2: pass')
    expect(table.view).toMatchObject({ graves: ['robber'], saloon: ['drifter'] })
  })

  test('the role sets the reward for shooting it', () => {
    const table = duel('builder', 'drifter', { drifters }).play('declare robber, die 6, die 1, pass')
    expect(owed(table)).toEqual([[1, 3]])
  })

  test('two Drifters take one role, declared once by the player on turn', () => {
    const table = duel('drifter', 'drifter', { drifters }).play('0: declare miner, die 2, die 2')
    expect(table.view.graves).toEqual(['drifter', 'drifter'])
    expect(table.view.draws).toMatchObject([1, 2].map((seat) => ({ seat, pieces: 2 })))
  })
})
