import { counted } from '../../core/util/text.js'
import { tables } from '../../sheriff/tables.js'
import type { Card, SheriffSeatView, SheriffView } from '../../sheriff/types.js'
import { factLines, page, section } from '../layout.js'
import { nameAndSeat, type NameOf } from '../names.js'
import type { Fact } from '../status.js'
import { present, together } from '../words.js'
import { sheriffStatus } from './status.js'
import {
  blackMarketPiles,
  bonusWords,
  cardList,
  cardsInPlay,
  hiddenList,
  isSpeaking,
  offerWords,
  officeOf,
  recordWords,
  royalWords,
  someCards,
  valueOf,
} from './words.js'

/** The cards of a pile that are listed in order. The rest are only counted by kind. */
const PILE_DEPTH = 7

function pileWords(pile: readonly Card[]): string {
  if (pile.length === 0) return 'empty'
  const fromTop = pile.toReversed()
  const rest = fromTop.slice(PILE_DEPTH)
  const beneath = rest.length > 0 ? `; beneath them ${cardList(rest)}` : ''
  return `from the top: ${fromTop.slice(0, PILE_DEPTH).join(', ')}${beneath}`
}

function bagWords({ bag, bagClosed, declared }: SheriffSeatView): string {
  const isSeen = bag.count > 0 && (bag.cards !== null || bag.known.length > 0)
  return present([
    declared ? `declared as ${someCards(bag.count, declared)}` : bagClosed && 'closed',
    isSeen && `holds ${hiddenList(bag)}`,
  ]).join('; ')
}

function seatLines(view: SheriffView, seat: number, nameOf: NameOf): string[] {
  const { gold, goods, contraband, hand, aside, offer, claimed } = view.seats[seat]
  const office = officeOf(view, seat)
  return section(`${nameAndSeat(seat, nameOf)}${office ? `, the ${office}` : ''}: ${gold} gold`, [
    ['Record', recordWords(view.seats[seat])],
    ['Stand', together(tables.goods.map((good) => goods[good] > 0 && someCards(goods[good], good)))],
    ['Contraband', contraband.count > 0 && hiddenList(contraband)],
    ['Claimed', claimed.map(({ card, value }) => `${card} worth ${value}`).join(', ')],
    ['Hand', hiddenList(hand)],
    ['Set aside', aside.count > 0 && hiddenList(aside)],
    ['Bag', bagWords(view.seats[seat])],
    [isSpeaking(view, seat) ? 'Offering' : 'Proposed', offer && offerWords(offer, nameOf)],
  ])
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
    ...piles.map((pile, at): Fact => [`Pile ${at}`, pileWords(pile)]),
    ['Black Market', forSale.join(', ')],
    ['Booty', deputies && bootyWords(deputies.booty)],
  ]
}

/** The price list, the deck and piles, and each player's place. */
export function sheriffText(view: SheriffView, nameOf: NameOf): string {
  return page(sheriffStatus(view, nameOf), [
    factLines(priceList(view)),
    factLines(marketFacts(view)),
    view.seats.flatMap((_, seat) => seatLines(view, seat, nameOf)),
  ])
}
