import { createRng, fiefdom, meeples } from 'tabletop-rules'
import { createEnv } from 'tabletop-rules/ai'
import { expect, test } from 'vitest'
import { EACH_GAME, errorOf, pick } from '../support/games.js'

const ARRAYS = ['observations', 'masks', 'currentPlayers', 'rewards', 'terminated', 'truncated']
const snapshot = (env) => ARRAYS.map((name) => env[name].join())
const partOf = (array, index, count) =>
  array.subarray((index * array.length) / count, ((index + 1) * array.length) / count)
const legalIn = (env, index) =>
  [...partOf(env.masks, index, env.count).entries()].flatMap(([id, isLegal]) => (isLegal ? [id] : []))
const randomIds = (env, rng) => Array.from({ length: env.count }, (_, index) => pick(legalIn(env, index), rng))

const SHORT = {
  sheriff: { rounds: 1, players: 3 },
  fiefdom: { maxRounds: 4, targetScore: 4 },
  meeples: { maxRounds: 2 },
}

test.each(EACH_GAME)('an environment of %s follows the games that apply plays, through their ends', (id, game) => {
  const options = SHORT[id]
  const count = 2
  const env = createEnv(game, { count, seed: 's', options }).reset()
  const arrays = ARRAYS.map((name) => env[name])
  const played = [0, 0]
  const deal = (index) => game.initialState(`s/${index}/${played[index]++}`, options)
  const states = [deal(0), deal(1)]
  const rng = createRng(1)

  for (let steps = 0; steps < 250; steps++) {
    const ids = randomIds(env, rng)
    expect(env.step(ids)).toBe(env)
    for (const index of [0, 1]) {
      const next = game.apply(states[index], game.actionFromId(ids[index]))
      const result = game.result(next)
      const ranks = result?.ranks ?? Array(env.players).fill(1)
      const lead = (own) => ranks.filter((rank) => rank > own).length - ranks.filter((rank) => rank < own).length
      expect([...partOf(env.rewards, index, count)]).toEqual(
        ranks.map((rank) => Math.fround(lead(rank) / (env.players - 1))),
      )
      expect([env.terminated[index], env.truncated[index]]).toEqual(
        result ? [+!result.truncated, +result.truncated] : [0, 0],
      )

      const state = (states[index] = result ? deal(index) : next)
      expect(env.currentPlayers[index]).toBe(game.currentPlayer(state))
      expect(legalIn(env, index)).toEqual(game.legalActionIds(state))
      expect(partOf(env.observations, index, count).join()).toBe(
        game.observe(game.view(state, env.currentPlayers[index])).join(),
      )
    }
  }
  expect(Math.min(...played)).toBeGreaterThan(1)
  expect(ARRAYS.every((name, at) => env[name] === arrays[at])).toBe(true)
})

test("an illegal id is refused with its game's index, and no game advances", () => {
  const [env, twin] = [0, 1].map(() => createEnv(meeples, { count: 3, seed: 1 }))
  env.masks.fill(1)
  const error = errorOf(() => env.step([0, 0, 1]))
  expect(error).toMatchObject({
    code: 'illegal-action',
    reason: 'not-a-corner',
    message: expect.stringContaining('game 2'),
  })
  for (const id of [-1, 0.5, meeples.actionCount, '0'])
    expect(errorOf(() => env.step([0, id, 0])).message).toContain('game 1')
  for (const ids of [undefined, [0, 0], 'abc']) expect(errorOf(() => env.step(ids)).code).toBe('invalid-argument')
  expect(snapshot(env.step(Int32Array.of(0, 5, 6)))).toEqual(snapshot(twin.step([0, 5, 6])))
})

test('reset goes on to new games, and with a seed starts again', () => {
  const env = createEnv(meeples, { count: 2, seed: 1 })
  const first = snapshot(env)
  expect(snapshot(env.reset())).toEqual(first)
  expect(snapshot(env.step([0, 0]).reset())).not.toEqual(first)
  expect(snapshot(env.reset(1))).toEqual(first)
})

test('manual chance is resolved by its odds, so that a seat is always to move', () => {
  const env = createEnv(fiefdom, { count: 1, seed: 1, options: { chance: 'manual' } })
  const rng = createRng(1)
  for (let steps = 0; steps < 50; steps++) expect(legalIn(env.step(randomIds(env, rng)), 0)).not.toEqual([])
})

test('bad settings are refused by name', () => {
  expect(errorOf(() => createEnv(meeples, { count: 0, seed: 1 })).message).toContain('count')
  expect(errorOf(() => createEnv(meeples, { count: 1 })).code).toBe('invalid-seed')
  expect(errorOf(() => createEnv(meeples, { count: 1, seed: 1, options: { players: 1 } })).code).toBe('invalid-options')
})
