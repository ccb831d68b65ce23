import { readFileSync } from 'node:fs'
import { createRecord, games, meeples, parseRecord, replay, sheriff } from 'tabletop-rules'
import { beforeEach, expect, test, vi } from 'vitest'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { ALWAYS_FIRST, folder } from './run.js'

beforeEach(fixRandomSeeds)

const SHORT_SHERIFF = 'play sheriff --players 3 --seat 1 --option rounds=1'
const saveWith = (meta) => JSON.stringify(createRecord(meeples, 'hidden', { players: 2 }, ['claim 0'], { meta }))

test('a save keeps the seat and the bots, so resuming with no flags plays nothing for the person', async () => {
  const { succeeds, read } = folder()
  await succeeds('play sheriff --seat 1 --bots random,passive --save game', '1\nquit\n')
  const saved = read('game')
  expect(parseRecord(saved)).toMatchObject({ meta: { seat: 1, bots: ['random', 'passive'] }, actions: { length: 1 } })
  const out = await succeeds('play sheriff --save game')
  expect(out).toContain('You are Seat 1, against random in seat 0 and passive in seat 2.')
  expect(read('game')).toBe(saved)
})

test.each(['seeded', 'secure', 'manual'])(
  'a game with %s chance resumes, and ends as it would have',
  async (chance) => {
    const { succeeds, read } = folder()
    const game = `${SHORT_SHERIFF} --bots random --seed 5 --option chance=${chance}`
    await succeeds(`${game} --save unbroken`, ALWAYS_FIRST)
    await succeeds(`${game} --save broken`, '1\n'.repeat(6))
    expect(await succeeds('play sheriff --save broken --force', ALWAYS_FIRST)).toContain('Resuming the saved game.')
    expect(read('broken')).toBe(read('unbroken'))
  },
)

test('a program that is killed has saved every move that it showed', async () => {
  const { built, read } = folder()
  const { child, heard, ended } = built().start('play meeples --players 2 --seat 1 --save game')
  child.stdin.write('claim 5\n')
  await vi.waitFor(() => expect(heard.out).toContain('Seat 1 claimed building 5'), { timeout: 60_000 })
  child.kill('SIGKILL')
  await ended
  expect(parseRecord(read('game')).actions[0]).toBe('claim 5')
})

test('a move that another program saved is not written over', async () => {
  const { built, succeeds, read } = folder({ game: saveWith({ seat: 0 }) })
  const { child, heard, ended } = built().start('play meeples --save game')
  await vi.waitFor(() => expect(heard.out).toContain('Your move'), { timeout: 60_000 })
  await succeeds('play meeples --save game', 'claim 5')
  const theirs = read('game')
  child.stdin.end('claim 6')
  expect(await ended).toMatchObject({ code: 1, err: expect.stringContaining('another program has changed "game"') })
  expect(read('game')).toBe(theirs)
})

test.each([
  ['meeples-0.1.0', 1],
  ['fiefdom-0.2.0', 1],
  ['sheriff-0.2.0', 2],
])('the save %s asks for its seat, and then plays on under its own rules', async (name, seat) => {
  const text = readFileSync(new URL(`saves/${name}.json`, import.meta.url), 'utf8')
  const old = JSON.parse(text)
  const { succeeds, fails, read } = folder({ game: text })
  for (const force of ['', ' --force']) await fails(`play ${old.game} --save game${force}`, 'give --seat N')
  expect(read('game')).toBe(text)

  await succeeds(`play ${old.game} --save game --seat ${seat}`, ALWAYS_FIRST)
  const record = parseRecord(read('game'))
  expect(record).toMatchObject({ rulesVersion: 1, seed: old.seed, options: old.options, meta: { seat } })
  expect(record.actions.slice(0, old.actions.length)).toEqual(old.actions)
  expect(replay(games[old.game], record)).toSatisfy(games[old.game].isTerminal)
})

