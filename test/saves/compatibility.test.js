// What a release saved must open in every later one. The fixtures are never rewritten.
import { readdirSync, readFileSync } from 'node:fs'
import { games, parseRecord, replay } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'

const FIXTURES = new URL('../fixtures/', import.meta.url)
const files = readdirSync(FIXTURES, { recursive: true })
const read = (file) => readFileSync(new URL(file, FIXTURES), 'utf8')

describe.each(files.filter((file) => file.endsWith('.json')))('%s', (file) => {
  const { record, result, saves } = JSON.parse(read(file))
  const game = games[record.game]

  test('the record replays to its result', () => {
    expect(game.result(replay(game, parseRecord(JSON.stringify(record))))).toEqual(result)
  })

  test.each(Object.keys(saves))('the save in the phase %s loads, and plays on to the same result', (phase) => {
    const { after, state } = saves[phase]
    const loaded = game.parseState(JSON.stringify(state))
    expect(loaded).toEqual(replay(game, record, after))
    expect(game.result(record.actions.slice(after).map(game.parseAction).reduce(game.apply, loaded))).toEqual(result)
  })
})

test.each(files.filter((file) => file.endsWith('action-ids.txt')))('%s still names the same actions', (file) => {
  const game = games[/(\w+)-action-ids/.exec(file)[1]]
  const pinned = read(file).trimEnd().split(/\r?\n/)
  expect(game.actionCount).toBeGreaterThanOrEqual(pinned.length)
  expect(pinned.map((_, id) => game.formatAction(game.actionFromId(id)))).toEqual(pinned)
})

test("there are fixtures of today's format", () => {
  for (const game of Object.values(games)) {
    const wanted = new RegExp(`^v${game.initialState(0).version}.${game.id}-standard`)
    expect(files.some((file) => wanted.test(file))).toBe(true)
  }
})
