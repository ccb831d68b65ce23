// Answers the messages of boardgame.io's client. These handlers replace the framework's own, which trust the client.
import { CreateGameReducer } from 'boardgame.io/dist/cjs/internal.js'
import type { Socket } from 'socket.io'
import { isRecord } from '../../core/util/json.js'
import { show } from '../../core/util/text.js'
import { adapt } from '../adapter.js'
import type { Matches } from '../match.js'
import { checkMatch, logError, type Claim, type Host, type Stored, type Watcher } from './host.js'
import { isPlainJson } from './prevent-crashes.js'

type Task = (matchID: string, stored: Stored, seat: number) => Promise<void>

/** Returns the listener for a new connection to one game. */
export function socketListener(host: Host, matches: Matches): (socket: Socket) => void {
  const { db } = host.server
  const reduce = CreateGameReducer({ game: adapt(matches) })

  /**
   * Runs a task for the seat that a client claims, if the client's credentials prove the claim. Watchers are then told
   * to look again even if the task failed, because some of its writes may have succeeded.
   */
  function asSeat(matchID: unknown, claim: Claim, task: Task): void {
    if (typeof matchID !== 'string') return
    const done = host.enqueue(matchID, async () => {
      const stored = checkMatch(matches, await host.fetch(matchID))
      const seat = await host.provenSeat(stored, claim)
      if (seat !== null) await task(matchID, stored, seat).finally(() => host.announce(matchID))
      else logError(matchID, `playerID ${show(claim.playerID)} came without the credentials that joinMatch gave for it`)
    })
    done.catch(logError.bind(null, matchID))
  }

  function move(action: unknown, _stateID: unknown, matchID: unknown): void {
    if (!isRecord(action) || action.type !== 'MAKE_MOVE' || !isRecord(action.payload)) return
    const { type, args, playerID, credentials } = action.payload
    if (type !== 'play' || !Array.isArray(args)) return
    asSeat(matchID, { playerID, credentials }, async (id, { state, metadata }, seat) => {
      const payload = { type, args: args.slice(0, 1), playerID: String(seat) }
      const { transients: refused, ...next } = reduce(state, { type: 'MAKE_MOVE', payload })
      if (refused) return
      const gameover: unknown = next.ctx.gameover
      await db.setState(id, next)
      await db.setMetadata(id, { ...metadata, updatedAt: Date.now(), ...(gameover !== undefined && { gameover }) })
    })
  }

  function chat(matchID: unknown, message: unknown, credentials: unknown): void {
    if (!isPlainJson(message) || typeof message.id !== 'string') return
    const { id, sender: playerID, payload } = message
    asSeat(matchID, { playerID, credentials }, (to, _, seat) => host.announce(to, { id, sender: `${seat}`, payload }))
  }

  /** Stores whether a watcher's seat has any connection now. It may have two, as when a player opens a second tab. */
  function storeConnection(watcher: Watcher): void {
    if (watcher.playerID === undefined || watcher.playerID === null) return
    asSeat(watcher.matchID, watcher, async (id, { metadata }, seat) => {
      const isConnected = host.watchersOf(id).some(({ sent }) => sent?.seat === seat)
      const players = { ...metadata.players, [seat]: { ...metadata.players[seat], isConnected } }
      await db.setMetadata(id, { ...metadata, players })
    })
  }

  return (socket) => {
    let watching: Watcher | undefined

    function stopWatching(): void {
      if (watching && host.watchers.delete(watching) && typeof watching.sent?.seat === 'number')
        storeConnection(watching)
    }

    function sync(matchID: unknown, playerID: unknown, credentials: unknown): void {
      stopWatching()
      if (typeof matchID !== 'string') return
      const send = (type: string, ...args: unknown[]): unknown =>
        watching === watcher && socket.emit(type, matchID, ...args)
      const watcher: Watcher = { matches, matchID, playerID, credentials, send }
      watching = watcher
      host.watchers.add(watcher)
      host.refresh(matchID)
      storeConnection(watcher)
    }

    socket.on('sync', sync).on('update', move).on('chat', chat).on('disconnect', stopWatching)
  }
}
