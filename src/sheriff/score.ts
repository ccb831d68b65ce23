import { copy, count, namesOf, numbersOf, sum, tally } from '../core/lists.js'
import type { Ending } from '../core/rules.js'
import type { Emit, SheriffEndReason } from './events.js'
import { inForce } from './house.js'
import { blackMarketPoints, claimsOf } from './modules/black-market.js'
import { amountForBonus } from './modules/royal-goods.js'
import type { Draft, State } from './state.js'
import { BONUSES, CARDS, GOODS } from './tables.js'

/**
 * One seat's points: the value of every card on its stand, its gold, its bonuses as King or Queen and, in a game that
 * has one, what it claimed at the Black Market.
 */
export type SheriffScore = { goods: number; gold: number; bonuses: number; blackMarket?: number; total: number }

/** What is scored: a player's gold, by card how many are on their stand, and any points from a Black Market. */
export interface Estate {
  readonly gold: number
  readonly cards: readonly number[]
  readonly blackMarket: number | undefined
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

export function scoreEstates(estates: readonly Estate[], values: readonly number[]): SheriffScore[] {
  const bonusesByGood = GOODS.map((_, good) => bonusesFor(estates, good))
  return estates.map(({ gold, cards, blackMarket }, player) => {
    const goods = cards.reduce((value, copies, card) => value + copies * values[card], 0)
    const bonuses = bonusesByGood.reduce((total, byPlayer) => total + byPlayer[player], 0)
    if (blackMarket === undefined) return { goods, gold, bonuses, total: goods + gold + bonuses }
    return { goods, gold, bonuses, blackMarket, total: goods + gold + bonuses + blackMarket }
  })
}

/** Cards in hand are worth nothing. */
function estateOf(state: State, seat: number): Estate {
  const { gold, goods, contraband } = state.seats[seat]
  const cards = tally(CARDS.length, contraband.cards)
  for (let good = 0; good < GOODS.length; good++) cards[good] = goods[good]
  return { gold, cards, blackMarket: state.options.blackMarket ? blackMarketPoints(state, seat) : undefined }
}

export function scoreBreakdown(state: State): SheriffScore[] {
  const estates = state.seats.map((_, seat) => estateOf(state, seat))
  return scoreEstates(estates, inForce(state.options).values)
}

export function showContraband(state: Draft, emit?: Emit): void {
  for (const [seat, { contraband }] of state.seats.entries()) {
    state.seats[seat].contraband = { cards: contraband.cards, known: copy(contraband.cards) }
    if (contraband.cards.length > 0) emit?.({ type: 'contraband-shown', seat, cards: namesOf(CARDS, contraband.cards) })
  }
}

/**
 * Equal scores go to more legal cards, then more contraband cards. Ruling: this orders every place, and a claimed card
 * is one contraband card.
 */
export function ending(state: State): Ending<SheriffEndReason> {
  const scores = scoreBreakdown(state)
  const merits = state.seats.map(({ goods, contraband }, seat) => [
    scores[seat].total,
    sum(goods),
    contraband.cards.length + claimsOf(state, seat).length,
  ])
  return { reason: 'rounds', truncated: false, merits }
}
