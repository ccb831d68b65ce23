// Cuts a run into ranges of games, queues them, and prints the merged summary as JSON.
import { parseArgs } from 'node:util'
import { Queue, QueueEvents } from 'bullmq'
import { mergeSummaries, simulate } from 'tabletop-rules/ai'
import { exitWith, findRedis, gameOf, QUEUE, readCount } from './queue.js'

const FLAGS = {
  game: { type: 'string', default: 'sheriff' },
  games: { type: 'string', default: '10000' },
  'games-per-job': { type: 'string', default: '1000' },
  seed: { type: 'string', default: '0' },
  bots: { type: 'string', default: 'random' },
  options: { type: 'string', default: '{}' },
}

/** A game depends only on the seed and its number, so it does not matter who plays a range, or how often. */
function cutIntoJobs(run, total, size) {
  return Array.from({ length: Math.ceil(total / size) }, (_, at) => {
    const firstGame = at * size
    const games = Math.min(size, total - firstGame)
    return { name: `games ${firstGame} to ${firstGame + games - 1}`, data: { ...run, firstGame, games } }
  })
}

async function runJobs(connection, wanted) {
  const queue = new Queue(QUEUE, { connection })
  const events = new QueueEvents(QUEUE, { connection })
  await events.waitUntilReady()
  const jobs = await queue.addBulk(wanted)
  try {
    const summaries = []
    for (const job of jobs) {
      summaries.push(await job.waitUntilFinished(events))
      console.error(`${summaries.length} of ${jobs.length} jobs are done`)
    }
    return summaries
  } finally {
    // After a failure, a job that a worker still holds cannot be removed.
    await Promise.allSettled(jobs.map((job) => job.remove()))
    await Promise.all([events.close(), queue.close()])
  }
}

async function main() {
  const { values } = parseArgs({ options: FLAGS })
  const settings = { seed: values.seed, bots: values.bots.split(','), options: JSON.parse(values.options) }
  // One game here finds a mistake in the settings before every job fails with it.
  const { game, options } = simulate(gameOf(values.game), { ...settings, games: 1 })
  const run = { ...settings, game, options }
  const jobs = cutIntoJobs(run, readCount(values, 'games'), readCount(values, 'games-per-job'))
  const summaries = await runJobs(await findRedis(), jobs)
  console.log(JSON.stringify(mergeSummaries(summaries), null, 2))
}

main().catch(exitWith)
