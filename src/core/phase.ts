import type { Choices } from './choices.js'
import type { SeatIndex } from './lists.js'
import type { DraftOf } from './state.js'

/** A broken rule: its stable name, and the words that follow "cannot …:". */
export interface Objection<Reason extends string = string> {
  readonly reason: Reason
  readonly because: string
}

/** The types that a game's phases are written in. */
export interface PhaseTypes {
  state: { readonly phase: string }
  move: { readonly type: string }
  happening: { type: string }
  reason: string
}

type Emit<T extends PhaseTypes> = (happening: T['happening']) => void

/** A phase in which a player chooses. Each of its answers is told which seat that is. */
export interface Decision<T extends PhaseTypes, Chosen = T['move']> {
  readonly name: T['state']['phase']
  mover(this: void, state: T['state']): SeatIndex
  /** All who may act, with `mover` first, in a phase that can have several. */
  movers?(this: void, state: T['state']): SeatIndex[]
  /** Adds the id of every legal action, in rising order. Nothing else decides what is legal. */
  legal(this: void, state: T['state'], choices: Choices, seat: SeatIndex): void
  /** Explains a player's action that `legal` left out, from what the seat knows and nothing more. */
  whyNot(this: void, state: T['state'], move: T['move'], seat: SeatIndex): Objection<T['reason']>
  run(this: void, state: DraftOf<T['state']>, move: Chosen, seat: SeatIndex, emit?: Emit<T>): void
}

/** A phase in which chance chooses among the actions of one type. */
export interface ChanceStep<T extends PhaseTypes, Chosen = T['move']> {
  readonly name: T['state']['phase']
  /** The id of the first outcome. */
  readonly first: number
  /** The words that follow "chance must first". */
  readonly task: string
  /** The whole-number weight of each outcome, from the first on; or, for a fair die, its number of faces. */
  readonly weights: ((state: T['state']) => readonly number[]) | number
  /** Explains an outcome whose weight is 0, where there can be one. */
  whyNot?(this: void, state: T['state'], move: Chosen): Objection<T['reason']>
  run(this: void, state: DraftOf<T['state']>, move: Chosen, emit?: Emit<T>): void
}

export type Phase<T extends PhaseTypes> =
  ({ readonly kind: 'decision' } & Decision<T>) | ({ readonly kind: 'chance' } & ChanceStep<T>) | typeof OVER

export const OVER = { kind: 'over', name: 'over' } as const

type OfType<T extends PhaseTypes, Type> = Extract<T['move'], { type: Type }>

/** What phases are made with, in one game's types. `Type` names the actions that can be legal in a phase. */
export interface PhaseMakers<T extends PhaseTypes> {
  decision: <Type extends T['move']['type']>(phase: Decision<T, OfType<T, Type>>) => Phase<T>
  chanceStep: <Type extends T['move']['type']>(phase: ChanceStep<T, OfType<T, Type>>) => Phase<T>
  objection: (reason: T['reason'], because: string) => Objection<T['reason']>
}

export function phaseMakers<T extends PhaseTypes>(): PhaseMakers<T> {
  // The fields are spelled out so that all phases of a kind have one shape, which the drivers' speed depends on.
  return {
    decision: ({ name, mover, movers, legal, whyNot, run }) => ({
      kind: 'decision',
      name,
      mover,
      movers,
      legal,
      whyNot,
      run,
    }),
    chanceStep: ({ name, first, task, weights, whyNot, run }) => ({
      kind: 'chance',
      name,
      first,
      task,
      weights,
      whyNot,
      run,
    }),
    objection: (reason, because) => ({ reason, because }),
  }
}
