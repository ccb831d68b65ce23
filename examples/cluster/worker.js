// Takes ranges of games from the queue and answers each with its summary. Run one on every machine.
import { parseArgs } from 'node:util'
import { Worker } from 'bullmq'
import { simulateParallel } from 'tabletop-rules/node'
import { exitWith, findRedis, gameOf, QUEUE, readCount, warn } from './queue.js'

const FLAGS = {
  threads: { type: 'string' },
  'lock-ms': { type: 'string', default: '30000' },
}
/** A job fails once it has lost more workers than this. */
const MOST_LOST_WORKERS = 5
const MOST_THREADS = 256
const SIGNALS = ['SIGINT', 'SIGTERM']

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
    onProgress: (done) => job.updateProgress(done).catch((error) => warn(error.message)),
  })
}

async function main() {
  const { values } = parseArgs({ options: FLAGS })
  const threads = values.threads === undefined ? undefined : readCount(values, 'threads', MOST_THREADS)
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
  worker.on('error', (error) => warn(error.message))

  // The first signal lets the job in hand finish. With nobody listening, a second of either kind ends the process.
  function finish() {
    for (const signal of SIGNALS) process.off(signal, finish)
    console.log('stopping after the job in hand; signal again to stop now')
    worker.close().catch(exitWith)
  }
  for (const signal of SIGNALS) process.on(signal, finish)
  await worker.waitUntilReady()
  console.log('ready')
}

main().catch(exitWith)
