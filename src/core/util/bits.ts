// A set of numbers from 0 to 29 in one whole number, which has a bit for each. Finding a member takes no search.

export const NO_BITS = 0

export function withBit(bits: number, member: number): number {
  return bits | (1 << member)
}

export function withoutBit(bits: number, member: number): number {
  return bits & ~(1 << member)
}

export function hasBit(bits: number, member: number): boolean {
  return (bits & (1 << member)) !== 0
}

/** The set of the indices at which a list is above 0. */
export function bitsAboveZero(counts: readonly number[]): number {
  let bits = NO_BITS
  for (let at = 0; at < counts.length; at++) bits |= +(counts[at] > 0) << at
  return bits
}

/** The least member of a set that has one. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}
