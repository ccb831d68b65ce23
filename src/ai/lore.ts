// What the bots know of each game beyond its contract. A game that has no line here still gets the random bot and the search.
import { checkGame, damagedView, invalidArgument } from '../core/arguments.js'
import { listed } from '../core/text.js'
import { fiefdomLore } from './lore/fiefdom.js'
import { meeplesLore } from './lore/meeples.js'
import { sheriffLore } from './lore/sheriff.js'
import type { Lore } from './lore/types.js'

const LORE = new Map<string, unknown>([
  ['sheriff', sheriffLore],
  ['fiefdom', fiefdomLore],
  ['meeples', meeplesLore],
])

export function findLore<View, Action>({ id }: { readonly id: string }): Lore<View, Action> | undefined {
  // The id picks the lore that is written for this game's views.
  return LORE.get(id) as Lore<View, Action> | undefined
}

/** The lore that a kind of bot cannot do without. */
export function needLore<View, Action>(game: { readonly id: string }, kind: string): Lore<View, Action> {
  checkGame(game)
  const lore = findLore<View, Action>(game)
  if (!lore) throw invalidArgument(`the game of a ${kind} bot`, listed([...LORE.keys()], 'or'), game.id)
  return lore
}

/** Lore trusts a view, which is faster than checking it, so damage is reported where it shows. */
export function trusting<Answer>({ id }: { readonly id: string }, read: () => Answer): Answer {
  try {
    return read()
  } catch (cause) {
    throw cause instanceof TypeError ? damagedView(id, cause) : cause
  }
}
