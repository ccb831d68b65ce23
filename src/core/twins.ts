// The rules run only on plain states of our own making. A caller's state may be frozen, or a store's proxy or draft: no
// part of one may be kept, and rule code that has once met one stays twice as slow for the whole program. So each state
// that we make is marked with its plain twin, which is itself unless it is frozen, and any other state is copied.

type Tree = Record<string, unknown>

/** A constructor that returns its argument makes that `this`, so a subclass adds its private fields to it. */
const Lender = function (state: object) {
  return state
} as unknown as new (state: object) => object

/** The mark is a private field, which is far quicker than a WeakMap. No copy, proxy or comparison can see it. */
class Mark extends Lender {
  readonly #twin: object

  constructor(state: object, twin: object) {
    super(state)
    this.#twin = twin
  }

  static twinOf(state: object): object | undefined {
    return #twin in state ? state.#twin : undefined
  }
}

/** Marks a new plain state as ours. */
export function own<State extends object>(state: State): State {
  return new Mark(state, state) as object as State
}

/**
 * Whether a store has frozen a plain state of ours, or a part of it through another state: those of a game all share
 * their options. Writing back what is there changes nothing, and costs a tenth of `Object.isFrozen`.
 */
function hasBeenFrozen({ options }: { options: { players: number } }): boolean {
  const { players } = options
  try {
    options.players = players
    return false
  } catch {
    return true
  }
}

/** The plain twin of a state of ours, which must not be changed. */
export function twinOf<State extends { options: { players: number } }>(state: State): State | undefined {
  const twin = Mark.twinOf(state) as State | undefined
  return twin === state && hasBeenFrozen(state) ? undefined : twin
}

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null

function isSame(was: unknown, is: unknown): boolean {
  if (was === is) return true
  if (!isTree(was) || !isTree(is)) return false
  if (Array.isArray(is)) return was.length === is.length && is.every((item, at) => isSame(was[at], item))
  for (const key in is) if (!isSame(was[key], is[key])) return false
  return true
}

/** A copy of `is` with frozen parts. `frozen` is a frozen copy of `was`, and lends every part that has not changed. */
function copyParts(is: Tree, was: Tree | undefined, frozen: Tree | undefined): object {
  if (Array.isArray(is)) return is.map((item, at) => frozenPart(item, was?.[at], frozen?.[at]))
  const parts: Tree = { ...is }
  for (const key in is) if (isTree(is[key])) parts[key] = frozenPart(is[key], was?.[key], frozen?.[key])
  return parts
}

function frozenPart(is: unknown, was: unknown, frozen: unknown): unknown {
  if (!isTree(is)) return is
  if (!isTree(was) || !isTree(frozen)) return Object.freeze(copyParts(is, undefined, undefined))
  return isSame(was, is) ? frozen : Object.freeze(copyParts(is, was, frozen))
}

/** A frozen state whose twin is `after`. If `before` is such a state too, they share what did not change. */
export function freezeAfter<State extends object>(before: State, after: State): State {
  const twin = Mark.twinOf(before)
  const isFrozen = twin !== undefined && twin !== before
  const parts = copyParts(after as Tree, twin as Tree, isFrozen ? (before as Tree) : undefined)
  return Object.freeze(new Mark(parts, after)) as object as State
}
