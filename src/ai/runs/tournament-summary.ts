import { chunk } from 'es-toolkit'
import type { BaseOptions, Result } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { REWARDS } from '../env/reward.js'
import { addGame, blankTotals, summarise, wilson, type BotStanding, type Standing, type Summary } from './summary.js'

/** How two agents did against each other. */
export interface Pairing {
  /** Their places in the list of agents, the lower first. */
  agents: [first: number, second: number]
  /** The number of games in which the first ranked above the second. */
  above: number
  /** The number of games in which the first ranked below the second. */
  below: number
  /** The number of games in which they shared a rank. */
  tied: number
  /** The share of the games in which the first ranked above the second. A tie counts half. */
  rate: number
  /** The 95% confidence interval of `rate`. */
  interval: [low: number, high: number]
}

/** How one agent did. */
export interface AgentStanding extends BotStanding {
  /** How many of its moves were made for it, because it gave no usable answer. */
  invalidAnswers: number
}

/** The results of a tournament, as plain JSON. */
export interface TournamentSummary<Options = BaseOptions> extends Summary<Options> {
  /** How each agent did, in the order that the agents were given. */
  bots: AgentStanding[]
  /** How many different deals were played. Without `duplicate`, each game is one. */
  deals: number
  /** One entry for each pair of agents. */
  pairs: Pairing[]
}

/** What the summary needs to know of one game. */
export interface GameOutcome {
  result: Result
  seating: readonly number[]
  length: number
  /** By seat. */
  invalidAnswers: readonly number[]
}

/**
 * The 95% interval of a rate, where each deal was played several times. Games of one deal are not independent, so this
 * is Wilson's interval for an effective number of games, which follows from the variance between the deals. A few deals
 * can agree by luck, so the variance includes one imaginary deal that is as far off as possible.
 */
function intervalByDeal(rate: number, means: readonly number[]): Standing['interval'] {
  const greatest = rate * (1 - rate)
  if (greatest === 0) return wilson(rate, means.length)
  const variance = (sumOf(means, (mean) => (mean - rate) ** 2) + greatest) / means.length
  return wilson(rate, Math.max(1, ((means.length - 1) * greatest) / variance))
}

/** Sums up the games of a tournament, in which each `gamesPerDeal` consecutive games had the same deal. */
export function summariseTournament<Options>(
  run: { game: string; options: Options; seed: string; agents: readonly { name: string }[] },
  outcomes: readonly GameOutcome[],
  gamesPerDeal: number,
): TournamentSummary<Options> {
  const games = outcomes.length
  const totals = blankTotals(run.game, run.options, run.agents)
  for (const { result, length, seating } of outcomes) addGame(totals, result, length, seating)
  const summary = summarise({ ...totals, ranges: [{ seed: run.seed, firstGame: 0, games }] })
  const deals = chunk(outcomes, gamesPerDeal)

  function intervalOf(rate: number, valueOf: (outcome: GameOutcome) => number): Standing['interval'] {
    if (gamesPerDeal === 1) return wilson(rate, games)
    const means = deals.map((deal) => sumOf(deal, valueOf) / gamesPerDeal)
    return intervalByDeal(rate, means)
  }

  function pairing(first: number, second: number): Pairing {
    const lead = ({ result: { ranks }, seating }: GameOutcome): number =>
      Math.sign(ranks[seating.indexOf(second)] - ranks[seating.indexOf(first)])
    const [above, below, tied] = [1, -1, 0].map((sign) => sumOf(outcomes, (outcome) => Number(lead(outcome) === sign)))
    const rate = (above + tied / 2) / games
    const interval = intervalOf(rate, (outcome) => (lead(outcome) + 1) / 2)
    return { agents: [first, second], above, below, tied, rate, interval }
  }

  const places = [...run.agents.keys()]
  return {
    ...summary,
    bots: summary.bots.map((standing, place) => ({
      ...standing,
      interval: intervalOf(standing.winRate, ({ result, seating }) => REWARDS.win(result, seating.indexOf(place))),
      invalidAnswers: sumOf(outcomes, ({ invalidAnswers, seating }) => invalidAnswers[seating.indexOf(place)]),
    })),
    seats: summary.seats.map((standing, seat) => ({
      ...standing,
      interval: intervalOf(standing.winRate, ({ result }) => REWARDS.win(result, seat)),
    })),
    deals: deals.length,
    pairs: places.flatMap((first) => places.slice(first + 1).map((second) => pairing(first, second))),
  }
}
