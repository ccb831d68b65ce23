import { truncateSync } from 'node:fs'
import { replay, sheriff } from 'tabletop-rules'
import { simulate } from 'tabletop-rules/ai'
import { renderSvg, renderText } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { folder } from './run.js'

const records = []
const onGame = ({ record }) => records.push(record)
simulate(sheriff, { games: 2, seed: 'hidden', options: { players: 3, rounds: 1 }, onGame })
const [first, second] = records
const viewOf = (record, viewer, upTo) => sheriff.view(replay(sheriff, record, upTo), viewer)

test('a seat is told its own story up to an action, and only the referee the seed', async () => {
  const { succeeds, read } = folder({ game: JSON.stringify(first, null, 2) })
  const seat = await succeeds('replay game --viewer 1 --up-to 3 --svg picture')
  const referee = await succeeds('replay game --viewer referee')
  expect(seat).toMatch(/^3 {2}Seat/m)
  expect(seat).not.toMatch(/^4 {2}|hidden|Seat 0 drew (?!a card)/m)
  expect(seat).toContain(renderText(viewOf(first, 1, 3)))
  expect(read('picture')).toBe(`${renderSvg(viewOf(first, 1, 3))}\n`)
  expect(referee).toContain('seed "hidden/0"')
  expect(referee).not.toContain('drew a card')
})

test('the story does not tell how many cards are in a bag that is not yet declared', async () => {
  const loaded = first.actions.findIndex((action) => action.startsWith('load'))
  const closed = first.actions.indexOf('close')
  expect(closed - loaded).toBeGreaterThan(1)
  const closingAt = (end) => JSON.stringify({ ...first, actions: [...first.actions.slice(0, end), 'close'] })
  const { succeeds } = folder({ one: closingAt(loaded + 1), more: closingAt(closed) })
  expect(await succeeds('replay one --viewer 0')).toBe(await succeeds('replay more --viewer 0'))
})

test('--line picks one of several records, and --json gives the events and the view', async () => {
  const padding = ' '.repeat(100_000)
  const { succeeds, fails } = folder({ games: records.map((one) => `${padding}${JSON.stringify(one)}\r\n`).join('') })
  const out = await succeeds('replay games --line 2 --up-to 0 --json')
  await fails('replay games', 'pick one with --line N')
  await folder({ torn: '{}\n{' }).fails('replay torn --line 2', 'line 2 of "torn": the record is not JSON')
  await fails('replay games --line 3', 'it has 2 lines')
  const events = sheriff.viewEvents(sheriff.initialEvents(second.seed, second.options), 'spectator')
  expect(JSON.parse(out)).toEqual({ events, view: viewOf(second, 'spectator', 0) })
})

test('a bad file or flag gets one line, and no picture is written', async () => {
  const illegal = JSON.stringify({ ...first, actions: ['wave'] })
  const { fails, path, list, read } = folder({ game: JSON.stringify(first), huge: '', illegal, kept: 'precious' })
  truncateSync(path('huge'), 64_000_001)
  await fails('replay missing', 'cannot read "missing": no such file or directory')
  await fails('replay huge', 'over the limit of 64 MB')
  await fails('replay .', 'it is a folder')
  await fails('replay illegal --svg picture', 'action 1, "wave"')
  await fails('replay game --viewer 3 --svg picture', 'a seat from 0 to 2')
  await fails('replay game --svg kept', '"kept" exists already')
  expect(list()).toEqual(['game', 'huge', 'illegal', 'kept'])
  expect(read('kept')).toBe('precious')
})
