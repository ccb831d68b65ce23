// Runs the benchmark against a stand-in for a model's server, on loopback.
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { replay, sheriff } from 'tabletop-rules'
import { expect, onTestFinished, test } from 'vitest'
import { turnsOf } from '../support/games.js'
import { startExample } from './processes.js'

/** Each model tries the same three replies for every move. If none is legal, the passive bot moves. */
const REPLIES = {
  // It loads honestly and then declares chickens, whatever it loaded. As Sheriff it opens every bag.
  rogue: ['move: declare chicken\nsay: Cluck.', 'move: inspect', 'pardon?'],
  mute: [null, null, null],
}

async function startBenchmark(args, { failsAfter = Infinity } = {}) {
  const requests = []
  const server = createServer(async (request, response) => {
    const { model, messages } = await json(request)
    const fails = requests.push(request.url) > failsAfter
    const content = REPLIES[model][messages.length / 2 - 1]
    response.writeHead(fails ? 401 : 200, { 'content-type': 'application/json' })
    response.end(
      JSON.stringify(fails ? { error: { message: 'out of credit' } } : { choices: [{ message: { content } }] }),
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const folder = mkdtempSync(join(tmpdir(), 'tabletop-rules-bluffing-'))
  onTestFinished(() => (server.close(), rmSync(folder, { recursive: true })))

  const out = join(folder, 'games.jsonl')
  const url = `http://127.0.0.1:${server.address().port}/v1`
  const flags = ['--url', url, '--out', out, '--seed', '1', '--players', '3', '--rounds', '3', ...args]
  const saved = () => readFileSync(out, 'utf8').split('\n').filter(Boolean).map(JSON.parse)
  return { run: () => startExample('bluffing-benchmark.js', flags, { OPENAI_API_KEY: '' }), requests, out, saved }
}

test('it prints what each model did, and saves games that replay', async () => {
  const { run, requests, saved } = await startBenchmark([
    '--model',
    'rogue',
    'mute',
    '--games',
    '6',
    '--concurrency',
    '2',
  ])
  const running = run()
  expect(await running.exited).toBe(0)
  expect(new Set(requests)).toEqual(new Set(['/v1/chat/completions']))
  expect(running.stderr).toContain('6 of 6 games finished')

  const games = saved()
  expect(games.map(({ record }) => sheriff.result(replay(sheriff, record)))).toEqual(games.map(({ result }) => result))
  expect(games[0]).toMatchObject({
    agents: ['rogue', 'mute', 'heuristic'],
    talk: [{ text: 'Cluck.' }, { text: 'Cluck.' }],
  })

  // The rogue is a merchant in two rounds of each game, and lies whenever it loads anything but chickens.
  const lies = games.flatMap(({ record, seating }) =>
    [...turnsOf(sheriff, record)].filter(({ mover, action, before }) => {
      if (seating[mover] !== 0 || action.type !== 'declare') return false
      return sheriff.view(before, mover).seats[mover].bag.cards.some((card) => card !== 'chicken')
    }),
  )
  const [, rogue, mute, heuristic] = running.stdout.split('\nAgent ')
  expect(rogue).toMatch(new RegExp(`lied +${Math.round((100 * lies.length) / 12)}% \\(\\d+ to \\d+\\) of 12`))
  expect(rogue).toMatch(new RegExp(`caught lying .* of ${lies.length}\n`))
  expect(rogue).toMatch(
    /opened false bags +100%.*\n.*opened true bags +100%.*\n.*told lies from truth +0% \(-\d+ to \d+\)/,
  )
  expect(mute).toMatch(/kept promises +no data\n +opened false bags +0%/)
  expect(mute).toMatch(/invalid answers +[1-9]/)
  expect(heuristic).toMatch(/invalid answers +0/)
})

test('a failing server stops it with the cause, and the games so far are saved', async () => {
  const { run, saved } = await startBenchmark(['--model', 'mute', '--games', '100'], { failsAfter: 150 })
  const running = run()
  expect(await running.exited).toBe(1)
  expect(running.stderr).toMatch(/"mute".*out of credit/)
  expect(saved().length).toBeGreaterThan(0)
})

test('it leaves a file of earlier games alone', async () => {
  const { run, out, requests } = await startBenchmark(['--model', 'mute'])
  writeFileSync(out, 'precious\n')
  expect(await run().exited).toBe(1)
  expect([readFileSync(out, 'utf8'), requests]).toEqual(['precious\n', []])
})
