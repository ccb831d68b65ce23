import { range } from '../../core/util/lists.js'
import { isTree } from '../values.js'

/** Two counts of one thing differ by this many standard deviations about once in 500 million. */
const BEYOND_LUCK = 6

function tally(counts: Map<string, number>, value: unknown, path: string): void {
  if (isTree(value)) for (const key in value) tally(counts, value[key], `${path}.${key}`)
  else {
    const fact = `${path.slice(1)} is ${String(value)}`
    counts.set(fact, (counts.get(fact) ?? 0) + 1)
  }
}

/** A fact that is true of far more of the values that one source gives than of the other's, or `null`. */
export function tellApart(
  size: number,
  ...sources: [(index: number) => unknown, (index: number) => unknown]
): string | null {
  const [first, second] = sources.map((source) => {
    const counts = new Map<string, number>()
    for (const index of range(1, size)) tally(counts, source(index), '')
    return counts
  })
  for (const fact of new Set([...first.keys(), ...second.keys()])) {
    const [one, other] = [first.get(fact) ?? 0, second.get(fact) ?? 0]
    const variance = (one + other) * (1 - (one + other) / (2 * size))
    if (Math.abs(one - other) > BEYOND_LUCK * Math.sqrt(variance))
      return `${fact} in ${one} of ${size}, against ${other}`
  }
  return null
}
