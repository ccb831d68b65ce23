// What a card is worth on a seat's stand, in points.
import { inForce } from '../../sheriff/house.js'
import { BLACK_MARKET_GOODS, BLACK_MARKET_PRICE, CARDS, tables, type BlackMarketGood } from '../../sheriff/tables.js'
import type { Card, Good, SheriffView } from '../../sheriff/types.js'

export const GOODS = tables.goods
/** The share of the King's bonus that one card is worth when the race for it is close, and when it is not. */
const CLOSE_RACE = 0.11
const ANY_RACE = 0.01
/** By how many cards a race can still turn, for each round that is left. */
const SWING = 0.2

/** How often a card ends in a set for the Black Market. */
const SET_ODDS = 0.4

const INDEX_OF = new Map(CARDS.map((card, index) => [card, index]))
const PENALTIES = CARDS.map((card) => tables.cards[card].penalty)

export const indexOfCard = (card: Card): number => INDEX_OF.get(card) ?? 0
export const isGood = (card: Card): card is Good => indexOfCard(card) < GOODS.length
const isSought = (card: Card): card is BlackMarketGood => BLACK_MARKET_GOODS.some((each) => each === card)
export const penaltyOf = (card: Card): number => PENALTIES[indexOfCard(card)]
export const valueOf = ({ options }: SheriffView, card: Card): number => inForce(options).values[indexOfCard(card)]

/** How much a rival's gain counts against a seat. The other rivals share the harm. */
export const spiteOf = ({ seats }: SheriffView): number => 1 / (seats.length - 1)

export function countOf(cards: readonly Card[], wanted: Card): number {
  let found = 0
  for (const card of cards) if (card === wanted) found++
  return found
}

/** What one more of a good is likely to add to a seat's bonuses. */
function bonusOf(view: SheriffView, seat: number, good: Good): number {
  let most = 0
  for (let rival = 0; rival < view.seats.length; rival++) {
    if (rival !== seat) most = Math.max(most, view.seats[rival].goods[good])
  }
  const gap = (view.seats[seat].goods[good] + 1 - most) / (2 + SWING * (view.options.rounds - view.round))
  return tables.bonuses[good].king * (ANY_RACE + CLOSE_RACE / (1 + gap * gap))
}

export type Worth = (card: Card) => number

export function worthTo(view: SheriffView, seat: number): Worth {
  const { values } = inForce(view.options)
  const bonuses = GOODS.map((good) => bonusOf(view, seat, good))
  return (card) => {
    const index = indexOfCard(card)
    if (index < GOODS.length) return values[index] + bonuses[index]
    const top = isSought(card) ? view.blackMarket?.[card].at(0) : undefined
    if (top !== undefined) return values[index] + SET_ODDS * Math.max(0, top / BLACK_MARKET_PRICE - values[index])
    const royal = tables.cards[card].countsAs
    return values[index] + (royal ? royal.amount * bonuses[indexOfCard(royal.good)] : 0)
  }
}
