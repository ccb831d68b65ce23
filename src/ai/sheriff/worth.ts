// What a card is worth on a seat's stand, in points.
import { indexOf, sum } from '../../core/util/lists.js'
import { inForce } from '../../sheriff/house.js'
import { BLACK_MARKET_GOODS, BLACK_MARKET_PRICE, CARDS, GOODS, tables } from '../../sheriff/tables.js'
import type { Card, Good, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'

/** The share of a bonus that one card is worth in a race that is level and could turn by one card. */
const LEVEL_RACE = 0.4
/** The square of the number of cards by which a race can still turn: in the last round, and more for each round before it. */
const LAST_SWING = 4
const SWING_A_ROUND = 3
/** How often a card ends in a set for the Black Market. */
const SET_ODDS = 0.4

const PRIZES = GOODS.map((good) => tables.bonuses[good])

export const indexOfCard = (card: Card): number => indexOf(CARDS, card)
export const isGood = (card: Card): card is Good => indexOfCard(card) < GOODS.length
export const valueOf = ({ options }: SheriffView, card: Card): number => inForce(options).values[indexOfCard(card)]

/** How much one rival's gain counts against a seat, which aims to lead the mean of its rivals. */
export const rivalryOf = ({ seats }: SheriffView): number => 1 / (seats.length - 1)

export function countOf(cards: readonly Card[], wanted: Card): number {
  let found = 0
  for (const card of cards) if (card === wanted) found++
  return found
}

/** What one more of each good is likely to add to a seat's bonuses, in the races for King and for Queen. */
function bonusesOf({ seats, options, round }: SheriffView, seat: number): number[] {
  const stands = seats.map(({ goods }) => [goods.apple, goods.cheese, goods.bread, goods.chicken])
  const swing = LAST_SWING + SWING_A_ROUND * (options.rounds - round)
  const scale = LEVEL_RACE * Math.sqrt(swing)
  return PRIZES.map(({ king, queen }, good) => {
    let most = 0
    let next = 0
    for (let rival = 0; rival < stands.length; rival++) {
      if (rival === seat) continue
      next = Math.max(next, Math.min(most, stands[rival][good]))
      most = Math.max(most, stands[rival][good])
    }
    const own = stands[seat][good]
    return scale * ((king - queen) / (swing + (own - most) ** 2) + queen / (swing + (own - next) ** 2))
  })
}

/** The points that a card is worth to one seat. */
export type Worth = (card: Card) => number

export function worthTo(view: SheriffView, seat: number): Worth {
  const { values } = inForce(view.options)
  const bonuses = bonusesOf(view, seat)
  return (card) => {
    const index = indexOfCard(card)
    if (index < GOODS.length) return values[index] + bonuses[index]
    const sought = BLACK_MARKET_GOODS.find((each) => each === card)
    const top = sought && view.blackMarket?.[sought].at(0)
    if (top !== undefined) return values[index] + SET_ODDS * Math.max(0, top / BLACK_MARKET_PRICE - values[index])
    const royal = tables.cards[card].countsAs
    return values[index] + (royal ? royal.amount * bonuses[indexOfCard(royal.good)] : 0)
  }
}

/** How much the value of a card of contraband exceeds its penalty. A legal good counts for nothing. */
export const profitOf = (view: SheriffView, card: Card): number =>
  isGood(card) ? 0 : valueOf(view, card) - tables.cards[card].penalty

/** The good that brings the most points, of those among these cards. */
export function bestGood(cards: readonly Card[], worth: Worth): Good {
  return best(GOODS, (good) => countOf(cards, good) * worth(good))
}

/** The share of the deck that a card makes up. */
export function shareOf({ options }: SheriffView, card: Card): number {
  const { copies } = inForce(options)
  return copies[indexOfCard(card)] / sum(copies)
}
