// Legal games that are shorter than a given one: its beginnings, its ending reached in haste, other games that end
// alike, and itself without a type of action or without whole rounds, turns and moves.
import { range } from '../core/util/lists.js'
import { createRng } from '../core/chance/rng.js'
import { follow } from './follow.js'
import type { Move, Play } from './play.js'
import { steer } from './steer.js'
import { stopsOf, type Stop } from './stops.js'
import { byType, typeOf, type Subject } from './subject.js'
import { groupBy } from './values.js'

/** How far shrinking has got: to which try of which pass, and at what cost in moves. */
export interface Progress {
  readonly pass: number
  readonly at: number
  readonly floor: number
  readonly spent: number
}

export const NO_PROGRESS: Progress = { pass: 0, at: 0, floor: 0, spent: 0 }

/** Shrinking stops after it has played this many moves, but for cutting a game short. */
const BUDGET = 300_000
/** What a try costs beside its moves, which bounds the number of tries too. */
const COST_OF_A_TRY = 200
const OTHER_GAMES = 16
const GAMES_FOR_A_TRY = 10
const MOVES_FOR_A_TRY = 4000
const SHORT = 30
const LONGEST_ENDING = 40

/** One way to shorten a game. It gives its tries unmade, since few of them are needed. */
type Pass = (given: {
  game: Subject
  play: Play
  stops: readonly Stop[]
  floor: number
  spend: (moves: number) => void
}) => (() => Play)[]

/** 1, 2, 4 and so on, below `limit`. */
function doublings(limit: number): number[] {
  return range(0, Math.ceil(Math.log2(Math.max(limit, 1))) - 1).map((power) => 2 ** power)
}

/** Each kind of moment as it first came, and then a bisection above `floor`, up to which all beginnings were too short. */
const beginnings: Pass = ({ play, stops, floor }) => {
  const { length } = play.moves
  const firsts = [...groupBy(stops, ({ situation }) => situation).values()].flatMap(([{ at }]) => [at, at + 1])
  const halves = doublings(2 * (length - floor)).map((parts) => length - Math.ceil((length - floor) / parts))
  return [...new Set([0, ...(floor > 0 ? [] : firsts), ...halves, length - 1])]
    .filter((cut) => cut >= floor && cut < length)
    .sort((a, b) => a - b)
    .map((cut) => () => ({ ...play, moves: play.moves.slice(0, cut) }))
}

const endings: Pass = ({ game, play }) =>
  range(1, Math.min(play.moves.length - 1, LONGEST_ENDING)).map(
    (size) => () => follow(game, { ...play, moves: play.moves.slice(-size) }, play.moves.length, true),
  )

/** Without any action of one type, or without those in a half or a quarter of the game. */
const types: Pass = ({ game, play }) => {
  const { moves } = play
  const kinds = [...byType(moves.map(({ action }) => action)).keys()]
  return [1, 2, 4].flatMap((parts) =>
    range(0, parts - 1).flatMap((part) => {
      const isWithin = (at: number): boolean =>
        at < moves.length - 1 && Math.floor((at * parts) / moves.length) === part
      return kinds
        .map((type) => moves.filter(({ action }, at) => typeOf(action) !== type || !isWithin(at)))
        .filter((rest) => rest.length < moves.length)
        .map((rest) => () => follow(game, { ...play, moves: rest }, moves.length))
    }),
  )
}

/** Other games from the same start, mostly far shorter, that end in the same type of action and the same phase. */
const otherGames: Pass = ({ game, play, stops, spend }) => {
  const { length } = play.moves
  const [type, phase] = [typeOf(play.moves.at(-1)?.action), stops.at(-1)?.phase]
  const endsWith = ({ action }: Move, next: unknown): boolean =>
    type !== undefined && typeOf(action) === type && next === phase
  return range(1, length > 1 ? OTHER_GAMES : 0).map((number) => () => {
    const rng = createRng(`${length} ${number}`)
    for (let left = Math.min(length * GAMES_FOR_A_TRY, MOVES_FOR_A_TRY); ;) {
      const limit = Math.ceil((length - 1) / (length > SHORT ? (length / SHORT) ** rng() : 1))
      const { moves, hasArrived } = steer(game, play, rng, { limit, endsWith })
      left -= moves.length + 1
      if (hasArrived || left <= 0) return { ...play, moves }
      spend(moves.length)
    }
  })
}

/** From a stop to a later one of its group: to the next, the second next, the fourth and so on. */
function spansWithin(stops: readonly Stop[], keyOf: (stop: Stop) => unknown): [number, number][] {
  return [...groupBy(stops, keyOf).values()].flatMap((group) =>
    doublings(group.length).flatMap((size) =>
      range(0, Math.floor((group.length - 1) / size) - 1).map((part): [number, number] => [
        group[part * size].at,
        group[(part + 1) * size].at,
      ]),
    ),
  )
}

const thinnings: Pass = ({ game, play, stops }) => {
  const starts = stops.filter(({ at, mover }) => at === 0 || mover !== stops[at - 1].mover)
  const rounds = spansWithin(stops, ({ mover, situation }) => `${String(mover)} ${situation}`)
  const turns = spansWithin(starts, ({ situation }) => situation)
  const wholeMoves = spansWithin(starts, () => true)
  const fewActions = stops.flatMap(({ at }) => [1, 2, 3].map((size): [number, number] => [at, at + size]))
  const spans = new Map([...rounds, ...turns, ...wholeMoves, ...fewActions].map((span) => [span.join(), span]))
  const { moves } = play
  return [...spans.values()]
    .filter(([, to]) => to < moves.length)
    .sort(([from, to], [otherFrom, otherTo]) => otherTo - otherFrom - (to - from) || from - otherFrom)
    .map(
      ([from, to]) =>
        () =>
          follow(game, { ...play, moves: [...moves.slice(0, from), ...moves.slice(to)] }, moves.length),
    )
}

const PASSES = [beginnings, types, otherGames, endings, thinnings]

/** Each shorter game comes with the progress to go on from, if it is taken in the place of this one. */
export function* shorterPlays(game: Subject, play: Play, progress: Progress): Generator<[Play, Progress]> {
  const stops = stopsOf(game, play)
  let spent = progress.spent + stops.length
  const spend = (moves: number): number => (spent += moves)
  // Once round, from the place where the last shorter game was found.
  for (const turn of range(0, PASSES.length)) {
    const pass = (progress.pass + turn) % PASSES.length
    const isCutting = PASSES[pass] === beginnings
    if (spent > BUDGET && !isCutting) continue
    let floor = turn === 0 ? progress.floor : 0
    for (const [at, make] of PASSES[pass]({ game, play, stops, floor, spend }).entries()) {
      if (turn === 0 && at < progress.at) continue
      if ((turn === PASSES.length && at >= progress.at) || (spent > BUDGET && !isCutting)) break
      const shorter = make()
      spend(shorter.moves.length + COST_OF_A_TRY)
      if (shorter.moves.length < play.moves.length) yield [shorter, { pass, at: isCutting ? 0 : at, floor, spent }]
      if (isCutting) floor = shorter.moves.length + 1
    }
  }
}
