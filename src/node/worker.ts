// The entry of a worker thread: it loads the bots, then plays each range of games that it is sent.
import { parentPort, workerData } from 'node:worker_threads'
import type { Bot } from '../ai/bot.js'
import type { BotName } from '../ai/lineup.js'
import { simulate, type PlayedGame } from '../ai/simulate.js'
import { RulesError } from '../core/errors.js'
import { explain, show } from '../core/text.js'
import { games, type AnyAction, type AnyOptions, type AnyView } from '../games.js'
import type { Brief, Job, Reply } from './messages.js'

type AnyBot = Bot<AnyView, AnyAction>

const brief = workerData as Brief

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

async function work(job: Job): Promise<Reply<AnyOptions>> {
  const played: PlayedGame<AnyOptions>[] = []
  try {
    const { game, seed, options, wantsGames } = brief
    const bots = await Promise.all(brief.bots.map(load))
    const onGame = wantsGames ? (one: PlayedGame<AnyOptions>) => played.push(one) : undefined
    return { summary: simulate(games[game], { ...job, seed, options, bots, onGame }), played }
  } catch (error) {
    if (!(error instanceof RulesError)) throw error
    const { code, reason, message, record, cause } = error
    return { failure: { code, reason, message, record, trace: cause instanceof Error ? cause.stack : undefined } }
  }
}

parentPort?.on('message', (job: Job) => {
  work(job).then(
    (reply) => parentPort?.postMessage(reply),
    // Thrown outside the promise, it ends the worker whatever the program does with unhandled rejections.
    (error: unknown) => {
      setImmediate(() => {
        throw error
      })
    },
  )
})
