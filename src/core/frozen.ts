// The frozen states that `step` gives out. Rule code that has once met a frozen list, or a proxy, stays more than twice
// as slow for every caller in the program. So the rules run on a plain twin of each, and only the result goes to immer.
import { Immer, isDraftable } from 'immer'
import { deepFreeze } from './json.js'

type Tree = Record<string | number, unknown>

// An instance of our own, which an app's settings for immer do not reach.
const immer = new Immer({ autoFreeze: true })
const twins = new WeakMap<object, object>()

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null

/** The plain twin of a state that `step` gave, which must not be changed. Any other state is its own. */
export function plainTwin<State extends object>(state: State): State {
  return Object.isExtensible(state) ? state : ((twins.get(state) ?? state) as State)
}

function frozenCopy(value: unknown): unknown {
  if (!isTree(value)) return value
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy))
  const copy: Tree = {}
  for (const key in value) copy[key] = frozenCopy(value[key])
  return Object.freeze(copy)
}

function isSame(was: unknown, is: unknown): boolean {
  if (was === is) return true
  if (!isTree(was) || !isTree(is)) return false
  if (Array.isArray(is)) return was.length === is.length && is.every((item, at) => isSame(was[at], item))
  for (const key in is) if (!isSame(was[key], is[key])) return false
  return true
}

/** Writes into a draft of `before` what differs in `after`. A list of numbers is replaced whole. */
function writeChanges(draft: Tree, before: Tree, after: Tree): void {
  for (const key in after) {
    const was = before[key]
    const is = after[key]
    if (isSame(was, is)) continue
    const hasParts = isTree(was) && isTree(is) && was.length === is.length && typeof is[0] !== 'number'
    if (hasParts) writeChanges(draft[key] as Tree, was, is)
    else draft[key] = frozenCopy(is)
  }
}

/** Freezes `before`, and gives a frozen state equal to `after` that shares with it what did not change. */
export function freezeSuccessor<State extends object>(before: State, after: State): State {
  if (!twins.has(before)) deepFreeze(before)
  const write = (draft: unknown): void => {
    writeChanges(draft as Tree, plainTwin(before) as Tree, after as Tree)
  }
  // immer cannot draft an instance of a class, such as a row from a database.
  const frozen = isDraftable(before) ? immer.produce(before, write) : (frozenCopy(after) as State)
  twins.set(frozen, after)
  return frozen
}
