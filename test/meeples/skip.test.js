import { describe, expect, test } from 'vitest'
import { crowd, newGame, placeAll, town } from './positions.js'

const skip = true

/** Takes a building in whose doorway Skip lies. */
const withSkip = (building, inside, position) =>
  town({ ...position, skip, doorways: { [building]: 'skip' }, inside: { [building]: inside } }).play(`take ${building}`)

describe('Skip the dog', () => {
  test('after the claims he lies in the doorway of seat 0’s building', () => {
    const table = newGame({ skip, players: 2 }).play('deal builder x21, deal miner x6, deal robber x5, deal deputy x4')
    expect(table.play('claim 0').view.spaces).not.toContain('skip')
    expect(table.play('claim 6').view.spaces.indexOf('skip')).toBe(6)
  })

  test('placing passes over his doorway, and he is never resolved', () => {
    const table = town({ skip, doorways: { 4: 'skip' }, inside: { 3: 'miner' } }).play('take 3')
    expect(table.legal()).toEqual(['place miner 2', 'place miner 5'])
    expect(table.play('place miner 5').legal()).toEqual(['resolve 5'])
    expect(table.play('resolve 5').view.spaces[4]).toBe('skip')
  })

  test('taking a building takes him too if he lies in its doorway', () => {
    const { view } = withSkip(3, 'miner')
    expect([view.hand, view.spaces[3]]).toEqual([crowd('miner, skip'), null])
  })

  test('he is enough to let an empty building be taken', () => {
    const { view } = withSkip(3, '').play('place skip 4')
    expect([view.spaces[4], view.buildings[4].meeples, view.turn]).toEqual(['skip', [], 1])
  })

  test('for him Showdown spaces count as occupied, and the next meeple goes on from him', () => {
    const table = withSkip(5, 'miner')
    expect(table.legal('place')).toEqual(['place miner 4', 'place miner 13', 'place skip 4', 'place skip 6'])
    expect(table.play('place skip 6').legal()).toEqual(['place miner 7'])
  })

  test('from the Saloon he goes on any doorway, and cannot cross as the first placement', () => {
    const table = town({ skip, saloon: 'skip' }).play('take saloon')
    expect(table.legal().join(', ')).toBe(placeAll('skip', [...Array(12).keys()]))
  })

  test('left in hand with no doorway free, he goes to the Saloon', () => {
    const table = town({ skip, saloon: 'builder x12, skip', east: ['miner', 1] }).play('take saloon')
    table.play(placeAll('builder', [...Array(12).keys()]))
    expect(table.view).toMatchObject({ saloon: ['skip'], phase: 'resolve' })
  })
})

describe('crossing the street', () => {
  test('before any placement he crosses to the doorway facing the building taken', () => {
    expect(withSkip(3, 'miner').play('cross').view.spaces.indexOf('skip')).toBe(8)
  })

  test('later he crosses to the doorway facing the latest placement', () => {
    expect(withSkip(3, 'miner').play('place miner 4, cross').view.spaces.indexOf('skip')).toBe(7)
  })

  test('the direction is open again, and the next meeple fixes it, counting from Skip', () => {
    const table = withSkip(1, 'miner x3').play('place miner 2, cross')
    expect(table.legal()).toEqual(['place miner 8', 'place miner 10'])
    expect(table.play('place miner 8').legal()).toEqual(['place miner 7'])
  })

  test('the facing doorway must be free', () => {
    const table = withSkip(4, 'miner x2', { east: ['robber', 1] }).play('place miner 5')
    expect(table.legal('cross')).toEqual(['cross'])
    expect(table.play('place miner 6').legal()).toEqual(['place skip 7'])
  })

  test('there is no crossing from a Showdown space', () => {
    expect(withSkip(5, 'miner').play('place miner 13').legal()).toEqual(['place skip 6'])
  })

  test('after he fills the last doorway, a Showdown space directly next can be filled either way', () => {
    const clockwise = withSkip(5, 'builder x13').play(placeAll('builder', [4, 3, 2, 1, 0, 12, 11, 10, 9, 8, 7, 6]))
    expect(clockwise.play('cross').legal()).toEqual(['place builder 13'])
    const counter = withSkip(0, 'builder x13').play(placeAll('builder', [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 10, 11]))
    expect(counter.play('cross').legal()).toEqual(['place builder 12'])
  })
})
