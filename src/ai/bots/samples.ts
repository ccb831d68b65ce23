// Determinization: drawing the states that could be behind a view.
import { pickBelow } from '../../core/chance/rng.js'
import type { Mutable, Rng } from '../../core/contract.js'
import { DAMAGED } from '../../core/drivers/view-checks.js'
import { RulesError } from '../../core/errors.js'
import type { Game } from '../../core/game.js'
import type { SearchGuide } from './knowledge.js'

/** The members of a game that a bot may use to look ahead. */
export type Searchable<State, Action, View> = Omit<
  Game<State, Action, View, unknown, unknown>,
  'step' | 'initialEvents' | 'viewEvents' | 'optionSpecs' | 'bounds'
>

/** A private state, which may be changed in place. */
export type Sample<State> = Mutable<State> & State

const SEEDS = 2 ** 30

/** Deals the unseen cards at random. */
export function randomSample<State, Action, View>(
  game: Searchable<State, Action, View>,
  view: View,
  rng: Rng,
): Sample<State> {
  return game.sampleState(view, pickBelow(SEEDS, rng())) as Sample<State>
}

/** A random sample that is known to be sound. The rules and the bots could loop for ever on one from a damaged view. */
export function checkedSample<State, Action, View>(
  game: Searchable<State, Action, View>,
  view: View,
  rng: Rng,
): Sample<State> {
  const state = randomSample(game, view, rng)
  const damage = game.violations(state).at(0)
  if (damage !== undefined) throw new RulesError('invalid-argument', DAMAGED + damage)
  return state
}

export function copyOf<State, Action, View>(game: Searchable<State, Action, View>, state: State): Sample<State> {
  return game.clone(state) as Sample<State>
}

/** Returns a function that deals the unseen cards as the guide believes them to lie. `state` is any sample of `view`. */
export function likelySampler<State, Action, View>(
  game: Searchable<State, Action, View>,
  { believe }: SearchGuide<State, Action, View>,
  view: View,
  state: State,
): (rng: Rng) => Sample<State> {
  const guess = believe?.(view, game.view(state, 'referee'))
  return (rng) => randomSample(game, guess?.(rng) ?? view, rng)
}
