// A hand or a crowd whose order does not matter is a rising list of kinds. So equal hands are equal lists, and the
// actions that name their members come out in id order.

export function insert(set: number[], kind: number): void {
  let at = set.length
  set.push(kind)
  for (; at > 0 && set[at - 1] > kind; at--) set[at] = set[at - 1]
  set[at] = kind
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

/** Moves everything from one multiset into another. */
export function pour(from: number[], to: number[]): void {
  for (let at = 0; at < from.length; at++) insert(to, from[at])
  empty(from)
}

/** Cuts a list down to `length`. Setting its length instead would give up the list's memory, which is slow. */
export function empty(list: unknown[], length = 0): void {
  while (list.length > length) list.pop()
}

/** Whether `whole` has at least as many of every kind as `part`. */
export function contains(whole: readonly number[], part: readonly number[]): boolean {
  const rest = [...whole]
  return part.every((kind) => remove(rest, kind))
}
