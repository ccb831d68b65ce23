import type { BaseOptions, Game, GameRecord } from './core/contract.js'
import { readRecord } from './core/records.js'
import { fiefdom } from './fiefdom/game.js'
import type { FiefdomAction, FiefdomEvent, FiefdomState, FiefdomView } from './fiefdom/types.js'
import { meeples } from './meeples/game.js'
import type { MeeplesAction, MeeplesEvent, MeeplesState, MeeplesView } from './meeples/types.js'
import { sheriff } from './sheriff/game.js'
import type { SheriffAction, SheriffEvent, SheriffState, SheriffView } from './sheriff/types.js'

/** The name of one of the games. */
export type GameId = 'sheriff' | 'fiefdom' | 'meeples'
/** A state of any game. Its `game` tells which. */
export type AnyState = SheriffState | FiefdomState | MeeplesState
/** An action of any game. */
export type AnyAction = SheriffAction | FiefdomAction | MeeplesAction
/** A view of any game. Its `game` tells which. */
export type AnyView = SheriffView | FiefdomView | MeeplesView
/** An event of any game. Its `game` tells which. */
export type AnyEvent = SheriffEvent | FiefdomEvent | MeeplesEvent
/** The options of any game. */
export type AnyOptions = BaseOptions & Readonly<Record<string, unknown>>
/** A game that is chosen at run time. It refuses another game's states and actions when it is called. */
export type AnyGame = Game<AnyState, AnyAction, AnyView, AnyEvent, AnyOptions>

/** The three games, by id. */
export const games: Readonly<Record<GameId, AnyGame>> = Object.freeze({ sheriff, fiefdom, meeples })

/**
 * Reads a record, as JSON text or parsed, and gives it as `createRecord` would. It forgives a byte-order mark, letter
 * case, extra spaces, a number as the seed and options left out. `replay` checks that the actions are legal.
 */
export function parseRecord(textOrValue: unknown): GameRecord<AnyOptions> & { game: GameId } {
  // The record names one of the games that were given.
  return readRecord(Object.values(games), textOrValue) as GameRecord<AnyOptions> & { game: GameId }
}
