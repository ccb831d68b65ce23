// A world is a private state that could be behind a view, with that view's seat to move.
import { invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView, Mutable, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { RulesError } from '../../core/errors.js'
import { isRecord } from '../../core/util/json.js'
import { pickBelow, pickFrom } from '../../core/chance/rng.js'
import { drawOutcome } from '../bots/chance.js'
import { findLore } from '../bots/knowledge.js'

export type World<State> = Mutable<State> & State
export type Dealer<State> = (rng: Rng) => World<State>

const SEEDS = 2 ** 30
/** More actions than all the other movers can have between them. */
const LONGEST_WAIT = 10_000

function sampleOf<State, View>(
  game: Pick<Game<State, unknown, View, unknown, unknown>, 'sampleState'>,
  view: View,
  rng: Rng,
): World<State> {
  return game.sampleState(view, pickBelow(SEEDS, rng())) as World<State>
}

/** Deals the unseen cards at random. */
export function blindDealer<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  view: View,
): Dealer<State> {
  return (rng) => sampleOf(game, view, rng)
}

/** Deals the unseen cards to fit what was said and seen, in a game where that tells something. */
export function likelyDealer<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  view: View,
  rng: Rng,
): Dealer<State> {
  const blind = blindDealer(game, view)
  const guess = findLore<View, Action>(game)?.believe?.(view, () => game.view(blind(rng), 'referee'))
  return guess ? (random) => sampleOf(game, guess(random), random) : blind
}

/** Deals by the caller's own belief, whose states stay as they are. */
export function ownDealer<State, Action, View extends BaseView, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  view: View,
  sample: (view: View, rng: Rng) => State,
): Dealer<State> {
  return (rng) => {
    const state = sample(view, rng)
    if (isRecord(state) && state.game === view.game) return game.clone(state) as World<State>
    throw invalidArgument('what sample gives', `a state of ${view.game}`, state)
  }
}

/** Draws manual chance by its odds, and gives the seat that is then to move, or `null` at the end. */
export function moverAfterChance<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  world: World<State>,
  rng: Rng,
): number | null {
  for (;;) {
    const mover = game.currentPlayer(world)
    if (mover !== 'chance') return mover
    game.applyIdInPlace(world, game.actionId(drawOutcome(game, world, rng)))
  }
}

/**
 * Makes a world ready for any of `ids`, which are then applied unchecked. Where several seats move at once, those that
 * are listed before the view's seat finish first, which changes nothing for it.
 */
export function ready<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  world: World<State>,
  { viewer, currentPlayer }: View,
  ids: readonly number[],
  rng: Rng,
  choose = (): number => pickFrom(game.legalActionIds(world), rng()),
): World<State> {
  for (let wait = viewer === currentPlayer ? 0 : LONGEST_WAIT; wait > 0; wait--) {
    const mover = game.currentPlayer(world)
    if (mover === viewer || typeof mover !== 'number') break
    game.applyIdInPlace(world, choose())
  }
  const legal = game.currentPlayer(world) === viewer ? game.legalActionIds(world) : []
  if (ids.every((id) => legal.includes(id))) return world
  throw new RulesError(
    'invalid-argument',
    "the view's legal actions are not legal in the state that was sampled for it",
  )
}
