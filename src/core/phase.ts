import type { Choices } from './choices.js'
import type { Mutable } from './contract.js'

/** A broken rule: its stable name, and the words that follow "cannot …:". */
export interface Objection {
  readonly reason: string
  readonly because: string
}

export function objection(reason: string, because: string): Objection {
  return { reason, because }
}

/** A phase in which a player chooses. */
export interface Decision<State, Move, Emit, Chosen extends Move = Move> {
  mover(this: void, state: State): number
  /** Adds the id of every legal action, in rising order. Nothing else decides what is legal. */
  legal(this: void, state: State, choices: Choices): void
  /** Explains a player's action that `legal` left out, from what the mover knows and nothing more. */
  whyNot(this: void, state: State, move: Move): Objection
  run(this: void, state: Mutable<State>, move: Chosen, emit?: Emit): void
}

/** A phase in which chance chooses among the actions of one type. */
export interface ChanceStep<State, Move, Emit, Chosen extends Move = Move> {
  /** The id of the first outcome. */
  readonly first: number
  /** The words that follow "chance must first". */
  readonly task: string
  /** The whole-number weight of each outcome, from the first on; or, for a fair die, its number of faces. */
  readonly weights: ((state: State) => readonly number[]) | number
  /** Explains an outcome whose weight is 0, where there can be one. */
  whyNot?(this: void, state: State, move: Chosen): Objection
  run(this: void, state: Mutable<State>, move: Chosen, emit?: Emit): void
}

export type Phase<State, Move, Emit> =
  | ({ readonly kind: 'decision' } & Decision<State, Move, Emit>)
  | ({ readonly kind: 'chance' } & ChanceStep<State, Move, Emit>)
  | { readonly kind: 'over' }

export const OVER = { kind: 'over' } as const

type OfType<Move, Type> = Extract<Move, { type: Type }>

/** The two ways to make a phase, for one game's types. `Type` names the actions that can be legal in it. */
export interface PhaseMakers<State, Move extends { type: string }, Emit> {
  decision: <Type extends Move['type']>(
    phase: Decision<State, Move, Emit, OfType<Move, Type>>,
  ) => Phase<State, Move, Emit>
  chanceStep: <Type extends Move['type']>(
    phase: ChanceStep<State, Move, Emit, OfType<Move, Type>>,
  ) => Phase<State, Move, Emit>
}

export function phaseMakers<State, Move extends { type: string }, Emit>(): PhaseMakers<State, Move, Emit> {
  // The fields are spelled out so that all phases of a kind have one shape, which the drivers' speed depends on.
  return {
    decision: ({ mover, legal, whyNot, run }) => ({ kind: 'decision', mover, legal, whyNot, run }),
    chanceStep: ({ first, task, weights, whyNot, run }) => ({ kind: 'chance', first, task, weights, whyNot, run }),
  }
}
