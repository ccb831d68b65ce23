import type { BaseAction } from '../contract.js'
import type { SeatIndex } from '../util/lists.js'
import type { Choices } from './choices.js'
import type { DraftOf } from './state.js'

/** A broken rule. */
export interface Objection<Reason extends string = string> {
  /** The rule's stable name, such as `cannot-afford`. */
  readonly reason: Reason
  /** The words that follow "cannot …:" in the refusal. */
  readonly because: string
}

/** The types that a game's phases are written in. */
export interface PhaseTypes {
  /** A state, as the rules read it. */
  state: { readonly phase: string }
  /** An action as the rules read it, with each name replaced by its index in the field's list. */
  ruleAction: BaseAction
  /** An event as the rules emit it, without the game's id. */
  ruleEvent: { type: string }
  /** The reasons for refusing an action. */
  reason: string
}

type Emit<T extends PhaseTypes> = (event: T['ruleEvent']) => void

/** A phase in which a player chooses. It answers three questions: what is legal, why not, and what happens. */
export interface Decision<T extends PhaseTypes, Chosen = T['ruleAction']> {
  /** The value of the state's `phase` while this phase waits. */
  readonly name: T['state']['phase']
  /** Returns the seat that is to act. */
  mover(this: void, state: T['state']): SeatIndex
  /** Returns all the seats that may act, with `mover` first. Only a phase that can have several needs it. */
  movers?(this: void, state: T['state']): SeatIndex[]
  /** Adds the id of each of the seat's legal actions, in rising order. Nothing else decides what is legal. */
  legal(this: void, state: T['state'], choices: Choices, seat: SeatIndex): void
  /** Explains an action that `legal` left out, using only what the seat knows. The default lists the legal actions. */
  whyNot?(this: void, state: T['state'], action: T['ruleAction'], seat: SeatIndex): Objection<T['reason']>
  /** Carries out a legal action by changing the state, and emits at least one event if `emit` is given. */
  run(this: void, state: DraftOf<T['state']>, action: Chosen, seat: SeatIndex, emit?: Emit<T>): void
}

/** A phase in which chance picks one of the actions of one type. */
export interface ChanceStep<T extends PhaseTypes, Chosen = T['ruleAction']> {
  /** The value of the state's `phase` while this phase waits. */
  readonly name: T['state']['phase']
  /** The id of the first outcome. */
  readonly first: number
  /** The words that follow "chance must first" in a refusal. The default is the type of the outcomes. */
  readonly task?: string
  /** Returns a whole-number weight for each outcome, from the first on. For a fair die, give its number of faces. */
  readonly weights: ((state: T['state']) => readonly number[]) | number
  /** Explains an outcome whose weight is 0. The default lists the outcomes that are possible. */
  whyNot?(this: void, state: T['state'], action: Chosen): Objection<T['reason']>
  /** Carries out an outcome by changing the state, and emits at least one event if `emit` is given. */
  run(this: void, state: DraftOf<T['state']>, action: Chosen, emit?: Emit<T>): void
}

/** What a game can be waiting for. */
export type Phase<T extends PhaseTypes> =
  ({ readonly kind: 'decision' } & Decision<T>) | ({ readonly kind: 'chance' } & ChanceStep<T>) | typeof OVER

/** The phase of a game that has ended. `next` returns it to end the game. */
export const OVER = { kind: 'over', name: 'over' } as const

type OfType<T extends PhaseTypes, Type> = Extract<T['ruleAction'], { type: Type }>

/** The functions that make one game's phases. Their type argument names the actions that can be legal in a phase. */
export interface PhaseMakers<T extends PhaseTypes> {
  /** Makes a phase in which a player chooses. */
  decision: <Type extends T['ruleAction']['type']>(phase: Decision<T, OfType<T, Type>>) => Phase<T>
  /** Makes a phase in which chance chooses. */
  chanceStep: <Type extends T['ruleAction']['type']>(phase: ChanceStep<T, OfType<T, Type>>) => Phase<T>
  /** Makes the answer of a `whyNot`. */
  objection: (reason: T['reason'], because: string) => Objection<T['reason']>
}

/**
 * Returns the functions that make phases, typed for one game.
 *
 * @example
 * ```ts
 * const { decision, chanceStep } = phaseMakers<TypesOf<typeof parts>>()
 * ```
 */
export function phaseMakers<T extends PhaseTypes>(): PhaseMakers<T> {
  // The fields are spelled out so that all phases of a kind have the same hidden class, which keeps the engine fast.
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
