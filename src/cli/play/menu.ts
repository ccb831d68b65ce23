// The numbered list of legal actions.
import { groupBy, partition } from 'es-toolkit'
import type { AnyAction, AnyGame, AnyView } from '../../index.js'
import { describeAction } from '../../render/index.js'
import { paragraph } from '../../render/layout.js'
import { foldRows } from '../../render/moves/fold.js'

/** A legal action, with the two ways to choose it. */
export interface Entry {
  readonly number: number
  readonly notation: string
  readonly action: AnyAction
}

/** If one type has more actions than this, they are folded into ranges. */
const MOST_LISTED = 12

/** Groups items by the type of their action, and returns the short groups and the long groups. */
function groupByType<Item extends { action: AnyAction }>(items: readonly Item[]): [Item[][], Item[][]] {
  const groups = Object.values(groupBy<Item, string>(items, ({ action }) => action.type))
  return partition(groups, (group) => group.length <= MOST_LISTED)
}

/** Numbers the actions from 1. Those that will be folded come last, so that the rest have short numbers. */
export function menuOf(game: AnyGame, actions: readonly AnyAction[]): Entry[] {
  return groupByType(actions.map((action) => ({ action, notation: game.formatAction(action) })))
    .flat(2)
    .map((entry, at) => ({ ...entry, number: at + 1 }))
}

/** Returns the lines that show some entries of a menu. */
export function showMenu(view: AnyView, entries: readonly Entry[]): string[] {
  const [short, long] = groupByType(entries)
  const listed = short.flat()
  const margin = (numbers: string): string => `${numbers.padStart(long.length > 0 ? '10-1000'.length : 3)}) `
  const notationWidth = Math.max(...listed.map(({ notation }) => notation.length))
  const explained = listed.flatMap(({ number, notation, action }) =>
    paragraph(describeAction(view, action), `${margin(String(number))}${notation.padEnd(notationWidth)}  `),
  )
  const folded = long.flatMap((group) => {
    const patterns = foldRows(group.map(({ notation }) => notation.split(' '))).join('; ')
    // A space after each "|" lets a long pattern wrap there. The spaces are taken out again afterwards.
    const lines = paragraph(
      patterns.replaceAll('|', '| '),
      margin(`${group[0].number}-${group[group.length - 1].number}`),
    )
    return lines.map((line) => line.replaceAll('| ', '|'))
  })
  const advice = long.length > 0 ? [`To choose from a range, type the action, such as "${long[0][0].notation}".`] : []
  return [...explained, ...folded, ...advice]
}
