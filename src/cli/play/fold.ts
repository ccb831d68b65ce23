// Folds many actions of one type into a few patterns, such as "build farm,mine 0..4,7".
import { groupBy } from '../group-by.js'

const MOST_PATTERNS = 8
const SHORTEST_RUN = 3

/** "0..4,7,saloon". */
function spell(values: readonly string[]): string {
  const runs: string[][] = []
  for (const value of values) {
    const run = runs.at(-1)
    if (run && Number(run.at(-1)) + 1 === Number(value)) run.push(value)
    else runs.push([value])
  }
  return runs.map((run) => (run.length < SHORTEST_RUN ? run.join(',') : `${run[0]}..${run[run.length - 1]}`)).join(',')
}

/** Patterns that stand for exactly these rows of words. First words that go on alike share a pattern. */
function patternsOf(rows: readonly (readonly string[])[]): string[] {
  if (rows[0].length === 0) return ['']
  const branches = groupBy(rows, ([first]) => first).map((group) => ({
    first: group[0][0],
    rests: patternsOf(group.map((row) => row.slice(1))),
  }))
  return groupBy(branches, ({ rests }) => rests.join('\n')).flatMap((alike) => {
    const firsts = spell(alike.map(({ first }) => first))
    return alike[0].rests.map((rest) => `${firsts} ${rest}`.trimEnd())
  })
}

/** Where exact patterns would be too many, the last fields are only named: "road curve 3..9 <side>". */
export function fold(actions: readonly object[]): string[] {
  for (let spelled = Object.keys(actions[0]).length; ; spelled--) {
    const wordsOf = (action: object): string[] =>
      Object.entries(action).map(([field, value], at) => (at < spelled ? String(value) : `<${field}>`))
    const patterns = patternsOf(actions.map(wordsOf))
    if (patterns.length <= MOST_PATTERNS) return patterns
  }
}
