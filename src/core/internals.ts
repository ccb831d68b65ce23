// Shortcuts into a game that `defineGame` made. They change only speed: each gives what the public members would.
import type { Mover, Mutable } from './contract.js'
import type { Refusal } from './errors.js'
import type { ActionFields } from './rules/actions.js'
import type { Choices } from './rules/choices.js'

/** The key of a game's internals, in ESM and CommonJS alike. It is not enumerable, so a wrapper does not copy it. */
export const INTERNALS = Symbol.for('tabletop-rules/internals')

/** The functions that take a state check nothing. The state must be a private one, from `start`, `clone` or a sample. */
export interface Internals<State, View> {
  /** Starts a game from a checked seed and resolved options. */
  start(this: void, seed: string, options: unknown): Mutable<State>
  mover(this: void, state: State): Mover | null
  /** The legal ids of `currentPlayer`, in a buffer that the game's next call reuses. */
  legal(this: void, state: State): Choices
  /** Applies a legal id in place, as `applyIdInPlace` does. */
  applyId(this: void, state: Mutable<State>, id: number): void
  refuse(this: void, state: State, id: number): Refusal | null
  /** Writes the observation of a seat's view, or of its `relativeView`, into zeros from `offset` on. */
  observe(this: void, state: State, seat: number, out: Float32Array, offset: number, relative: boolean): void

  /** The fields of each type of action, in the order of the notation. */
  readonly actionFields: ActionFields
  /** Returns a view if every field of it is sound, and throws otherwise. */
  checkView(this: void, view: unknown): View
  /** Returns what is wrong with an event, as a sentence, or `null`. */
  eventProblem(this: void, event: Readonly<Record<string, unknown>>): string | null
}

/** The one test for "made by `defineGame`". It returns `undefined` for a wrapper, whose own members must be used. */
export function internalsOf<State, View>(game: {
  view(this: void, state: State, viewer: never): View
}): Internals<State, View> | undefined {
  return Object.getOwnPropertyDescriptor(game, INTERNALS)?.value as Internals<State, View> | undefined
}
