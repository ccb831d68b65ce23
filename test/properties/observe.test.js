import { sheriff, tables } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { inspection } from '../sheriff/positions.js'
import { anyGame, EACH_GAME, forAll, seatsOf, sum, tally, turnsOf } from '../support/games.js'

const upTo = (most, cards) =>
  Object.entries(tally(cards))
    .map(([card, count]) => [card, Math.min(most, count)])
    .sort()

/** A view without the exceptions that the manual lists. `legalActions` follows from the rest. */
const BEARING = {
  sheriff({ piles, earlierOffers, seats, ...view }) {
    const worth = (cards) => sum(cards.map((card) => view.options.house?.values?.[card] ?? tables.cards[card].value))
    const summary = (offer) =>
      offer && [offer.gold, offer.terms[view.gate], offer.terms.toSorted(), worth(offer.stand), worth(offer.promises)]
    return {
      ...view,
      piles: piles.map((pile) => [pile.toSorted(), pile.slice(-5)]),
      earlierOffers: earlierOffers.map(({ offers, demand }) => [offers.map(summary), demand]),
      seats: seats.map(({ offer, ...seat }) => ({
        ...seat,
        offer: offer && { ...offer, stand: upTo(5, offer.stand) },
      })),
    }
  },
  fiefdom: (view) => view,
  meeples: (view) => ({
    ...view,
    graves: view.graves.toSorted(),
    removed: [],
    undealt: [],
    draws: view.draws.toSorted((one, other) => one.seat - other.seat),
  }),
}

describe.each(EACH_GAME)('an observation of %s', (_, game) => {
  const { observationLayout: layout, observationSize: size } = game
  function sliceOf(numbers, wanted) {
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

  test('puts every slice to use, but for those that only very large counts reach', () => {
    const used = new Set()
    forAll(60, anyGame(game), ({ record }) => {
      for (const { mover, state } of [...turnsOf(game, record)].slice(-100)) {
        const numbers = game.observe(game.view(state, mover === 'chance' ? 0 : mover))
        for (const { name, offset, size } of layout)
          if (numbers.subarray(offset, offset + size).some(Boolean)) used.add(name)
      }
    })
    expect(layout.map(({ name }) => name).filter((name) => !used.has(name) && !name.endsWith('-excess'))).toEqual([])
  })

  test('differs for any two views that differ in something that bears on play', () => {
    forAll(12, anyGame(game), ({ record }) => {
      const seen = new Map()
      // Besides the game itself, all that each decision could have led to: those views differ the least.
      for (const { before, mover } of [...turnsOf(game, record)].filter((_, at) => at % 7 === 0).slice(-25)) {
        const nearby = game.legalActions(before).filter((_, at) => at < 8 || at % 9 === 0)
        for (const state of nearby.map((action) => game.apply(before, action))) {
          for (const seat of new Set([0, mover === 'chance' ? 1 : mover])) {
            const view = game.view(state, seat)
            const numbers = Buffer.from(game.observe(view).buffer).toString('latin1')
            const matter = JSON.stringify(BEARING[game.id](view))
            expect(seen.get(numbers) ?? matter).toBe(matter)
            seen.set(numbers, matter)
          }
        }
      }
    })
  })
})

test('an observation of Sheriff tells large bribes, earlier offers and records apart', () => {
  const position = { seats: { 1: { bag: 'apple', gold: 200 }, 2: { bag: 'silk' } } }
  const after = (script) => sheriff.observe(inspection(position).play(script).seenBy(0)).join()
  const offering = (gold) => `approach 1, term 1 pass, offer-gold ${gold}, propose, silent x2`
  expect(after(offering(50))).not.toBe(after(offering(52)))
  expect(after(`${offering(5)}, demand 9, silent x3`)).not.toBe(after(`${offering(6)}, demand 9, silent x3`))
  const view = inspection(position).seenBy(0)
  const proved = (record) =>
    sheriff.observe({
      ...view,
      seats: view.seats.with(1, { ...view.seats[1], record: { ...view.seats[1].record, ...record } }),
    })
  expect(proved({ honest: 1 })).not.toEqual(proved({ lied: 1 }))
})
