// Does the first seat have an edge, and what does each module of A Few Meeples More change? Heuristic bots play.
// Usage: node examples/balance-study.js [games for each row]
import { games as allGames, meeples } from 'tabletop-rules'
import { simulateParallel } from 'tabletop-rules/node'

const games = Number(process.argv[2] ?? 10_000)
const MODULES = ['bosses', 'drifters', 'skip', 'ghostlyMadame', 'facades']

const percent = (share) => (100 * share).toFixed(1)
const withInterval = ({ winRate, interval }) => `${percent(winRate)}% (${interval.map(percent).join(' to ')})`

/** A run's summary, with the mean and its 95% margin for two figures of each game. */
async function study(game, options) {
  const figures = { score: [], length: [] }
  function onGame({ result, record }) {
    figures.score.push(Math.max(...result.scores))
    figures.length.push(record.actions.length)
  }
  const summary = await simulateParallel(game, { games, seed: 'balance', bots: 'heuristic', options, onGame })
  return { ...summary, topScore: meanOf(figures.score), actions: meanOf(figures.length) }
}

function meanOf(numbers) {
  const mean = numbers.reduce((sum, number) => sum + number) / numbers.length
  const variance = numbers.reduce((sum, number) => sum + (number - mean) ** 2, 0) / (numbers.length - 1)
  return `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / numbers.length)).toFixed(1)}`
}

function verdictOn({ interval: [low, high] }, fairShare) {
  if (low > fairShare) return 'an edge'
  return high < fairShare ? 'a handicap' : 'none shown'
}

const bySeat = {}
for (const game of Object.values(allGames)) {
  const { seats } = await study(game)
  const verdict = verdictOn(seats[0], 1 / seats.length)
  bySeat[game.id] = { 'first seat wins': withInterval(seats[0]), verdict, 'last seat wins': withInterval(seats.at(-1)) }
}
console.log(`The first seat, in ${games} four-player games each, with 95% intervals. A fair share is 25%.`)
console.table(bySeat)

const byModule = {}
for (const name of ['none', ...MODULES]) {
  const { seats, topScore, actions, endReasons } = await study(meeples, name === 'none' ? {} : { [name]: true })
  const bank = (endReasons.bank ?? 0) / games
  const margin = 1.96 * Math.sqrt((bank * (1 - bank)) / games)
  const emptyBank = `${percent(bank)}% ± ${percent(margin)}`
  byModule[name] = {
    'first seat wins': withInterval(seats[0]),
    'top score': topScore,
    actions,
    'bank empties': emptyBank,
  }
}
console.log('\nA Fistful of Meeples with one module at a time.')
console.table(byModule)
