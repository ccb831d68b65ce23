// What the states of all games have in common, and the types that keep a state from being changed by mistake.
import type { BaseOptions, BaseState, Fixed, Mutable } from '../contract.js'
import type { GeneratorState } from '../chance/generator.js'
import type { Schema } from '../util/schema.js'

/** The fields of a state that the core looks after. */
export interface CoreState<Options = BaseOptions, Id extends string = string> extends BaseState<Options> {
  /** The game's id. */
  readonly game: Id
  /** Every option, with the defaults filled in. */
  readonly options: Fixed<Options>
  /** The state of the random number generator. It is a secret, and rules never touch it. */
  readonly rng: Readonly<GeneratorState>
}

/** `T`, read-only all the way down. */
export type Frozen<T> = T extends number ? T : T extends IsFixed<T> ? T : { readonly [Key in keyof T]: Frozen<T[Key]> }
type IsFixed<T> = keyof Fixed<unknown> extends keyof T ? T : never

/** A state that a phase may change. Only `phase` stays read-only, because the order of play sets it. */
export type DraftOf<State extends { phase: string }> = Mutable<Omit<State, 'phase'>> & Pick<State, 'phase'>

/** Declares a part that the rules replace rather than edit, so that successive states can share it. */
export function fixed<Part>(schema: Schema<Part>): Schema<Fixed<Frozen<Part>>> {
  return schema as Schema<Fixed<Frozen<Part>>>
}

declare const CARRIED: unique symbol

/** What a copy of a state must be: every list in it is new, but for `Fixed` parts, which went through `carry`. */
export type Copy<T> = {
  -readonly [Key in keyof T]: T[Key] extends number
    ? T[Key]
    : T[Key] extends IsFixed<T[Key]>
      ? T[Key] & { readonly [CARRIED]: true }
      : Copy<T[Key]>
}

/** Brings a `Fixed` part into a copy of a state: the part itself, unless the copy is to be `deep`. */
export function carry<Part>(
  part: Part,
  copyPart: (part: NoInfer<Part>) => NoInfer<Part>,
  deep: boolean,
): Part & { readonly [CARRIED]: true } {
  return (deep ? copyPart(part) : part) as Part & { readonly [CARRIED]: true }
}
