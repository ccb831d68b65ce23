import type { BaseOptions, FullGame, GameRecord } from './core/contract.js'
import { readRecord } from './core/records.js'
import { fiefdom } from './fiefdom/game.js'
import { meeples } from './meeples/game.js'
import { sheriff } from './sheriff/game.js'

const GAMES = { sheriff, fiefdom, meeples }
type Each = (typeof GAMES)[GameId]

/** The name of one of the games. */
export type GameId = keyof typeof GAMES
/** A state of any game. Its `game` tells which. */
export type AnyState = ReturnType<Each['initialState']>
/** An action of any game. */
export type AnyAction = ReturnType<Each['parseAction']>
/** A view of any game. Its `game` tells which. */
export type AnyView = ReturnType<Each['view']>
/** An event of any game. Its `game` tells which. */
export type AnyEvent = ReturnType<Each['initialEvents']>[number]
/** The options of any game. */
export type AnyOptions = BaseOptions & Readonly<Record<string, unknown>>
/** A game that is chosen at run time. It refuses another game's states and actions when it is called. */
export type AnyGame = FullGame<AnyState, AnyAction, AnyView, AnyEvent, AnyOptions>

/** The three games, by id. */
export const games: Readonly<Record<GameId, AnyGame>> = Object.freeze(GAMES)

/**
 * Reads a record, as JSON text or parsed, and gives it as `createRecord` would. It forgives a byte-order mark, letter
 * case, extra spaces, a number as the seed and options left out. `replay` checks that the actions are legal.
 */
export function parseRecord(textOrValue: unknown): GameRecord<AnyOptions> & { game: GameId } {
  // The record names one of the games that were given.
  return readRecord(Object.values(games), textOrValue) as GameRecord<AnyOptions> & { game: GameId }
}
