import { fiefdom, meeples, parseRecord } from 'tabletop-rules'
import { simulate } from 'tabletop-rules/ai'
import { expect, test } from 'vitest'
import { folder } from './run.js'

test("--json is the library's summary, with options read by their kinds", async () => {
  const numbering = [12, 11, 10, 9, 8, 6, 5, 4, 3, 2]
  const options = { players: 2, regionFree: true, upgrade: 'any', maxRounds: 3, numbering }
  const flags = Object.entries(options).map(([name, value]) => `--option ${name}=${value}`)
  const out = await folder().succeeds(`simulate fiefdom --games 3 --workers 1 --json ${flags.join(' ')}`)
  expect(JSON.parse(out)).toEqual(simulate(fiefdom, { games: 3, seed: 1, options }))
})

test('the table has a row for each bot and seat, and --records has the games in order', async () => {
  const { succeeds, read } = folder({ 'games.jsonl': 'old' })
  const command =
    'simulate meeples --games 5 --seed s --bots heuristic,random --workers 2 --records games.jsonl --force'
  const out = await succeeds(command)

  const records = []
  const onGame = ({ record }) => records.push(record)
  const settings = { games: 5, seed: 's', bots: ['heuristic', 'random'], options: { players: 2 }, onGame }
  const { bots, seats } = simulate(meeples, settings)
  const figures = ({ winRate, meanScore }) => ` +${(100 * winRate).toFixed(1)}% .* ${meanScore.toFixed(1)}$`
  expect(out).toMatch(new RegExp(`^0 heuristic${figures(bots[0])}`, 'm'))
  expect(out).toMatch(new RegExp(`^1${figures(seats[1])}`, 'm'))
  expect(read('games.jsonl').trimEnd().split('\n').map(parseRecord)).toEqual(records)
})

test('the bots of the library go by their names', async () => {
  const out = await folder().succeeds('simulate meeples --games 1 --json --bots random,passive,heuristic,mcts:2')
  expect(JSON.parse(out).bots.map(({ name }) => name)).toEqual(['random', 'passive', 'heuristic', 'mcts:2'])
})

test("a bot may be an export of the user's module", async () => {
  const { succeeds } = folder({ 'mine.mjs': 'export const first = (view) => view.legalActions[0]' })
  const out = await succeeds('simulate meeples --games 1 --bots mine.mjs#first,random')
  expect(out).toMatch(/^0 first /m)
})

test('an existing file outlives a run without --force, and a run whose bot does not load', async () => {
  const { fails, read } = folder({ kept: 'precious', 'broken.mjs': 'throw new Error("two\\nlines")' })
  await Promise.all([
    fails('simulate meeples --records kept', '"kept" exists already'),
    fails('simulate meeples --games 1 --records kept --force --bots broken.mjs', 'did not load'),
  ])
  expect(read('kept')).toBe('precious')
})

test('--json and --records spell out what a terminal would obey, and still give the seed back', async () => {
  const seed = 'é\u001b\u007f\u009b\u202e\u2028\u{e0041}😀'
  const { succeeds, read } = folder()
  const summary = await succeeds(`simulate meeples --games 1 --json --records game --seed ${seed}`)
  const story = await succeeds('replay game --json --viewer referee')
  for (const text of [summary, story, read('game')]) expect(text).toMatch(/^[\n -~é😀]+$/u)
  expect(JSON.parse(summary).ranges[0].seed).toBe(seed)
  expect(JSON.parse(story).seed).toBe(`${seed}/0`)
})

test.each([
  ['simulate meeples --games 1', 'throw new Error("oops")'],
  ['simulate meeples --games 1', 'return null'],
  ['simulate meeples --games 1', 'process.exit(3)'],
  ['simulate meeples --games 9999 --workers 1', 'setImmediate(() => oops); return view.legalActions[0]'],
  ['play meeples', 'throw new Error("oops")'],
])('in %s, all that a bot logs is shown before it does: %s', async (command, fault) => {
  const logging = 'for (let n = 1; n <= 2000; n++) { console.log("out", n, ".".repeat(300)); console.error("err", n) }'
  const bot = `let said; export default (view) => { if (!said) ${logging}; said = true; ${fault} }`
  const slowReader = { shell: '"$@" | (sleep 1; cat)' }
  const { out, err } = await folder({ 'bot.mjs': bot }).under(slowReader).run(`${command} --bots bot.mjs`)
  expect(out.match(/^out \d+ \.{300}$/gm)).toHaveLength(2000)
  expect(err.match(/^err \d+$/gm)).toHaveLength(2000)
  expect(err.match(/^tabletop-rules: /gm)).toHaveLength(1)
})

test('a machine with more processors than the limit on workers needs no flag', async () => {
  const many = `import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module'
    os.availableParallelism = () => 384; syncBuiltinESMExports()`
  const { succeeds } = folder({ 'many.mjs': many }).under({ node: ['--import', './many.mjs'] })
  expect(JSON.parse(await succeeds('simulate meeples --games 2 --json')).games).toBe(2)
})
