import { availableParallelism } from 'node:os'
import { pathToFileURL } from 'node:url'
import { botOf, type BotName } from '../ai/runs/lineup.js'
import { mergeSummaries } from '../ai/runs/merge.js'
import { checkRun, type Run, type SimulationSettings } from '../ai/runs/simulate.js'
import type { Summary } from '../ai/runs/summary.js'
import { checkInteger, checkKeys, invalidArgument } from '../core/arguments.js'
import { internalsOf } from '../core/internals.js'
import type { BaseAction, BaseOptions, BaseState, BaseView } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { isPlainRecord, isRecord } from '../core/util/json.js'
import { range } from '../core/util/lists.js'
import type { GameId } from '../games.js'
import type { Brief, Reply } from './messages.js'
import { errorFrom, startThread, type Thread } from './thread.js'

/** A bot of your own, which each worker imports. */
export interface BotModule {
  /** A `file:` URL, or a path from the working directory. */
  module: string | { readonly href: string }
  /** The name under which the module exports the bot. The default is `'default'`. */
  export?: string | undefined
}

/** What to simulate, and on how many threads. */
export interface ParallelSettings<Options> extends SimulationSettings<BotName | BotModule, Options> {
  /** The default is one for each processor, up to the limit of 256. */
  workers?: number | undefined
  /** Stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined
}

const MOST_WORKERS = 256
/** Jobs grow or shrink to take about this long: progress is smooth, and the workers finish together. */
const JOB_MILLISECONDS = 100
/** Games are reported in order. So that few wait in memory, a worker keeps within this many jobs of the slowest. */
const JOBS_AHEAD = 8

function addressOf(bot: unknown): Brief['bots'][number] {
  if (typeof bot === 'string') return bot
  if (!isPlainRecord(bot))
    throw invalidArgument('a bot for a worker', 'a name, or { module } with the path of a file', bot)
  const { module, export: name = 'default' } = checkKeys('a bot module', bot, ['module', 'export'])
  const place = isRecord(module) ? module.href : module
  if (typeof place !== 'string') throw invalidArgument("a bot's module", 'a path or a file: URL', module)
  if (typeof name !== 'string') throw invalidArgument("a bot's export", 'a name', name)
  return { url: place.startsWith('file:') ? place : pathToFileURL(place).href, name }
}

/** Yields the run's games in order, in jobs that the threads take as they fall idle. */
async function* playAll<Options>(run: Run<Options>, threads: Thread<Options>[]): AsyncGenerator<Reply<Options>> {
  const idle = [...threads]
  const underWay: Promise<Reply<Options>>[] = []
  let handedOut = 0
  let size = 1

  async function playOn(thread: Thread<Options>, games: number): Promise<Reply<Options>> {
    const firstGame = run.firstGame + handedOut
    handedOut += games
    const start = performance.now()
    const reply = await thread.play({ firstGame, games })
    size = Math.ceil(games * Math.min(2, JOB_MILLISECONDS / (performance.now() - start)))
    idle.push(thread)
    handOut()
    return reply
  }

  function handOut(): void {
    while (handedOut < run.games && underWay.length < threads.length * JOBS_AHEAD) {
      const thread = idle.pop()
      if (!thread) return
      const job = playOn(thread, Math.min(size, run.games - handedOut))
      // A failure is thrown when its turn comes, so that the same game is blamed with any number of workers.
      job.catch(() => undefined)
      underWay.push(job)
    }
  }

  handOut()
  for (let next = underWay.shift(); next; next = underWay.shift()) {
    yield await next
    handOut()
  }
}

/** `simulate` on worker threads. The summary is the same, whatever their number. */
export async function simulateParallel<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<ParallelSettings<Options>>,
): Promise<Summary<Options>> {
  const run = checkRun<Options>(game, settings, ['workers', 'signal'])
  if (!internalsOf(game)) {
    throw invalidArgument('a game for workers', 'sheriff, fiefdom or meeples itself; simulate takes any other', game)
  }
  const { workers = Math.min(availableParallelism(), MOST_WORKERS), signal } = settings
  checkInteger('workers', workers, 1, MOST_WORKERS)
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw invalidArgument('signal', 'an AbortSignal', signal)
  const bots = run.bots.map(addressOf)
  for (const bot of bots) if (typeof bot === 'string') botOf(game, bot)
  signal?.throwIfAborted()

  const { seed, options, onGame, onProgress } = run
  const brief: Brief = { game: game.id as GameId, seed, options, bots, wantsGames: onGame !== undefined }
  const threads = range(1, Math.min(workers, run.games)).map(() => startThread<Options>(brief))
  const stopAll = (): Promise<unknown> => Promise.all(threads.map((thread) => thread.stop()))
  const abort = (): void => void stopAll()
  signal?.addEventListener('abort', abort)
  try {
    let sofar: Summary<Options>[] = []
    for await (const reply of playAll(run, threads)) {
      for (const each of reply.played) {
        signal?.throwIfAborted()
        onGame?.(each)
      }
      signal?.throwIfAborted()
      if ('failure' in reply) throw errorFrom(reply.failure)
      sofar = [mergeSummaries([...sofar, reply.summary])]
      onProgress?.(sofar[0].games, run.games)
    }
    return sofar[0]
  } catch (error) {
    signal?.throwIfAborted()
    throw error
  } finally {
    signal?.removeEventListener('abort', abort)
    await stopAll()
  }
}
