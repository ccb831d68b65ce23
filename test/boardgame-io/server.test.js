import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRecord, fiefdom, meeples, parseRecord, replay, sheriff } from 'tabletop-rules'
import { botMove, randomBot } from 'tabletop-rules/ai'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { createServer } from 'tabletop-rules/boardgame.io/server'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { kuhnPoker } from '../../examples/kuhn-poker.ts'
import { errorOf } from '../support/games.js'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { bagOf, eventsOf, heuristicMove } from './moves.js'
import { atLoading, openHost, SECRET, StandInStore, until } from './online.js'

beforeEach(fixRandomSeeds)

const { FlatFile, SocketIO } = createRequire(import.meta.url)('boardgame.io/server')

const randomMove = (game, view, rng) => botMove(game, randomBot(game), view, rng)

function tempFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'tabletop-rules-matches-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  return dir
}

test.each([
  ['Sheriff', sheriff, 3, { rounds: 2, house: { startingGold: 60 } }, heuristicMove],
  ['Fiefdom', fiefdom, 3, { maxRounds: 8, house: { handLimit: 3 } }, heuristicMove],
  ['Meeples', meeples, 2, { maxRounds: 10 }, heuristicMove],
  ["a user's own game", kuhnPoker, 2, undefined, randomMove],
])('a whole match of %s is played from the lobby to its record', async (_, game, players, options, choose) => {
  const host = await openHost({ games: [game] })
  const { matchID, everyone, spectator, playOn } = await host.openTable(game, players, options)
  await playOn(Infinity, choose)

  const record = parseRecord(spectator.G.record, game)
  const end = replay(game, record)
  expect(record).toMatchObject({ rulesVersion: game.rulesVersion, options: { ...options, players, chance: 'secure' } })
  expect((await host.lobby.getMatch(game.id, matchID)).gameover).toEqual(game.result(end))
  for (const { G, client, events, heard, playerID } of everyone) {
    const viewer = playerID === undefined ? 'spectator' : Number(playerID)
    expect(G.view).toEqual(game.view(end, viewer))
    expect(events).toEqual(eventsOf(game, record, viewer))
    expect(client.getState().ctx).toMatchObject({ activePlayers: null, gameover: game.result(end) })
    const beforeTheEnd = JSON.stringify(heard.slice(0, -1))
    for (const hidden of [record.seed, SECRET, 'nonce', 'credentials']) expect(beforeTheEnd).not.toContain(hidden)
    for (const [state] of heard.filter(({ type }) => type === 'update').map(({ args }) => args)) {
      expect(Object.keys(state.ctx.activePlayers ?? {})).toEqual(state.G.view.movers.map(String).sort())
    }
  }
  expect(host.errors).toEqual([])
})

test('a client that reconnects gets every event that it missed, and later updates are small again', async () => {
  const { seats, spectator, playOn, connect, matchID, db } = await atLoading()
  const secondTab = await connect(sheriff, matchID, { playerID: '2', playerCredentials: seats[2].credentials })
  secondTab.socket.disconnect()
  await playOn(25)
  secondTab.socket.connect()
  await secondTab.reach(spectator.stateID)
  expect(secondTab.G.events).toEqual(seats[2].events)

  // A client that skips the state that it got on reconnecting loses nothing.
  await playOn(11)
  await secondTab.reach(spectator.stateID)
  expect(secondTab.G.events).toEqual(seats[2].events)
  await playOn(2)
  await secondTab.reach(spectator.stateID)
  expect(secondTab.G.events.length).toBeLessThan(secondTab.events.length / 2)

  const { options, progress } = db.stateOf(matchID).G
  const record = createRecord(sheriff, progress.seed, options, progress.actions)
  expect(secondTab.events).toEqual(eventsOf(sheriff, record, 2))
})

test.each([{}, { deltaState: true }])('bags that are sent at once all count, for a client with %j', async (changes) => {
  const { seats, everyone } = await atLoading({}, changes)
  for (const seat of [3, 1, 2]) seats[seat].client.moves.play(bagOf(seats[seat].G.view, seat))
  for (const each of everyone) await each.reach(6)
  expect(everyone.map(({ G }) => G.view.phase)).toEqual(Array(5).fill('declare'))
})

test('chat, names and connections reach every client', async () => {
  const { seats, spectator, lobby, matchID } = await atLoading()
  seats[1].client.sendChatMessage({ text: 'only apples' })
  await until(() => spectator.client.chatMessages.length > 0)
  expect(spectator.client.chatMessages).toEqual([
    { id: expect.any(String), sender: '1', payload: { text: 'only apples' } },
  ])
  await lobby.updatePlayer('sheriff', matchID, { playerID: '2', credentials: seats[2].credentials, newName: 'Marian' })
  seats[3].socket.disconnect()
  await until(() => !spectator.client.matchData[3].isConnected)
  expect(spectator.client.matchData.slice(2)).toEqual([
    { id: 2, name: 'Marian', isConnected: true },
    { id: 3, name: 'A player', isConnected: false },
  ])
})

