import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, forAll, seatsOf, turnsOf } from '../support/games.js'

describe.each(EACH_GAME)('an observation of %s', (_, game) => {
  const { observationLayout: layout, observationSize: size } = game
  const sliceOf = (numbers, wanted) => {
    const { offset, size } = layout.find(({ name }) => name === wanted)
    return [...numbers.subarray(offset, offset + size)]
  }

  test('is covered by named slices with no gap', () => {
    expect([...layout.map(({ offset }) => offset), size]).toEqual([
      0,
      ...layout.map((slice) => slice.offset + slice.size),
    ])
    expect(new Set(layout.map(({ name }) => name)).size).toBe(layout.length)
  })

  test('marks its own seat, counts the seats from that one, and overwrites all of a buffer', () => {
    forAll(20, anyGame(game), ({ state }) => {
      const mover = game.currentPlayer(state)
      for (const seat of seatsOf(state)) {
        const numbers = game.observe(game.view(state, seat))
        expect(numbers).toHaveLength(size)
        expect(sliceOf(numbers, 'seat').indexOf(1)).toBe(seat)
        const { players } = state.options
        expect(sliceOf(numbers, 'mover').indexOf(1)).toBe(
          typeof mover === 'number' ? (mover - seat + players) % players : -1,
        )
        expect([...game.observe(game.view(state, seat), new Float32Array(size).fill(7))].join()).toBe(numbers.join())
      }
    })
  })

  test("changes with every action of a player's that no clipped count hides, and every slice is put to use", () => {
    const used = new Set()
    forAll(60, anyGame(game), ({ record }) => {
      for (const { before, mover, action, state } of [...turnsOf(game, record)].slice(-100)) {
        if (mover === 'chance') continue
        const [was, is] = [before, state].map((each) => game.observe(game.view(each, mover)))
        // One more card in a large bribe, or one fewer in a huge hand, is past the count that reads as 1.
        const { offer, toDiscard } = game.view(before, mover).seats[mover]
        const isClipped = (action.type === 'offer-stand' && offer?.stand.length >= 5) || toDiscard > 10
        expect(isClipped || is.some((value, at) => value !== was[at])).toBe(true)
        for (const { name, offset, size } of layout)
          if (is.subarray(offset, offset + size).some(Boolean)) used.add(name)
      }
    })
    expect(layout.map(({ name }) => name).filter((name) => !used.has(name))).toEqual([])
  })
})
