import { counted } from '../../core/util/text.js'
import { tables } from '../../sheriff/tables.js'
import type { Card, SheriffSeatView, SheriffView } from '../../sheriff/types.js'
import { factLines, sectionLines, type Section } from '../layout.js'
import { nameAndSeat, type NameOf } from '../names.js'
import type { Fact } from '../status.js'
import { present, together } from '../words.js'
import { bonusWords, cardList, cardsInPlay, hiddenList, royalWords, someCards, valueOf } from './cards.js'
import { blackMarketPiles, isSpeaking, offerWords, officeOf, recordWords } from './words.js'

/** How many cards of a pile are listed in order. The rest are only counted by kind. */
const PILE_DEPTH = 7

function pileFacts(cards: readonly Card[], pile: number): Fact[] {
  const fromTop = cards.toReversed()
  return [
    [`Pile ${pile}`, cards.length > 0 ? `from the top: ${fromTop.slice(0, PILE_DEPTH).join(', ')}` : 'empty'],
    ['Beneath', cards.length > PILE_DEPTH && cardList(fromTop.slice(PILE_DEPTH))],
  ]
}

function bagWords({ bag, bagClosed, declared }: SheriffSeatView): string {
  const isSeen = bag.count > 0 && (bag.cards !== null || bag.known.length > 0)
  return present([
    declared ? `declared as ${someCards(bag.count, declared)}` : bagClosed && 'closed',
    isSeen && `holds ${hiddenList(bag)}`,
  ]).join('; ')
}

function seatSection(view: SheriffView, seat: number, nameOf: NameOf): Section {
  const { gold, goods, contraband, hand, aside, offer, claimed } = view.seats[seat]
  const office = officeOf(view, seat)
  const facts: Fact[] = [
    ['Record', recordWords(view.seats[seat])],
    ['Stand', together(tables.goods.map((good) => goods[good] > 0 && someCards(goods[good], good)))],
    ['Contraband', contraband.count > 0 && hiddenList(contraband)],
    ['Claimed', claimed.map(({ card, value }) => `${card} worth ${value}`).join(', ')],
    ['Hand', hiddenList(hand)],
    ['Set aside', aside.count > 0 && hiddenList(aside)],
    ['Bag', bagWords(view.seats[seat])],
    [isSpeaking(view, seat) ? 'Offering' : 'Proposed', offer && offerWords(offer, nameOf)],
  ]
  return { heading: `${nameAndSeat(seat, nameOf)}${office ? `, the ${office}` : ''}: ${gold} gold`, facts }
}

function priceList(view: SheriffView): Fact[] {
  const { options } = view
  const prices = cardsInPlay(options).map((card) => `${card} ${valueOf(view, card)}/${tables.cards[card].penalty}`)
  return [
    ['Value/penalty', prices.join(', ')],
    ['King/Queen', bonusWords(options)],
    ['Royal goods', royalWords(options)],
  ]
}

function bootyWords({ gold, cards }: { gold: number; cards: Card[] }): string {
  return present([gold > 0 && `${gold} gold`, cards.length > 0 && cardList(cards)]).join(', ') || 'empty'
}

function marketFacts(view: SheriffView): Fact[] {
  const { deck, removed, piles, deputies } = view
  const forSale = blackMarketPiles(view).map(({ card, values }) => `${card} ${values.join(' then ') || 'sold out'}`)
  return [
    ['Deck', deck.cards?.length ? `${counted(deck.count, 'card')}: ${cardList(deck.cards)}` : hiddenList(deck)],
    ['Removed', removed.count > 0 && hiddenList(removed)],
    ...piles.flatMap(pileFacts),
    ['Black Market', forSale.join(', ')],
    ['Booty', deputies && bootyWords(deputies.booty)],
  ]
}

/** The price list, the deck and piles, and each player's place. */
export function sheriffText(view: SheriffView, nameOf: NameOf): string[][] {
  const seats = view.seats.flatMap((_, seat) => sectionLines(seatSection(view, seat, nameOf)))
  return [factLines(priceList(view)), factLines(marketFacts(view)), seats]
}

/** The same facts as the full text. */
export function sheriffCompactText(view: SheriffView, nameOf: NameOf): Section[] {
  const seats = view.seats.map((_, seat) => seatSection(view, seat, nameOf))
  return [{ facts: priceList(view) }, { facts: marketFacts(view) }, ...seats]
}
