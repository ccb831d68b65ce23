import fc from 'fast-check'
import { createRng, fiefdom, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, forAll, partsOf, seatsOf, tally, throughJson } from '../support/games.js'

describe.each(EACH_GAME)('a sample of %s', (_, game) => {
  test('gives its view back, shares nothing with it, breaks no invariant and plays to the end', () => {
    forAll(60, anyGame(game), fc.nat(), ({ state }, seed) => {
      for (const viewer of [...seatsOf(state), 'spectator', 'referee']) {
        const view = throughJson(game.view(state, viewer))
        const sample = game.sampleState(view, seed)
        const chance = view.currentPlayer === 'chance' ? 'manual' : 'seeded'
        expect(game.viewKey(game.view(sample, viewer))).toBe(
          game.viewKey({ ...view, options: { ...view.options, chance } }),
        )
        expect(game.violations(sample)).toEqual([])
        const inView = new Set(partsOf(view))
        expect(partsOf(sample).some((part) => inView.has(part))).toBe(false)
        game.playoutInPlace(sample, createRng(seed))
        expect(game.isTerminal(sample)).toBe(true)
      }
    })
  })

  test("of the referee's view is the state itself, but for the generator", () => {
    forAll(30, anyGame(game), ({ state }) => {
      const sample = game.sampleState(game.view(state, 'referee'), 0, { chance: state.options.chance })
      expect(game.stateKey(sample)).toBe(game.stateKey(state))
    })
  })
})

describe('over many seeds, unseen cards fall evenly', () => {
  const SEEDS = 2000
  const samples = (game, view) =>
    Array.from({ length: SEEDS }, (_, seed) => game.view(game.sampleState(view, seed), 'referee'))
  /** Within four standard deviations of a count whose mean is `expected`. */
  const expectNear = (found, expected) => expect(Math.abs(found - expected)).toBeLessThan(4 * Math.sqrt(expected))

  test('in Sheriff, among hands and removed cards', () => {
    const view = sheriff.view(sheriff.initialState(5, { removedCards: 6 }), 0)
    const seen = tally([...view.seats[0].hand.cards, ...view.piles.flat()])
    const tables = samples(sheriff, view)
    for (const placeOf of [(table) => table.seats[1].hand, (table) => table.seats[3].hand, (table) => table.removed]) {
      const found = tally(tables.flatMap((table) => placeOf(table).cards))
      for (const [card, copies] of Object.entries({ apple: 48, chicken: 24, mead: 21, crossbow: 5 })) {
        expectNear(found[card], (SEEDS * 6 * (copies - (seen[card] ?? 0))) / (204 - 16))
      }
    }
  })

  test('in Fiefdom, a stolen card is any of those that the victim had', () => {
    const script = [
      ...Array(3).fill(['deal farm', 'deal mine']).flat(),
      ...['build farm 0', 'build farm 20', 'build farm 40', 'build mine 41', 'build mine 21', 'build mine 1'],
      ...['roll', 'die 6', 'die 6', 'die 1', 'road straight 2 0', 'end-turn'],
      ...['roll', 'die 3', 'die 4', 'die 1', 'highwayman 2', 'steal food'],
    ]
    const state = script
      .map(fiefdom.parseAction)
      .reduce(fiefdom.apply, fiefdom.initialState(0, { players: 3, chance: 'manual' }))
    const thiefHands = samples(fiefdom, fiefdom.view(state, 2)).map((table) => table.seats[1].hand.cards)
    const stolen = tally(thiefHands.map((hand) => Object.keys(hand).find((resource) => hand[resource] === 2)))
    expect(Object.keys(stolen).sort()).toEqual(['cloth', 'food', 'metal'])
    for (const times of Object.values(stolen)) expectNear(times, SEEDS / 3)
  })
})
