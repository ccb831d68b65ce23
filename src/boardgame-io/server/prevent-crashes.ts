// Guards against faults that end the process, in the versions of socket.io, ws and node-persist that boardgame.io 0.50 uses.
import type { Server as HttpServer } from 'node:http'
import type { Server as SocketServer, Socket } from 'socket.io'
import { isRecord, readJsonObject, STATE_LIMITS } from '../../core/util/json.js'
import { whyRefused } from '../adapter.js'

/** The type of socket.io packet with which a server refuses a connection. No client should send one. */
const CONNECT_ERROR = 4

const ignore = (): void => undefined

/** Whether a value from a client is an object that is safe to send on. A very deep one overflows socket.io's stack. */
export function isPlainJson(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && whyRefused(() => readJsonObject(value, STATE_LIMITS)) === undefined
}

function protectSocket(socket: Socket): void {
  // An event that is named "error" throws unless something listens for it.
  socket.on('error', ignore)
  // So does an event whose name, or an error packet whose data, cannot be converted to a string.
  socket.use(([name]: unknown[], next) => {
    if (typeof name === 'string') next()
  })
  const handle = socket._onpacket.bind(socket)
  socket._onpacket = (packet) => {
    if (packet.type.valueOf() !== CONNECT_ERROR) handle(packet)
  }
}

export function preventCrashes(http: HttpServer, sockets: SocketServer): void {
  for (const namespace of sockets._nsps.values()) namespace.on('connection', protectSocket)
  // Node drops the headers past this limit, and ws throws if `Upgrade` is among them. Their total size is still limited.
  http.maxHeadersCount = 0
  // engine.io does not listen for errors on a connection that asks to upgrade at another path, and is then reset.
  http.on('upgrade', (_, connection) => connection.on('error', ignore))
}

/**
 * `FlatFile` looks for expired files every two minutes, and nothing catches its error if a file is damaged. Without a
 * `ttl` no file expires, so it need not look.
 */
export function stopNeedlessSweep(db: object): void {
  const { ttl, games } = db as { ttl?: unknown; games?: { stopExpiredKeysInterval?(): void } }
  if (!ttl) games?.stopExpiredKeysInterval?.()
}
