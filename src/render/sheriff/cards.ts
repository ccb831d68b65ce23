// Words for cards, and what a game's options say of them.
import { counted } from '../../core/util/text.js'
import { inForce } from '../../sheriff/house.js'
import { CARDS, tables } from '../../sheriff/tables.js'
import type { Card, Good, HiddenCards, SheriffView } from '../../sheriff/types.js'
import { grouped, together, withArticle } from '../words.js'

/** The cards whose names take "a" and a plural. The others do not: "2 mead". */
const COUNTABLE: readonly Card[] = ['apple', 'chicken', 'crossbow', 'rooster']

/** "an apple", "mead", or "a card" for one that is not shown. */
export function oneCard(card: Card | null): string {
  if (card === null) return 'a card'
  return COUNTABLE.includes(card) ? withArticle(card) : card
}

/** "2 apples", "3 mead". */
export function someCards(count: number, card: Card): string {
  return COUNTABLE.includes(card) ? counted(count, card) : `${count} ${card}`
}

/** "2 apples and 1 mead". */
export function cardList(cards: readonly Card[]): string {
  return together(grouped(cards).map(([card, count]) => someCards(count, card)))
}

/** Lists the cards if the viewer knows them all. Otherwise gives their number, and any that the viewer knows. */
export function hiddenList({ count, cards, known }: HiddenCards): string {
  if (cards) return cardList(cards)
  return counted(count, 'card') + (known.length > 0 ? `, among them ${cardList(known)}` : '')
}

/** The kinds of card that the deck began with. */
export function cardsInPlay(options: SheriffView['options']): Card[] {
  const { copies } = inForce(options)
  return CARDS.filter((_, card) => copies[card] > 0)
}

/** The legal goods that the deck began with. */
export function goodsInPlay(options: SheriffView['options']): Good[] {
  const cards = cardsInPlay(options)
  return tables.goods.filter((good) => cards.includes(good))
}

/** "apple 20/10, cheese 15/10": the bonuses of King and Queen. */
export function bonusWords(options: SheriffView['options']): string {
  return goodsInPlay(options)
    .map((good) => `${good} ${tables.bonuses[good].king}/${tables.bonuses[good].queen}`)
    .join(', ')
}

/** "gouda as 2 cheese, rye as 2 bread": what the royal goods count as. */
export function royalWords(options: SheriffView['options']): string {
  const royal = cardsInPlay(options).flatMap((card) => {
    const { countsAs } = tables.cards[card]
    return countsAs ? `${card} as ${someCards(countsAs.amount, countsAs.good)}` : []
  })
  return royal.join(', ')
}

/** What a card is worth in this game. */
export function valueOf({ options }: SheriffView, card: Card): number {
  return inForce(options).values[CARDS.indexOf(card)]
}

/** "1 to 5 cards": what a bag may hold. */
export function bagSizeWords(options: SheriffView['options']): string {
  const { bagSize } = inForce(options)
  return bagSize === 1 ? '1 card' : `1 to ${bagSize} cards`
}
