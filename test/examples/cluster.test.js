import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { sheriff } from 'tabletop-rules'
import { simulate } from 'tabletop-rules/ai'
import { expect, onTestFinished, test } from 'vitest'
import { QUEUE } from '../../examples/cluster/queue.js'
import { freePort, start, startExample } from './processes.js'

const KILL_IN_JOB = { NODE_OPTIONS: `--import=${new URL('kill-in-job.js', import.meta.url)}` }
const ENDLESS_JOB = ['--games', '1000000000', '--games-per-job', '1000000000']

/** A Redis server of this test's own, with a queue to look into it and the example's two programs to run on it. */
async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'tabletop-rules-redis-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const port = String(await freePort())
  async function startRedis() {
    const started = start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', ''])
    await started.printed('Ready to accept connections')
    return started
  }
  const server = await startRedis()

  const env = { REDIS_URL: `redis://127.0.0.1:${port}` }
  const redis = new Redis(env.REDIS_URL)
  const queue = new Queue(QUEUE, { connection: redis })
  // One test takes the server away.
  for (const client of [redis, queue]) client.on('error', () => {})
  await queue.waitUntilReady()
  onTestFinished(async () => {
    await queue.close()
    redis.disconnect()
  })

  async function startWorker({ lock = 2000, ...variables } = {}) {
    const worker = startExample('cluster/worker.js', ['--threads', '1', '--lock-ms', String(lock)], {
      ...env,
      ...variables,
    })
    await worker.printed('ready')
    return worker
  }
  const submit = (...args) => startExample('cluster/submit.js', args, env)
  return { server, startRedis, redis, queue, startWorker, submit }
}

/** The job of which a worker has played some games. */
async function jobUnderWay(queue, { child }) {
  const jobs = await queue.getActive()
  return jobs.find((job) => job?.processedBy === String(child.pid) && job.progress > 0)
}

test('the summary equals that of one process, though a worker is killed in the middle of a job', async () => {
  const { queue, startWorker, submit } = await startCluster()
  const victim = await startWorker(KILL_IN_JOB)
  const settings = {
    games: 1300,
    seed: 'cluster',
    bots: ['heuristic', 'random', 'random'],
    options: { players: 3, house: { startingGold: 60, copies: { silk: 20 } } },
  }
  const run = submit(
    ...['--games', String(settings.games), '--games-per-job', '400', '--seed', settings.seed],
    ...['--bots', settings.bots.join(), '--options', JSON.stringify(settings.options)],
  )

  expect(await victim.exited).toBe('SIGKILL')

  // The worker is dead, and the job that it began is still held in its name.
  const [orphan] = await queue.getActive()
  expect(orphan.processedBy).toBe(String(victim.child.pid))

  const survivor = await startWorker()
  expect(await run.exited, run.stderr).toBe(0)
  await survivor.printed(`finished ${orphan.name}`)
  expect(JSON.parse(run.stdout)).toStrictEqual(simulate(sheriff, settings))
  expect(await queue.getJobs()).toEqual([])

  survivor.child.kill('SIGTERM')
  expect(await survivor.exited).toBe(0)
})

test('a worker renews its lock while it plays', async () => {
  const { redis, queue, startWorker, submit } = await startCluster()
  submit(...ENDLESS_JOB)
  // A short lock would lapse if the machine stalled for a moment.
  const worker = await startWorker({ lock: 20_000 })
  let job
  await expect.poll(async () => (job = await jobUnderWay(queue, worker))).toBeDefined()

  let left = Infinity
  async function lockGrew() {
    const before = left
    left = await redis.pttl(`${queue.toKey(job.id)}:lock`)
    return left > before
  }
  await expect.poll(lockGrew).toBe(true)
  expect((await queue.getJob(job.id)).attemptsStarted).toBe(1)
})

test('if Redis comes back empty, the submitter says so, and the run still ends with the right summary', async () => {
  const { server, startRedis, startWorker, submit } = await startCluster()
  const settings = { games: 900, seed: 'again\u202e' }
  const run = submit('--games', '900', '--games-per-job', '300', '--seed', settings.seed)
  await expect.poll(() => run.stderr).toContain('queued 3 jobs')
  await startWorker({ ...KILL_IN_JOB, VICTIM: String(server.child.pid) })
  expect(await server.exited).toBe('SIGKILL')
  await expect.poll(() => run.stderr).toContain('waiting for Redis')
  await startRedis()

  expect(await run.exited, run.stderr).toBe(0)
  expect(run.stderr).toContain('Redis has lost its jobs')
  expect(run.stdout).not.toContain('\u202e')
  expect(JSON.parse(run.stdout)).toStrictEqual(simulate(sheriff, settings))
})

test('a job that fails ends the run with its reason', async () => {
  const { queue, startWorker, submit } = await startCluster()
  const run = submit('--games', '2', '--games-per-job', '1')
  await expect.poll(() => queue.getWaitingCount()).toBe(2)
  for (const job of await queue.getWaiting()) await job.updateData({ ...job.data, bots: [{ module: 'mine.js' }] })
  await startWorker()
  expect(await run.exited).toBe(1)
  expect(run.stderr).toContain('games 0 to 0 failed: a job may only name bots of the library')
})

test.each([
  ['SIGINT', 'SIGTERM'],
  ['SIGTERM', 'SIGINT'],
])('a busy worker outlives %s, but not a %s after it', async (first, second) => {
  const { queue, startWorker, submit } = await startCluster()
  submit(...ENDLESS_JOB)
  const worker = await startWorker()
  await expect.poll(() => jobUnderWay(queue, worker)).toBeDefined()
  worker.child.kill(first)
  await worker.printed('stopping')
  worker.child.kill(second)
  expect(await worker.exited).toBe(second)
})

test.each([
  ['worker.js', [], /^set REDIS_URL .*\n$/],
  ['submit.js', [], /^set REDIS_URL .*\n$/],
  ['submit.js', ['--games', '0'], /^--games must .*\n$/],
  ['submit.js', ['--games', '1000000000000'], /^.*raise --games-per-job\n$/],
  ['worker.js', ['--threads', '257'], /^--threads must .* 256\n$/],
  ['submit.js', ['--options', '{"players":9}'], /^.*players.*\n$/],
])('%s %j with no address for Redis names its first mistake in one line', async (file, args, message) => {
  const run = startExample(`cluster/${file}`, args, { REDIS_URL: undefined })
  expect(await run.exited).toBe(1)
  expect(run.stderr).toMatch(message)
})
