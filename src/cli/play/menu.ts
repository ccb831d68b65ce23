import type { AnyAction, AnyGame } from '../../games.js'
import { columns, glossary, widest } from '../layout.js'
import { fold } from './fold.js'
import { groupBy } from '../group-by.js'

/** A legal action, with the two ways to choose it. */
export interface Entry {
  readonly number: number
  readonly notation: string
  readonly action: AnyAction
}

/** More actions of one type than this are folded. */
const MOST_LISTED = 12
/** Up to this many listed actions have a line each, which says what they mean. */
const MOST_EXPLAINED = 10
const INDENT = '  '

const isLong = (group: readonly unknown[]): boolean => group.length > MOST_LISTED

/** Numbers the actions from 1. Those that will be folded come last, so that the rest keep short numbers. */
export function menuOf(game: AnyGame, actions: readonly AnyAction[]): Entry[] {
  return groupBy(actions, ({ type }) => type)
    .sort((one, other) => Number(isLong(one)) - Number(isLong(other)))
    .flat()
    .map((action, at) => ({ number: at + 1, notation: game.formatAction(action), action }))
}

export function showMenu(entries: readonly Entry[], explain?: (action: AnyAction) => string): string[] {
  const types = groupBy(entries, ({ action }) => action.type)
  const listed = types.filter((group) => !isLong(group)).flat()
  const folded = types.filter(isLong)
  const spans = folded.map((group) => `${group[0].number}-${group[group.length - 1].number}`)
  const width = widest([...spans, ...listed.map(({ number }) => String(number))])
  const row = (label: string, text: string): string => `${label.padStart(width)}) ${text}`

  const cell = ({ number, notation }: Entry): string => row(String(number), notation)
  const lines =
    explain && listed.length <= MOST_EXPLAINED
      ? glossary(listed.map((entry) => [cell(entry), explain(entry.action)]))
      : columns(listed.map((entry) => INDENT + cell(entry)))
  for (const [at, group] of folded.entries()) {
    const [first, ...more] = fold(group.map(({ action }) => action))
    const margin = INDENT + ' '.repeat(row('', '').length)
    lines.push(INDENT + row(spans[at], first), ...more.map((pattern) => margin + pattern))
  }
  if (folded.length > 0) lines.push(`To choose from a range, type the action, such as "${folded[0][0].notation}".`)
  return lines
}
