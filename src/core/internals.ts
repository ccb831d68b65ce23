// What our own tools may ask of our own games, beyond the contract. Users' games and wrappers have none of it.
import { STOCK_GAME } from './arguments.js'
import type { Choices } from './choices.js'
import type { Mover, Mutable, Rng } from './contract.js'
import type { Refusal } from './errors.js'
import type { Sparse } from './slice-writer.js'

/** By a player's id: the id of the same action as one seat counts it, and back. */
export interface RelativeIds {
  readonly toRelative: Int32Array
  readonly toAbsolute: Int32Array
}

/** How a game looks when everything is counted from one seat. */
export interface Relative<View> {
  /** A seat's view with the board turned so that the seat comes first. Most boards do not turn. */
  turn(this: void, view: View): View
  /** Counts seats from this one, and places on the turned board. */
  relativeIds(this: void, players: number, seat: number): RelativeIds
}

/** The fast paths check nothing, and take only a private state: one from `start`, `clone` or a sample. */
export interface Internals<State, View> extends Relative<View> {
  /** A new game, from a seed and options that a state has. */
  start(this: void, seed: string, options: unknown): Mutable<State>
  mover(this: void, state: State): Mover | null
  /** The legal ids of `currentPlayer`, in a buffer that any game's next call may reuse. */
  legal(this: void, state: State): Choices
  refuse(this: void, state: State, id: number): Refusal | null
  /** Writes what `observe` gives for the seat's view, turned if `relative`, into zeros from `offset` on. */
  observe(this: void, state: State, seat: number, out: Float32Array, offset: number, relative: boolean): void
  /** Adds those of the same numbers that are not zero to a list. */
  list(this: void, state: State, seat: number, out: Sparse, offset: number, relative: boolean): void
  /** Checks a view once, and then gives private states that could be behind it. */
  sampler(this: void, view: View): (rng: Rng) => Mutable<State>

  /** Throws unless every field of a view is sound, and gives it in today's format. */
  checkView(this: void, view: unknown): View
  /** What is wrong with an event, as a sentence, or `null`. */
  eventProblem(this: void, event: Readonly<Record<string, unknown>>): string | null
}

/** `undefined` for a wrapper or a user's own game, whose members must be honoured. */
export function internalsOf<State, View>(game: {
  view(this: void, state: State, viewer: never): View
}): Internals<State, View> | undefined {
  const found: unknown = Object.getOwnPropertyDescriptor(game, STOCK_GAME)?.value
  // An older release that is loaded beside this one marks its games with `true`.
  return typeof found === 'object' ? (found as Internals<State, View>) : undefined
}

/** The same for a wrapper too, as long as it keeps our ids. */
export function relativeOf<View>(game: {
  view(this: void, state: never, viewer: never): View
  actionFromId: object
}): Relative<View> | undefined {
  return Object.getOwnPropertyDescriptor(game.actionFromId, STOCK_GAME)?.value as Relative<View> | undefined
}
