// The lists in a state hold only small whole numbers, and V8 is fastest while a function sees no other kind of list.
// Once a function has seen a list of fractions, or a list made by `map`, V8 converts every list that it is given.
// So use `copy`, `sum` and `count` only on a state's own lists. `numbersOf` makes such a list; `sumOf` adds up any other.

declare const KIND: unique symbol

/** A number that stands for one `Kind` of thing. A plain number can be assigned to it, but an index of another kind cannot. */
export type Index<Kind> = number & { readonly [KIND]?: Kind }
export type SeatIndex = Index<'seat'>

/** `T` as callers see it, with a plain number for every `Index`. */
export type Plain<T> = T extends number ? (number extends T ? number : T) : { [Key in keyof T]: Plain<T[Key]> }

/** No seat, no place or no piece, where a state would otherwise hold an index. */
export const NONE = -1

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = []
  for (let number = first; number <= last; number++) numbers.push(number)
  return numbers
}

export function filled(length: number, value: number): number[] {
  const numbers: number[] = []
  for (let index = 0; index < length; index++) numbers.push(value)
  return numbers
}

/**
 * A copy of a list of numbers. Most of `apply` is spent here. V8 builds an array literal several times faster than
 * it runs `slice`, and most lists in a state are short.
 */
// prettier-ignore
export function copy(list: readonly number[]): number[] {
  switch (list.length) {
    case 0: return []
    case 1: return [list[0]]
    case 2: return [list[0], list[1]]
    case 3: return [list[0], list[1], list[2]]
    case 4: return [list[0], list[1], list[2], list[3]]
    case 5: return [list[0], list[1], list[2], list[3], list[4]]
    case 6: return [list[0], list[1], list[2], list[3], list[4], list[5]]
    default: return list.slice()
  }
}

/** A copy of a list with one more number at its end. A `push` would make room for sixteen. */
// prettier-ignore
export function appended(list: readonly number[], last: number): number[] {
  switch (list.length) {
    case 0: return [last]
    case 1: return [list[0], last]
    case 2: return [list[0], list[1], last]
    case 3: return [list[0], list[1], list[2], last]
    case 4: return [list[0], list[1], list[2], list[3], last]
    case 5: return [list[0], list[1], list[2], list[3], list[4], last]
  }
  const longer = list.slice()
  longer.push(last)
  return longer
}

/** A copy of a list with another number at one index. */
export function replaced(list: readonly number[], index: number, number: number): number[] {
  const changed = copy(list)
  changed[index] = number
  return changed
}

export function sum(numbers: readonly number[]): number {
  let total = 0
  for (let index = 0; index < numbers.length; index++) total += numbers[index]
  return total
}

export function sumOf<Item>(items: readonly Item[], numberOf: (item: Item, index: number) => number): number {
  return items.reduce((total, item, index) => total + numberOf(item, index), 0)
}

export function count(numbers: readonly number[], wanted: number): number {
  let found = 0
  for (let index = 0; index < numbers.length; index++) found += +(numbers[index] === wanted)
  return found
}

/** How many of each of `kinds` kinds the lists hold between them. */
export function tally(kinds: number, ...lists: (readonly number[])[]): number[] {
  const counts = filled(kinds, 0)
  for (const list of lists) for (const kind of list) counts[kind]++
  return counts
}

/** The reverse of `tally`: a sorted list with each kind as many times as its count. */
export function untally(counts: readonly number[]): number[] {
  const list: number[] = []
  for (let kind = 0; kind < counts.length; kind++) for (let left = counts[kind]; left > 0; left--) list.push(kind)
  return list
}

/** Half of a whole number, rounded down, with no fraction on the way. */
export function half(number: number): number {
  return number >> 1
}

/** The seat to the left of this one. */
export function nextSeat(seat: number, players: number): number {
  return seat + 1 === players ? 0 : seat + 1
}

/** How many places to the left of `first` a seat is. */
export function placesAfter(first: number, seat: number, players: number): number {
  return seat < first ? seat - first + players : seat - first
}

/** A view says `null` where a state says `NONE`. */
export function orNull(index: number): number | null {
  return index === NONE ? null : index
}

export function nameOrNull<Name>(names: readonly Name[], index: number): Name | null {
  return index === NONE ? null : names[index]
}

export function namesOf<Name>(names: readonly Name[], indices: readonly number[]): Name[] {
  if (indices.length === 0) return []
  const found = new Array<Name>(indices.length)
  for (let at = 0; at < indices.length; at++) found[at] = names[indices[at]]
  return found
}

export function indexOf<Name>(names: readonly Name[], name: Name | null): Index<Name> {
  if (name === null) return NONE
  for (let index = 0; index < names.length; index++) if (names[index] === name) return index
  throw new TypeError('a name is not one of this game')
}

/** Longer than any list of a view: the largest deck has 900 cards. */
const LONGEST_LIST = 1000

/** Checks a list from a view before a loop trusts its length. */
export function bounded<Item>(list: readonly Item[]): readonly Item[] {
  if (Array.isArray(list) && list.length <= LONGEST_LIST) return list as readonly Item[]
  throw new RangeError('a list of a view is too long, or is none')
}

const ZEROS_BY_LENGTH = range(0, 64).map((length) => filled(length, 0))

/** Copying a list of zeros allocates once, where `push` would allocate twice. */
function zeros(length: number): number[] {
  return length < ZEROS_BY_LENGTH.length ? copy(ZEROS_BY_LENGTH[length]) : filled(length, 0)
}

export function indicesOf<Name>(names: readonly Name[], chosen: readonly (Name | null)[]): number[] {
  const indices = zeros(bounded(chosen).length)
  for (let at = 0; at < chosen.length; at++) indices[at] = indexOf(names, chosen[at])
  return indices
}

/** `items.map(numberOf)`, as the kind of list that a state holds. */
export function numbersOf<Item>(items: readonly Item[], numberOf: (item: Item, index: number) => number): number[] {
  const numbers = zeros(items.length)
  for (let at = 0; at < items.length; at++) numbers[at] = numberOf(items[at], at)
  return numbers
}

/** `items.map(objectOf)`, but always giving one kind of list, which `map` does not. */
export function mapped<Item, Made>(items: readonly Item[], objectOf: (item: Item, index: number) => Made): Made[] {
  const made = new Array<Made>(items.length)
  for (let at = 0; at < items.length; at++) made[at] = objectOf(items[at], at)
  return made
}

/** A table with a row for each name. */
export function byName<Name extends string, Row>(
  names: readonly Name[],
  rowOf: (name: Name, index: number) => Row,
): Record<Name, Row> {
  return Object.fromEntries(names.map((name, index) => [name, rowOf(name, index)])) as Record<Name, Row>
}
