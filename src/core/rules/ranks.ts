function beats(one: readonly number[], other: readonly number[]): boolean {
  const decisive = one.findIndex((merit, at) => merit !== other[at])
  return decisive >= 0 && one[decisive] > other[decisive]
}

/** Each seat's place: 1 more than the number of seats whose merits, compared in order, beat its own. */
export function rank(merits: readonly (readonly number[])[]): number[] {
  return merits.map((own) => 1 + merits.filter((other) => beats(other, own)).length)
}
