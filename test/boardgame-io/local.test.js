// `toBoardgameIO` on one device, with no server.
import { createRequire } from 'node:module'
import { createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { kuhnPoker } from '../../examples/kuhn-poker.ts'
import { errorOf } from '../support/games.js'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { bagOf, eventsOf, heuristicMove } from './moves.js'
import { catchErrors, SECRET } from './online.js'

beforeEach(fixRandomSeeds)

const require = createRequire(import.meta.url)
const { MCTSBot, RandomBot } = require('boardgame.io/ai')
const { Client } = require('boardgame.io/client')
const { InitializeGame } = require('boardgame.io/internal')
const { Local } = require('boardgame.io/multiplayer')
const { Server } = require('boardgame.io/server')
const { buildSync } = createRequire(require.resolve('tsup'))('esbuild')

/** The framework's bots draw their moves from the game's `seed`. */
function start(game, playerID, { numPlayers = 4, ...local } = {}) {
  const client = Client({ game: { ...game, seed: 1 }, numPlayers, playerID, multiplayer: Local(local), debug: false })
  client.start()
  onTestFinished(() => client.stop())
  return client
}

/** `Local` cannot pass options, so a test that wants a short game passes them to `setup` itself. */
function withOptions(game, options) {
  const adapted = toBoardgameIO(game)
  return { ...adapted, setup: (context) => adapted.setup(context, options) }
}

function useFakeTimers() {
  vi.useFakeTimers()
  onTestFinished(vi.useRealTimers)
}

describe('the old recipe for a server stops, and names createServer', () => {
  test.each([{ secret: SECRET }, { secret: undefined }])('at the settings %j', (settings) => {
    expect(errorOf(() => toBoardgameIO(sheriff, settings)).message).toContain('createServer')
  })

  test.each([toBoardgameIO(sheriff), { ...toBoardgameIO(sheriff), name: 'renamed' }])(
    'at Server, for $name',
    (game) => {
      expect(errorOf(() => Server({ games: [game], origins: [] })).message).toContain('createServer')
    },
  )

  test('at Server, in a minified bundle', () => {
    const contents = `
      import { Server } from 'boardgame.io/server'
      import { sheriff } from './src/sheriff/index.ts'
      import { toBoardgameIO } from './src/boardgame-io/index.ts'
      Server({ games: [toBoardgameIO(sheriff)], origins: [] })`
    const bundling = {
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      minify: true,
      platform: 'node',
      write: false,
    }
    const [{ text }] = buildSync({ ...bundling, logLevel: 'silent' }).outputFiles
    expect(() => new Function('require', text)(require)).toThrow('cannot keep secrets: use createServer')
  })

  test('but not at a Client, even one that a function called Server makes inside a map', () => {
    const game = toBoardgameIO(sheriff)
    const Server = () => ['0', '1'].map((playerID) => Client({ game, playerID, multiplayer: Local(), debug: false }))
    expect(Server().map(({ playerID }) => playerID)).toEqual(['0', '1'])
  })
})

test.each([undefined, 'sheriff'])('%j is not a game', (game) => {
  expect(errorOf(() => toBoardgameIO(game)).code).toBe('invalid-argument')
})

test('players who pass one device around each get their own view and all of their events', () => {
  const client = start(withOptions(sheriff, { rounds: 1 }), '0')
  const rng = createRng(1)
  while (!client.getState().ctx.gameover) {
    client.updatePlayerID(client.getState().ctx.currentPlayer)
    client.moves.play(heuristicMove(sheriff, client.getState().G.view, rng))
  }
  for (const seat of [0, 1, 2, 3]) {
    client.updatePlayerID(String(seat))
    const { view, events, record } = client.getState().G
    expect(view).toEqual(sheriff.view(replay(sheriff, record), seat))
    expect(events).toEqual(eventsOf(sheriff, record, seat))
  }
  expect(client.log).toEqual([])
})

test.each([
  ['Sheriff', sheriff, 3, { rounds: 1 }],
  ['Fiefdom', fiefdom, 2, { maxRounds: 3 }],
  ['Meeples', meeples, 2, { maxRounds: 3 }],
  ["a user's own game", kuhnPoker, 2, {}],
])("the framework's RandomBot plays %s to its end", async (_, game, numPlayers, options) => {
  const errors = catchErrors()
  useFakeTimers()
  const bots = Object.fromEntries(Array.from({ length: numPlayers }, (_, seat) => [seat, RandomBot]))
  const client = start(withOptions(game, options), undefined, { numPlayers, bots })
  await vi.runAllTimersAsync()
  const { G, ctx } = client.getState()
  expect(ctx.gameover).toEqual(game.result(replay(game, G.record)))
  expect(errors).toEqual([])
})

test("the framework's MCTSBot, which searches the real state, is refused", () => {
  const game = toBoardgameIO(sheriff)
  const bot = new MCTSBot({ game, enumerate: game.ai.enumerate })
  expect(errorOf(() => bot.play(InitializeGame({ game, numPlayers: 3 }), '1')).message).toMatch(/MCTSBot would see/)
})

test('with deltaState, clients follow a move that was made from an older state', async () => {
  useFakeTimers()
  catchErrors()
  const game = { ...toBoardgameIO(sheriff), deltaState: true }
  const client = start(game, '1', { bots: { 2: RandomBot, 3: RandomBot } })
  client.moves.play([{ type: 'refill' }])
  while (client.getState().G.view.movers.length < 3) await vi.advanceTimersToNextTimerAsync()
  // A bot is now about to load a bag, from the state before this one.
  client.moves.play(bagOf(client.getState().G.view, 1))
  await vi.runAllTimersAsync()
  expect(client.getState().G.view.phase).toBe('declare')
})

test('too few players are refused with a message, which Local leaves as a rejected promise', async () => {
  const words = 'numPlayers must be 3, 4, 5 or 6 for Sheriff of Nottingham, not 2'
  const { transport } = Client({ game: toBoardgameIO(sheriff), multiplayer: Local(), debug: false })
  await expect(transport.master.onSync('default', '0')).rejects.toThrow(words)
  expect(() => Client({ game: toBoardgameIO(sheriff), debug: false })).toThrow(words)
})

test('a match that Local keeps in localStorage has the same deal after the page reloads', () => {
  const kept = new Map()
  vi.stubGlobal('localStorage', { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) })
  onTestFinished(vi.unstubAllGlobals)
  const load = (storageKey) => start(toBoardgameIO(sheriff), '1', { persist: true, storageKey }).getState().G
  expect(load('one')).toEqual(load('one'))
  expect(load('one')).not.toEqual(load('another'))
})

test('a client with no multiplayer plays, and prints why a move is refused', () => {
  const errors = catchErrors()
  const client = Client({ game: toBoardgameIO(sheriff), numPlayers: 3, playerID: '1', debug: false })
  const first = client.getState().G
  client.moves.play([{ type: 'inspect' }])
  expect(errors).toEqual([expect.stringContaining('cannot inspect')])
  client.moves.play([{ type: 'refill' }])
  expect(client.getState().G.view).toMatchObject({ viewer: 1, currentPlayer: 2 })
  client.reset()
  expect(client.getState().G).toEqual(first)
  expect(client.events).toEqual({})
})

test("a wrapper's own members are used", () => {
  const wrapper = { ...meeples, view: (state, viewer) => ({ ...meeples.view(state, viewer), mine: true }) }
  expect(start(toBoardgameIO(wrapper), '0').getState().G.view.mine).toBe(true)
})
