import { availableParallelism } from 'node:os'
import { inOrder } from '../ai/runs/in-order.js'
import { botOf, type BotName } from '../ai/runs/lineup.js'
import { mergeSummaries } from '../ai/runs/merge.js'
import { checkedGame, type SomeGame } from '../ai/runs/settings.js'
import { checkSimulation, type SimulationSettings } from '../ai/runs/simulate.js'
import type { GameRange, Summary } from '../ai/runs/summary.js'
import { checkInteger } from '../core/arguments.js'
import type { BaseAction, BaseOptions, BaseState, BaseView } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import type { Game } from '../core/game.js'
import { internalsOf } from '../core/internals.js'
import { isRecord } from '../core/util/json.js'
import { range } from '../core/util/lists.js'
import { games, type GameId } from '../games.js'
import type { Reply } from './messages.js'
import { addressOf, importExport, type ModuleExport } from './modules.js'
import { startThread, type Thread } from './thread.js'

/** The settings of `simulateParallel`. Here `onGame` may be async, and the run waits for it. */
export interface ParallelSettings<Options> extends SimulationSettings<BotName | ModuleExport, Options> {
  /** How many threads to use, up to 256. The default is one for each processor. */
  workers?: number | undefined
  /** Stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined
}

const MOST_WORKERS = 256
/** Jobs grow or shrink to take about this long, so that progress is smooth and the workers finish together. */
const JOB_MILLISECONDS = 100

/** Returns the id of one of the library's own games, from either of its builds, but not of a wrapper. */
function libraryId(given: unknown): GameId | undefined {
  if (!isRecord(given) || !internalsOf(given as unknown as SomeGame)) return undefined
  return Object.values(games).find(({ id, title }) => id === given.id && title === given.title)?.id
}

/** Returns a function that gives the run's next games to an idle thread. */
function jobsOf<Options>(run: GameRange, threads: Thread<Options>[]): () => Promise<Reply<Options>> | null {
  const idle = [...threads]
  let handedOut = 0
  let size = 1

  return () => {
    const job = { firstGame: run.firstGame + handedOut, games: Math.min(size, run.games - handedOut) }
    const thread = idle.pop()
    if (!thread || job.games === 0) return null
    handedOut += job.games
    const start = performance.now()
    return thread.play(job).finally(() => {
      size = Math.ceil(job.games * Math.min(2, JOB_MILLISECONDS / (performance.now() - start)))
      idle.push(thread)
    })
  }
}

/**
 * Runs `simulate` on worker threads. The summary is the same with any number of workers.
 *
 * @param given - One of the library's games, or `{ module }` for a game or a wrapper of your own.
 * @returns A promise of the summary.
 * @throws The promise rejects as `simulate` throws, and with the reason `worker-died` if a worker dies.
 * @example
 * ```ts
 * const summary = await simulateParallel(meeples, { games: 10_000, seed: 1, bots: { module: './my-bot.js' } })
 * ```
 */
export async function simulateParallel<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions = BaseOptions & Record<string, unknown>,
>(
  given: Game<State, Action, View, Event, Options> | ModuleExport,
  settings: NoInfer<ParallelSettings<Options>>,
): Promise<Summary<Options>> {
  const source = libraryId(given) ?? addressOf('game', given)
  const game = checkedGame(typeof source === 'string' ? given : await importExport('game', source))
  const run = checkSimulation<Options>(game, settings, ['workers', 'signal'])
  const { workers = Math.min(availableParallelism(), MOST_WORKERS), signal, onGame, onProgress } = settings
  checkInteger('workers', workers, 1, MOST_WORKERS)
  const bots = run.bots.map((bot) => (typeof bot === 'string' ? bot : addressOf('bot', bot)))
  for (const bot of bots) if (typeof bot === 'string') botOf(game, bot)

  const data = { game: source, bots, seed: run.seed, options: run.options, wantsGames: onGame !== undefined }
  const threads = range(1, Math.min(workers, run.games)).map(() => startThread<Options>(data))
  let merged: Summary<Options>[] = []

  // A failure is thrown when its turn comes, so that the same games are reported with any number of workers.
  async function report(reply: Reply<Options>): Promise<void> {
    for (const played of reply.played) {
      await onGame?.(played)
      signal?.throwIfAborted()
    }
    if ('failure' in reply) throw new RulesError(reply.failure.code, reply.failure.message, reply.failure)
    merged = [mergeSummaries([...merged, reply.summary])]
    onProgress?.(merged[0].games, run.games)
  }

  try {
    await inOrder({ concurrency: threads.length, signal, start: jobsOf(run, threads), report })
    return merged[0]
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()))
  }
}
