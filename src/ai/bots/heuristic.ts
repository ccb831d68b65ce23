import type { BaseAction, BaseView } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { defineBot, type Bot } from './bot.js'
import { needLore, trusting } from './knowledge.js'
import { sureWin } from './sure-win.js'

/** A fast bot that follows rules of thumb, for any of the three games under any options. */
export function heuristicBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Bot<View, Action> {
  const { advise } = needLore<View, Action>(game, 'heuristic')
  return defineBot<View, Action>(game, 'heuristic', (view, rng) =>
    trusting(game, () => sureWin(game, view, rng) ?? advise(view, rng)),
  )
}

/** A bot for a clock that runs out: it is honest, offers and risks nothing, and ends its turn as soon as it can. */
export function passiveBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Bot<View, Action> {
  const { passive } = needLore<View, Action>(game, 'passive')
  return defineBot<View, Action>(game, 'passive', (view, rng) => trusting(game, () => passive(view, rng)))
}
