// Checks that runs and environments share.
import { checkCallback, checkGame, checkInteger, checkKeys, invalidArgument } from '../../core/arguments.js'
import { checkSeed } from '../../core/chance/rng.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseState, BaseView } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { isRecord } from '../../core/util/json.js'

/** Any game, with only what all games have in common. Runs pass a game's own values along without looking into them. */
export type SomeGame = Game<BaseState, BaseAction, BaseView, BaseEvent, BaseOptions>

/** The part of an `AbortSignal` that a run uses. It is declared here so that no DOM or Node types are needed. */
export interface AbortSignalLike {
  /** Whether the signal has been given. */
  readonly aborted: boolean
  /** Why it was given. */
  readonly reason?: unknown
  /** Starts listening for the signal. */
  addEventListener(type: 'abort', listener: () => void): void
  /** Stops listening for the signal. */
  removeEventListener(type: 'abort', listener: () => void): void
}

const RUN_SETTINGS = ['games', 'seed', 'options', 'onGame', 'onProgress']

/** `initialState` defaults to seeded chance for a small seed, so options that are resolved with this one do too. */
export const SMALL_SEED = 0

export function checkedGame(given: unknown): SomeGame {
  checkGame(given)
  return given as SomeGame
}

/** Checks a setting that is off unless it is given. */
export function checkFlag(name: string, value: unknown = false): boolean {
  if (typeof value !== 'boolean') throw invalidArgument(name, 'true or false', value)
  return value
}

/** Checks what simulations and tournaments have in common. `more` names the other settings that are allowed. */
export function checkRun(settings: object, more: readonly string[]): { games: number; seed: string } {
  const { games, seed, signal, onGame, onProgress } = checkKeys('the settings', settings, [...RUN_SETTINGS, ...more])
  if (signal !== undefined && !(isRecord(signal) && 'aborted' in signal && 'addEventListener' in signal)) {
    throw invalidArgument('signal', 'an AbortSignal', signal)
  }
  checkCallback('onGame', onGame)
  checkCallback('onProgress', onProgress)
  return { games: checkInteger('games', games, 1), seed: checkSeed(seed) }
}
