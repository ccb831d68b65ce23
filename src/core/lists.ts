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

export function copy(numbers: readonly number[]): number[] {
  return numbers.length === 0 ? [] : numbers.slice()
}

export function sum(numbers: readonly number[]): number {
  let total = 0
  for (let index = 0; index < numbers.length; index++) total += numbers[index]
  return total
}

export function count(numbers: readonly number[], wanted: number): number {
  let found = 0
  for (let index = 0; index < numbers.length; index++) if (numbers[index] === wanted) found++
  return found
}

/** How many of each of `kinds` kinds the lists hold between them. */
export function tally(kinds: number, ...lists: (readonly number[])[]): number[] {
  const counts = filled(kinds, 0)
  for (const list of lists) for (const kind of list) counts[kind]++
  return counts
}

/** The rising list that has these counts. */
export function untally(counts: readonly number[]): number[] {
  const list: number[] = []
  for (let kind = 0; kind < counts.length; kind++) for (let left = counts[kind]; left > 0; left--) list.push(kind)
  return list
}

/** The seat to the left of this one. */
export function nextSeat(seat: number, players: number): number {
  return seat + 1 === players ? 0 : seat + 1
}

/** A view says `null` where a state says `NONE`. */
export function orNull(index: number): number | null {
  return index === NONE ? null : index
}

export function nameOrNull<Name>(names: readonly Name[], index: number): Name | null {
  return index === NONE ? null : names[index]
}

export function namesOf<Name>(names: readonly Name[], indices: readonly number[]): Name[] {
  const found = new Array<Name>(indices.length)
  for (let at = 0; at < indices.length; at++) found[at] = names[indices[at]]
  return found
}

export function indexOf<Name>(names: readonly Name[], name: Name | null): number {
  if (name === null) return NONE
  const index = names.indexOf(name)
  if (index < 0) throw new TypeError('a name is not one of this game')
  return index
}

export function indicesOf<Name>(names: readonly Name[], chosen: readonly (Name | null)[]): number[] {
  return numbersOf(chosen, (name) => indexOf(names, name))
}

/** `items.map(numberOf)` for a list that goes into a state: `map` may give a sparse kind of array, which is slower. */
export function numbersOf<Item>(items: readonly Item[], numberOf: (item: Item) => number): number[] {
  const numbers: number[] = []
  for (const item of items) numbers.push(numberOf(item))
  return numbers
}
