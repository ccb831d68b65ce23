// A multiset is a sorted list of kinds, used for a hand whose order does not matter. Equal hands are then equal lists,
// and the actions that name their cards come out in id order.
import { appended, bounded, copy, indicesOf } from './lists.js'

/** The multiset of some names, in whatever order they come. */
export function multisetOf<Name>(names: readonly Name[], chosen: readonly Name[]): number[] {
  if (bounded(chosen).length === 0) return []
  const set = indicesOf(names, chosen)
  for (let at = 1; at < set.length; at++) sink(set, at)
  return set
}

/** Moves one item, by default the last, down to its place among those before it. */
function sink(set: number[], from = set.length - 1): number[] {
  let at = from
  const kind = set[at]
  for (; at > 0 && set[at - 1] > kind; at--) set[at] = set[at - 1]
  set[at] = kind
  return set
}

export function insert(set: number[], kind: number): void {
  set.push(kind)
  sink(set)
}

/** Takes out one of a kind, and says whether there was one. */
export function remove(set: number[], kind: number): boolean {
  let at = 0
  while (at < set.length && set[at] !== kind) at++
  if (at === set.length) return false
  for (at++; at < set.length; at++) set[at - 1] = set[at]
  set.pop()
  return true
}

/** Empties a list. Setting its length to 0 would free its memory, which is slow. */
export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop()
}

/** A new multiset, with one more of a kind. */
export function withOne(set: readonly number[], kind: number): number[] {
  return sink(appended(set, kind))
}

/** A new multiset, with one fewer of a kind if it had any. */
export function withoutOne(set: readonly number[], kind: number): number[] {
  const smaller = copy(set)
  remove(smaller, kind)
  return smaller
}

export function withAll(set: readonly number[], more: readonly number[]): readonly number[] {
  return more.length === 0 ? set : more.reduce(withOne, set)
}

/** Returns a multiset with the count of every kind lowered by `fewer`, but not below 0. */
export function lowered(set: readonly number[], fewer: number): readonly number[] {
  if (set.length === 0) return set
  const left: number[] = []
  for (let at = fewer; at < set.length; at++) if (set[at] === set[at - fewer]) left.push(set[at])
  return left
}

/** Whether `whole` has at least as many of every kind as `part`. */
export function contains(whole: readonly number[], part: readonly number[]): boolean {
  const rest = copy(whole)
  return part.every((kind) => remove(rest, kind))
}
