// Uniform play spends its time on the widest choices, such as amounts of gold, and seldom meets a rare rule. So each
// generated game has a temperament of its own, and stops at any kind of moment as often as at any other.
import type { Rng } from '../core/contract.js'
import { sumOf } from '../core/util/lists.js'
import { pickFrom } from '../core/chance/rng.js'
import { legalFor, otherMovers, startOf, take, type Move, type Play } from './play.js'
import { byType, typeOf, type Subject } from './subject.js'
import { groupBy } from './values.js'

/** One type of action may be up to this many times as likely as another. */
const STRONGEST_TASTE = 64
/** By taste: how often a game takes the first action of a type, and the last, such as all its gold, and not any. */
const EXTREMES = [
  { first: 0, last: 0 },
  { first: 0.15, last: 0.15 },
  { first: 0.7, last: 0 },
  { first: 0, last: 0.7 },
  { first: 0, last: 1 },
]
/** How often, for each move, a game takes a new temperament. */
const MOOD_SWINGS = 0.02
/** How often a game is played to its end and stops there. */
const WHOLE_GAMES = 0.15
const USUAL_LENGTH = 3000

/** A game's seed is a number up to this. */
export const SEEDS = 1_000_000

/** A chooser that likes some types of action far more than others. */
export function temperament(rng: Rng): <Action>(legal: readonly Action[]) => Action {
  const tastes = new Map<unknown, { weight: number; first: number; last: number }>()
  function tasteFor(type: unknown): { weight: number; first: number; last: number } {
    const taste = tastes.get(type) ?? { weight: STRONGEST_TASTE ** rng(), ...pickFrom(EXTREMES, rng()) }
    tastes.set(type, taste)
    return taste
  }
  return (legal) => {
    if (legal.length === 1) return legal[0]
    const groups = [...byType(legal)]
    let rest = rng() * sumOf(groups, ([type]) => tasteFor(type).weight)
    const [type, actions] = groups.find(([each]) => (rest -= tasteFor(each).weight) < 0) ?? groups[0]
    const { first, last } = tasteFor(type)
    const whim = rng()
    if (whim >= first + last) return pickFrom(actions, rng())
    return actions[whim < first ? 0 : actions.length - 1]
  }
}

/** How far a game is played, and by whom. */
export interface Course {
  /** The most moves. */
  readonly limit: number
  /** Whether several movers take their moves in any order. */
  readonly interleaves?: boolean
  /** Whether to stop after a move that led to this phase. */
  readonly endsWith?: (move: Move, phase: unknown) => boolean
}

interface Steered {
  moves: Move[]
  /** Before each move, the first legal type. It tells the phase, roughly, however many types that phase offers. */
  phases: unknown[]
  threw: boolean
  /** Whether the course's `endsWith` stopped it. */
  hasArrived: boolean
}

/** Legal moves from the start of a game. If the game throws, they end with the one to blame. */
export function steer(game: Subject, origin: Omit<Play, 'moves'>, rng: Rng, course: Course): Steered {
  let choose = temperament(rng)
  const steered: Steered = { moves: [], phases: [], threw: false, hasArrived: false }
  const { moves, phases } = steered
  try {
    for (let state = startOf(game, origin); ;) {
      if (rng() < MOOD_SWINGS) choose = temperament(rng)
      const seat = course.interleaves ? pickFrom([undefined, ...otherMovers(game, state)], rng()) : undefined
      const legal = legalFor(game, state, seat)
      steered.hasArrived = moves.length > 0 && !!course.endsWith?.(moves[moves.length - 1], typeOf(legal[0]))
      if (legal.length === 0 || moves.length >= course.limit || steered.hasArrived) break
      const move = seat === undefined ? { action: choose(legal) } : { action: choose(legal), seat }
      moves.push(move)
      phases.push(typeOf(legal[0]))
      state = take(game, state, move)
    }
  } catch {
    steered.threw = true
  }
  return steered
}

/** The moves of a whole game or, mostly, of its beginning. */
export function steerAnywhere(game: Subject, origin: Omit<Play, 'moves'>, rng: Rng, limit: number): Move[] {
  const isWhole = rng() < WHOLE_GAMES
  const { moves, phases, threw } = steer(game, origin, rng, { limit: isWhole ? limit : Math.min(limit, USUAL_LENGTH) })
  if (isWhole || threw) return moves
  const stops = [[0], ...groupBy([...moves.keys()], (at) => phases[at]).values()]
  return moves.slice(0, pickFrom(pickFrom(stops, rng()), rng()))
}
