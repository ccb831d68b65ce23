// An error that would end a server's process is uncaught here too, and Vitest fails the run for it.
import { once } from 'node:events'
import { connect as connectTcp } from 'node:net'
import { fiefdom, sheriff } from 'tabletop-rules'
import { beforeEach, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { bagOf } from './moves.js'
import { atLoading, until } from './online.js'

beforeEach(fixRandomSeeds)

const UNPRINTABLE = { toString: 0 }

/** Seat 1 makes a legal move, after all else that it sent. That must be the only change, and all that the others hear. */
async function expectOnlyOneMove({ db, matchID, seats, spectator, play, idle }) {
  const bag = bagOf(seats[1].G.view, 1)
  await play(1, bag)
  await idle()
  const { G, ctx, _stateID } = db.stateOf(matchID)
  expect(G.progress.actions.slice(3)).toEqual(bag.map((action) => `1: ${sheriff.formatAction(action)}`))
  expect([_stateID, ctx.activePlayers]).toEqual([4, { 2: null, 3: null }])
  expect(spectator.heard.map(({ type }) => type)).toEqual(['sync', 'update', 'update', 'update', 'update'])
}

test('a move that the rules refuse is logged with its reason, and nobody hears of it', async () => {
  const table = await atLoading()
  const { seats, errors } = table
  const bag = bagOf(seats[1].G.view, 2)
  const refused = [
    [bag.slice(0, -1), /with its close/],
    [[], /list/],
    [bagOf(seats[1].G.view, 6), /load/],
    [[...bag, ...bag], /seat 1/],
    [[{ type: 'inspect' }], /inspect/],
    [[{ type: 'load', card: 'wood' }], /wood/],
    [[UNPRINTABLE], /type/],
    [bag[0], /list/],
    [null, /list/],
  ]
  seats[0].client.moves.play([{ type: 'approach', merchant: 1 }])
  await until(() => errors.pop())
  for (const [actions] of refused) seats[1].client.moves.play(actions)
  await expectOnlyOneMove(table)
  expect(errors).toEqual(refused.map(([, words]) => expect.stringMatching(words)))
})

test("a player cannot send a state, a patch, one of the framework's events or another seat's move", async () => {
  const table = await atLoading()
  const { seats, matchID } = table
  const own = { playerID: '1', credentials: seats[1].credentials }
  const theirBag = [bagOf(seats[2].G.view, 1)]
  const actions = [
    { type: 'PATCH', patch: [{ op: 'copy', from: '/G', path: '/ctx/copy' }], payload: own },
    ...['RESET', 'SYNC', 'UPDATE'].map((type) => ({ type, state: seats[1].client.getState(), payload: own })),
    ...['UNDO', 'REDO', 'PLUGIN'].map((type) => ({ type, payload: own })),
    ...['endGame', 'endTurn', 'setActivePlayers'].map((type) => ({ type: 'GAME_EVENT', payload: { ...own, type } })),
    { type: 'MAKE_MOVE', payload: { ...own, type: 'constructor', args: [] } },
    { type: 'MAKE_MOVE', payload: { ...own, type: 'play', args: theirBag, playerID: '2' } },
    { type: 'MAKE_MOVE', payload: { type: 'play', args: theirBag, playerID: '2' } },
  ]
  for (const action of actions) for (const id of ['1', '2']) seats[1].socket.emit('update', action, 3, matchID, id)
  seats[1].socket.emit('chat', matchID, { id: 'a', sender: '2', payload: 'not from me' }, own.credentials)
  await expectOnlyOneMove(table)
})

test('no value in any place of a message ends the process or changes a match', async () => {
  const table = await atLoading()
  const { matchID, seats, connect, db } = table
  const { socket } = await connect(sheriff, matchID)
  const move = { type: 'MAKE_MOVE', payload: { type: 'play', args: [[]], playerID: '1', credentials: 'wrong' } }
  const messages = [
    ['sync', matchID, '1', 'wrong', 4],
    ['update', move, 3, matchID, '1'],
    ['chat', matchID, { id: 'a', sender: '1', payload: '' }, 'wrong'],
  ]
  for (const value of [UNPRINTABLE, null, 1e9, '__proto__', [[]], true, Buffer.from('x')]) {
    for (const [name, ...args] of messages) {
      socket.emit(name)
      for (const at of args.keys()) socket.emit(name, ...args.with(at, value))
    }
    for (const key of Object.keys(move.payload)) {
      socket.emit('update', { ...move, payload: { ...move.payload, [key]: value } }, 3, matchID, '1')
    }
  }
  socket.emit('sync', 'the last', null)
  await until(() => table.errors.some((line) => line.includes('the last')))
  const deep = '['.repeat(20_000) + ']'.repeat(20_000)
  const chat = `["chat","${matchID}",{"id":"a","sender":"1","payload":${deep}},"${seats[1].credentials}"]`
  seats[1].socket.io.engine.write(`2/sheriff,${chat}`)
  await expectOnlyOneMove(table)
  expect(db.texts.size).toBe(3)
})

test('a match cannot be seen or played through another game of the server', async () => {
  const table = await atLoading()
  const { matchID, seats, startClient, errors } = table
  const other = startClient(fiefdom, matchID, { playerID: '1', playerCredentials: seats[1].credentials })
  await until(() => errors.length > 0)
  expect(errors[0]).toMatch(/no such match of fiefdom/)
  await expectOnlyOneMove(table)
  expect(other.heard).toEqual([])
})

test.each(['/', '/sheriff'])('no packet to the namespace %s ends the process', async (namespace) => {
  const table = await atLoading()
  const packets = [
    ['2', '["error"]'],
    ['2', '[{"toString":0}]'],
    ['2', '["disconnect"]'],
    ['3', '7[]'],
    ['4', '{"toString":0}'],
    ['9', ''],
  ]
  const socket = new WebSocket(`ws://127.0.0.1:${table.port}/socket.io/?EIO=4&transport=websocket`)
  await once(socket, 'message')
  socket.send(`40${namespace},`)
  await once(socket, 'message')
  for (const [type, data] of packets) socket.send(`4${type}${namespace},${data}`)
  // The server closes the connection at the last packet, which is of no known type.
  await once(socket, 'close')
  await expectOnlyOneMove(table)
})

test('no request for a WebSocket ends the process', async () => {
  const table = await atLoading()
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\nHost: 127.0.0.1\r\n\r\n'
  const manyHeaders = connectTcp(table.port, '127.0.0.1')
  manyHeaders.write(`GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\n${'a:b\r\n'.repeat(2100)}${upgrade}`)
  expect(String(await once(manyHeaders, 'data'))).toMatch(/^HTTP\/1.1 400/)
  manyHeaders.destroy()

  const reset = connectTcp(table.port, '127.0.0.1')
  await new Promise((resolve) => reset.write(`GET /elsewhere HTTP/1.1\r\n${upgrade}`, resolve))
  await table.lobby.listGames()
  reset.resetAndDestroy()
  await expectOnlyOneMove(table)
})
