// Each parser either throws a short RulesError, or gives something that works. `npm run fuzz` runs this at length.
import fc from 'fast-check'
import { createRng, games, parseRecord, replay, RulesError } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, forAll, partsOf, pick, seatsOf, throughJson } from '../support/games.js'

const LONGEST_GAME = 100_000
const ODD_VALUES = [null, true, false, -1, 0, 1, 2, 3, 5, 12, 0.5, 1e9, '', 'manual', 'seeded', [], [0], {}]

/** What a parser gives, or `undefined` if it refuses in the proper way. */
function attempt(parse) {
  try {
    return parse()
  } catch (error) {
    if (!(error instanceof RulesError)) throw error
    expect(error.message.length).toBeLessThan(600)
    return undefined
  }
}

/** A copy with one field changed, dropped, doubled, swapped with another, or taken from another moment. */
function mutant(original, donor, rng) {
  const copy = throughJson(original)
  const slots = partsOf(copy).flatMap((part) => Object.keys(part).map((key) => [part, key]))
  // Half of the changes go to the top level, where the phase and the pending steps are.
  const pickSlot = () => (rng() < 0.5 ? [copy, pick(Object.keys(copy), rng)] : pick(slots, rng))
  const [[part, key], [otherPart, otherKey]] = [pickSlot(), pickSlot()]
  const [value, otherValue] = [part[key], otherPart[otherKey]].map(throughJson)
  const changes = [
    () => (part[key] = typeof value === 'number' ? value + pick([-2, -1, 1, 2], rng) : !value),
    () => (part[key] = throughJson(pick(ODD_VALUES, rng))),
    () => (Array.isArray(part) ? part.splice(Number(key), 1) : delete part[key]),
    () => Array.isArray(part) && part.splice(Number(key), 0, value),
    () => ([part[key], otherPart[otherKey]] = [otherValue, value]),
    () => part === copy && (copy[key] = throughJson(donor[key])),
    () => 'phase' in donor && (copy.phase = donor.phase),
  ]
  pick(changes, rng)()
  return copy
}

/** Plays to the end, and looks closely at the first steps, where damage shows soonest. */
function expectPlayable(game, start, rng) {
  let state = start
  for (let played = 0; !game.isTerminal(state); played++) {
    if (played < 12) {
      expect(game.violations(state)).toEqual([])
      const view = game.view(state, pick(seatsOf(state), rng))
      expect(game.violations(game.sampleState(view, 0))).toEqual([])
    }
    if (played > LONGEST_GAME) expect.fail('the game does not end')
    state = game.apply(state, pick(game.legalActions(state), rng))
  }
  expect(game.violations(state)).toEqual([])
  expect(game.result(state).scores.every(Number.isInteger)).toBe(true)
}

describe.each(EACH_GAME)('%s', (id, game) => {
  const shortGame = anyGame(game, id === 'sheriff' ? { rounds: 4 } : { maxRounds: 12 })

  test('whatever parseState makes of a changed save can be played to its end', () => {
    let accepted = 0
    forAll(20, shortGame, shortGame, fc.nat(), ({ state }, donor, luck) => {
      const rng = createRng(luck)
      for (let tries = 0; tries < 60; tries++) {
        const changed = mutant(state, donor.state, rng)
        if (JSON.stringify(changed) === JSON.stringify(state)) continue
        const loaded = attempt(() => game.parseState(JSON.stringify(changed)))
        if (!loaded) continue
        accepted++
        try {
          expectPlayable(game, loaded, rng)
        } catch (cause) {
          const differing = Object.keys(changed).filter(
            (key) => JSON.stringify(changed[key]) !== JSON.stringify(state[key]),
          )
          throw new Error(`after a change to ${differing.join(' and ')}: ${JSON.stringify(changed)}`, { cause })
        }
      }
    })
    expect(accepted).toBeGreaterThan(0)
  })

  test('a changed record is refused, or replays to a sound state', () => {
    forAll(10, shortGame, shortGame, fc.nat(), ({ record }, donor, luck) => {
      const rng = createRng(luck)
      for (let tries = 0; tries < 20; tries++) {
        const read = attempt(() => parseRecord(JSON.stringify(mutant(record, donor.record, rng))))
        const state = read && attempt(() => replay(games[read.game], read))
        if (state) expect(game.violations(state)).toEqual([])
      }
    })
  })

  test('parseAction reads only text that is the notation but for letter case and spaces', () => {
    const notation = fc.nat(game.actionCount - 1).map((at) => game.formatAction(game.actionFromId(at)))
    const edited = fc
      .tuple(
        notation,
        fc.nat(20),
        fc.nat(2),
        fc.oneof(fc.constantFrom('', ' ', '\t', '0', '1', '-', '.0', 'E'), fc.string()),
      )
      .map(([text, at, cut, more]) => text.slice(0, at) + more + text.slice(at + cut))
    forAll(
      1000,
      fc.oneof(
        edited,
        edited.map((text) => text.toUpperCase()),
        fc.anything(),
      ),
      (text) => {
        const action = attempt(() => game.parseAction(text))
        if (action) expect(game.formatAction(action)).toBe(text.trim().toLowerCase().split(/\s+/).join(' '))
      },
    )
  })

  test('no arbitrary value is a state or a record', () => {
    const anything = fc.anything({
      withBigInt: true,
      withMap: true,
      withTypedArray: true,
      withSparseArray: true,
      withNullPrototype: true,
    })
    forAll(300, fc.oneof(anything, fc.json()), (value) => {
      expect([attempt(() => game.parseState(value)), attempt(() => parseRecord(value))]).toEqual([undefined, undefined])
    })
  })
})
