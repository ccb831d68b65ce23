// Measures the bots in four-player games with default options. It takes a while.
//   npm run bench:bots -- [game] [ladder | pool] [deals]
// The ladder sets the bots against one another. The pool sets each simple strategy against three heuristic bots.
import { games } from 'tabletop-rules'
import { heuristicBot, tournament } from 'tabletop-rules/ai'
import { fiefdom } from './strategies/fiefdom.js'
import { withHabits } from './strategies/habits.js'
import { meeples } from './strategies/meeples.js'
import { sheriff } from './strategies/sheriff.js'

const POOLS = { sheriff, fiefdom, meeples }
const POOL_DEALS = 50
const LADDER = [
  { name: 'heuristic', against: 'random', deals: 100 },
  { name: 'mcts:1000', against: 'heuristic', deals: 100 },
]

const given = process.argv.slice(2)
const chosen = (names) =>
  names.some((name) => given.includes(name)) ? names.filter((name) => given.includes(name)) : names
const percent = (share) => (100 * share).toFixed(1)

async function measure(game, { name, agent = name, against, deals }) {
  const start = process.cpuUsage()
  const agents = [agent, against, against, against]
  const summary = await tournament(game, { agents, deals: Number(given.find(Number) ?? deals), seed: 'bots' })
  const [{ winRate, interval }] = summary.bots
  const won = `${percent(winRate)}% (${interval.map(percent).join(' to ')}) of ${summary.games} games`
  const seconds = (process.cpuUsage(start).user / 1e6 / summary.games).toPrecision(2)
  console.log(`${game.id}, against three ${against}: ${name} wins ${won}, at ${seconds} s a game`)
}

for (const id of chosen(Object.keys(POOLS))) {
  const usual = heuristicBot(games[id])
  const pool = Object.entries(POOLS[id]).map(([name, habits]) => {
    return { name: `"${name}"`, agent: withHabits(habits, usual), against: 'heuristic', deals: POOL_DEALS }
  })
  const parts = { ladder: LADDER, pool }
  for (const row of chosen(Object.keys(parts)).flatMap((part) => parts[part])) await measure(games[id], row)
}
