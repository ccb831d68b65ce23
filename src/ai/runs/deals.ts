// The games of one deal share their luck, so a tournament's intervals count deals and not games.
import type { BaseOptions, Result } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { wilson, type Standing, type Summary } from './summary.js'

/** How two agents did against each other. */
export interface Pairing {
  /** Their places in the list of agents, the lower first. */
  agents: [first: number, second: number]
  /** The games in which the first ranked above the second, below it, and level with it. */
  above: number
  below: number
  tied: number
  /** How often the first ranked above the second. A tie counts half. */
  rate: number
  /** The 95% interval around `rate`. */
  interval: [low: number, high: number]
}

/** What a tournament came to, in plain JSON. Every interval treats a deal as the unit. */
export interface TournamentSummary<Options = BaseOptions> extends Summary<Options> {
  deals: number
  /** One for each pair of agents. */
  pairs: Pairing[]
}

/** One game of a deal. */
export interface Rotation extends Pick<Result, 'ranks' | 'winners'> {
  seating: readonly number[]
}

/** By agent, by seat and by pair: the sum over the deals of the square of its mean result in each. */
export interface Spreads {
  bots: number[]
  seats: number[]
  pairs: (Pick<Pairing, 'agents' | 'above' | 'below' | 'tied'> & { squares: number })[]
}

export function blankSpreads(players: number): Spreads {
  const places = [...Array(players).keys()]
  const pairs = places.flatMap((first) =>
    places.slice(first + 1).map((second): Spreads['pairs'][number] => {
      return { agents: [first, second], above: 0, below: 0, tied: 0, squares: 0 }
    }),
  )
  return { bots: places.map(() => 0), seats: places.map(() => 0), pairs }
}

export function addDeal(spreads: Spreads, games: readonly Rotation[]): void {
  const square = (outcome: (game: Rotation) => number): number => (sumOf(games, outcome) / games.length) ** 2
  const share = ({ winners }: Rotation, seat: number): number => (winners.includes(seat) ? 1 / winners.length : 0)
  for (const at of spreads.seats.keys()) {
    spreads.seats[at] += square((game) => share(game, at))
    spreads.bots[at] += square((game) => share(game, game.seating.indexOf(at)))
  }
  for (const pair of spreads.pairs) {
    const lead = ({ ranks, seating }: Rotation): number => {
      const [first, second] = pair.agents.map((place) => ranks[seating.indexOf(place)])
      return Math.sign(second - first)
    }
    for (const game of games) pair[(['below', 'tied', 'above'] as const)[lead(game) + 1]]++
    pair.squares += square((game) => (lead(game) + 1) / 2)
  }
}

/**
 * Wilson's interval, for as many single games as would vary as little as these deals did. A few deals can agree by
 * luck, so their spread is reckoned with one more that varies as much as a deal can, and one deal is held back.
 */
function intervalOf(rate: number, squares: number, deals: number): Standing['interval'] {
  const widest = rate * (1 - rate)
  if (widest === 0) return wilson(rate, deals)
  const spread = (Math.max(0, squares - deals * rate * rate) + widest) / deals
  return wilson(rate, Math.max(1, ((deals - 1) * widest) / spread))
}

export function summariseDeals<Options>(summary: Summary<Options>, spreads: Spreads): TournamentSummary<Options> {
  const deals = summary.games / summary.seats.length
  const byDeal = <One extends Standing>(standings: One[], squares: number[]): One[] =>
    standings.map((one, at) => ({ ...one, interval: intervalOf(one.winRate, squares[at], deals) }))
  return {
    ...summary,
    bots: byDeal(summary.bots, spreads.bots),
    seats: byDeal(summary.seats, spreads.seats),
    deals,
    pairs: spreads.pairs.map(({ squares, ...pair }) => {
      const rate = (pair.above + pair.tied / 2) / summary.games
      return { ...pair, rate, interval: intervalOf(rate, squares, deals) }
    }),
  }
}
