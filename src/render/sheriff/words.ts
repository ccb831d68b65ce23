import { counted } from '../../core/text.js'
import { tables } from '../../sheriff/tables.js'
import type { Card, Good, HiddenCards, SheriffEndReason, SheriffOffer, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { grouped, keysOf, present, together, withArticle } from '../words.js'

/** Why the game ended. */
export const ENDINGS: Record<SheriffEndReason, string> = { rounds: 'the last round was played' }

/** The other cards read as they are: "2 mead". */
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

/** The cards if the viewer knows them all, or else their number and those that are sure. */
export function hiddenList({ count, cards, known }: HiddenCards): string {
  if (cards) return cardList(cards)
  return counted(count, 'card') + (known.length > 0 ? `, among them ${cardList(known)}` : '')
}

/** "pass Fox's bag and inspect Owl's bag". */
export function termList(terms: SheriffOffer['terms'], nameOf: NameOf): string {
  return together(terms.map((verdict, seat) => verdict && `${verdict} ${nameOf(seat)}'s bag`))
}

/** "5 gold and 1 apple from the stand, to pass Fox's bag". */
export function offerWords({ terms, gold, stand, promises }: SheriffOffer, nameOf: NameOf): string {
  const bribe = present([
    gold > 0 && `${gold} gold`,
    stand.length > 0 && `${cardList(stand)} from the stand`,
    promises.length > 0 && `a promise of ${cardList(promises)} from the bag`,
  ])
  const wish = terms.some((verdict) => verdict !== null) ? `to ${termList(terms, nameOf)}` : 'with no terms yet'
  return `${bribe.join(' plus ') || 'nothing yet'}, ${wish}`
}

/** Whether the seat's offer is still being built. */
export function isSpeaking({ phase, actor }: SheriffView, seat: number): boolean {
  return phase === 'offer' && actor === seat
}

/** The kinds of card that the deck began with. */
export function cardsInPlay({ players, royalGoods }: SheriffView['options']): Card[] {
  return keysOf(tables.cards).filter((card) => {
    const { copies, copiesForThree, countsAs } = tables.cards[card]
    return (players === 3 ? copiesForThree : copies) > 0 && (royalGoods || !countsAs)
  })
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
export function valueOf(_: SheriffView, card: Card): number {
  return tables.cards[card].value
}
