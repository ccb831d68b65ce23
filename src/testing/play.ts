import type { Mover } from '../core/contract.js'
import type { Subject } from './subject.js'

/** An action. It has a `seat` only if it is taken by another of the `movers` than `currentPlayer`. */
export interface Move {
  readonly action: unknown
  readonly seat?: number
}

/** A game from its start, as far as it was played. */
export interface Play {
  readonly seed: string
  readonly options: object | undefined
  /** The position that it began in, if not the setup. */
  readonly start?: object
  readonly moves: readonly Move[]
}

export function startOf(game: Subject, { seed, options, start }: Omit<Play, 'moves'>): object {
  return start ?? game.initialState(seed, options)
}

/** The seats that may act beside `currentPlayer`. */
export function otherMovers(game: Subject, state: object): number[] {
  if (!game.movers || !game.step || !game.view) return []
  return game.movers(state).filter((mover, at): mover is number => at > 0 && mover !== 'chance')
}

export function moverOf(game: Subject, state: object, { seat }: Pick<Move, 'seat'>): Mover | null {
  return seat ?? game.currentPlayer?.(state) ?? null
}

export function legalFor(game: Subject, state: object, seat: number | undefined): readonly unknown[] {
  return seat === undefined || !game.view ? game.legalActions(state) : game.view(state, seat).legalActions
}

export function take(game: Subject, state: object, { action, seat }: Move): object {
  return seat === undefined || !game.step ? game.apply(state, action) : game.step(state, seat, [action]).state
}

/** A move as a record has it. */
export function written(game: Subject, { action, seat }: Move): unknown {
  const text = game.formatAction?.(action) ?? action
  return seat === undefined ? text : `${seat}: ${String(text)}`
}

/** Moves as `createRecord` takes them: the action itself or, for one out of turn, its text with the seat in front. */
export function actionsOf(game: Subject, moves: readonly Move[]): unknown[] {
  return moves.map((move) => (move.seat === undefined ? move.action : written(game, move)))
}
