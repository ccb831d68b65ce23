// The advanced game. A royal good is contraband in every respect; what it counts as matters only for King and Queen.
import { CARDS, FACTS, GOODS } from '../tables.js'

const ROYALS = CARDS.flatMap((name, card) => {
  const { countsAs } = FACTS[name]
  return countsAs ? [{ card, good: GOODS.indexOf(countsAs.good), amount: countsAs.amount }] : []
})

/** How much of a legal good a stand has, royal goods included, from its number of each card. */
export function amountForBonus(cards: readonly number[], good: number): number {
  let total = cards[good]
  for (const royal of ROYALS) if (royal.good === good) total += cards[royal.card] * royal.amount
  return total
}
