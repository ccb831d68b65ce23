import { createRecord, meeples, parseRecord, replay, sheriff } from 'tabletop-rules'
import { expect, test, vi } from 'vitest'
import { ALWAYS_FIRST, folder } from './run.js'

const SHORT_SHERIFF = 'play sheriff --players 3 --seat 1 --option rounds=2'

test("a whole game can be piped in, and shows neither others' cards nor, before the end, the seed", async () => {
  const { succeeds, read, list } = folder()
  const out = await succeeds(`${SHORT_SHERIFF} --save game.json`, ALWAYS_FIRST)
  const record = parseRecord(read('game.json'))
  expect(sheriff.isTerminal(replay(sheriff, record))).toBe(true)
  expect(out.indexOf(record.seed)).toBeGreaterThan(out.indexOf('The game is over'))
  expect(out).toContain('Seat 2 drew a card.')
  expect(out).not.toMatch(/Seat 2 (drew (?!a card)|put .* in the bag)/)
  expect(list()).toEqual(['game.json'])
})

test.each(['seeded', 'secure', 'manual'])(
  'a killed game with %s chance resumes, and ends as it would have',
  async (chance) => {
    const { start, succeeds, read } = folder()
    const game = `${SHORT_SHERIFF} --bots random --option chance=${chance}`
    const unbroken = succeeds(`${game} --seed 5 --save unbroken.json`, ALWAYS_FIRST)

    const { child, heard, ended } = start(`${game} --seed 5 --save broken.json`)
    child.stdin.write('1\n'.repeat(12))
    await vi.waitFor(() => expect(heard.out.split('\n> ').length).toBeGreaterThan(12), { timeout: 60_000, interval: 5 })
    child.kill('SIGKILL')
    await ended
    const saved = parseRecord(read('broken.json'))
    expect(sheriff.isTerminal(replay(sheriff, saved))).toBe(false)

    const out = await succeeds(`${game} --save broken.json --force`, ALWAYS_FIRST)
    expect(out).toContain('Resuming the saved game.')
    await unbroken
    expect(read('broken.json')).toBe(read('unbroken.json'))
  },
)

test('what is typed gets an answer, and only legal actions are played', async () => {
  const { succeeds, read } = folder()
  const typed = ['help', '99', '\u001b[2J', 'claim', 'take 3', ' CLAIM  6', 'quit', '1']
  const out = await succeeds('play meeples --players 2 --seed 1 --save game.json', typed.join('\n'))
  expect(out).toContain('You can type:')
  expect(out).toContain('No action has the number "99"')
  expect(out).toContain('Not understood: meeples has no action of type "\\u001b[2j"')
  expect(out).not.toContain('\u001b')
  expect(out).toMatch(/> claim\n +1\) claim 5/)
  expect(out).toContain('Refused: cannot take building 3: ')
  expect(out).toMatch(/> quit\nSaved in "game.json".*\n$/)
  expect(parseRecord(read('game.json')).actions[1]).toBe('claim 6')
})

test('a file that is not this game is refused and left alone, unless forced', async () => {
  const game = JSON.stringify(createRecord(meeples, 'hidden', { players: 2 }, ['claim 0']))
  const { fails, succeeds, read } = folder({ game, notes: 'precious', spare: 'old' })
  const [otherSeed] = await Promise.all([
    fails('play meeples --save game --seed 1', 'it has another seed'),
    fails('play meeples --save game --players 3', 'it has players=2, not 3'),
    fails('play sheriff --save game', 'it is a game of meeples'),
    fails('play meeples --save notes', 'cannot resume "notes"'),
    succeeds('play meeples --save spare --force'),
  ])
  expect(otherSeed).not.toContain('hidden')
  expect([read('game'), read('notes')]).toEqual([game, 'precious'])
  expect(parseRecord(read('spare')).game).toBe('meeples')
})

test("a user's bot that misbehaves is named in one line", async () => {
  const { fails } = folder({ 'bad.mjs': 'export default () => ({ type: "pass" })' })
  await fails('play meeples --bots bad.mjs', 'the bot in seat 3 was refused: cannot pass')
})

test('six play Sheriff to the end, with Deputies and the Black Market', async () => {
  const { succeeds, read } = folder()
  const out = await succeeds('play sheriff --players 6 --seed 1 --option blackMarket --save game', ALWAYS_FIRST)
  const record = parseRecord(read('game'))
  expect(record.options).toMatchObject({ players: 6, blackMarket: true })
  expect(sheriff.isTerminal(replay(sheriff, record))).toBe(true)
  expect(out).toMatch(/^ +\d\) suspect /m)
  expect(out).toContain('Black Market')
})

test('where bags are loaded at once the person goes first, and the record names the seat', async () => {
  const { succeeds, read } = folder()
  await succeeds('play sheriff --players 3 --seat 2 --option rounds=1 --option simultaneous --save game', ALWAYS_FIRST)
  const record = parseRecord(read('game'))
  expect(record.actions.find((action) => action.includes('load'))).toMatch(/^2: load /)
  expect(sheriff.isTerminal(replay(sheriff, record))).toBe(true)
  expect(await succeeds('replay game --viewer referee')).toMatch(/Seat 2 put .*Seat 1 put /s)
})

test('a game resumes under its house rules, and under no others', async () => {
  const { succeeds, fails } = folder()
  const game = 'play sheriff --save game'
  await succeeds(`${game} --house startingGold=60 --house copies.silk=20`)
  const [bare, again] = await Promise.all([
    succeeds(game),
    succeeds(`${game} --house copies.silk=20 --house startingGold=60`),
    fails(`${game} --house copies.silk=21`, 'it has house.copies.silk=20, not 21'),
    fails(`${game} --house bagSize=2`, 'it was begun without house.bagSize'),
  ])
  expect(bare).toContain('Seat 1: 60 gold')
  expect(again).toBe(bare)
})

test('a record with a start is played on from there, and told from there', async () => {
  const start = sheriff.arrange(sheriff.initialState(1), (table) => void (table.seats[1].gold = 3))
  const { succeeds, read } = folder({ puzzle: JSON.stringify(createRecord(sheriff, 1, {}, [], { start })) })
  expect(await succeeds('play sheriff --save puzzle', '1\n')).toContain('Seat 1: 3 gold')
  const record = parseRecord(read('puzzle'))
  expect(record.start).toEqual(start)
  expect(record.actions).not.toEqual([])

  const { events, view } = JSON.parse(await succeeds('replay puzzle --up-to 0 --json'))
  expect(events).toEqual([])
  expect(view).toEqual(sheriff.view(start, 'spectator'))
  expect(await succeeds('replay puzzle --up-to 1')).toMatch(/^1 {2}Seat 1 set a card aside/m)
})

test('a seed gives the chance that it gives in the library, unless another is asked for', async () => {
  const { succeeds, read } = folder()
  await succeeds('play sheriff --seed 7 --save game')
  expect(replay(sheriff, read('game'), 0)).toEqual(sheriff.initialState(7))
})
