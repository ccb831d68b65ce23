import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { createRng, fiefdom, games, replay, replaySteps, sheriff } from 'tabletop-rules'
import { botMove, heuristicBot } from 'tabletop-rules/ai'
import { checkSecrets } from 'tabletop-rules/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { chooseByHeuristic, playAt } from '../../examples/table-server/bot.js'
import { serve, updateFor } from '../../examples/table-server/server.js'
import { startExample } from './processes.js'

const RUDE_SEAT = 1
const BAD_MESSAGES = [
  ['{"actions":', 'invalid-argument'],
  ['null', 'invalid-argument'],
  [Buffer.from([0xff, 0x00]), 'invalid-argument'],
  ['{"actions":[]}', 'invalid-argument'],
  ['{"actions":"refill"}', 'invalid-argument'],
  ['{"actions":[null]}', 'malformed-action'],
  ['{"actions":[{"type":"roll"}]}', 'malformed-action'],
  ['{"actions":[{"type":"take","pile":"0"}]}', 'malformed-action'],
  ['{"actions":[{"type":"accept","merchant":4}]}', 'illegal-action'],
  ['{"actions":[{"type":"draw","card":"silk"}]}', 'illegal-action'],
]

async function open(options, game = sheriff) {
  const server = await serve(game, { options })
  onTestFinished(server.close)
  return server
}

/** Connects a client that keeps all that it is sent, and that `begin` may set playing before anything arrives. */
async function connect(url, begin = () => {}) {
  const socket = new WebSocket(url)
  const client = { socket, heard: [], game: begin(socket) }
  socket.on('message', (data) => client.heard.push(JSON.parse(data)))
  await once(socket, 'open')
  return client
}

/** One at a time, so that the seats are in the order of the list. */
async function fillTable(url, players, begin) {
  const clients = []
  for (let seat = 0; seat < players; seat++) clients.push(await connect(url, begin))
  return clients
}

const ofType = ({ heard }, type) => heard.filter((message) => message.type === type)

function refusalOf({ socket }, data) {
  return new Promise((resolve) => {
    socket.on('message', function hear(answer) {
      const message = JSON.parse(answer)
      if (message.type !== 'refused') return
      socket.off('message', hear)
      resolve(message)
    })
    socket.send(data)
  })
}

/** The updates that a seat is due, worked out from the record. */
function updatesFor(seat, record) {
  const setup = { state: replay(sheriff, record, 0), events: sheriff.initialEvents(record.seed, record.options) }
  return [setup, ...replaySteps(sheriff, record)].map((step) => updateFor(sheriff, step, seat)).filter(Boolean)
}

test.each(Object.values(games))('no update of $id gives a secret away', (game) => {
  checkSecrets(game, (step, viewer) => updateFor(game, step, viewer), { seed: 1, numRuns: 4 })
})

test('bots play a whole game, one of them rudely, and each is sent its own updates and no more', async () => {
  const { url, players } = await open({ players: 4, removedCards: 3 })
  const answers = []

  // The rude client acts while the mover waits, so that whose turn it is is never a race. Moves are sent
  // one action at a time, so that the test covers a bag that is loaded card by card.
  async function choose(view) {
    const rude = (await seated)[RUDE_SEAT]
    const actions = chooseByHeuristic(view).slice(0, 1)
    const outOfTurn = [JSON.stringify({ seat: view.viewer, actions }), 'not-your-turn']
    for (const [data, due] of view.viewer === RUDE_SEAT ? BAD_MESSAGES : [outOfTurn]) {
      answers.push({ due, ...(await refusalOf(rude, data)) })
    }
    return actions
  }
  const seated = fillTable(url, players, (socket) => playAt(socket, choose))
  const clients = await seated
  const endings = await Promise.all(clients.map(({ game }) => game))

  const [{ record, result }] = endings
  expect(result).toEqual(sheriff.result(replay(sheriff, record)))
  expect(record.seed).toMatch(/^[0-9a-f]{64}$/)
  expect(record.options.chance).toBe('secure')
  expect(new Set(answers.map(({ code }) => code)).size).toBe(4)
  expect(answers.filter(({ code, due }) => code !== due)).toEqual([])

  for (const [seat, client] of clients.entries()) {
    const updates = ofType(client, 'update')
    expect(ofType(client, 'refused')).toHaveLength(seat === RUDE_SEAT ? answers.length : 0)
    expect(client.heard.at(-1)).toEqual({ type: 'ended', result, record })
    expect(JSON.stringify(client.heard.slice(0, -1))).not.toContain(record.seed)
    expect(updates).toEqual(updatesFor(seat, record))
    // The answers to a seat's own moves are all that it hears besides.
    expect(ofType(client, 'accepted')).toHaveLength(updates.filter(({ view }) => view.legalActions.length > 0).length)
  }
})

