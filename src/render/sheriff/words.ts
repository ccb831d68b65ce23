// Words for the players and their offers.
import { counted } from '../../core/util/text.js'
import { BLACK_MARKET_GOODS } from '../../sheriff/tables.js'
import type { Card, SheriffEndReason, SheriffOffer, SheriffSeatView, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { present, together } from '../words.js'
import { cardList } from './cards.js'

/** Why the game ended. */
export const ENDINGS: Record<SheriffEndReason, string> = { rounds: 'the last round was played' }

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
