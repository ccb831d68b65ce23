import type { BaseOptions, Result } from '../../core/contract.js'
import { filled, sumOf } from '../../core/util/lists.js'

/** Consecutive games of one run. */
export interface GameRange {
  /** The seed of the run. */
  seed: string
  /** The number of the first of these games. */
  firstGame: number
  /** How many games there are. */
  games: number
}

/** How one bot or one seat did. */
export interface Standing {
  /** The share of the games that it won. A win shared by k players counts 1/k. */
  winRate: number
  /** The 95% confidence interval of `winRate`. */
  interval: [low: number, high: number]
  /** Its mean final score. */
  meanScore: number
  /** The number of games that it won alone, then with one other player, with two others, and so on. */
  wins: number[]
  /** The sum of its final scores. */
  totalScore: number
}

/** The results of a run, as plain JSON. It keeps the totals behind its rates, so that summaries can be merged. */
export interface Summary<Options = BaseOptions> {
  /** The game's id. */
  game: string
  /** The game's options, with the defaults filled in. */
  options: Options
  /** How many games were played. */
  games: number
  /** Which games they were. */
  ranges: GameRange[]
  /** The length of the games, counted in players' actions. */
  length: {
    /** The mean length. */
    mean: number
    /** The length of the shortest game. */
    min: number
    /** The length of the longest game. */
    max: number
    /** The sum of the lengths. */
    total: number
  }
  /** How many games ended for each reason. */
  endReasons: Record<string, number>
  /** How each bot did, in the order that the bots were given. */
  bots: BotStanding[]
  /** How each seat did. */
  seats: Standing[]
}

/** How one bot did. */
export interface BotStanding extends Standing {
  /** The name of the bot, or of its function. */
  name: string
}

export type Count = Pick<Standing, 'wins' | 'totalScore'>

/** The totals of a summary, to which games are added. */
export interface Totals<Options> extends Pick<Summary<Options>, 'game' | 'options' | 'ranges' | 'endReasons'> {
  length: { min: number; max: number; total: number }
  bots: ({ name: string } & Count)[]
  seats: Count[]
}

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z = 1.959963984540054

export function blankTotals<Options>(
  game: string,
  options: Options,
  bots: readonly { name: string }[],
): Totals<Options> {
  const blank = (): Count => ({ wins: filled(bots.length, 0), totalScore: 0 })
  return {
    game,
    options,
    ranges: [],
    length: { min: Infinity, max: 0, total: 0 },
    endReasons: {},
    bots: bots.map(({ name }) => ({ name, ...blank() })),
    seats: bots.map(blank),
  }
}

export function addLengths({ length }: Totals<unknown>, min: number, max: number, total: number): void {
  length.min = Math.min(length.min, min)
  length.max = Math.max(length.max, max)
  length.total += total
}

export function addEndings({ endReasons }: Totals<unknown>, reason: string, games: number): void {
  endReasons[reason] = (Object.hasOwn(endReasons, reason) ? endReasons[reason] : 0) + games
}

export function addGame(totals: Totals<unknown>, result: Result, length: number, seating: readonly number[]): void {
  addLengths(totals, length, length, length)
  addEndings(totals, result.reason, 1)
  for (const [seat, place] of seating.entries()) {
    for (const count of [totals.seats[seat], totals.bots[place]]) {
      count.totalScore += result.scores[seat]
      if (result.winners.includes(seat)) count.wins[result.winners.length - 1]++
    }
  }
}

/** Wilson's 95% interval. Shared wins vary less than whole ones, so with many of them it is a little too wide. */
export function wilson(rate: number, games: number): Standing['interval'] {
  const pull = (Z * Z) / games
  const centre = (rate + pull / 2) / (1 + pull)
  const reach = (Z * Math.sqrt((rate * (1 - rate) + pull / 4) / games)) / (1 + pull)
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach]
}

function standingOf({ wins, totalScore }: Count, games: number): Standing {
  const winRate = sumOf(wins, (won, others) => won / (others + 1)) / games
  return { winRate, interval: wilson(winRate, games), meanScore: totalScore / games, wins, totalScore }
}

export function summarise<Options>(totals: Totals<Options>): Summary<Options> {
  const { game, options, ranges, length, endReasons } = totals
  const games = sumOf(ranges, (range) => range.games)
  const reasons = Object.keys(endReasons).sort()
  return {
    game,
    options,
    games,
    ranges,
    length: { mean: length.total / games, ...length },
    endReasons: Object.fromEntries(reasons.map((reason) => [reason, endReasons[reason]])),
    bots: totals.bots.map((bot) => ({ name: bot.name, ...standingOf(bot, games) })),
    seats: totals.seats.map((seat) => standingOf(seat, games)),
  }
}
