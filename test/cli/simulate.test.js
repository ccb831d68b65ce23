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
