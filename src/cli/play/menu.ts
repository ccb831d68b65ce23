// The numbered list of legal actions.
import { groupBy, partition } from 'es-toolkit'
import type { AnyAction, AnyGame, AnyView } from '../../index.js'
import { describeAction } from '../../render/index.js'
import { foldRows } from '../../render/moves/fold.js'
import { columns, definitions, widest } from '../layout.js'

/** A legal action, with the two ways to choose it. */
export interface Entry {
  readonly number: number
  readonly notation: string
  readonly action: AnyAction
}

/** If one type has more actions than this, they are folded into ranges. */
const MOST_LISTED = 12
/** If no more actions than this are listed, each has a line that says what it means. */
const MOST_EXPLAINED = 10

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
  const spans = long.map((group) => `${group[0].number}-${group[group.length - 1].number}`)
  const width = widest([...spans, ...listed.map(({ number }) => String(number))])
  const cell = ({ number, notation }: Entry): string => `${String(number).padStart(width)}) ${notation}`
  // A space after each "|" lets a long pattern wrap there. The spaces are taken out again afterwards.
  const patterns = long.map((group) => foldRows(group.map(({ notation }) => notation.split(' '))).join('\n'))
  const folded = definitions(patterns.map((text, at) => [`${spans[at].padStart(width)})`, text.replaceAll('|', '| ')]))
  return [
    ...(listed.length <= MOST_EXPLAINED
      ? definitions(listed.map((entry) => [cell(entry), describeAction(view, entry.action)]))
      : columns(listed.map((entry) => `  ${cell(entry)}`))),
    ...folded.map((text) => text.replaceAll('| ', '|')),
    ...(long.length > 0 ? [`To choose from a range, type the action, such as "${long[0][0].notation}".`] : []),
  ]
}
