// Cuts a run into ranges of games, queues them, and prints the merged summary as JSON.
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { Queue } from 'bullmq'
import { mergeSummaries, simulate } from 'tabletop-rules/ai'
import { exitWith, findRedis, gameOf, QUEUE, readCount, warn } from './queue.js'

const FLAGS = {
  game: { type: 'string', default: 'sheriff' },
  games: { type: 'string', default: '10000' },
  'games-per-job': { type: 'string', default: '1000' },
  seed: { type: 'string', default: '0' },
  bots: { type: 'string', default: 'random' },
  options: { type: 'string', default: '{}' },
}
const MOST_JOBS = 100_000
const POLL_MILLISECONDS = 200

/** A game depends only on the seed and its number, so it does not matter who plays a range, or how often. */
function cutIntoJobs(run, total, size) {
  const length = Math.ceil(total / size)
  if (length > MOST_JOBS) throw new Error(`that makes over ${MOST_JOBS} jobs; raise --games-per-job`)
  // Redis counts its own ids from 1 again when it loses its data, and one of ours could then name another run's job.
  const runId = randomUUID()
  return Array.from({ length }, (_, at) => {
    const firstGame = at * size
    const games = Math.min(size, total - firstGame)
    const name = `games ${firstGame} to ${firstGame + games - 1}`
    return { name, data: { ...run, firstGame, games }, opts: { jobId: `${runId}-${at}` } }
  })
}

/** Asks after each job in turn. Listening for its end would not do, for a job that Redis has lost never ends. */
async function collect(queue, jobs) {
  const summaries = []
  while (summaries.length < jobs.length) {
    const job = await queue.getJob(jobs[summaries.length].opts.jobId)
    if (!job) {
      warn(`Redis has lost its jobs; queueing the last ${jobs.length - summaries.length} again`)
      await queue.addBulk(jobs.slice(summaries.length))
    } else if (job.finishedOn) {
      if (!job.returnvalue) throw new Error(`${job.name} failed: ${job.failedReason}`)
      summaries.push(job.returnvalue)
      console.error(`${summaries.length} of ${jobs.length} jobs are done`)
    } else await sleep(POLL_MILLISECONDS)
  }
  return summaries
}

async function runJobs(connection, jobs) {
  // While Redis is away, a command waits for it to come back.
  const queue = new Queue(QUEUE, { connection: { ...connection, maxRetriesPerRequest: null } })
  queue.on('error', (error) => warn(`waiting for Redis: ${error.message}`))
  await queue.addBulk(jobs)
  console.error(`queued ${jobs.length} jobs; waiting for workers to play them`)
  try {
    return await collect(queue, jobs)
  } finally {
    // After a failure, a job that a worker still holds cannot be removed.
    await Promise.allSettled(jobs.map(({ opts }) => queue.remove(opts.jobId)))
    await queue.close()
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
  const json = JSON.stringify(mergeSummaries(summaries), null, 2)
  // The seed may hold characters that a terminal would obey.
  console.log(json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`))
}

main().catch(exitWith)
