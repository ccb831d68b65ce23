import type { Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'

/** The members of a game that resolving chance needs. */
type HasChance<State, Action> = Pick<Game<State, Action, unknown, unknown, unknown>, 'chanceOutcomes'>

/** Picks one outcome of a manual chance step, according to their probabilities. */
export function drawOutcome<State, Action>(game: HasChance<State, Action>, state: State, rng: Rng): Action {
  const outcomes = game.chanceOutcomes(state)
  let at = 0
  for (let rest = rng(); at < outcomes.length - 1 && rest >= outcomes[at].probability; at++) {
    rest -= outcomes[at].probability
  }
  return outcomes[at].action
}
