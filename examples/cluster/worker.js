// Takes ranges of games from the queue and answers each with its summary. Run one on every machine.
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { Worker } from 'bullmq'
import { simulateParallel } from 'tabletop-rules/node'
import { exitWith, findRedis, gameOf, QUEUE, readCount } from './queue.js'

const FLAGS = {
  threads: { type: 'string', default: String(availableParallelism()) },
  'lock-ms': { type: 'string', default: '30000' },
}
/** A job fails once it has lost more workers than this. */
const MOST_LOST_WORKERS = 5

const warn = (error) => console.error(error.message)

function playRange(job, threads) {
  const { game, seed, options, bots, firstGame, games } = job.data
  // A bot may also be a module to import, which is not for whoever can write to the queue to choose.
  if (!bots.every((bot) => typeof bot === 'string')) throw new Error('a job may only name bots of the library')

  // `simulate` would block the timer that renews the job's lock, and a long job would be taken for a dead one.
  return simulateParallel(gameOf(game), {
    seed,
    options,
    bots,
    firstGame,
    games,
    workers: threads,
    onProgress: (done) => job.updateProgress(done).catch(warn),
  })
}

async function main() {
  const { values } = parseArgs({ options: FLAGS })
  const threads = readCount(values, 'threads')
  const lockDuration = readCount(values, 'lock-ms')
  const worker = new Worker(QUEUE, (job) => playRange(job, threads), {
    connection: await findRedis(),
    name: String(process.pid),
    lockDuration,
    stalledInterval: lockDuration,
    maxStalledCount: MOST_LOST_WORKERS,
  })
  worker.on('completed', (job) => console.log(`finished ${job.name}`))
  worker.on('failed', (job, error) => console.error(`failed ${job?.name}: ${error.message}`))
  worker.on('error', warn)

  // The first signal lets the job in hand finish. A second ends the process.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => worker.close())
  await worker.waitUntilReady()
  console.log('ready')
}

main().catch(exitWith)
