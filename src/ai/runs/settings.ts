// Checks that runs and environments share.
import { checkGame, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseState, BaseView } from '../../core/contract.js'
import type { Game } from '../../core/game.js'

/** Any game, with only what all games have in common. Runs pass a game's own values along without looking into them. */
export type SomeGame = Game<BaseState, BaseAction, BaseView, BaseEvent, BaseOptions>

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
