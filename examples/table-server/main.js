// Starts the server, seats bots at its first table, and prints that game's events as one of the bots sees them.
import { parseArgs } from 'node:util'
import { games } from 'tabletop-rules'
import { describeEvent } from 'tabletop-rules/render'
import { WebSocket } from 'ws'
import { playAt } from './bot.js'
import { serve } from './server.js'

const FLAGS = {
  game: { type: 'string', default: 'sheriff' },
  options: { type: 'string', default: '{}' },
  port: { type: 'string', default: '0' },
  bots: { type: 'string' },
}

function narrate(data) {
  const { events = [], result } = JSON.parse(data)
  for (const event of events) console.log(describeEvent(event))
  if (result) console.log(`Scores by seat: ${result.scores.join(', ')}.`)
}

async function main() {
  const { values } = parseArgs({ options: FLAGS })
  if (!Object.hasOwn(games, values.game)) throw new Error(`--game must be one of ${Object.keys(games).join(', ')}`)
  const server = await serve(games[values.game], { options: JSON.parse(values.options), port: Number(values.port) })
  const bots = Number(values.bots ?? server.players)
  if (!Number.isInteger(bots) || bots < 0 || bots > server.players) {
    throw new Error(`--bots must be a whole number from 0 to ${server.players}`)
  }

  console.log(`Listening on ${server.url}, with ${bots} of ${server.players} seats taken by bots.`)
  if (bots === 0) return
  const sockets = Array.from({ length: bots }, () => new WebSocket(server.url))
  sockets[0].on('message', narrate)
  await Promise.all(sockets.map((socket) => playAt(socket)))
  await server.close()
}

main().catch((error) => {
  console.error(error.message)
  process.exit(1)
})
