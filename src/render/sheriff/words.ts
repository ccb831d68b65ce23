// Words for the players and their offers.
import { counted } from '../../core/util/text.js'
import { BLACK_MARKET_GOODS } from '../../sheriff/tables.js'
import type { Card, SheriffEndReason, SheriffOffer, SheriffSeatView, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { grouped, present, together } from '../words.js'
import { cardList, someCards } from './cards.js'

/** Why the game ended. */
export const ENDINGS: Record<SheriffEndReason, string> = { rounds: 'the last round was played' }

/** "Fox's bag", or "your bag" if the seat is the `reader`'s. */
export function bagName(seat: number | null, nameOf: NameOf, reader: number | null = null): string {
  if (seat === null) return 'the bag'
  return seat === reader ? 'your bag' : `${nameOf(seat)}'s bag`
}

/** "let Fox's bag pass and inspect Owl's bag". */
export function termWords(terms: SheriffOffer['terms'], nameOf: NameOf, reader: number | null = null): string {
  const bags = (wanted: string): string =>
    together(
      terms.map((term, seat) => term === wanted && bagName(seat, nameOf, reader)),
      '',
    )
  const [passed, opened] = [bags('pass'), bags('inspect')]
  return together([passed && `let ${passed} pass`, opened && `inspect ${opened}`], '')
}

/** "5 gold, 1 apple and a promise of 1 silk". */
export function bribeWords({ gold, stand, promises }: SheriffOffer): string {
  const cards = grouped(stand).map(([card, count]) => someCards(count, card))
  return together([gold > 0 && `${gold} gold`, ...cards, promises.length > 0 && `a promise of ${cardList(promises)}`])
}

/** "5 gold to let Fox's bag pass". An offer that is still being built may lack either half. */
export function offerWords(offer: SheriffOffer, nameOf: NameOf, reader: number | null = null): string {
  return present([bribeWords(offer), termWords(offer.terms, nameOf, reader)]).join(' to ')
}

/** Whether the seat's offer is still being built. */
export function isSpeaking({ phase, actor }: SheriffView, seat: number): boolean {
  return phase === 'offer' && actor === seat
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
  return blackMarket ? BLACK_MARKET_GOODS.map((card) => ({ card, values: blackMarket[card] })) : []
}

/** "accept Fox's offer", "inspect Fox's bag": what a first Deputy puts to the second. */
export function verdictWords(verdict: 'accept' | 'inspect' | 'wave', merchant: number | null, nameOf: NameOf): string {
  if (verdict === 'wave') return `wave ${nameOf(merchant)}'s bag through`
  return `${verdict} ${nameOf(merchant)}'s ${verdict === 'accept' ? 'offer' : 'bag'}`
}

/** The part of the view for the seat that a label calls "you". */
export function ownSeat(view: SheriffView): SheriffSeatView | undefined {
  return view.seats.find((_, seat) => seat === addressee(view))
}

/** How many cards `refill` would draw. The piles become the deck when it runs out, so only they can limit the draw. */
export function cardsToDraw({ seats, actor, market, deck, piles }: SheriffView): number {
  const unreplaced = actor === null ? 0 : seats[actor].aside.count - (market?.replaced ?? 0)
  return Math.min(unreplaced, deck.count + piles.flat().length)
}
