import { checkGame, damagedView, invalidArgument } from '../core/arguments.js'
import type { BaseAction, BaseView, Game } from '../core/contract.js'
import { defineBot, type Bot } from './bot.js'
import { playFiefdom } from './heuristics/fiefdom.js'
import { playMeeples } from './heuristics/meeples.js'
import { playSheriff } from './heuristics/sheriff.js'

const HEURISTICS = new Map<string, unknown>([
  ['sheriff', playSheriff],
  ['fiefdom', playFiefdom],
  ['meeples', playMeeples],
])

export function hasHeuristic({ id }: { readonly id: string }): boolean {
  return HEURISTICS.has(id)
}

/** A fast bot that follows rules of thumb, for any of the three games under any options. */
export function heuristicBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Bot<View, Action> {
  checkGame(game)
  const play = HEURISTICS.get(game.id)
  if (!play) throw invalidArgument('the game of a heuristic bot', 'sheriff, fiefdom or meeples', game.id)
  return defineBot<View, Action>(game, 'heuristic', (view, rng) => {
    try {
      // The id picked the function that is written for this game's views.
      return (play as Bot<View, Action>)(view, rng)
    } catch (cause) {
      throw cause instanceof TypeError ? damagedView(game.id, cause) : cause
    }
  })
}
