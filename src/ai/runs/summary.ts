import type { BaseOptions, Result } from '../../core/contract.js'
import { filled, sumOf } from '../../core/util/lists.js'

/** The games from `firstGame` on, `games` of them, of the run with this seed. */
export interface GameRange {
  seed: string
  firstGame: number
  games: number
}

/** How one bot or one seat did. */
export interface Standing {
  /** A win shared by k counts 1/k. */
  winRate: number
  /** The 95% interval around `winRate`. */
  interval: [low: number, high: number]
  meanScore: number
  /** The games won alone, then those won with one other, with two others, and so on. */
  wins: number[]
  totalScore: number
}

/** What a run of games came to, in plain JSON. Its rates follow from its whole numbers, so summaries merge exactly. */
export interface Summary<Options = BaseOptions> {
  game: string
  options: Options
  games: number
  /** Which games these were. */
  ranges: GameRange[]
  /** In players' actions. */
  length: { mean: number; min: number; max: number; total: number }
  /** How many games ended for each reason. */
  endReasons: Record<string, number>
  /** By place in the list of bots. */
  bots: ({ name: string } & Standing)[]
  seats: Standing[]
}

export type Count = Pick<Standing, 'wins' | 'totalScore'>

/** A summary's whole numbers, to which games are added. */
export interface Totals<Options> extends Pick<Summary<Options>, 'game' | 'options' | 'ranges' | 'endReasons'> {
  length: { min: number; max: number; total: number }
  bots: ({ name: string } & Count)[]
  seats: Count[]
}

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z = 1.959963984540054

export function blankTotals<Options>(game: string, options: Options, names: readonly string[]): Totals<Options> {
  const blank = (): Count => ({ wins: filled(names.length, 0), totalScore: 0 })
  return {
    game,
    options,
    ranges: [],
    length: { min: Infinity, max: 0, total: 0 },
    endReasons: {},
    bots: names.map((name) => ({ name, ...blank() })),
    seats: names.map(blank),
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

/** Shared wins vary less than whole ones, so with many of them this interval errs on the wide side. */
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
