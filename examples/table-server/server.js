// Seats clients at tables in the order that they connect. The state stays on the server, and each client is sent only
// its own view and events.
import { once } from 'node:events'
import { createRecord, randomSeed, RulesError } from 'tabletop-rules'
import { WebSocket, WebSocketServer } from 'ws'

const HOST = '127.0.0.1'
const MAX_MESSAGE_BYTES = 4096
const MAX_UNSENT_BYTES = 1_000_000
const CLOSE = { finished: 1000, abandoned: 1001, failed: 1011 }

/** Messages that a client does not read pile up in our memory, so a client that falls far behind is disconnected. */
function send(socket, message) {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate()
  else socket.send(JSON.stringify(message))
}

/** Only the actions are read from a message, and `step` checks those. */
function readActions(data) {
  try {
    return JSON.parse(data).actions
  } catch {
    throw new RulesError('invalid-argument', 'a message must be JSON such as {"actions":[{"type":"refill"}]}')
  }
}

/** Returns the message that a seat is sent after a step, if any. The tests give this function to `checkSecrets`. */
export function updateFor(game, { state, events }, seat) {
  const seen = game.viewEvents(events, seat)
  // Even an empty update would leak: by counting them, a client could tell how many cards went into a bag.
  return seen.length > 0 ? { type: 'update', view: game.view(state, seat), events: seen } : undefined
}

/** Starts a game between `sockets`, and returns the function that handles their messages. */
function openTable(game, options, sockets) {
  // Whoever knows the seed can work out every card, so it is sent only with the record, at the end.
  const seed = randomSeed()
  const played = []
  let state = game.initialState(seed, options)

  function tell(events) {
    for (const [seat, socket] of sockets.entries()) {
      const update = updateFor(game, { state, events }, seat)
      if (update) send(socket, update)
    }
  }

  function closeAll(code, reason) {
    for (const socket of sockets) socket.close(code, reason)
  }

  function play(seat, actions) {
    const stepped = game.step(state, seat, actions)
    state = stepped.state
    // With `simultaneous`, several seats may move, so the record must say whose actions these were.
    played.push({ seat, actions })
    send(sockets[seat], { type: 'accepted' })
    tell(stepped.events)
    if (!game.isTerminal(state)) return
    const record = createRecord(game, seed, options, played)
    for (const socket of sockets) send(socket, { type: 'ended', result: game.result(state), record })
    closeAll(CLOSE.finished, 'the game is over')
  }

  for (const [seat, socket] of sockets.entries()) {
    socket.on('close', () => closeAll(CLOSE.abandoned, `seat ${seat} left`))
  }
  tell(game.initialEvents(seed, options))

  return (socket, data) => {
    try {
      play(sockets.indexOf(socket), readActions(data))
    } catch (error) {
      if (error instanceof RulesError) return refuse(socket, error)
      console.error(error)
      closeAll(CLOSE.failed, 'the table failed')
    }
  }
}

function refuse(socket, { code, reason, message }) {
  send(socket, { type: 'refused', code, reason, message })
}

/** Serves tables of one game on the loopback address. Port 0 means any free port. */
export async function serve(game, { options, port = 0 } = {}) {
  // The options cannot ask for the fast generator, whose rolls players could predict.
  const secure = { ...options, chance: 'secure' }
  const { players } = game.initialState(0, secure).options
  const server = new WebSocketServer({ host: HOST, port, maxPayload: MAX_MESSAGE_BYTES })
  const tables = new WeakMap()
  let waiting = []

  server.on('connection', (socket) => {
    // After a broken or oversized frame, ws closes the connection. Without a listener, its error would end the process.
    socket.on('error', () => {})
    socket.on('message', (data) => {
      if (socket.readyState !== WebSocket.OPEN) return
      if (tables.has(socket)) tables.get(socket)(socket, data)
      else refuse(socket, new RulesError('not-your-turn', 'the table is not full yet'))
    })

    waiting = [...waiting, socket].filter(({ readyState }) => readyState === WebSocket.OPEN)
    if (waiting.length < players) return
    const table = openTable(game, secure, waiting)
    for (const seated of waiting) tables.set(seated, table)
    waiting = []
  })
  await once(server, 'listening')

  function close() {
    for (const socket of server.clients) socket.terminate()
    return new Promise((resolve) => server.close(resolve))
  }
  return { url: `ws://${HOST}:${server.address().port}`, players, close }
}
