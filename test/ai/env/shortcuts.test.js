// The environment's shortcuts must show exactly what the public members do, because views are what keep secrets out.
import fc from 'fast-check'
import { createRng, fiefdom, sheriff } from 'tabletop-rules'
import { createEnv } from 'tabletop-rules/ai'
import { arbitraryOptions } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, forAll, pick } from '../../support/games.js'
import { bytesOf, legalIn, randomIds, SHORT, snapshot } from './tools.js'

const SEAT_FIELDS = ['merchant', 'player']

/** An action as a seat counts it under `relative`. In Fiefdom, seat `s` has region `floor(6s / players)`. */
function countedFrom(seat, players, action) {
  const counted = { ...action }
  for (const field of SEAT_FIELDS) if (field in action) counted[field] = (action[field] - seat + players) % players
  const region = Math.floor((6 * seat) / players)
  if ('hex' in action) counted.hex = (action.hex - 10 * region + 60) % 60
  if ('side' in action) counted.side = (action.side - region + 6) % (['curve', 'bend'].includes(action.shape) ? 6 : 3)
  return counted
}

describe.each(EACH_GAME)('%s', (id, game) => {
  const anyOptions = arbitraryOptions(game)

  test('every seat is shown exactly what observe gives for its view', () => {
    forAll(4, anyOptions, fc.nat(), (options, seed) => {
      const env = createEnv(game, { count: 1, seed, options })
      const rng = createRng(seed)
      for (let steps = 0; steps < 200; steps++) {
        const [mover, seat] = [env.currentPlayers[0], steps % env.players]
        const view = env.view(0, mover)
        expect(bytesOf(env.observations)).toBe(bytesOf(game.observe(view)))
        expect(legalIn(env, 0)).toEqual(view.legalActions.map(game.actionId))
        expect(bytesOf(env.observe(0, seat))).toBe(bytesOf(game.observe(env.view(0, seat))))
        env.step(randomIds(env, rng))
      }
    })
  })

  // A copy of a game is not ours, so it goes through views, turned if need be, and the public members.
  test('under any settings a game and a wrapper of it show the same', () => {
    const anySettings = fc.record({
      opponents: fc.constantFrom(undefined, 'random', 'passive'),
      skipForced: fc.boolean(),
      relative: fc.constantFrom(true, true, false),
    })
    forAll(4, anyOptions, anySettings, fc.nat(), (options, settings, seed) => {
      const [env, wrapped] = [game, { ...game }].map((each) =>
        createEnv(each, { count: 1, seed, options, ...settings }),
      )
      const rng = createRng(seed)
      for (let steps = 0; steps < 200; steps++) {
        const ids = randomIds(env, rng)
        expect(snapshot(env.step(ids))).toEqual(snapshot(wrapped.step(ids)))
        expect(bytesOf(env.observe(0, steps % env.players))).toBe(bytesOf(wrapped.observe(0, steps % env.players)))
      }
    })
  })

  test('relative ids count from the mover, and play the same game', () => {
    forAll(4, anyOptions, fc.nat(), (options, seed) => {
      const [env, plain] = [true, false].map((relative) => createEnv(game, { count: 1, seed, options, relative }))
      const rng = createRng(seed)
      for (let steps = 0; steps < 200; steps++) {
        const relativeId = (own) =>
          game.actionId(countedFrom(plain.currentPlayers[0], env.players, game.actionFromId(own)))
        const legal = legalIn(plain, 0)
        expect(legalIn(env, 0)).toEqual(legal.map(relativeId).sort((one, other) => one - other))
        const chosen = pick(legal, rng)
        expect(env.actionId(0, game.actionFromId(chosen))).toBe(relativeId(chosen))
        env.step([relativeId(chosen)])
        plain.step([chosen])
      }
      expect(env.view(0, 'referee')).toEqual(plain.view(0, 'referee'))
    })
  })
})

test('with relative, the same opening looks the same from every seat of Fiefdom', () => {
  const env = createEnv(fiefdom, { count: 1, seed: 1, options: { players: 6 }, relative: true })
  const ownFirstHexes = []
  for (let seat = 0; seat < 6; seat++) {
    const [first] = legalIn(env, 0)
    ownFirstHexes.push(fiefdom.actionFromId(first).hex)
    env.step([first])
  }
  expect(ownFirstHexes).toEqual([0, 0, 0, 0, 0, 0])
  expect(env.view(0, 0).pieces.map(({ hex }) => hex)).toEqual([0, 10, 20, 30, 40, 50])
})

test('with relative, an id that names no seat of this game is refused', () => {
  const env = createEnv(sheriff, { count: 1, seed: 1, options: SHORT.sheriff, relative: true })
  const rng = createRng(1)
  while (env.view(0, 0).phase !== 'approach') env.step(randomIds(env, rng))
  for (const merchant of [0, 3, 4]) {
    expect(errorOf(() => env.step([sheriff.actionId({ type: 'approach', merchant })])).code).toBe('illegal-action')
  }
})

test('actionId refuses what step has no id for', () => {
  const env = createEnv(sheriff, { count: 1, seed: 1 })
  expect(errorOf(() => env.actionId(0, { type: 'draw', card: 'apple' })).message).toContain('only chance')
  expect(errorOf(() => env.actionId(0, { type: 'dance' })).code).toBe('malformed-action')
  expect(errorOf(() => env.actionId(1, { type: 'close' })).message).toContain('index')
})
