// The bots think here, so that a search never stops the page. They are sent a view, and never the state.
import { createRng, games } from 'tabletop-rules'
import { heuristicBot, mctsBot, randomBot } from 'tabletop-rules/ai'

const BOTS = { heuristic: heuristicBot, random: randomBot, search: (game) => mctsBot(game, { iterations: 200 }) }

onmessage = ({ data: { bot, view, seed } }) => {
  postMessage({ seat: view.viewer, action: BOTS[bot](games[view.game])(view, createRng(seed)) })
}
