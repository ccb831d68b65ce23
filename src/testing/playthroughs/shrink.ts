// The ways to get a shorter legal playthrough from a longer one. Each way lists its candidates as functions, because
// most candidates are never tried.
import { groupBy, uniq, uniqBy } from 'es-toolkit'
import { createRng } from '../../core/chance/rng.js'
import { range } from '../../core/util/lists.js'
import { typeOf, type GameWith } from '../testable-game.js'
import { truncate, type Entry, type Playthrough } from './playthrough.js'
import { playAtRandom } from './random-play.js'
import { repair } from './repair.js'

export type Candidate = () => Playthrough
export type Shrinker = (game: GameWith, playthrough: Playthrough) => Candidate[]

const NEW_GAMES = 16
/** A search for a new game gives up after this many games, or this many actions in all. */
const SEARCH_LIMITS = { games: 10, actions: 3000 }
const LONGEST_ENDING = 30
const OTHER_SEEDS = 16

/** 1, 2, 4 and so on, below `limit`. */
const powersOfTwo = (limit: number): number[] =>
  range(0, Math.ceil(Math.log2(Math.max(limit, 1))) - 1).map((power) => 2 ** power)

/** The playthrough without some of its entries, repaired. */
function keeping(game: GameWith, whole: Playthrough, keep: (entry: Entry, at: number) => boolean): Candidate {
  return () => repair(game, { ...whole, entries: whole.entries.filter(keep) }, whole.entries.length - 1)
}

/** Cuts it where each type of action first comes, and at a half, three quarters and so on of its length. */
const prefixes: Shrinker = (_, whole) => {
  const types = whole.entries.map(({ action }) => typeOf(action))
  const firsts = uniq(types).flatMap((type) => [types.indexOf(type), types.indexOf(type) + 1])
  const lengths = uniq([...firsts, ...powersOfTwo(types.length).map((cut) => types.length - cut)]).sort((a, b) => a - b)
  return lengths.filter((length) => length < types.length).map((length) => () => truncate(whole, length))
}

/** Leaves out every action of one type. The last entry stays. */
const withoutType: Shrinker = (game, whole) =>
  uniq(whole.entries.slice(0, -1).map(({ action }) => typeOf(action))).map((type) =>
    keeping(game, whole, ({ action }, at) => typeOf(action) !== type || at === whole.entries.length - 1),
  )

/** Plays new games from the same setup, mostly far shorter, that stop at the type of action that it ends with. */
const newGames: Shrinker = (game, whole) => {
  const { length } = whole.entries
  const until = ({ action }: Entry): boolean => typeOf(action) === typeOf(whole.entries[length - 1].action)
  return range(1, length > 1 ? NEW_GAMES : 0).map((number) => () => {
    const rng = createRng(`${length} ${number}`)
    for (let games = 1, actions = 0; ; games++) {
      const found = playAtRandom(game, whole, rng, { limit: Math.ceil((length - 1) ** (0.5 + rng() / 2)), until })
      actions += found.entries.length
      if (found.entries.some(until) || games >= SEARCH_LIMITS.games || actions >= SEARCH_LIMITS.actions) return found
    }
  })
}

/** Keeps only its last few entries, and reaches them as quickly as possible. */
const endings: Shrinker = (game, whole) => {
  const { entries } = whole
  const sizes = range(1, Math.min(entries.length - 1, LONGEST_ENDING))
  return sizes.map((size) => () => repair(game, { ...whole, entries: entries.slice(-size) }, entries.length - 1, true))
}

/** Leaves out the entries between two points in the same phase, such as a turn or a round, or just one or two entries. */
const withoutSpans: Shrinker = (game, whole) => {
  const places = [...whole.entries.keys()]
  const samePhase = Object.values(groupBy(places, (at) => whole.entries[at].phase))
  const spans = samePhase.flatMap((group) =>
    powersOfTwo(group.length).flatMap((size) =>
      group.flatMap((from, at) => (at % size === 0 && at + size < group.length ? { from, to: group[at + size] } : [])),
    ),
  )
  spans.push(...places.flatMap((from) => [1, 2].map((size) => ({ from, to: from + size }))))
  return uniqBy(spans, ({ from, to }) => `${from} ${to}`)
    .filter(({ to }) => to < places.length)
    .sort((one, other) => other.to - other.from - (one.to - one.from))
    .map(({ from, to }) => keeping(game, whole, (_, at) => at < from || at >= to))
}

/** Plays the same decisions under simpler options, or with another seed under which the cards may come sooner. */
const otherSetups: Shrinker = (game, whole) => {
  const { length } = whole.entries
  const script = { ...whole, entries: whole.entries.filter(({ seat }) => whole.isManual || seat !== 'chance') }
  const seeds = range(1, length > 1 && !whole.isManual ? OTHER_SEEDS : 0).map(String)
  return [
    ...(whole.simpler?.() ?? []).map((simpler) => () => repair(game, { ...script, ...simpler }, length)),
    ...seeds.map((seed) => () => repair(game, { ...script, seed }, length - 1)),
  ]
}

/** The shrinkers that keep the seed and the options, in the order that they are tried. */
export const SAME_SETUP: readonly Shrinker[] = [prefixes, newGames, withoutType, endings, withoutSpans]
export const ANY_SETUP: readonly Shrinker[] = [prefixes, newGames, withoutType, otherSetups, endings, withoutSpans]
