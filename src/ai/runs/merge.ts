import { invalidArgument } from '../../core/arguments.js'
import { RulesError } from '../../core/errors.js'
import { canonicalJson, isRecord, jsonCopy } from '../../core/util/json.js'
import { sumOf } from '../../core/util/lists.js'
import {
  anyString,
  firstProblem,
  having,
  integer,
  isInteger,
  list,
  satisfying,
  type Schema,
} from '../../core/util/schema.js'
import { show } from '../../core/util/text.js'
import { addEndings, addLengths, blankTotals, summarise, type Count, type GameRange, type Summary } from './summary.js'

const MANY = Number.MAX_SAFE_INTEGER

/** The parts of a summary that merging reads. */
function schemaOf(players: number): Schema {
  const whole = integer(0, MANY)
  const record = (fields: Record<string, Schema>): Schema => having<Record<string, unknown>>(fields)
  const count = { wins: list(whole, players), totalScore: satisfying(Number.isFinite, 'a number') }
  return record({
    game: anyString,
    options: satisfying(isRecord, 'an object'),
    ranges: list(record({ seed: anyString, firstGame: whole, games: integer(1, MANY) }), 1, MANY),
    length: record({ min: whole, max: whole, total: whole }),
    endReasons: satisfying(
      (value) => isRecord(value) && Object.values(value).every((games) => isInteger(games, 0, MANY)),
      'an object of whole numbers',
    ),
    bots: list(record({ name: anyString, ...count }), players),
    seats: list(record(count), players),
  })
}

/** Every game has one ending, and one win to share among the seats. */
function miscount({ ranges, endReasons, seats }: Summary<unknown>): string | null {
  const games = sumOf(ranges, (range) => range.games)
  const endings = sumOf(Object.values(endReasons), (count) => count)
  const won = sumOf(seats, ({ wins }) => sumOf(wins, (count, others) => count / (others + 1)))
  return endings === games && Math.round(won) === games ? null : `its totals are not those of ${games} games`
}

function checkSummary(summary: Summary<unknown>, first: Summary<unknown>, at: number): void {
  const given: unknown = summary
  if (!isRecord(given) || !Array.isArray(given.seats)) throw invalidArgument(`summary ${at}`, 'a summary', given)
  if ('pairs' in given) {
    throw new RulesError('invalid-argument', `summary ${at} is a tournament's, whose intervals cannot be merged`)
  }
  const problem = firstProblem(schemaOf(Math.max(1, given.seats.length)), given) ?? miscount(summary)
  if (problem !== null) throw new RulesError('invalid-argument', `summary ${at} is damaged: ${problem}`)

  const traits = ({ game, options, bots }: Summary<unknown>): Record<string, string> => ({
    game,
    options: canonicalJson(options),
    bots: canonicalJson(bots.map(({ name }) => name)),
  })
  const expected = traits(first)
  for (const [trait, value] of Object.entries(traits(summary))) {
    if (value === expected[trait]) continue
    throw new RulesError('invalid-argument', `summary ${at} differs from summary 0 in its ${trait}`)
  }
}

/** Sorts the ranges and joins those that touch. Throws if two of them share a game. */
function joinRanges(ranges: readonly GameRange[]): GameRange[] {
  const bySeed = (a: GameRange, b: GameRange): number => Number(a.seed > b.seed) - Number(a.seed < b.seed)
  const joined: GameRange[] = []
  for (const { seed, firstGame, games } of [...ranges].sort((a, b) => bySeed(a, b) || a.firstGame - b.firstGame)) {
    const last = joined.at(-1)
    const end = last?.seed === seed ? last.firstGame + last.games : -1
    if (firstGame < end) {
      throw new RulesError('invalid-argument', `game ${firstGame} of seed ${show(seed)} is in two of the summaries`)
    }
    if (last && firstGame === end) last.games += games
    else joined.push({ seed, firstGame, games })
  }
  return joined
}

function addCounts(totals: readonly Count[], more: readonly Count[]): void {
  for (const [at, { wins, totalScore }] of more.entries()) {
    totals[at].totalScore += totalScore
    for (const [others, won] of wins.entries()) totals[at].wins[others] += won
  }
}

/**
 * Adds up summaries from `simulate`, in any order.
 *
 * @returns The summary of all their games. If scores are whole numbers, the parts of a run give exactly its summary.
 * @throws `invalid-argument` if the summaries differ in their game, options or bots, if they count a game twice, or if
 *   one is damaged or is a tournament's.
 */
export function mergeSummaries<Options>(summaries: readonly Summary<Options>[]): Summary<Options> {
  const given: unknown = summaries
  if (!Array.isArray(given) || given.length === 0) throw invalidArgument('the summaries', 'a list of 1 or more', given)
  const [first] = summaries
  for (const [at, summary] of summaries.entries()) checkSummary(summary, first, at)

  const totals = blankTotals(first.game, jsonCopy(first.options), first.bots)
  totals.ranges = joinRanges(summaries.flatMap(({ ranges }) => ranges))
  for (const { length, endReasons, bots, seats } of summaries) {
    addLengths(totals, length.min, length.max, length.total)
    for (const [reason, games] of Object.entries(endReasons)) addEndings(totals, reason, games)
    addCounts(totals.bots, bots)
    addCounts(totals.seats, seats)
  }
  return summarise(totals)
}