test.each([
  ['Sheriff', sheriff, { players: 6, blackMarket: true, rounds: 3 }],
  ['Fiefdom', fiefdom, { players: 3, maxRounds: 30, house: { handLimit: 1, startingResources: 5 } }],
])('in %s several seats move at once, and the record replays', async (_, game, options) => {
  // Not every game has a moment with several movers, so the server's seed and the bots' choices are fixed.
  const randomness = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(1))
  onTestFinished(() => randomness.mockRestore())
  const { url, players } = await open({ ...options, simultaneous: true }, game)
  // The current player waits until the other movers have finished, so that they move out of the usual order.
  async function choose(view) {
    const client = (await seated)[view.viewer]
    const movers = () => ofType(client, 'update').at(-1).view.movers
    if (view.viewer === view.currentPlayer) await expect.poll(movers).toEqual([view.viewer])
    return botMove(game, heuristicBot(game), view, createRng(view.round))
  }
  const seated = fillTable(url, players, (socket) => playAt(socket, choose))
  const clients = await seated
  const [{ record, result }] = await Promise.all(clients.map((client) => client.game))

  const end = replay(game, record)
  expect(game.result(end)).toEqual(result)
  for (const [seat, client] of clients.entries()) {
    expect(ofType(client, 'refused')).toEqual([])
    expect(ofType(client, 'update').at(-1).view).toEqual(game.view(end, seat))
  }
  const withoutSeats = record.actions.map((action) => action.replace(/^\d+: /, ''))
  expect(() => replay(game, { ...record, actions: withoutSeats })).toThrow('invalid record')
})

test('a client that leaves before the table is full takes no seat, and one that moves early is refused', async () => {
  const { url, players } = await open({ players: 3, rounds: 1 })
  const early = await connect(url)
  expect(await refusalOf(early, '{"actions":[{"type":"refill"}]}')).toMatchObject({ code: 'not-your-turn' })
  early.socket.close()
  await once(early.socket, 'close')

  const [{ game }] = await fillTable(url, players, playAt)
  expect((await game).result.scores).toHaveLength(players)
})

test('an oversized message closes its table, and the server goes on', async () => {
  const { url, players } = await open({ players: 3, rounds: 1 })
  const clients = await fillTable(url, players)
  const closes = clients.map(({ socket }) => once(socket, 'close'))
  clients[2].socket.send(' '.repeat(4097))
  expect((await Promise.all(closes)).map(([code, reason]) => `${code} ${reason}`)).toEqual([
    '1001 seat 2 left',
    '1001 seat 2 left',
    '1009 ',
  ])

  const [{ game }] = await fillTable(url, players, playAt)
  expect((await game).result.scores).toHaveLength(players)
})

test.each([
  ['messages', (socket, sent) => socket.send('?', sent)],
  ['pings', (socket, sent) => socket.ping('?'.repeat(125), true, sent)],
])('a client that sends %s and never reads is cut off, and the server goes on', async (_, sendOne) => {
  const { url, players } = await open({ players: 3, rounds: 1 })
  const { socket } = await connect(url)
  socket.on('error', () => {}).pause()
  // The system's own buffers take the first few megabytes of answers.
  let failure
  for (let batch = 0; batch < 500 && !failure; batch++) {
    for (let count = 1; count < 1000; count++) sendOne(socket)
    failure = await new Promise((resolve) => sendOne(socket, resolve))
    await setImmediate()
  }
  expect(failure).toBeInstanceOf(Error)

  const [{ game }] = await fillTable(url, players, playAt)
  expect((await game).result.scores).toHaveLength(players)
})

test('the command narrates a game between bots on loopback, and ends', async () => {
  const run = startExample('table-server/main.js', ['--game', 'meeples', '--options', '{"players":2}'])
  expect(await run.exited).toBe(0)
  expect(run.stdout).toMatch(/^Listening on ws:\/\/127\.0\.0\.1:\d+, .*\nScores by seat: \d+, \d+\.\n$/s)
})
