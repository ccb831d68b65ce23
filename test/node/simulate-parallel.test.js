import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { meeples, replay, RulesError } from 'tabletop-rules'
import { simulate } from 'tabletop-rules/ai'
import { simulateParallel } from 'tabletop-rules/node'
import { expect, onTestFinished, test } from 'vitest'
import { lowestWins } from './games.js'
import last, { unlucky } from './bots.js'

const module = new URL('./bots.js', import.meta.url)
const run = (settings, game = meeples) => simulateParallel(game, { games: 50, seed: 1, workers: 1, ...settings })
const failureOf = (settings, game) =>
  run(settings, game).then(
    () => expect.fail('the run went through'),
    (error) => error,
  )

test.each([1, 3])('%i workers give the summary of simulate, and its games in order', async (workers) => {
  const settings = {
    games: 41,
    firstGame: 7,
    seed: 'run',
    options: { players: 3, bosses: true, house: { gold: 20, barPrices: [1, 2, 3, 4, 5, 6] } },
  }
  const [alone, shared, progress] = [[], [], []]
  const expected = simulate(meeples, {
    ...settings,
    bots: [last, 'heuristic', 'passive'],
    onGame: (each) => alone.push(each),
  })
  const summary = await simulateParallel(meeples, {
    ...settings,
    workers,
    bots: [{ module }, 'heuristic', 'passive'],
    onGame: (each) => shared.push(each),
    onProgress: (...told) => progress.push(told),
  })
  expect(JSON.stringify(summary)).toBe(JSON.stringify(expected))
  expect(shared).toEqual(alone)
  expect(progress.at(-1)).toEqual([41, 41])
})

test('a module may be a path, and there may be more workers than games', async () => {
  const summary = await run({ games: 1, workers: 4, bots: { module: 'test/node/bots.js' } })
  expect(summary).toEqual(simulate(meeples, { games: 1, seed: 1, bots: last }))
})

test("a bot's illegal action comes back as a RulesError with the record so far", async () => {
  const error = await failureOf({ bots: [{ module, export: 'cheat' }, 'random', 'random', 'random'] })
  expect(error).toBeInstanceOf(RulesError)
  expect(error).toMatchObject({ reason: 'not-a-corner', message: expect.stringMatching(/"cheat".* of game 0/) })
  expect(meeples.currentPlayer(replay(meeples, error.record))).toBe(0)
})

test.each([
  ['exit', /exited with code 0/],
  ['crash', /a stray timer/],
])('a worker that dies by %s gives an error', async (name, cause) => {
  const error = await failureOf({ games: 5000, bots: { module, export: name } })
  expect(error).toMatchObject({ reason: 'worker-died', message: expect.stringMatching(cause) })
})

test('the games before a failure are all told, as simulate tells them', async () => {
  const [alone, shared] = [[], []]
  expect(() =>
    simulate(meeples, { games: 5000, seed: 1, bots: unlucky, onGame: ({ index }) => alone.push(index) }),
  ).toThrow('bad luck')
  await failureOf({
    games: 5000,
    workers: 2,
    bots: { module, export: 'unlucky' },
    onGame: ({ index }) => shared.push(index),
  })
  expect(alone.length).toBeGreaterThan(2)
  expect(shared).toEqual(alone)
})

test("a bot's own messages do no harm, and a module that never loads is an error", async () => {
  expect((await run({ games: 2, bots: { module, export: 'chatter' } })).games).toBe(2)
  expect((await failureOf({ bots: { module: 'test/node/never-loads.js' } })).reason).toBe('worker-died')
})

test('a signal stops a run, even one whose bot never answers', async () => {
  const reason = new Error('enough')
  expect(await failureOf({ signal: AbortSignal.abort(reason) })).toBe(reason)
  const controller = new AbortController()
  expect(await failureOf({ games: 1e9, signal: controller.signal, onProgress: () => controller.abort(reason) })).toBe(
    reason,
  )
  expect((await failureOf({ bots: { module, export: 'stall' }, signal: AbortSignal.timeout(300) })).name).toBe(
    'TimeoutError',
  )
})

test.each([
  [{ workers: 0 }, /workers/],
  [{ signal: true }, /signal/],
  [{ bots: last }, /module/],
  [{ bots: 'genius' }, /"genius"/],
  [{ bots: { module: 'no-such-file.js' } }, /"no-such-file.js" did not load/],
  [{ bots: { module, export: 'nobody' } }, /"nobody"/],
])('%o is refused', async (settings, cause) => {
  expect(await failureOf(settings)).toMatchObject({ code: 'invalid-argument', message: expect.stringMatching(cause) })
})

test('a wrapper is refused, since a worker would play the game without it', async () => {
  expect((await failureOf({}, { ...meeples })).message).toMatch(/a game for workers.*\{ module \}/)
})

test("a game or a wrapper of one's own is given as a module", async () => {
  const settings = { games: 20, seed: 1, bots: ['random', { module }], options: { players: 2 } }
  const summary = await run(settings, { module: 'test/node/games.js', export: 'lowestWins' })
  expect(summary).toEqual(simulate(lowestWins, { ...settings, bots: ['random', last] }))
  expect(summary.bots).not.toEqual(simulate(meeples, { ...settings, bots: ['random', last] }).bots)
})

test.each([
  [{ module: 'no-such-game.js' }, /game module "no-such-game.js" did not load/],
  [{ module }, /export "default" of "bots.js" must be a game/],
])('the game %o is refused', async (game, cause) => {
  expect((await failureOf({}, game)).message).toMatch(cause)
})

test('the run waits for an async onGame, and stops if that rejects', async () => {
  expect(await failureOf({ onGame: () => Promise.reject('disk full') })).toBe('disk full')
})

test("a run ends though nobody reads its bots' logs any more", async () => {
  const program = `import { meeples } from 'tabletop-rules'; import { simulateParallel } from 'tabletop-rules/node'
    process.stdout.on('error', () => {})
    await simulateParallel(meeples, { games: 50, seed: 1, workers: 1, bots: { module: '${module}', export: 'talk' } })`
  const child = spawn(process.execPath, ['--input-type=module', '--eval', program])
  onTestFinished(() => void child.kill())
  child.stdout.destroy()
  expect(await once(child, 'exit')).toEqual([0, null])
})
