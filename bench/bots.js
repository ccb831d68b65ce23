// Measures the bots in four-player games with default options: `npm run bench:bots -- [game]`. It takes a while.
import { availableParallelism } from 'node:os'
import { games } from 'tabletop-rules'
import { simulateParallel } from 'tabletop-rules/node'

const MATCHES = [
  { bot: 'heuristic', against: 'random', count: { meeples: 1000, sheriff: 1000, fiefdom: 1000 } },
  { bot: 'mcts:100', against: 'random', count: { meeples: 60, sheriff: 60, fiefdom: 60 } },
  { bot: 'mcts:1000', against: 'heuristic', count: { meeples: 60, sheriff: 40, fiefdom: 40 } },
]

const percent = (share) => `${(100 * share).toFixed(1)}%`
const workers = availableParallelism()

for (const { bot, against, count } of MATCHES) {
  for (const id of process.argv[2] ? [process.argv[2]] : Object.keys(count)) {
    const start = performance.now()
    const { bots } = await simulateParallel(games[id], {
      games: count[id],
      seed: 'bots',
      bots: [bot, against, against, against],
      workers,
    })
    const seconds = ((performance.now() - start) / 1000 / count[id]) * workers
    const won = `${percent(bots[0].winRate)} (${bots[0].interval.map(percent).join(' to ')})`
    console.log(
      `${id}: ${bot} against three ${against} wins ${won} of ${count[id]} games, at ${seconds.toPrecision(2)} s a game`,
    )
  }
}
