// The rules run only on plain states that the library made. A caller's state may be frozen, or a store's proxy or draft.
// We must keep no part of those, and rule code that has once met one runs at half speed for the rest of the program.
//
// So every state that we make carries its plain form. For an ordinary state that is the state itself, and for a frozen
// one from `step` it is a private copy. A state that carries nothing is copied before the rules see it.
import { isSameJson } from '../util/json.js'

type Tree = Record<string, unknown>

/** When a constructor returns its argument, that becomes `this`, so a subclass adds its private fields to the argument. */
const Passthrough = function (state: object) {
  return state
} as unknown as new (state: object) => object

/** The plain form is kept in a private field, which is far quicker than a WeakMap. No copy, proxy or comparison sees it. */
class Cached extends Passthrough {
  readonly #plain: object

  constructor(state: object, plain: object) {
    super(state)
    this.#plain = plain
  }

  static plainOf(state: object): object | undefined {
    return #plain in state ? state.#plain : undefined
  }
}

/** Marks a new state as plain. */
export function markPlain<State extends object>(state: State): State {
  return new Cached(state, state) as object as State
}

/** Returns the plain form of a state that we made, which must not be changed. */
export function cachedPlain<State extends { options: object }>(state: State): State | undefined {
  const plain = Cached.plainOf(state) as State | undefined
  // A store may have frozen this state since, or a part that it shares with another. All of them share their options.
  return plain === state && Object.isFrozen(state.options) ? undefined : plain
}

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null

/** Copies `is`, and freezes the parts. `frozen` is a frozen copy of `was`, and supplies each part that has not changed. */
function copyParts(is: Tree, was: Tree | undefined, frozen: Tree | undefined): object {
  if (Array.isArray(is)) return is.map((item, at) => frozenPart(item, was?.[at], frozen?.[at]))
  const parts: Tree = { ...is }
  for (const key in is) if (isTree(is[key])) parts[key] = frozenPart(is[key], was?.[key], frozen?.[key])
  return parts
}

function frozenPart(is: unknown, was: unknown, frozen: unknown): unknown {
  if (!isTree(is)) return is
  if (!isTree(was) || !isTree(frozen)) return Object.freeze(copyParts(is, undefined, undefined))
  return isSameJson(was, is) ? frozen : Object.freeze(copyParts(is, was, frozen))
}

/** Returns a frozen copy of `after`. If `before` came from this function too, the two share what did not change. */
export function freezeAfter<State extends object>(before: State, after: State): State {
  const plain = Cached.plainOf(before)
  const isFrozen = plain !== undefined && plain !== before
  const parts = copyParts(after as Tree, plain as Tree, isFrozen ? (before as Tree) : undefined)
  return Object.freeze(new Cached(parts, after)) as object as State
}
