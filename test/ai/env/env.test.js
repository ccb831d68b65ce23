import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { createEnv } from 'tabletop-rules/ai'
import { expect, test } from 'vitest'
import { kuhnPoker } from '../../../examples/kuhn-poker.ts'
import { EACH_GAME, errorOf } from '../../support/games.js'
import { ARRAYS, bytesOf, legalIn, partOf, randomIds, SHORT, snapshot } from './tools.js'

test.each(EACH_GAME)('an environment of %s follows the games that apply plays, through their ends', (id, game) => {
  const options = { ...SHORT[id], chance: 'seeded' }
  const count = 2
  const env = createEnv(game, { count, seed: 's', options: SHORT[id] }).reset()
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

      const seat = steps % env.players
      if (result) {
        expect(env.view(index, seat, { final: true })).toEqual(game.view(next, seat))
        expect(bytesOf(env.observe(index, seat, { final: true }))).toBe(bytesOf(game.observe(game.view(next, seat))))
      } else expect(errorOf(() => env.view(index, seat, { final: true })).message).toContain('did not end it')

      const state = (states[index] = result ? deal(index) : next)
      expect(env.view(index, seat)).toEqual(game.view(state, seat))
      expect(bytesOf(env.observe(index, seat))).toBe(bytesOf(game.observe(game.view(state, seat))))
      expect(env.currentPlayers[index]).toBe(game.currentPlayer(state))
      expect(legalIn(env, index)).toEqual(game.legalActionIds(state))
      expect(bytesOf(partOf(env.observations, index, count))).toBe(
        bytesOf(game.observe(game.view(state, env.currentPlayers[index]))),
      )
    }
  }
  expect(Math.min(...played)).toBeGreaterThan(1)
  expect(ARRAYS.every((name, at) => env[name] === arrays[at])).toBe(true)
})

test("an illegal id is refused with its game's index, and no game advances", () => {
  const [env, control] = [0, 1].map(() => createEnv(meeples, { count: 3, seed: 1 }))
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
  expect(snapshot(env.step(Int32Array.of(0, 5, 6)))).toEqual(snapshot(control.step([0, 5, 6])))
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

test('each reset after the first gives a new deal', () => {
  const env = createEnv(sheriff, { count: 1, seed: 's' })
  const dealOf = (played) => sheriff.view(sheriff.initialState(`s/0/${played}`, { chance: 'seeded' }), 'referee')
  for (const played of [0, 1, 2, 3, 4]) expect(env.reset().view(0, 'referee')).toEqual(dealOf(played))
  expect(env.reset('s').reset().view(0, 'referee')).toEqual(dealOf(1))
})

test('a reset keeps the game that the last step began, and forgets the one that it ended', () => {
  const env = createEnv(meeples, { count: 1, seed: 1, options: { maxRounds: 1 } })
  const rng = createRng(1)
  while (!env.truncated[0]) env.step(randomIds(env, rng))
  const begun = env.view(0, 0)
  expect(env.reset().view(0, 0)).toEqual(begun)
  expect(env.truncated[0]).toBe(0)
  expect(errorOf(() => env.observe(0, 0, { final: true })).code).toBe('invalid-argument')
})

test.each([
  { reward: 'rank', expected: [0.5, -1, 0.5] },
  { reward: 'win', expected: [0.5, 0, 0.5] },
  { reward: 'score', expected: [3, -6, 3] },
])('the reward $reward, for scores of 10, 4 and 10', ({ reward, expected }) => {
  const outcome = { scores: [10, 4, 10], ranks: [1, 3, 1], winners: [0, 2], reason: 'bank', truncated: false }
  const game = { ...meeples, result: (state) => (meeples.currentPlayer(state) === 2 ? null : outcome) }
  const env = createEnv(game, { count: 1, seed: 1, options: { players: 3 }, reward })
  expect([...env.rewards]).toEqual([0, 0, 0])
  expect([...env.step([0]).rewards]).toEqual(expected)
})

test('the members that a wrapper replaces are the ones used', () => {
  const game = {
    ...meeples,
    observationSize: 2,
    observe: (view) => Float32Array.of(view.viewer, 0.5),
    actionMask: (state, out) => meeples.actionMask(state, out).fill(0, 0, 1),
    whyIllegal: (state, action) =>
      action.building === 0 ? { code: 'illegal-action', reason: 'shut', message: 'it is shut' } : null,
  }
  const env = createEnv(game, { count: 2, seed: 1 })
  expect(legalIn(env, 1)).toEqual([5, 6, 11])
  expect(errorOf(() => env.step([5, 0])).reason).toBe('shut')
  expect([...env.step([5, 5]).observations]).toEqual([2, 0.5, 2, 0.5])
  expect([...env.observe(1, 3)]).toEqual([3, 0.5])
})

test("a game of one's own plays, with its negative scores as rewards", () => {
  const env = createEnv(kuhnPoker, { count: 8, seed: 1, reward: 'score', relative: true })
  const [pass, bet] = ['pass', 'bet'].map((type) => Array(8).fill(kuhnPoker.actionId({ type })))
  expect(bytesOf(partOf(env.observations, 3, 8))).toBe(bytesOf(kuhnPoker.observe(env.view(3, 0))))
  // Seat 1 folds and loses its stake of one chip, which puts seat 0 two ahead.
  expect([...env.step(bet).step(pass).rewards]).toEqual(Array(8).fill([2, -2]).flat())
})

test('a game with no observation is refused, with what it needs', () => {
  const blind = { ...kuhnPoker, observationSize: 0 }
  expect(errorOf(() => createEnv(blind, { count: 1, seed: 1 })).message).toMatch(/kuhn-poker has none.*defineGame/)
})

test.each([
  [{ count: 0 }, 'count'],
  [{ count: 32_769 }, 'from 1 to 32768'],
  [{ record: 1 }, 'record'],
  [{ seed: undefined }, 'seed'],
  [{ options: { players: 1 } }, 'players'],
  [{ reward: 'toString' }, 'reward'],
  [{ skipForced: 1 }, 'skipForced'],
  [{ relative: 'yes' }, 'relative'],
  [{ opponents: 'clever' }, 'a bot'],
  [{ opponents: [] }, 'a list of 3'],
  [{ opponents: ['random', 'random'] }, 'a list of 3'],
  [{ opponents: 'random', seat: 4 }, 'seat'],
  [{ seat: 0 }, 'seat needs opponents'],
  [{ opponent: 'random' }, '"opponent"'],
])('the settings %j are refused by name', (settings, name) => {
  expect(errorOf(() => createEnv(meeples, { count: 1, seed: 1, ...settings })).message).toContain(name)
})

test('a game or a seat that is not there cannot be shown', () => {
  const { view, observe } = createEnv(meeples, { count: 2, seed: 1 })
  for (const show of [view, observe]) {
    for (const asked of [[2, 0], [0.5, 0], [0, 4], [0], [0, 0, { final: 1 }], [0, 0, { last: true }]])
      expect(errorOf(() => show(...asked)).code).toBe('invalid-argument')
  }
})
