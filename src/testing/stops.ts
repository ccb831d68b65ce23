import { legalFor, moverOf, startOf, take, type Play } from './play.js'
import { situationOf, typeOf, type Subject } from './subject.js'
import { attempt } from './values.js'

/** A point between two moves. */
export interface Stop {
  readonly at: number
  readonly mover: unknown
  readonly situation: string
  /** The first legal type. */
  readonly phase: unknown
  readonly hasOtherMovers: boolean
}

/** The point before each move, and the one after the last. */
export function stopsOf(game: Subject, play: Play): Stop[] {
  const stops: Stop[] = []
  try {
    for (let state = startOf(game, play), at = 0; ; at++) {
      const move = play.moves.at(at)
      const legal = legalFor(game, state, move?.seat)
      stops.push({
        at,
        mover: attempt(() => moverOf(game, state, move ?? {})),
        situation: situationOf(legal),
        phase: typeOf(legal[0]),
        hasOtherMovers: !!attempt(() => game.movers?.(state).at(1) !== undefined),
      })
      if (!move) break
      state = take(game, state, move)
    }
  } catch {
    // A broken game has no stops after the move that it throws at.
  }
  return stops
}
