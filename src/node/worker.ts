// The entry of a worker thread. It loads the game and the bots, and then plays each range of games that it is sent.
import { workerData } from 'node:worker_threads'
import type { BotName } from '../ai/runs/lineup.js'
import { simulate, type PlayedGame } from '../ai/runs/simulate.js'
import { RulesError } from '../core/errors.js'
import { games, type AnyGame, type AnyOptions } from '../games.js'
import { workerDied, type Job, type Reply, type WorkerData } from './messages.js'
import { importExport } from './modules.js'

const { port, seed, options, wantsGames, ...given } = workerData as WorkerData

// `simulate` checks the game and the bots.
const loading = Promise.all([
  typeof given.game === 'string' ? games[given.game] : importExport('game', given.game),
  ...given.bots.map(async (bot) => (typeof bot === 'string' ? bot : importExport('bot', bot))),
]) as Promise<[AnyGame, ...BotName[]]>

async function play(job: Job): Promise<Reply<AnyOptions>> {
  const played: PlayedGame<AnyOptions>[] = []
  try {
    const [game, ...bots] = await loading
    const onGame = wantsGames ? (one: PlayedGame<AnyOptions>) => played.push(one) : undefined
    return { summary: simulate(game, { ...job, seed, options, bots, onGame }), played }
  } catch (error) {
    const { code, reason, message, record, cause } = error instanceof RulesError ? error : workerDied(error)
    const stack = cause instanceof Error ? cause.stack : undefined
    return { played, failure: { code, reason, message, record, cause: stack } }
  }
}

async function answer(job: Job): Promise<void> {
  const reply = await play(job)
  // A worker's console goes through the main thread, which may end the worker as soon as it has the reply.
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve))
  }
  port.postMessage(reply)
}

// Nothing keeps the worker alive until it listens, so a module that never finishes loading ends it instead of hanging.
const listen = (): unknown => port.on('message', (job: Job) => void answer(job))
loading.then(listen, listen)
