// The types in which each game says how its moves may be typed. docs/moves.md describes the grammar for users.
import type { BaseAction } from '../../core/contract.js'
import type { Value } from '../../core/rules/actions.js'
import type { NameOf } from '../names.js'

/**
 * One action as it was typed: its type, and the value of each slot of the pattern that matched. It may lack some of
 * the action's fields, and may have details that are no field, such as a count. `times` repeats the action.
 */
export type Draft = { readonly type: string } & Readonly<Partial<Record<string, Value>>>

/** The ways to type one type of action, besides its notation. */
export interface Phrase<View, Action> {
  /** What the action does, for the list of legal moves. */
  readonly help: string
  /** The wordings. patterns.ts explains their syntax. */
  readonly patterns: readonly string[]
  /** Changes or adds to the drafts that a pattern gave. The view is the one before their clause. */
  expand?(drafts: readonly Draft[], view: View): readonly Draft[]
  /** Returns why a typed detail, such as a count, is not true of this legal action. Returns `false` if all are true. */
  check?(action: Action, draft: Draft, view: View): string | false
}

/** A phrase for every type of action that a player can take. */
export type Phrases<View, Action extends BaseAction, ChanceType> = {
  readonly [Type in Exclude<Action['type'], ChanceType>]: Phrase<View, Extract<Action, { type: Type }>>
}

/** How one game's moves are typed. */
export interface Grammar<View, Action> {
  readonly phrases: Readonly<Record<string, Phrase<View, Action>>>
  /** Puts the typed actions in the order that the rules need, with any implied ones that must come first. */
  prepare?(typed: readonly Action[], view: View, isNotation: boolean): readonly Action[]
  /**
   * For a move that is not finished after its `last` typed action: returns the action that is implied, or what the
   * text has left unsaid, or `null` if the player may stop here and go on later.
   */
  finish?(last: Action, after: View, nameOf: NameOf): Action | string | null
  /** Whether a legal action is a sensible one to show in an example. By default all are. */
  suitsExample?(action: Action, view: View): boolean
}

/** For patterns: a preposition of place. */
export const ON = '(on|onto|at|in|into|to)'

/** For checks: whether the player typed a detail, and it differs from the actual value. */
export const differs = (typed: Value | undefined, actual: unknown): boolean => typed !== undefined && typed !== actual
