import { tables } from 'tabletop-rules/fiefdom'
import { describe, expect, test } from 'vitest'
import { beforeRoll, hand, newGame, resources } from './positions.js'

const ringOf = ({ q, r }) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r))
const coordinates = (hexes) => hexes.map(({ q, r }) => `${q},${r}`)

describe('the map', () => {
  test('60 hexes lie in four rings around the Keep, the Coast having 24', () => {
    expect(new Set(coordinates(tables.hexes)).size).toBe(60)
    const rings = [0, 1, 2, 3, 4].map((ring) => tables.hexes.filter((hex) => ringOf(hex) === ring).length)
    expect(rings).toEqual([0, 6, 12, 18, 24])
  })

  test('sides 0 to 5 point along the six axial vectors', () => {
    expect(coordinates(tables.directions)).toEqual(['1,0', '0,1', '-1,1', '-1,0', '0,-1', '1,-1'])
  })

  test('a region is a wedge, numbered ring by ring from the Keep', () => {
    expect(coordinates(tables.hexes.slice(0, 10)).join(' ')).toBe('1,0 2,0 1,1 3,0 2,1 1,2 4,0 3,1 2,2 1,3')
    expect(coordinates(tables.hexes.slice(50)).join(' ')).toBe('1,-1 2,-2 2,-1 3,-3 3,-2 3,-1 4,-4 4,-3 4,-2 4,-1')
  })

  test('a hex’s id is ten times its region plus its place', () => {
    expect(tables.hexes.map(({ region, place }) => 10 * region + place)).toEqual([...Array(60).keys()])
  })

  test.each([
    [2, [0, 3]],
    [3, [0, 2, 4]],
    [4, [0, 1, 3, 4]],
    [5, [0, 1, 2, 3, 4]],
    [6, [0, 1, 2, 3, 4, 5]],
  ])('%i players have the regions %j', (players, regions) => {
    expect(newGame({ players }).view.seats.map(({ region }) => region)).toEqual(regions)
  })

  test('numbering gives each place its dice number', () => {
    const table = beforeRoll({ numbering: [12, 11, 10, 9, 8, 6, 5, 4, 3, 2], seats: { 1: { pieces: 'farm 11' } } })
    expect(hand(table.play('roll, die 5, die 6, die 2'), 1)).toEqual(resources('food'))
  })
})
