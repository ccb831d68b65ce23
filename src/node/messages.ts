// What the main thread and a worker send each other. Everything here survives a structured clone.
import type { MessagePort } from 'node:worker_threads'
import type { PlayedGame } from '../ai/runs/simulate.js'
import type { Summary } from '../ai/runs/summary.js'
import type { BaseOptions, GameRecord } from '../core/contract.js'
import type { Refusal } from '../core/errors.js'
import { explain } from '../core/util/text.js'
import type { GameId } from '../games.js'
import type { Address } from './modules.js'

/** What a worker is given when it starts. */
export interface WorkerData {
  game: GameId | Address
  bots: (string | Address)[]
  seed: string
  options: BaseOptions
  wantsGames: boolean
  /** Jobs and replies have a port of their own, so that a bot's messages to `parentPort` cannot be taken for one. */
  port: MessagePort
}

export type Job = Record<'firstGame' | 'games', number>

/** The fields of a `RulesError`, which would itself arrive as a plain `Error`. A worker sends its cause as a stack. */
export type Failure = Refusal & { record?: GameRecord; cause?: unknown }

/** The finished games, if they are wanted, and then either their summary or the error that stopped the next game. */
export type Reply<Options> = { played: PlayedGame<Options>[] } & ({ summary: Summary<Options> } | { failure: Failure })

export function workerDied(cause: unknown): Failure {
  return { code: 'invalid-argument', reason: 'worker-died', message: `a worker died: ${explain(cause)}`, cause }
}