test('a finished game shows its end without a seat, and only --force replaces it', async () => {
  const { succeeds, read } = folder()
  await succeeds(`${SHORT_SHERIFF} --save game`, ALWAYS_FIRST)
  const finished = JSON.stringify({ ...parseRecord(read('game')), meta: undefined })
  const other = folder({ game: finished })
  expect(await other.succeeds('play sheriff --save game')).toContain('The game is over')
  expect(other.read('game')).toBe(finished)
  await other.succeeds('play sheriff --seat 1 --save game --force')
  expect(parseRecord(other.read('game')).actions).toEqual([])
})

test.each([
  [{ seat: 1 }, '--seat 0', 'you are seat 1 in the save, not seat 0'],
  [{ seat: 1 }, '--seat 0 --force', 'you are seat 1 in the save, not seat 0'],
  [{ seat: 2 }, '--force', 'meta.seat must be a whole number from 0 to 1, not 2'],
  [{ seat: 0, bots: 'random' }, '--force', 'meta.bots must be a list'],
])('a save with %j is left alone by %s', async (meta, flags, cause) => {
  const { fails, read } = folder({ game: saveWith(meta) })
  await fails(`play meeples --save game ${flags}`, cause)
  expect(read('game')).toBe(saveWith(meta))
})

test('a module that a save names is run only if --bots names it too', async () => {
  const game = saveWith({ seat: 1, bots: ['mine.mjs#first'], club: 'Tuesdays' })
  const { fails, succeeds, read } = folder({ game, 'mine.mjs': 'export const first = (view) => view.legalActions[0]' })
  await fails('play meeples --save game', '"mine.mjs#first"; a module is run only if you name it')
  expect(read('game')).toBe(game)
  await succeeds('play meeples --save game --bots mine.mjs#first')
  expect(parseRecord(read('game'))).toMatchObject({ meta: JSON.parse(game).meta })
  expect(parseRecord(read('game')).actions.slice(0, 2)).toEqual(['claim 0', 'claim 5'])
})

test('a file that is not this game is refused and left alone, unless forced', async () => {
  const game = saveWith({ seat: 0 })
  const { fails, succeeds, read } = folder({ game, notes: 'precious' })
  expect(await fails('play meeples --save game --seed 1', 'it has another seed')).not.toContain('hidden')
  await fails('play meeples --save game --players 3', 'it has players=2, not 3')
  await fails('play sheriff --save game', 'it is a game of meeples')
  await fails('play meeples --save notes', 'cannot resume "notes"')
  expect([read('game'), read('notes')]).toEqual([game, 'precious'])
  await succeeds('play meeples --save notes --force')
  expect(parseRecord(read('notes')).game).toBe('meeples')
})

test('a game resumes under its house rules, and under no others', async () => {
  const { succeeds, fails } = folder()
  const game = 'play sheriff --save game'
  await succeeds(`${game} --house startingGold=60 --house copies.silk=20`)
  const bare = await succeeds(game)
  expect(bare).toContain('Seat 1: 60 gold')
  expect(await succeeds(`${game} --house copies.silk=20 --house startingGold=60`)).toBe(bare)
  await fails(`${game} --house copies.silk=21`, 'it has house.copies.silk=20, not 21')
  await fails(`${game} --house bagSize=2`, 'it was begun without house.bagSize')
})

test('a record with a start is played on from there, and told from there', async () => {
  const start = sheriff.arrange(sheriff.initialState(1), (table) => void (table.seats[1].gold = 3))
  const { succeeds, read } = folder({ puzzle: JSON.stringify(createRecord(sheriff, 1, {}, [], { start })) })
  expect(await succeeds('play sheriff --save puzzle --seat 1', '1\n')).toContain('Seat 1: 3 gold')
  expect(parseRecord(read('puzzle'))).toMatchObject({ start, actions: { length: 1 } })

  const { events, view } = JSON.parse(await succeeds('replay puzzle --up-to 0 --json'))
  expect(events).toEqual([])
  expect(view).toEqual(sheriff.view(start, 'spectator'))
  expect(await succeeds('replay puzzle --up-to 1')).toMatch(/^1 {2}Seat 1 set a card aside/m)
})
