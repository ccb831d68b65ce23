import { fiefdom, meeples, parseRecord } from 'tabletop-rules'
import { simulate } from 'tabletop-rules/ai'
import { expect, test } from 'vitest'
import { folder } from './run.js'

test("--json is the library's summary, with options read by their kinds and bots by their names", async () => {
  const numbering = [12, 11, 10, 9, 8, 6, 5, 4, 3, 2]
  const options = { regionFree: true, upgrade: 'any', maxRounds: 2, numbering, house: { handLimit: 9 } }
  const bots = ['random', 'passive', 'heuristic', 'mcts:2']
  const flags = `--option regionFree --option upgrade=any --option maxRounds=2 --option numbering=${numbering}`
  const command = `simulate fiefdom --games 2 --workers 1 --json --bots ${bots} --house handLimit=9 ${flags}`
  const out = await folder().built().succeeds(command)
  expect(JSON.parse(out)).toEqual(simulate(fiefdom, { games: 2, seed: 1, bots, options }))
})

test('the table has a row for each bot and seat, and --records has the games in order', async () => {
  const { built, read } = folder({ games: 'old', 'mine.mjs': 'export const first = (view) => view.legalActions[0]' })
  const command = 'simulate meeples --games 3 --seed s --bots mine.mjs#first,random --workers 2 --records games --force'
  const out = await built().succeeds(command)

  const records = []
  const onGame = ({ record }) => records.push(record)
  const first = (view) => view.legalActions[0]
  const { bots, seats } = simulate(meeples, {
    games: 3,
    seed: 's',
    bots: [first, 'random'],
    options: { players: 2 },
    onGame,
  })
  const figures = ({ winRate, meanScore }) => ` +${(100 * winRate).toFixed(1)}% .* ${meanScore.toFixed(1)}$`
  expect(out).toMatch(new RegExp(`^0 first${figures(bots[0])}`, 'm'))
  expect(out).toMatch(new RegExp(`^1${figures(seats[1])}`, 'm'))
  expect(read('games').trimEnd().split('\n').map(parseRecord)).toEqual(records)
})

test('an existing file outlives a run without --force, and a run whose bot does not load', async () => {
  const { fails, built, read } = folder({ kept: 'precious', 'broken.mjs': 'throw new Error("two\\nlines")' })
  await fails('simulate meeples --records kept', '"kept" exists already')
  await built().fails('simulate meeples --games 1 --records kept --force --bots broken.mjs', 'did not load')
  expect(read('kept')).toBe('precious')
})

test('--json and --records escape what a terminal would obey, and still give the seed back', async () => {
  const seed = 'é\u001b\u007f\u009b\u202e\u2028\u{e0041}😀'
  const { succeeds, built, read } = folder()
  const summary = await built().succeeds(`simulate meeples --games 1 --json --records game --seed ${seed}`)
  const story = await succeeds('replay game --json --viewer referee')
  for (const text of [summary, story, read('game')]) expect(text).toMatch(/^[\n -~é😀]+$/u)
  expect(JSON.parse(summary).ranges[0].seed).toBe(seed)
  expect(JSON.parse(story).seed).toBe(`${seed}/0`)
})

test.each([
  ['simulate meeples --games 9999 --workers 1', 'setImmediate(() => oops); return view.legalActions[0]'],
  ['play meeples', 'throw new Error("oops")'],
])('in %s, all that a bot logs is shown before it does: %s', async (command, fault) => {
  const logging = 'for (let n = 1; n <= 500; n++) { console.log("out", n, ".".repeat(300)); console.error("err", n) }'
  const bot = `let said; export default (view) => { if (!said) ${logging}; said = true; ${fault} }`
  const slowReader = { shell: '"$@" | (sleep 1; cat)' }
  const { out, err } = await folder({ 'bot.mjs': bot }).built(slowReader).run(`${command} --bots bot.mjs`)
  expect(out.match(/^out \d+ \.{300}$/gm)).toHaveLength(500)
  expect(err.match(/^err \d+$/gm)).toHaveLength(500)
  expect(err.match(/^tabletop-rules: /gm)).toHaveLength(1)
})
