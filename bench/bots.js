// Measures the bots in four-player games with default options. It takes a while.
//   npm run bench:bots -- [game] [ladder | others | strategies] [games]
// `ladder` sets the bots against one another. `others` sets the search against opponents that it does not expect.
// `strategies` sets each simple strategy against three heuristic bots.
import { games } from 'tabletop-rules'
import { heuristicBot, simulate } from 'tabletop-rules/ai'
import { fiefdom } from './strategies/fiefdom.js'
import { withHabits } from './strategies/habits.js'
import { meeples } from './strategies/meeples.js'
import { sheriff } from './strategies/sheriff.js'

const STRATEGIES = { sheriff, fiefdom, meeples }

const given = process.argv.slice(2)
const chosen = (names) =>
  names.some((name) => given.includes(name)) ? names.filter((name) => given.includes(name)) : names
const percent = (share) => (100 * share).toFixed(1)

/** Plays by one of the simple strategies, which it picks afresh in each round. */
function erraticBot(game) {
  const usual = heuristicBot(game)
  const strategies = Object.values(STRATEGIES[game.id]).map((habits) => withHabits(habits, usual))
  return (view, rng) => strategies[(7 * view.round + 11 * view.viewer) % strategies.length](view, rng)
}

function matchesOf(game) {
  const erratic = { against: erraticBot(game), opponents: 'erratic', games: 120 }
  return {
    ladder: [
      { bot: 'heuristic', against: 'random', games: 400 },
      { bot: 'mcts:1000', games: 400 },
    ],
    others: ['heuristic', 'mcts:100'].map((bot) => ({ bot, ...erratic })),
    strategies: Object.entries(STRATEGIES[game.id]).map(([name, habits]) => {
      return { name: `"${name}"`, bot: withHabits(habits, heuristicBot(game)), games: 200 }
    }),
  }
}

function measure(game, { bot, name = bot, against = 'heuristic', opponents = against, games }) {
  const start = process.cpuUsage()
  const bots = [bot, against, against, against]
  const summary = simulate(game, { bots, games: Number(given.find(Number) ?? games), seed: 'bots' })
  const [{ winRate, interval }] = summary.bots
  const won = `${percent(winRate)}% (${interval.map(percent).join(' to ')}) of ${summary.games} games`
  const seconds = (process.cpuUsage(start).user / 1e6 / summary.games).toPrecision(2)
  console.log(`${game.id}, against three ${opponents}: ${name} wins ${won}, at ${seconds} s a game`)
}

for (const id of chosen(Object.keys(games))) {
  const matches = matchesOf(games[id])
  for (const part of chosen(Object.keys(matches))) for (const match of matches[part]) measure(games[id], match)
}
