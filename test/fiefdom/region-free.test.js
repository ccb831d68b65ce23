import { createRng } from 'tabletop-rules'
import { apply, parseAction, tables, view } from 'tabletop-rules/fiefdom'
import { describe, expect, test } from 'vitest'
import { list } from '../support/table.js'
import { afterRoll, beforeRoll, hand, newGame, PLENTY, resources, ROLL_NOTHING, rollFor } from './positions.js'

const regionFree = true

describe('the region-free variant', () => {
  test('in setup a player may build on any free hex', () => {
    const table = newGame({ regionFree, players: 2 }).play('deal farm, deal mine, deal farm, deal mine, build farm 35')
    expect(table.legal('build farm')).toHaveLength(59)
    expect(table.view.pieces).toMatchObject([{ hex: 35, owner: 0 }])
  })

  test('a player may build anywhere, and owns what they build', () => {
    const table = afterRoll({ regionFree, seats: [{ hand: 'stone, wood, cloth, food' }] })
    table.play(`build mine 14, end-turn, ${rollFor(14)}`)
    expect([hand(table, 0), hand(table, 1)]).toEqual([resources('metal'), resources('')])
  })

  test('only a player’s own producer can be upgraded, wherever it stands', () => {
    const table = afterRoll({ regionFree, seats: [{ pieces: 'farm 55', hand: PLENTY }, { pieces: 'farm 0' }] })
    expect(table.legal('build mill')).toEqual(['build mill 55'])
  })

  test('the blue die is never redirected', () => {
    const position = { regionFree, seats: [{ pieces: 'farm 0, mine 50' }] }
    expect(hand(beforeRoll(position).play(rollFor(20)), 0)).toEqual(resources(''))
    expect(hand(beforeRoll(position).play(rollFor(50)), 0)).toEqual(resources('metal'))
  })
})

describe('the longest road', () => {
  /** Who has the bonus after seat 0 lays a section. `roads` are by seat. */
  function holderAfter(section, roads, roadBonus, position) {
    const seats = roads.map((pieces) => ({ pieces, hand: PLENTY }))
    return afterRoll({ ...position, regionFree, seats, roadBonus }).play(`road ${section}`).view.roadBonus
  }
  const TWO_ELSEWHERE = 'straight 31 0, straight 33 0'
  const THREE_ELSEWHERE = `${TWO_ELSEWHERE}, crossroads 36 0`

  test('a single section is a chain, and earns the bonus', () => {
    expect(holderAfter('straight 0 0', [''], null)).toBe(0)
  })

  test('the most roads count for nothing if they are not joined', () => {
    expect(holderAfter('bend 8 0', ['straight 0 0, straight 6 0', 'straight 31 0'], 1)).toBe(1)
  })

  test('sections are joined only where both connections meet', () => {
    expect(holderAfter('straight 1 1', ['straight 0 0', 'straight 31 0'], 1)).toBe(1)
    expect(holderAfter('straight 1 0', ['straight 0 0', 'straight 31 0'], 1)).toBe(0)
  })

  test('neither a building nor the Keep joins two sections', () => {
    expect(holderAfter('straight 3 0', ['straight 0 0, farm 1', 'straight 31 0'], 1)).toBe(1)
    expect(holderAfter('straight 30 0', ['straight 0 0', 'straight 14 0'], 1)).toBe(1)
  })

  test('branches count', () => {
    expect(holderAfter('bend 8 3', ['crossroads 4 0, straight 2 0, straight 7 0', THREE_ELSEWHERE], 1)).toBe(0)
  })

  test('a loop counts each section once', () => {
    expect(holderAfter('crossroads 4 1', ['bend 1 0, bend 3 2', THREE_ELSEWHERE], 1)).toBe(1)
    expect(holderAfter('crossroads 4 1', ['bend 1 0, bend 3 2', TWO_ELSEWHERE], 1)).toBe(0)
  })

  test('one piece can merge two chains', () => {
    expect(holderAfter('crossroads 1 0', ['straight 0 0, straight 3 0', TWO_ELSEWHERE], 1)).toBe(0)
  })

  test('a chain may have several owners, and whoever owns most of it leads, whoever laid the last section', () => {
    const roads = ['', THREE_ELSEWHERE, 'straight 0 0, straight 1 0', 'straight 3 0']
    expect(holderAfter('straight 6 0', roads, 1)).toBe(2)
  })

  test('sections in chains of equal length are not added together', () => {
    const roads = ['straight 0 0', 'straight 31 0, straight 14 0', 'straight 1 0', 'straight 33 0']
    expect(holderAfter('straight 15 0', roads, 3)).toBe(3)
  })

  test('among chains of equal length a player counts their best one', () => {
    expect(holderAfter('straight 1 0', ['straight 0 0, crossroads 31 0', 'straight 33 0'], 1)).toBe(0)
  })

  test('the holder keeps the bonus while nobody’s count is higher', () => {
    expect(holderAfter('straight 1 0', ['straight 0 0', TWO_ELSEWHERE], 1)).toBe(1)
  })

  test('a holder can lose the bonus by lengthening another’s chain', () => {
    expect(holderAfter('crossroads 36 0', ['straight 0 0, straight 1 0', TWO_ELSEWHERE], 0)).toBe(1)
  })

  test('with several new leaders nobody has the bonus, until one leads alone', () => {
    const seats = [{ hand: PLENTY }, { pieces: 'straight 31 0' }, { pieces: 'straight 0 0' }]
    const table = afterRoll({ regionFree, seats, roadBonus: 1 })
    expect(table.play('road straight 1 0').scores).toEqual([0, 0, 0, 0])
    expect(table.play('road straight 3 0').scores).toEqual([2, 0, 0, 0])
    expect(table.told('bonus-moved')).toMatchObject([{ seat: null }, { seat: 0 }])
  })

  test('the highwayman does not break a chain', () => {
    const roads = ['straight 0 0, straight 1 0', TWO_ELSEWHERE]
    expect(holderAfter('crossroads 3 0', roads, 1, { highwayman: 1 })).toBe(0)
  })
})

