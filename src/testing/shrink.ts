// Legal games that are shorter than a given one: its beginnings, its endings reached in haste, itself with whole rounds,
// turns and moves left out, and other games that end in the same type of action.
import { range } from '../core/lists.js'
import { createRng } from '../core/rng.js'
import { follow } from './follow.js'
import { legalFor, moverOf, startOf, take, type Move, type Play } from './play.js'
import { steer } from './steer.js'
import { groupBy, situationOf, typeOf, type Subject } from './subject.js'

/** How far shrinking has got: to which try of which pass, and at what cost in moves. */
export interface Progress {
  readonly pass: number
  readonly at: number
  readonly spent: number
}

export const NO_PROGRESS: Progress = { pass: 0, at: 0, spent: 0 }

/** Shrinking stops after it has played this many moves, but for cutting a game short. */
const BUDGET = 200_000
/** What a try costs beside its moves, which bounds the number of tries too. */
const COST_OF_A_TRY = 120
const OTHER_GAMES = 32
const LONGEST_ENDING = 40

/** A point between two moves. */
interface Stop {
  readonly at: number
  readonly mover: unknown
  readonly situation: string
}

type Try = () => Play
type Pass = (game: Subject, play: Play, stops: readonly Stop[]) => Try[]

/** 1, 2, 4 and so on, below `limit`. */
function doublings(limit: number): number[] {
  return range(0, Math.ceil(Math.log2(Math.max(limit, 1))) - 1).map((power) => 2 ** power)
}

/** The point before each move. */
export function stopsOf(game: Subject, play: Play): Stop[] {
  const stops: Stop[] = []
  try {
    let state = startOf(game, play)
    for (const [at, move] of play.moves.entries()) {
      stops.push({ at, mover: moverOf(game, state, move), situation: situationOf(legalFor(game, state, move.seat)) })
      state = take(game, state, move)
    }
  } catch {
    // A broken game has no stops after the move that it throws at.
  }
  return stops
}

const beginnings: Pass = (_, play, stops) => {
  const { length } = play.moves
  const firsts = [...groupBy(stops, ({ situation }) => situation).values()].flatMap(([{ at }]) => [at, at + 1])
  const cuts = new Set([0, ...firsts, ...doublings(length).flatMap((size) => [size, length - size])])
  return [...cuts]
    .filter((cut) => cut < length)
    .sort((a, b) => a - b)
    .map((cut) => () => ({ ...play, moves: play.moves.slice(0, cut) }))
}

const endings: Pass = (game, play) =>
  range(1, Math.min(play.moves.length - 1, LONGEST_ENDING)).map(
    (size) => () => follow(game, { ...play, moves: play.moves.slice(-size) }, play.moves.length, true),
  )

const otherGames: Pass = (game, play) => {
  const { length } = play.moves
  const goal = typeOf(play.moves.at(-1)?.action)
  const endsWith = ({ action }: Move): boolean => goal !== undefined && typeOf(action) === goal
  return range(1, length > 1 ? OTHER_GAMES : 0).map((number) => () => {
    const course = number % 2 === 0 ? { limit: length - 1, endsWith } : { limit: length - 1 }
    return { ...play, moves: steer(game, play, createRng(`${length}/${number}`), course).moves }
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

const thinnings: Pass = (game, play, stops) => {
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

const PASSES = [beginnings, endings, otherGames, thinnings]

/** Each shorter game comes with the progress to go on from, if it is taken in the place of this one. */
export function* shorterPlays(game: Subject, play: Play, progress: Progress): Generator<[Play, Progress]> {
  const stops = stopsOf(game, play)
  let spent = progress.spent + stops.length
  // Once round, from where the last shorter game was found. Only thinning is too long to begin again.
  for (const turn of range(0, PASSES.length)) {
    const pass = (progress.pass + turn) % PASSES.length
    const resumed = PASSES[progress.pass] === thinnings ? progress.at : 0
    for (const [at, make] of PASSES[pass](game, play, stops).entries()) {
      if (turn === 0 && at < resumed) continue
      if ((turn === PASSES.length && at >= resumed) || (spent > BUDGET && PASSES[pass] !== beginnings)) break
      const shorter = make()
      spent += shorter.moves.length + COST_OF_A_TRY
      if (shorter.moves.length < play.moves.length) yield [shorter, { pass, at, spent }]
    }
  }
}
