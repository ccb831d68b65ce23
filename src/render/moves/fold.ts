// Shortens a list of actions in the notation.
import { groupBy } from 'es-toolkit'

/** Joins values with "|", and three or more consecutive numbers with "..": "1..4|7". */
function folded(values: readonly string[]): string {
  const runs: string[][] = []
  for (const [at, value] of values.entries()) {
    if (Number(value) === Number(values[at - 1]) + 1) runs[runs.length - 1].push(value)
    else runs.push([value])
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}..${run[run.length - 1]}` : run.join('|'))).join('|')
}

/** Folds rows of words into a few lines that stand for exactly those rows: "build farm|mine 10..19". */
export function foldRows(rows: readonly string[][]): string[] {
  if (rows[0].length === 0) return ['']
  const endings = Object.entries(groupBy(rows, ([first]) => first)).flatMap(([first, group]) =>
    foldRows(group.map((row) => row.slice(1))).map((ending) => ({ first, ending })),
  )
  return Object.values(groupBy(endings, ({ ending }) => ending)).map((group) =>
    `${folded(group.map(({ first }) => first))} ${group[0].ending}`.trim(),
  )
}