test('playAgain makes a match with the same options and a new deal', async () => {
  const { lobby, db, openTable } = await openHost()
  const { matchID, seats } = await openTable(sheriff, 3, { rounds: 2 })
  const { nextMatchID } = await lobby.playAgain('sheriff', matchID, {
    playerID: '0',
    credentials: seats[0].credentials,
  })
  const [first, next] = [matchID, nextMatchID].map((id) => db.stateOf(id).G)
  expect(next.options).toEqual(first.options)
  expect(next.seedHash).not.toBe(first.seedHash)
})

test('a match on disk goes on after a restart, before and after its first move', async () => {
  const dir = tempFolder()
  const host = await openHost({ db: new FlatFile({ dir }) })
  const { everyone, play } = await host.openTable(sheriff, 3)
  const syncs = ({ heard }) => heard.filter(({ type }) => type === 'sync').length
  for (const seat of [1, 2]) {
    const before = everyone.map(({ G }) => G)
    await host.restart({ db: new FlatFile({ dir }) })
    await until(() => everyone.every((each) => syncs(each) > seat))
    expect(everyone.map(({ G }) => G)).toEqual(before)
    await play(seat, ['refill'])
  }
})

test('two servers that share a store and a pubSub serve one match', async () => {
  const listeners = []
  const pubSub = {
    subscribe: (_, listener) => listeners.push(listener),
    publish: async (_, news) => listeners.forEach((listener) => listener(structuredClone(news))),
  }
  const { db, matchID, seats, play } = await atLoading({ transport: new SocketIO({ pubSub }) })
  const other = await openHost({ db, transport: new SocketIO({ pubSub }) })
  const elsewhere = await other.connect(sheriff, matchID, { playerID: '2', playerCredentials: seats[2].credentials })
  await play(1, bagOf(seats[1].G.view, 2))
  await elsewhere.reach(4)
  expect(elsewhere.G.view).toEqual(seats[2].G.view)
})

test("while the pubSub is down, players still get their seats and see this server's moves", async () => {
  const pubSub = { subscribe() {}, publish: () => Promise.reject(new Error('the pubSub is down')) }
  const { spectator, errors } = await atLoading({ transport: new SocketIO({ pubSub }) })
  expect(spectator.G.view.movers).toEqual([1, 2, 3])
  expect(errors[0]).toContain('the pubSub is down')
})

describe('a store that fails', () => {
  test('to save a move shows nobody its outcome, and the move can be made again', async () => {
    const { db, errors, everyone, seats, play, idle } = await atLoading()
    db.failing = ['setState']
    seats[1].client.moves.play(bagOf(seats[1].G.view, 1))
    await until(() => errors.length > 0)
    await idle()
    expect(errors).toEqual([expect.stringContaining('setState is down')])
    db.failing = []
    await play(2, bagOf(seats[2].G.view, 1))
    for (const { G } of everyone) expect(G.view.movers).toEqual([1, 3])
    await play(1, bagOf(seats[1].G.view, 1))
  })

  test('to save the metadata still lets the clients see a move that was saved', async () => {
    const { db, errors, seats, play } = await atLoading()
    db.failing = ['setMetadata']
    await play(1, bagOf(seats[1].G.view, 1))
    expect(errors).toEqual([expect.stringContaining('setMetadata is down')])
  })

  test('at everything ends nothing, and clients catch up when it is back', async () => {
    const { db, errors, seats, lobby, matchID, startClient, play } = await atLoading()
    db.failing = ['fetch', 'createMatch', 'setState', 'setMetadata']
    const late = startClient(sheriff, matchID)
    seats[1].client.moves.play(bagOf(seats[1].G.view, 1))
    seats[2].client.sendChatMessage('hello')
    seats[0].socket.disconnect()
    await until(() => errors.length >= 4)
    await expect(lobby.createMatch('sheriff', { numPlayers: 4 })).rejects.toThrow('500')
    await expect(lobby.joinMatch('sheriff', matchID, { playerName: 'Late' })).rejects.toThrow('500')
    db.failing = []
    await until(() => late.G)
    await play(1, bagOf(seats[1].G.view, 1))
  })

  test('on disk, with a file that was cut short, does not end the process two minutes later', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(vi.useRealTimers)
    const dir = tempFolder()
    const { lobby } = await openHost({ db: new FlatFile({ dir }) })
    writeFileSync(join(dir, 'damaged'), '{"key":')
    await vi.advanceTimersByTimeAsync(150_000)
    await expect(lobby.listMatches('sheriff')).rejects.toThrow('500')
    expect(await lobby.createMatch('sheriff', { numPlayers: 3 })).toHaveProperty('matchID')
  })

  test('by damaging a state keeps that match closed, and names the damage', async () => {
    const { db, errors, matchID, startClient } = await atLoading()
    const state = db.stateOf(matchID)
    state.G.progress.state = JSON.stringify({ ...JSON.parse(state.G.progress.state), phase: 'lunch' })
    db.load(matchID, { state })
    const late = startClient(sheriff, matchID)
    await until(() => errors.length > 0)
    expect(errors[0]).toMatch(/invalid sheriff state: .*phase/)
    expect(late.G).toBeUndefined()
  })
})

