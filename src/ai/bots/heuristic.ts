import { checkGame, damagedView, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { listed } from '../../core/util/text.js'
import { defineBot, type Bot } from './bot.js'
import { findKnowledge, KNOWLEDGE, type Knowledge } from './knowledge.js'
import { sureWin } from './sure-win.js'

function requireKnowledge<State, Action, View>(game: { id: string }, bot: string): Knowledge<State, Action, View> {
  checkGame(game)
  const knowledge = findKnowledge<State, Action, View>(game.id)
  if (knowledge) return knowledge
  throw invalidArgument(`the game of a ${bot} bot`, listed(Object.keys(KNOWLEDGE), 'or'), game.id)
}

/** Checking a whole view takes longer than choosing an action, so damage is reported only when it causes a failure. */
function reportingDamage<View, Action>(id: string, choose: Bot<View, Action>): Bot<View, Action> {
  return (view, rng) => {
    try {
      return choose(view, rng)
    } catch (cause) {
      throw cause instanceof TypeError || cause instanceof RangeError ? damagedView(id, cause) : cause
    }
  }
}

/**
 * Returns a fast bot that follows rules of thumb, under any options and house rules. It takes a win in one action
 * whenever it is sure of one.
 *
 * @throws `invalid-argument` if the game is not Sheriff, Fiefdom or Meeples.
 * @example
 * ```ts
 * const action = heuristicBot(sheriff)(sheriff.view(state, seat), createRng(1))
 * ```
 */
export function heuristicBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Bot<View, Action> {
  const knowledge = requireKnowledge<State, Action, View>(game, 'heuristic')
  const choose: Bot<View, Action> = (view, rng) => sureWin(game, knowledge, view, rng) ?? knowledge.heuristic(view, rng)
  return defineBot(game, 'heuristic', reportingDamage(game.id, choose))
}

/**
 * Returns a bot that can move for a player whose time has run out. It is honest, offers and risks nothing, and ends its
 * turn as soon as it can.
 *
 * @throws `invalid-argument` if the game is not Sheriff, Fiefdom or Meeples.
 */
export function passiveBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Bot<View, Action> {
  const { passive } = requireKnowledge<State, Action, View>(game, 'passive')
  return defineBot(game, 'passive', reportingDamage(game.id, passive))
}
