// The bots think here, so that a search never freezes the page. They are sent a view, and never the state.
import { createRng, games } from 'tabletop-rules'
import { analyse, heuristicBot, mctsBot, randomBot } from 'tabletop-rules/ai'

const BOTS = { heuristic: heuristicBot, random: randomBot, search: (game) => mctsBot(game, { iterations: 200 }) }

const JOBS = {
  move: (game, { view, bot, seed }) => BOTS[bot](game)(view, createRng(seed)),
  hint: (game, { view }) => analyse(game, view, { iterations: 1000 }),
}

onmessage = ({ data }) => postMessage(JOBS[data.job](games[data.view.game], data))
