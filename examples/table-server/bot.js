// A client that plays its seat from what the server sends it.
import { on } from 'node:events'
import { games } from 'tabletop-rules'
import { botMove, heuristicBot } from 'tabletop-rules/ai'

/** Returns a whole move, such as a bag or an offer, as a list of actions. */
export function chooseByHeuristic(view) {
  const game = games[view.game]
  return botMove(game, heuristicBot(game), view, Math.random)
}

/** Plays one game on a new socket, and returns the server's last message: the result and the record. */
export async function playAt(socket, choose = chooseByHeuristic) {
  // While several seats move at once, their updates may arrive between our move and its answer.
  let answered = true
  for await (const [data] of on(socket, 'message', { close: ['close'] })) {
    const message = JSON.parse(data)
    if (message.type === 'ended') return message
    if (message.type === 'accepted') answered = true
    if (message.type === 'update' && answered && message.view.legalActions.length > 0) {
      answered = false
      socket.send(JSON.stringify({ actions: await choose(message.view) }))
    }
  }
  throw new Error('the table closed before the game was over')
}
