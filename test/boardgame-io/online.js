// A real server on loopback, and real clients that keep all that they are sent.
import { createRequire } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import { createRng, games, sheriff } from 'tabletop-rules'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { createServer } from 'tabletop-rules/boardgame.io/server'
import { onTestFinished, vi } from 'vitest'
import { heuristicMove } from './moves.js'

const require = createRequire(import.meta.url)
const { Client, LobbyClient } = require('boardgame.io/client')
const { Async } = require('boardgame.io/internal')
const { SocketIO } = require('boardgame.io/multiplayer')

export const SECRET = 'what only the servers of these tests know'

export const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 2 })

/** Silences the framework, and returns the list of errors that are logged. */
export function catchErrors() {
  const errors = []
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(() => {}),
    vi.spyOn(console, 'error').mockImplementation((...parts) => errors.push(parts.join(' '))),
  ]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  return errors
}

/** Like Firestore, refuses `undefined` and a list directly inside a list. */
function refuseAsFirestore(key, value) {
  if (value === undefined) throw new Error(`${key} is undefined`)
  if (Array.isArray(value) && value.some(Array.isArray)) throw new Error(`${key} has a list inside a list`)
  return value
}

/** An asynchronous store that keeps JSON. Each method that is named in `failing` rejects. */
export class StandInStore extends Async {
  texts = new Map()
  failing = []

  async connect() {}

  async wait(method) {
    await setImmediate()
    if (this.failing.includes(method)) throw new Error(`${method} is down`)
  }

  async write(method, matchID, parts) {
    await this.wait(method)
    for (const [name, value] of Object.entries(parts)) {
      this.texts.set(`${matchID}/${name}`, JSON.stringify(value, refuseAsFirestore))
    }
  }

  createMatch = (id, { initialState, metadata }) =>
    this.write('createMatch', id, { initialState, state: initialState, metadata })
  setState = (id, state) => this.write('setState', id, { state })
  setMetadata = (id, metadata) => this.write('setMetadata', id, { metadata })

  async fetch(matchID, wanted) {
    const texts = Object.keys(wanted).map((name) => [name, this.texts.get(`${matchID}/${name}`)])
    await this.wait('fetch')
    return Object.fromEntries(texts.map(([name, text]) => [name, text && JSON.parse(text)]))
  }

  async wipe(matchID) {
    for (const name of ['initialState', 'state', 'metadata']) this.texts.delete(`${matchID}/${name}`)
  }

  /** Puts in a match as it is, which may have lists inside lists. */
  load(matchID, parts) {
    for (const [name, value] of Object.entries(parts)) this.texts.set(`${matchID}/${name}`, JSON.stringify(value))
  }

  stateOf = (matchID) => JSON.parse(this.texts.get(`${matchID}/state`))
}

/** Starts a server for the three games with a `StandInStore`, unless `settings` say otherwise. */
export async function openHost(settings = {}, beforeRun = () => {}) {
  const errors = catchErrors()
  const all = { games: Object.values(games), secret: SECRET, db: new StandInStore(), origins: [], ...settings }
  const clients = []
  let server
  let port = 0

  async function start(changes) {
    server = createServer({ ...all, ...changes })
    beforeRun(server)
    const { appServer } = await server.run({ port: { host: '127.0.0.1', port } })
    port = appServer.address().port
  }

  function stop() {
    const closed = new Promise((resolve) => server.app._io.close(resolve))
    server.app.server.closeAllConnections()
    return closed
  }

  /** Waits until the server has nothing left to do. */
  async function idle() {
    await until(() => server.transport.perMatchQueue.size === 0)
  }

  await start()
  const address = `http://127.0.0.1:${port}`
  const lobby = new LobbyClient({ server: address })
  onTestFinished(async () => {
    for (const client of clients) client.stop()
    await stop()
    await idle()
  })

  /** Starts a client. `heard` has every message that reached it, and `events` each event once, as the manual says. */
  function startClient(game, matchID, { playerID, playerCredentials: credentials } = {}, changes = {}) {
    const socketOpts = { transports: ['websocket'], forceNew: true, reconnectionDelay: 20, reconnectionDelayMax: 50 }
    const multiplayer = SocketIO({ server: address, socketOpts })
    const adapted = { ...toBoardgameIO(game), ...changes }
    const client = Client({ game: adapted, matchID, playerID, credentials, multiplayer, debug: false })
    const [heard, events] = [[], []]
    let wake = () => {}
    client.subscribe((state) => {
      events.push(...(state?.G.events.filter(({ seq }) => seq >= events.length) ?? []))
      wake()
    })
    clients.push(client)
    client.start()
    const { socket } = client.transport
    socket.onAny((type, _, ...args) => heard.push({ type, args }))
    return {
      client,
      socket,
      heard,
      events,
      playerID,
      credentials,
      get G() {
        return client.getState()?.G
      },
      get stateID() {
        return client.getState()?._stateID
      },
      async reach(stateID) {
        while (this.stateID < stateID) await new Promise((resolve) => (wake = resolve))
      },
    }
  }

  async function connect(...args) {
    const started = startClient(...args)
    await until(() => started.G)
    await idle()
    return started
  }

  /** Connects a client for each ticket of a match, and a spectator. */
  async function sitDown(game, matchID, tickets, changes) {
    const seats = []
    for (const ticket of tickets) seats.push(await connect(game, matchID, ticket, changes))
    const spectator = await connect(game, matchID)
    const everyone = [...seats, spectator]

    /** Makes a move, given as actions or their notation, and waits until every connected client has the result. */
    async function play(seat, actions) {
      const next = spectator.stateID + 1
      seats[seat].client.moves.play(actions.map((each) => (typeof each === 'string' ? game.parseAction(each) : each)))
      for (const each of everyone) if (each.socket.connected) await each.reach(next)
    }

    /** Plays to the end, or for so many moves. The last of several movers goes first. */
    async function playOn(moves = Infinity, choose = heuristicMove) {
      const rng = createRng('play on')
      for (let made = 0; made < moves && !spectator.G.view.result; made++) {
        const seat = spectator.G.view.movers.at(-1)
        await play(seat, choose(game, seats[seat].G.view, rng))
      }
      await idle()
    }

    return { matchID, seats, spectator, everyone, play, playOn }
  }

  const join = (game, matchID, playerID) => lobby.joinMatch(game.id, matchID, { playerName: 'A player', playerID })

  async function joinAll(game, matchID, numPlayers) {
    const tickets = []
    while (tickets.length < numPlayers) tickets.push(await join(game, matchID))
    return tickets
  }

  async function openTable(game, numPlayers, setupData, changes) {
    const { matchID } = await lobby.createMatch(game.id, { numPlayers, setupData })
    return sitDown(game, matchID, await joinAll(game, matchID, numPlayers), changes)
  }

  async function restart(changes) {
    await stop()
    await idle()
    await start(changes)
  }

  return {
    db: all.db,
    port,
    address,
    errors,
    lobby,
    idle,
    startClient,
    connect,
    join,
    joinAll,
    sitDown,
    openTable,
    restart,
  }
}

/** A table of four at Sheriff, at which seats 1, 2 and 3 have yet to load their bags. */
export async function atLoading(settings, changes) {
  const host = await openHost(settings)
  const table = await host.openTable(sheriff, 4, {}, changes)
  for (const seat of [1, 2, 3]) await table.play(seat, ['refill'])
  await host.idle()
  return { host, ...host, ...table }
}
