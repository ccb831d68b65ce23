import type { Mover, Rng } from '../core/contract.js'
import { differenceOf, isSame, isTree } from './values.js'
import type { Lineage } from './lineage.js'
import type { Play } from './play.js'
import type { Subject } from './subject.js'

/** The laws that `checkLaws` checks. `checkSecrets` checks only `secrets`. */
export type LawName =
  | 'determinism'
  | 'immutability'
  | 'invariants'
  | 'options'
  | 'legal-actions'
  | 'saves'
  | 'notation'
  | 'fast-path'
  | 'step'
  | 'movers'
  | 'views'
  | 'preview'
  | 'arrange'
  | 'chance'
  | 'result'
  | 'termination'
  | 'secrets'

/** A game under test. */
export interface Case extends Lineage {
  readonly game: Subject
  /** The game as it was given, with nothing in between. */
  readonly given: Subject
  /** Every action of a game that has ids. */
  readonly allActions: readonly unknown[]
  readonly maxActions: number
  /** Whether the slow work of this name is yet to be done. It says so only once. */
  readonly isFirst: (name: string) => boolean
}

/** A state of a game under test. */
export interface Moment extends Case {
  /** The game up to here. */
  readonly play: Play
  readonly state: object
  readonly legal: readonly unknown[]
  /** For a game without ids, the actions that were legal earlier. */
  readonly met: () => Iterable<unknown>
  readonly rng: Rng
  /** The end of random play from here, or `null` if it does not come. */
  readonly end: () => object | null
}

/** A state, the action that was taken in it, and what `apply` gave. */
export interface Turn extends Moment {
  readonly action: unknown
  readonly next: object
}

export function demand(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise)
}

/** Demands that two values of JSON be equal, and adds to the sentence where they are not. */
export function demandSame(found: unknown, due: unknown, otherwise: string): void {
  if (isSame(found, due)) return
  const { path, values } = differenceOf(found, due)
  throw new Error(`${otherwise}: ${path === '' ? 'it' : path} is ${values[0]}, not ${values[1]}`)
}

export function demandSound(game: Subject, state: object, what: string): void {
  const broken = game.violations?.(state) ?? []
  demand(broken.length === 0, `${what} is broken: ${broken.join('; ')}`)
}

/** What a call throws, or `undefined` if it goes through. */
export function thrownBy(call: () => unknown): unknown {
  try {
    call()
    return undefined
  } catch (error) {
    return error ?? new Error(String(error))
  }
}

export const throws = (call: () => unknown): boolean => thrownBy(call) !== undefined

/** The fields of a refusal, each of which a game of someone's own may lack. */
export type Refused = Readonly<Partial<Record<'code' | 'reason' | 'message' | 'index', unknown>>>

/** What a call is refused with, or `null` if it goes through. */
export function refusalOf(call: () => unknown): Refused | null {
  const error = thrownBy(call)
  if (!isTree(error)) return error === undefined ? null : {}
  return { code: error.code, reason: error.reason, message: error.message, index: error.index }
}

/** Demands that a call be refused with this code. `what` is the call, in words. */
export function demandRefusal(call: () => unknown, code: string, what: string): void {
  const refused = refusalOf(call)
  demand(refused !== null, `${what} is not refused`)
  demandSame(refused.code, code, `${what} is refused with the wrong code`)
}

/** All who may act, as the game itself says. Unlike our other tools, a law must not mend its `movers`. */
export function moversOf(game: Subject, state: object): Mover[] {
  return game.movers?.(state) ?? [game.currentPlayer?.(state) ?? []].flat()
}
