import type { Game, Mover } from './contract.js'

/** All who may act, also in a user's game that has no `movers`. */
export function moversOf<State>(
  game: Pick<Game<State, unknown, unknown, unknown, unknown>, 'currentPlayer' | 'movers'>,
  state: State,
): Mover[] {
  const first = game.currentPlayer(state)
  const all = game.movers?.(state)
  // A wrapper may have replaced `currentPlayer`, and inherited a `movers` that knows nothing of that.
  if (first === null) return []
  return all?.[0] === first ? all : [first]
}
