// The entry of a worker thread: it loads the bots, then plays each range of games that it is sent.
import { workerData } from 'node:worker_threads'
import type { Bot } from '../ai/bots/bot.js'
import type { BotName } from '../ai/runs/lineup.js'
import { simulate, type PlayedGame } from '../ai/runs/simulate.js'
import { RulesError } from '../core/errors.js'
import { explain, show } from '../core/util/text.js'
import { type AnyGame, games, type AnyAction, type AnyOptions, type AnyView } from '../games.js'
import type { Brief, Job, Reply, WorkerData } from './messages.js'

type AnyBot = Bot<AnyView, AnyAction>

const { brief, port } = workerData as WorkerData

async function load(bot: Brief['bots'][number]): Promise<AnyBot | BotName> {
  // `simulate` checks a name.
  if (typeof bot === 'string') return bot as BotName
  const file = show(bot.url.slice(bot.url.lastIndexOf('/') + 1))
  let exported: Record<string, unknown>
  try {
    exported = (await import(bot.url)) as Record<string, unknown>
  } catch (cause) {
    throw new RulesError('invalid-argument', `the bot module ${file} did not load: ${explain(cause)}`, { cause })
  }
  const found = exported[bot.name]
  if (typeof found === 'function') return found as AnyBot
  throw new RulesError('invalid-argument', `export ${show(bot.name)} of ${file} must be a bot, not ${show(found)}`)
}

const loading = Promise.all(brief.bots.map(load))

async function work(job: Job): Promise<Reply<AnyOptions>> {
  const played: PlayedGame<AnyOptions>[] = []
  try {
    const { game, seed, options, wantsGames } = brief
    const bots = await loading
    const onGame = wantsGames ? (one: PlayedGame<AnyOptions>) => played.push(one) : undefined
    return { summary: simulate(games[game] as AnyGame, { ...job, seed, options, bots, onGame }), played }
  } catch (error) {
    if (!(error instanceof RulesError)) throw error
    const { code, reason, message, record, cause } = error
    return {
      played,
      failure: { code, reason, message, record, trace: cause instanceof Error ? cause.stack : undefined },
    }
  }
}

/** A worker's console goes by way of the main thread, which may end the worker as soon as it has a reply. */
async function deliverLogs(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve))
  }
}

function serve(): void {
  port.on('message', (job: Job) => {
    work(job)
      .finally(deliverLogs)
      .then(
        (reply) => {
          port.postMessage(reply)
        },
        // Thrown outside the promise, it ends the worker whatever the program does with unhandled rejections.
        (error: unknown) => {
          setImmediate(() => {
            throw error
          })
        },
      )
  })
}

// Nothing keeps the worker alive before it listens, so a module that never finishes loading ends it and hangs nobody.
loading.then(serve, serve)
