import { checkGame } from './core/arguments.js'
import type { BaseOptions, BaseState, GameRecord } from './core/contract.js'
import type { Game } from './core/game.js'
import type { Recordable } from './core/records/create-record.js'
import { readRecord } from './core/records/read-record.js'
import { fiefdom } from './fiefdom/game.js'
import { meeples } from './meeples/game.js'
import { sheriff } from './sheriff/game.js'

/**
 * The three games, by id. To use one that is chosen at run time, give it the type `AnyGame`.
 *
 * @example
 * ```ts
 * const game: AnyGame = games[record.game]
 * ```
 */
export const games = Object.freeze({ sheriff, fiefdom, meeples })
type Each = (typeof games)[GameId]

/** The name of one of the games. */
export type GameId = keyof typeof games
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
export type AnyGame = Game<AnyState, AnyAction, AnyView, AnyEvent, AnyOptions>

/** Reads a record of one particular game, such as a game of your own. */
export function parseRecord<State extends BaseState<Options>, Action, Options>(
  textOrValue: unknown,
  game: Recordable<State, Action, Options>,
): GameRecord<Options>
/**
 * Reads a record, and returns it as `createRecord` would. It accepts a byte-order mark, any letter case, extra spaces,
 * a number as the seed, and options that are left out. It does not check that the actions are legal; `replay` does.
 *
 * @param textOrValue - The JSON text, or the parsed value.
 * @param index - Ignored, so that `texts.map(parseRecord)` works.
 * @throws `invalid-record`, `unsupported-version` or `too-large`.
 */
export function parseRecord(textOrValue: unknown, index?: number): GameRecord<AnyOptions> & { game: GameId }
export function parseRecord(textOrValue: unknown, game?: unknown): GameRecord<unknown> {
  if (game === undefined || typeof game === 'number') return readRecord(Object.values<AnyGame>(games), textOrValue)
  checkGame(game)
  return readRecord([game as AnyGame], textOrValue)
}
