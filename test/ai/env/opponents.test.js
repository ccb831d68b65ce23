import { createRng, meeples, sheriff } from 'tabletop-rules'
import { createEnv, heuristicBot, randomBot } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, seatsOf, tally } from '../../support/games.js'
import { hasEnded, legalIn, randomIds, SHORT, snapshot } from './tools.js'

/** One game by `apply`, which stops where `choose` gives no action. */
function playByApply(game, seed, options, choose) {
  let state = game.initialState(seed, { ...options, chance: 'seeded' })
  const rngs = seatsOf(state).map((seat) => createRng(`${seed}/${seat}`))
  function playOn(action) {
    for (let next = action ?? pending(); next; next = pending()) state = game.apply(state, next)
    return state
  }
  function pending() {
    const seat = game.currentPlayer(state)
    return seat === null ? undefined : choose(game.view(state, seat), rngs[seat])
  }
  return playOn
}

describe.each(EACH_GAME)('%s', (id, game) => {
  const options = SHORT[id]
  const { players } = game.initialState(0, options).options
  const names = ['heuristic', 'random', 'heuristic'].slice(0, players - 1)
  const bots = names.map((name) => (name === 'random' ? randomBot : heuristicBot)(game))

  test.each([
    { opponents: names },
    { opponents: bots, seat: 1 },
    { opponents: names, skipForced: true },
    { skipForced: true },
  ])('under %j the learner is asked what is left to it, and nothing else', (settings) => {
    const place = 1
    const env = createEnv(game, { count: 2, seed: 's', options, ...settings })
    const rng = createRng(1)
    const firstSeat = env.currentPlayers[place]
    for (let played = 0; played <= players; played++) {
      const learner = settings.seat ?? (firstSeat + played) % players
      const playOn = playByApply(game, `s/${place}/${played}`, options, (view, own) => {
        const clockwise = (view.viewer - learner + players) % players
        if (settings.opponents && clockwise > 0) return bots[clockwise - 1](view, own)
        return settings.skipForced && view.legalActions.length === 1 ? view.legalActions[0] : undefined
      })
      let state = playOn()
      do {
        expect(env.currentPlayers[place]).toBe(game.currentPlayer(state))
        expect(legalIn(env, place)).toEqual(game.legalActionIds(state))
        const ids = randomIds(env, rng)
        env.step(ids)
        state = playOn(game.actionFromId(ids[place]))
        expect(hasEnded(env, place)).toBe(game.isTerminal(state))
      } while (!game.isTerminal(state))
      expect(env.view(place, 'referee', { final: true })).toEqual(game.view(state, 'referee'))
    }
  })
})

test.each([
  { fault: () => JSON.parse('{'), reason: 'bot-threw' },
  { fault: () => ({ type: 'inspect', hard: true }), reason: 'malformed-action' },
])('an opponent that fails ($reason) is named, and no game advances', ({ fault, reason }) => {
  let isBroken = false
  const sound = randomBot(sheriff)
  const shaky = (view, rng) => (isBroken && view.viewer === 1 ? fault() : sound(view, rng))
  const [env, control] = [shaky, sound].map((opponents) => createEnv(sheriff, { count: 3, seed: 1, opponents }))
  const rng = createRng(1)
  const errors = []
  for (let steps = 0; steps < 60; steps++) {
    const ids = randomIds(env, rng)
    isBroken = true
    try {
      env.step(ids)
    } catch (error) {
      errors.push(error)
      expect(snapshot(env)).toEqual(snapshot(control))
      isBroken = false
      env.step(ids)
    }
    expect(snapshot(env)).toEqual(snapshot(control.step(ids)))
  }
  expect(errors[0]).toMatchObject({ reason, message: expect.stringMatching(/"shaky"\), in seat 1 of game \d/) })
})

describe("the learner's seat is balanced", () => {
  const env = createEnv(meeples, { count: 1, seed: 0, opponents: 'random' })
  const seatsUnder = (seedOf, length) =>
    tally(Array.from({ length }, (_, at) => env.reset(seedOf(at)).currentPlayers[0]))
  const evenly = (each) => ({ 0: each, 1: each, 2: each, 3: each })

  test('exactly, over the seeds 0, 1, 2 and so on', () => {
    expect(seatsUnder((at) => at, 40)).toEqual(evenly(10))
  })

  test('exactly, over the games of one seed and over the indices of one environment', () => {
    expect(seatsUnder(() => undefined, 40)).toEqual(evenly(10))
    expect(tally(createEnv(meeples, { count: 40, seed: 'x', opponents: 'random' }).currentPlayers)).toEqual(evenly(10))
  })

  test.each([
    ['multiples of the number of players', (at) => 4 * at],
    ['multiples of 1,000', (at) => 1000 * at],
    ['negative numbers', (at) => -at],
    ['words', (at) => `evaluation ${at}`],
  ])('within chance, over seeds that are %s', (_, seedOf) => {
    // A fair count is 200, with a standard deviation of 12.
    const counts = seatsUnder(seedOf, 800)
    for (const seat of [0, 1, 2, 3]) expect(Math.abs(counts[seat] - 200)).toBeLessThan(40)
  })
})

test('a game in which the learner has no choice asks it once, and is not skipped', () => {
  const actionMask = (state, out) => meeples.actionMask(state, out).fill(0, meeples.legalActionIds(state)[0] + 1)
  const env = createEnv({ ...meeples, actionMask }, { count: 1, seed: 1, options: SHORT.meeples, skipForced: true })
  for (let games = 0; games < 3; games++) {
    expect(legalIn(env, 0)).toEqual([0])
    expect(hasEnded(env.step([0]), 0)).toBe(true)
  }
})

test('a learner whose turn never comes is told so', () => {
  const outcome = { scores: [1, 0], ranks: [1, 2], winners: [0], reason: 'bank', truncated: false }
  const game = { ...meeples, result: (state) => (meeples.currentPlayer(state) === 0 ? outcome : null) }
  const settings = { count: 1, seed: 1, options: { players: 2 }, opponents: 'random', seat: 0 }
  expect(errorOf(() => createEnv(game, settings)).message).toContain('before the learner had a move')
})

test('an opponent that gives a promise is told so', () => {
  const opponents = async (view) => view.legalActions[0]
  expect(() => createEnv(sheriff, { count: 1, seed: 1, seat: 0, opponents })).toThrow(/gave a promise.*use tournament/)
})
