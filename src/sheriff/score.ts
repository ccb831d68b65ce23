import type { Bounds } from '../core/contract.js'
import { copy, count, namesOf, numbersOf, sum, sumOf, tally } from '../core/util/lists.js'
import type { Ending } from '../core/rules/rules.js'
import type { Emit, SheriffEndReason } from './events.js'
import { inForce } from './house.js'
import { blackMarketPoints, claimsOf } from './modules/black-market.js'
import { amountForBonus } from './modules/royal-goods.js'
import type { Options } from './options.js'
import type { Draft, State } from './state.js'
import { BONUSES, CARDS, GOODS } from './tables.js'

/** The parts of one seat's score. */
export type SheriffScore = {
  /** The value of every card on the stand. */
  goods: number
  /** The gold in hand. */
  gold: number
  /** The bonuses as King or Queen. */
  bonuses: number
  /** The value of the cards claimed at the Black Market, in a game that has one. */
  blackMarket?: number
  /** The sum of the other fields. */
  total: number
}

/** What a player is scored on: gold, the number of each card on their stand, and any Black Market points. */
export interface Estate {
  readonly gold: number
  readonly cards: readonly number[]
  readonly blackMarket: number | undefined
}

export type Title = 'king' | 'queen' | null

/**
 * Who is King and who is Queen of one good. Tied Kings leave no Queen. Ruling: a player with none of a good is neither.
 */
export function titlesFor(estates: readonly Estate[], good: number): Title[] {
  const amounts = numbersOf(estates, ({ cards }) => amountForBonus(cards, good))
  const most = amounts.reduce((best, amount) => Math.max(best, amount), 0)
  const nextMost = amounts.reduce((best, amount) => (amount < most ? Math.max(best, amount) : best), 0)
  const hasQueen = count(amounts, most) === 1
  return amounts.map((amount) => {
    if (amount === 0) return null
    if (amount === most) return 'king'
    return hasQueen && amount === nextMost ? 'queen' : null
  })
}

/** Each player's bonus for one good. Tied Kings share both bonuses, and tied Queens share theirs. Shares round down. */
function bonusesFor(estates: readonly Estate[], good: number): number[] {
  const { king, queen } = BONUSES[GOODS[good]]
  const titles = titlesFor(estates, good)
  return titles.map((title) => {
    if (title === null) return 0
    const holders = sumOf(titles, (other) => +(other === title))
    if (title === 'queen') return Math.floor(queen / holders)
    return holders === 1 ? king : Math.floor((king + queen) / holders)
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
 * What a player is ranked by: the score, then the legal cards, then the contraband cards. Ruling: this orders every
 * place, and a card claimed at the Black Market is one contraband card.
 */
export function meritsOf(total: number, { cards }: Estate, claimedCards: number): number[] {
  return [total, sum(cards.slice(0, GOODS.length)), sum(cards.slice(GOODS.length)) + claimedCards]
}

export function ending(state: State): Ending<SheriffEndReason> {
  const merits = scoreBreakdown(state).map(({ total }, seat) =>
    meritsOf(total, estateOf(state, seat), claimsOf(state, seat).length),
  )
  return { reason: 'rounds', truncated: false, merits }
}

/** Far more than a round can take, even if every offer names a whole stand. */
const MOST_ACTIONS_A_ROUND = 100_000

/** The highest score is that of a seat that has everything. */
export function bounds(options: Options): Bounds {
  const { startingGold, copies, values, blackMarketValues } = inForce(options)
  const cards = sumOf(copies, (number, card) => number * values[card])
  const claims = options.blackMarket ? sumOf(Object.values(blackMarketValues).flat(), Number) : 0
  const bonuses = sumOf(GOODS, (good) => BONUSES[good].king)
  const maxScore = options.players * startingGold + cards + claims + bonuses
  return { minScore: 0, maxScore, maxActions: MOST_ACTIONS_A_ROUND * options.rounds }
}
