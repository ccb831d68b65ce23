// How `simulate` and the environment play a game on a private state. For a game from `defineGame` they take shortcuts,
// and for a wrapper they call its public members. Both ways give the same games.
import type { BaseAction, BaseOptions, BaseState, BaseView, Mover, Mutable, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { internalsOf } from '../../core/internals.js'
import { answerRefused, playerThrew, type FailedPlayer } from './bot-errors.js'
import { botOf, nameOf } from './lineup.js'

/** A mutable state can be read like any other, which the compiler cannot see while `State` is unknown. */
export type Private<State> = Mutable<State> & State

export function privateCopy<State>(game: { clone(state: State): Mutable<State> }, state: State): Private<State> {
  return game.clone(state) as Private<State>
}

/** Starts a game from resolved options. */
export function startPrivate<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  seed: string,
  options: Options,
): Private<State> {
  const internals = internalsOf(game)
  return (internals ? internals.start(seed, options) : game.clone(game.initialState(seed, options))) as Private<State>
}

/** Returns a function that tells who is to move. A wrapper can end a game early through its `result`. */
export function moverOf<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): (state: State) => Mover | null {
  return internalsOf(game)?.mover ?? ((state) => (game.result(state) ? null : game.currentPlayer(state)))
}

/** Where a bot was playing when it failed. */
export type Whereabouts = Omit<FailedPlayer, 'name' | 'seat'>

/** A bot that is asked about a state, and sees only its own view of it. */
export interface SeatedBot<State> {
  readonly name: string
  /** Whether the user's code is involved, so that `choose` must be expected to throw. */
  readonly mayFail: boolean
  /** Returns the id of a legal action for `seat`, which must be the current player. */
  choose(state: State, seat: number, rng: Rng, whereabouts: (seat: number) => Whereabouts): number
}

/** Takes a bot or a bot's name. */
export function seatBot<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(game: Game<State, Action, View, Event, Options>, given: unknown): SeatedBot<State> {
  const bot = botOf(game, given)
  const name = nameOf(bot)
  // The library's bots give only legal actions, and draw no random number when there is only one.
  const shortcuts = typeof given === 'string' ? internalsOf(game) : undefined

  return {
    name,
    mayFail: !shortcuts,
    choose(state, seat, rng, whereabouts) {
      const legal = shortcuts?.legal(state)
      if (legal?.count === 1) return legal.at(0)
      if (legal && given === 'random') return legal.pick(rng())

      const view = game.view(state, seat)
      let action: Action
      try {
        action = bot(view, rng)
      } catch (cause) {
        throw playerThrew({ ...whereabouts(seat), name, seat }, cause)
      }
      const refused = shortcuts ? null : game.whyIllegal(state, action)
      if (refused) throw answerRefused({ ...whereabouts(seat), name, seat }, action, refused)
      return game.actionId(action)
    },
  }
}