describe('the secret', () => {
  const db = new StandInStore()

  test.each([
    [{ secret: 'changeme' }, /secret must have at least 32 random characters.*previousSecret/],
    [{ secret: 'x'.repeat(31) }, /at least 32/],
    [{ secret: '' }, /at least 32/],
    [{ secret: 42 }, /at least 32/],
    [{ db }, /stores matches needs a secret/],
    [{ db, secret: undefined, previousSecret: SECRET }, /stores matches needs a secret/],
    [{ previousSecret: 42 }, /previousSecret must be a string/],
    [{ secrte: SECRET }, /cannot have "secrte"/],
    [{ games: sheriff }, /games must be a list/],
    [{ games: [toBoardgameIO(sheriff)] }, /a game object such as sheriff/],
  ])('and the other settings are checked (%#)', (settings, words) => {
    const { code, message } = errorOf(() => createServer({ games: [sheriff], origins: [], ...settings }))
    expect([code, message]).toEqual(['invalid-argument', expect.stringMatching(words)])
    expect(message).not.toContain('changeme')
  })

  test('is needed when the environment names a store', () => {
    vi.stubEnv('FLATFILE_DIR', 'matches')
    onTestFinished(vi.unstubAllEnvs)
    expect(() => createServer({ games: [sheriff], origins: [] })).toThrow('needs a secret')
  })

  test('is not needed for matches in memory', async () => {
    const { seats, play, spectator } = await atLoading({ db: undefined, secret: undefined })
    await play(2, bagOf(seats[2].G.view, 1))
    expect(spectator.G.view.movers).toEqual([1, 3])
  })

  test('can be changed, but never silently changes a deal', async () => {
    const host = await openHost()
    const { matchID, seats } = await host.openTable(sheriff, 3)
    const ticket = { playerID: '1', playerCredentials: seats[1].credentials }
    const secret = 'another secret, of more than 32 characters'
    const [without, withPrevious] = [
      await openHost({ db: host.db, secret }),
      await openHost({ db: host.db, secret, previousSecret: SECRET }),
    ]
    const refused = without.startClient(sheriff, matchID, ticket)
    await until(() => withPrevious.errors.length > 0)
    expect(withPrevious.errors[0]).toMatch(/another secret.*previousSecret/)
    expect(refused.G).toBeUndefined()
    expect((await withPrevious.connect(sheriff, matchID, ticket)).G).toEqual(seats[1].G)
  })
})

test.each([
  [2, undefined, /numPlayers/],
  [4, { players: 3 }, /option players is 4 in this match, not 3/],
  [4, { chance: 'seeded' }, /option chance is "secure"/],
  [4, { seed: 1 }, /no option "seed"/],
  [4, { simultaneous: null }, /simultaneous/],
  [4, { house: { startingGold: -1 } }, /startingGold/],
  [4, 'rounds', /setupData must be an object/],
])('the lobby refuses %i players with %j, and says why', async (numPlayers, setupData, words) => {
  const { address, db } = await openHost()
  const request = { method: 'POST', headers: { 'content-type': 'application/json' } }
  const body = JSON.stringify({ numPlayers, setupData })
  const response = await fetch(`${address}/games/sheriff/create`, { ...request, body })
  expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(words)])
  expect(db.texts.size).toBe(0)
})

test('moves are simultaneous where a game allows it, unless setupData says no', async () => {
  const { lobby, db } = await openHost()
  const optionsOf = async (name, setupData) =>
    db.stateOf((await lobby.createMatch(name, { numPlayers: 4, setupData })).matchID).G.options
  expect((await optionsOf('fiefdom')).simultaneous).toBe(true)
  expect((await optionsOf('sheriff', { simultaneous: false })).simultaneous).toBe(false)
  expect(await optionsOf('meeples')).not.toHaveProperty('simultaneous')
})
