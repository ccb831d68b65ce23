// A real boardgame.io server on loopback with its storage on disk, and clients that keep all that they are sent.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, vi } from 'vitest'

const require = createRequire(import.meta.url)
const { Client, LobbyClient } = require('boardgame.io/client')
const { SocketIO } = require('boardgame.io/multiplayer')
const { FlatFile, Server } = require('boardgame.io/server')

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 2 })

/** Silences the framework, and gives the errors that it prints. */
export function catchErrors() {
  const errors = []
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(() => {}),
    vi.spyOn(console, 'error').mockImplementation((...parts) => errors.push(parts.join(' '))),
  ]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  return errors
}

/** The manual's guard for a server, as a function of the server and a game. */
export function guardOfTheManual() {
  const [code] = /^server\.app\._io.*?^\)$/ms.exec(readFileSync('docs/apps.md', 'utf8'))
  return new Function('server', 'game', code)
}

/** `makeGames` is called at each start, so a restart keeps nothing but the disk. */
export async function openHost(makeGames, prepare = () => {}) {
  const dir = mkdtempSync(join(tmpdir(), 'tabletop-rules-matches-'))
  const clients = []
  let server
  let port = 0

  async function start() {
    const games = makeGames()
    server = Server({ games, db: new FlatFile({ dir }), origins: [] })
    for (const game of games) prepare(server, game)
    const { appServer } = await server.run({ port: { host: '127.0.0.1', port } })
    port = appServer.address().port
    // The store's sweep comes every two minutes, and would throw once the folder is gone.
    server.db.games.stopExpiredKeysInterval()
  }

  /** The framework tells clients of a change before it has stored it. */
  async function stored() {
    let writes
    do {
      writes = Object.values(server.db.fileQueues)
      await Promise.all(writes)
      await setImmediate()
    } while (Object.values(server.db.fileQueues).some((write, at) => write !== writes[at]))
  }

  async function stop() {
    await new Promise((resolve) => server.app._io.close(resolve))
    await stored()
  }

  await start()
  const address = `http://127.0.0.1:${port}`
  const lobby = new LobbyClient({ server: address })
  onTestFinished(async () => {
    for (const client of clients) client.stop()
    await stop()
    rmSync(dir, { recursive: true })
  })

  /** A client that has its first state. `heard` has every message that reached its socket. */
  async function connect(game, matchID, { playerID, playerCredentials: credentials } = {}) {
    const socketOpts = { transports: ['websocket'], forceNew: true, reconnectionDelay: 20, reconnectionDelayMax: 50 }
    const multiplayer = SocketIO({ server: address, socketOpts })
    const client = Client({ game, matchID, playerID, credentials, multiplayer, debug: false })
    const heard = []
    clients.push(client)
    client.start()
    const { socket } = client.transport
    socket.onAny((type, _, ...args) => heard.push({ type, args: structuredClone(args) }))
    await until(() => client.getState())
    await stored()
    return {
      client,
      socket,
      heard,
      get G() {
        return client.getState().G
      },
      /** Sends what the framework's own client never would. */
      sendRaw(action, stateID = client.getState()._stateID) {
        const payload = { playerID, credentials, ...action.payload }
        socket.emit('update', { ...action, payload }, stateID, matchID, playerID)
      },
    }
  }

  /** Takes every seat of a match through the lobby, and connects those and a spectator. */
  async function sitDown(game, matchID) {
    const seats = []
    for (const { id } of (await lobby.getMatch(game.name, matchID)).players) {
      const ticket = await lobby.joinMatch(game.name, matchID, { playerName: `Player ${id}` })
      seats.push(await connect(game, matchID, ticket))
    }
    const spectator = await connect(game, matchID)
    const everyone = [...seats, spectator]
    const updates = ({ heard }) => heard.filter(({ type }) => type === 'update').length

    /** Does something to which the server answers with so many updates, and waits until all have them. */
    async function answered(send, count = 1) {
      const online = everyone.filter(({ socket }) => socket.connected)
      const before = online.map(updates)
      send()
      await until(() => online.every((each, at) => updates(each) >= before[at] + count))
      await stored()
    }

    async function play(seat, actions) {
      const before = spectator.client.getState()._stateID
      await answered(() => seats[seat].client.moves.play(actions))
      expect(spectator.client.getState()._stateID, JSON.stringify(actions)).toBe(before + 1)
    }

    return { matchID, seats, spectator, everyone, answered, play }
  }

  return {
    lobby,
    connect,
    sitDown,
    stored,
    get db() {
      return server.db
    },
    async openTable(game, numPlayers, setupData) {
      return sitDown(game, (await lobby.createMatch(game.name, { numPlayers, setupData })).matchID)
    },
    async restart() {
      await stop()
      await start()
    },
  }
}
