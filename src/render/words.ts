// Small pieces of English.
import { listed } from '../core/util/text.js'

/** "a farm", "an apple". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`
}

/** The text with a capital first letter. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** "1st", "2nd", for a place at a table. */
export function ordinal(rank: number): string {
  return `${rank}${['st', 'nd', 'rd'].at(rank - 1) ?? 'th'}`
}

/** Drops the parts that are empty, `false` or `null`. */
export function present(parts: readonly (string | false | null)[]): string[] {
  return parts.filter((part): part is string => typeof part === 'string' && part !== '')
}

/** "a, b and c", or the words for `none` if no part is present. */
export function together(parts: readonly (string | false | null)[], none = 'nothing'): string {
  return listed(present(parts), 'and') || none
}

/** Each different item with how often it occurs, in the order of first appearance. */
export function grouped<Item>(items: readonly Item[]): [item: Item, count: number][] {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length])
}

/** "2 gold" and "1 stone", leaving out the kinds of which there is none. */
export function amounts<Kind extends string>(kinds: readonly Kind[], counts: Readonly<Record<Kind, number>>): string[] {
  return kinds.filter((kind) => counts[kind] > 0).map((kind) => `${counts[kind]} ${kind}`)
}

/** Looks up an action or an event in a table that must have words for each of the types. */
export function wordsFor<One extends { type: string }>(
  one: One,
  table: { [Type in One['type']]: (one: Extract<One, { type: Type }>) => string },
): string {
  // The compiler cannot see that the entry for a value's type takes that value.
  return (table[one.type as One['type']] as (one: One) => string)(one)
}
