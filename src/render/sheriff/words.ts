import { counted } from '../../core/util/text.js'
import { inForce } from '../../sheriff/house.js'
import { CARDS, tables } from '../../sheriff/tables.js'
import type {
  Card,
  Good,
  HiddenCards,
  SheriffEndReason,
  SheriffOffer,
  SheriffSeatView,
  SheriffView,
} from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { grouped, keysOf, present, together, withArticle } from '../words.js'

/** Why the game ended. */
export const ENDINGS: Record<SheriffEndReason, string> = { rounds: 'the last round was played' }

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

/** "a better offer", "8 gold". */
export function demandWords(amount: number): string {
  return amount === 0 ? 'a better offer' : `${amount} gold`
}

/** A seat's role in this round, or `null` for a merchant. */
export function officeOf({ deputies, sheriff }: SheriffView, seat: number): string | null {
  if (!deputies) return seat === sheriff ? 'Sheriff' : null
  if (!deputies.pair.includes(seat)) return null
  return deputies.pair[0] === seat ? 'first Deputy' : 'second Deputy'
}

/** "2 honest bags, 1 lie, 1 promise broken": what everyone has seen of a merchant so far. */
export function recordWords({ record }: SheriffSeatView): string {
  return present([
    record.honest > 0 && counted(record.honest, 'honest bag'),
    record.lied > 0 && counted(record.lied, 'lie'),
    record.promisesKept > 0 && `${counted(record.promisesKept, 'promise')} kept`,
    record.promisesBroken > 0 && `${counted(record.promisesBroken, 'promise')} broken`,
  ]).join(', ')
}

/** The piles of the Black Market, each from its top card. */
export function blackMarketPiles({ blackMarket }: SheriffView): { card: Card; values: readonly number[] }[] {
  return blackMarket ? keysOf(blackMarket).map((card) => ({ card, values: blackMarket[card] })) : []
}

/** "accept Fox's offer", "inspect Fox's bag": what a first Deputy puts to the second. */
export function verdictWords(verdict: 'accept' | 'inspect' | 'wave', merchant: number | null, nameOf: NameOf): string {
  if (verdict === 'wave') return `wave ${nameOf(merchant)}'s bag through`
  return `${verdict} ${nameOf(merchant)}'s ${verdict === 'accept' ? 'offer' : 'bag'}`
}

/** The part of the view for the seat that a label calls "you". */
export function ownSeat(view: SheriffView): SheriffSeatView | undefined {
  return view.seats.at(addressee(view) ?? Infinity)
}

/** How many cards `refill` would draw. The piles become the deck when it runs out, so only they can limit the draw. */
export function cardsToDraw({ seats, actor, market, deck, piles }: SheriffView): number {
  const unreplaced = actor === null ? 0 : seats[actor].aside.count - (market?.replaced ?? 0)
  return Math.min(unreplaced, deck.count + piles.flat().length)
}