describe('the longest road on random maps', () => {
  const CONNECTS = { straight: [0, 3], curve: [0, 2], bend: [0, 1], crossroads: [0, 1, 3, 4] }

  function pointsAt(road, other) {
    const [from, to] = [tables.hexes[road.hex], tables.hexes[other.hex]]
    return CONNECTS[road.shape].some((turn) => {
      const { q, r } = tables.directions[(road.side + turn) % 6]
      return from.q + q === to.q && from.r + r === to.r
    })
  }

  const meet = (one, other) => pointsAt(one, other) && pointsAt(other, one)

  function chainOf(start, roads) {
    const chain = [start]
    for (;;) {
      const next = roads.find((road) => !chain.includes(road) && chain.some((section) => meet(section, road)))
      if (!next) return chain
      chain.push(next)
    }
  }

  function slowHolder(roads, players, holder) {
    const chains = roads.map((road) => chainOf(road, roads))
    const longest = chains.filter((chain) => chains.every((other) => other.length <= chain.length))
    const seats = [...Array(players).keys()]
    const count = (seat) => Math.max(...longest.map((chain) => chain.filter(({ owner }) => owner === seat).length))
    const leaders = seats.filter((seat) => seats.every((other) => count(other) <= count(seat)))
    if (leaders.includes(holder)) return holder
    return leaders.length === 1 ? leaders[0] : null
  }

  /** The best of a few random tries at meeting other sections, so that chains grow, merge and close. */
  function randomSection(random, roads, owner, shapes) {
    const pick = (items) => items[Math.floor(random() * items.length)]
    const free = [...tables.hexes.keys()].filter((hex) => hex % 10 < 6 && roads.every((road) => road.hex !== hex))
    const tries = Array.from({ length: pick([1, 8, 40]) }, () => {
      const shape = pick(shapes)
      return { owner, shape, hex: pick(free), side: Math.floor(random() * tables.roads[shape].sides) }
    })
    const joins = (section) => roads.filter((road) => meet(road, section)).length
    return tries.reduce((best, section) => (joins(section) > joins(best) ? section : best))
  }

  test('after every section the bonus is where a slow, obvious count puts it', () => {
    const random = createRng('longest road')
    const seen = new Set()
    for (let map = 0; map < 40; map++) {
      const players = 2 + (map % 5)
      let { state } = beforeRoll({ regionFree, players, seats: Array(players).fill({ hand: PLENTY }) })
      const play = (script) => (state = list(script).map(parseAction).reduce(apply, state))
      const roads = []
      let holder = null
      for (let turn = 0; turn < 6 * players; turn++) {
        const owner = turn % players
        const { pool } = view(state, owner).seats[owner]
        const shapes = Object.keys(CONNECTS).filter((shape) => (pool[shape] ?? pool.curved) > 0)
        const section = randomSection(random, roads, owner, shapes)
        roads.push(section)
        play(`${ROLL_NOTHING}, road ${section.shape} ${section.hex} ${section.side}, end-turn`)

        const expected = slowHolder(roads, players, holder)
        expect(view(state, 'spectator').roadBonus, `map ${map}, section ${turn}`).toBe(expected)
        if (expected === null) seen.add('left with nobody')
        else if (expected === holder) seen.add('kept')
        else seen.add(expected === owner ? 'taken' : 'handed to another')
        holder = expected
      }
    }
    expect(seen).toEqual(new Set(['kept', 'taken', 'handed to another', 'left with nobody']))
  })
})
