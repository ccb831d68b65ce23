import { createRecord, createRng, parseRecord, replay, replaySteps, sheriff } from 'tabletop-rules'
import { beforeEach, expect, test } from 'vitest'
import { Match } from '../../src/cli/play/match.js'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { ALWAYS_FIRST, folder } from './run.js'

beforeEach(fixRandomSeeds)

test("a whole game can be piped in, and shows neither others' cards nor, before the end, the seed", async () => {
  const { succeeds, read, list } = folder()
  const out = await succeeds('play sheriff --players 3 --seat 1 --option rounds=2 --save game', ALWAYS_FIRST)
  const record = parseRecord(read('game'))
  expect(record).toMatchObject({ seed: expect.stringMatching(/^[\da-f]{64}$/), options: { chance: 'secure' } })
  expect(sheriff.isTerminal(replay(sheriff, record))).toBe(true)
  expect(out.indexOf(record.seed)).toBeGreaterThan(out.indexOf('The game is over'))
  expect(out).toContain('Seat 2 drew a card.')
  expect(out).not.toMatch(/Seat 2 (drew (?!a card)|put .* in the bag)/)
  expect(list()).toEqual(['game'])
})

test('a seed gives the game that it gives in the library', async () => {
  const { succeeds, read } = folder()
  for (const seed of ['7', 'seven']) {
    await succeeds(`play sheriff --seed ${seed} --save ${seed}`)
    expect(replay(sheriff, read(seed), 0)).toEqual(sheriff.initialState(seed))
  }
})

test("a bot's generator is seeded by an HMAC, so it cannot be run back to the game's seed", () => {
  let drawn
  const spy = (view, rng) => ((drawn = rng()), view.legalActions[0])
  new Match(sheriff, createRecord(sheriff, 'secret', {}, []), 0, [spy]).choose(1)
  // printf action:0 | openssl dgst -sha256 -hmac secret
  expect(drawn).toBe(createRng('0b16bf65eb06b5c5a84d8e25d40a95d463d6c897b8d43d5d63ac2d62dec68811')())
})

test('what is typed gets an answer, and only legal actions are played', async () => {
  const { succeeds, read } = folder()
  const typed = ['help', '99', '\u001b[2J', 'claim', 'take 3', ' CLAIM  6', 'quit', '1']
  const out = await succeeds('play meeples --players 2 --seat 1 --seed 1 --save game', typed.join('\n'))
  expect(out).toMatch(/Example: claim \d/)
  expect(out).toContain('No action has the number "99"')
  expect(out).toContain('Not understood: ')
  expect(out).not.toContain('\u001b')
  expect(out).toMatch(/> claim\n +1\) claim \d/)
  expect(out).toContain('Refused: cannot take building 3: ')
  expect(out).toMatch(/> quit\nSaved in "game".*\n$/)
  expect(parseRecord(read('game')).actions[0]).toBe('claim 6')
})

test.each([
  ['Load 2 apples and a silk.', ['load apple', 'load apple', 'load silk', 'close']],
  ['load apple\nload silk', ['load apple', 'load silk']],
  ['load an apple and 2 silks', []],
])('typing %j plays %j', async (typed, played) => {
  const dealt = sheriff.arrange(sheriff.initialState(1, { players: 3 }), ({ seats }) => {
    seats[1].hand.cards = ['apple', 'apple', 'cheese', 'cheese', 'mead', 'silk']
  })
  const start = [{ type: 'refill' }, { type: 'refill' }].reduce(sheriff.apply, dealt)
  const { succeeds, read } = folder({ game: JSON.stringify(createRecord(sheriff, 1, undefined, [], { start })) })
  await succeeds('play sheriff --save game --seat 1', typed)
  const steps = [...replaySteps(sheriff, read('game'))].filter(({ seat }) => seat === 1)
  expect(steps.map(({ action }) => sheriff.formatAction(action))).toEqual(played)
})

test('"rules" shows the rules of this game, house rules included', async () => {
  const out = await folder().succeeds('play sheriff --seat 1 --house startingGold=77', 'rules')
  expect(out.split('> rules')[1]).toMatch(/77\sgold/)
  expect(out).not.toMatch(/.{81}/)
})

test("a user's bot that misbehaves is named", async () => {
  const { fails } = folder({ 'bad.mjs': 'export default () => ({ type: "pass" })' })
  await fails('play meeples --bots bad.mjs', 'the bot in seat 3 was refused: cannot pass')
})

test('six play Sheriff to the end, with Deputies and the Black Market', async () => {
  const command = 'play sheriff --players 6 --seed 1 --option blackMarket --option rounds=3'
  const out = await folder().succeeds(command, ALWAYS_FIRST)
  expect(out).toMatch(/^ +\d\) suspect /m)
  expect(out).toContain('Black Market')
  expect(out).toContain('The game is over')
})

test('where bags are loaded at once the person goes first, and the record names every seat', async () => {
  const { succeeds, read } = folder()
  await succeeds('play sheriff --players 3 --seat 2 --option rounds=1 --option simultaneous --save game', ALWAYS_FIRST)
  const { seed, options, actions } = parseRecord(read('game'))
  expect(actions.find((action) => action.includes('load'))).toMatch(/^2: load /)
  expect(sheriff.isTerminal(replay(sheriff, createRecord(sheriff, seed, options, actions)))).toBe(true)
})
