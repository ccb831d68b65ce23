// What the main thread and a worker say to each other. Everything here survives the structured clone.
import type { MessagePort } from 'node:worker_threads'
import type { PlayedGame } from '../ai/runs/simulate.js'
import type { Summary } from '../ai/runs/summary.js'
import type { BaseOptions, GameRecord } from '../core/contract.js'
import type { Refusal } from '../core/errors.js'
import type { GameId } from '../games.js'

/** What a worker is given when it starts. */
export interface Brief {
  game: GameId
  seed: string
  options: BaseOptions
  /** A name, or the URL of a module and the name of its export. */
  bots: (string | { url: string; name: string })[]
  wantsGames: boolean
}

/** Jobs and replies have a port of their own, which a bot's messages to `parentPort` do not reach. */
export interface WorkerData {
  brief: Brief
  port: MessagePort
}

export interface Job {
  firstGame: number
  games: number
}

/** A `RulesError` would arrive as a plain `Error`, so its fields travel instead. */
export interface Failure extends Refusal {
  record: GameRecord | undefined
  /** The stack of what caused it. */
  trace: string | undefined
}

/** The games that were finished, if they are wanted, and then their summary or what stopped the next. */
export type Reply<Options> = { played: PlayedGame<Options>[] } & ({ summary: Summary<Options> } | { failure: Failure })
