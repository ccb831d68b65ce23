import { count, numbersOf, sum, tally } from '../core/lists.js'
import type { Ending } from '../core/rules.js'
import type { SheriffEndReason } from './events.js'
import { amountForBonus } from './modules/royal-goods.js'
import type { Seat, State } from './state.js'
import { BONUSES, CARDS, GOODS, VALUE } from './tables.js'

/** One seat's points: the value of every card on its stand, its gold, and its bonuses as King or Queen. */
export type SheriffScore = { goods: number; gold: number; bonuses: number; total: number }

/** What is scored: a player's gold and, by card, how many are on their stand. */
export interface Estate {
  readonly gold: number
  readonly cards: readonly number[]
}

/**
 * Each player's bonus for one good. Tied Kings share both bonuses and leave no Queen; tied Queens share theirs; shares
 * round down. Ruling: a player with none of a good gets no bonus for it.
 */
function bonusesFor(estates: readonly Estate[], good: number): number[] {
  const { king, queen } = BONUSES[GOODS[good]]
  const amounts = numbersOf(estates, ({ cards }) => amountForBonus(cards, good))
  const most = amounts.reduce((best, amount) => Math.max(best, amount), 0)
  const nextMost = amounts.reduce((best, amount) => (amount < most ? Math.max(best, amount) : best), 0)
  const kings = count(amounts, most)
  const kingShare = kings > 1 ? Math.floor((king + queen) / kings) : king
  const queenShare = kings > 1 ? 0 : Math.floor(queen / count(amounts, nextMost))
  return amounts.map((amount) => {
    if (amount === 0 || amount < nextMost) return 0
    return amount === most ? kingShare : queenShare
  })
}

export function scoreEstates(estates: readonly Estate[]): SheriffScore[] {
  const bonusesByGood = GOODS.map((_, good) => bonusesFor(estates, good))
  return estates.map(({ gold, cards }, player) => {
    const goods = cards.reduce((value, copies, card) => value + copies * VALUE[card], 0)
    const bonuses = bonusesByGood.reduce((total, byPlayer) => total + byPlayer[player], 0)
    return { goods, gold, bonuses, total: goods + gold + bonuses }
  })
}

/** Cards in hand are worth nothing. */
function estateOf({ gold, goods, contraband }: Seat): Estate {
  const cards = tally(CARDS.length, contraband.cards)
  for (let good = 0; good < GOODS.length; good++) cards[good] = goods[good]
  return { gold, cards }
}

export function scoreBreakdown(state: State): SheriffScore[] {
  return scoreEstates(state.seats.map(estateOf))
}

/** Equal scores go to more legal cards, then more contraband cards. Ruling: this orders every place. */
export function ending(state: State): Ending<SheriffEndReason> {
  const scores = scoreBreakdown(state)
  const merits = state.seats.map(({ goods, contraband }, seat) => [
    scores[seat].total,
    sum(goods),
    contraband.cards.length,
  ])
  return { reason: 'rounds', truncated: false, merits }
}
