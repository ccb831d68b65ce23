import { invalidArgument } from '../core/arguments.js'
import type { BaseAction, BaseView, Game } from '../core/contract.js'
import { randomBot, type Bot } from './bot.js'
import { heuristicBot } from './heuristic.js'
import { mctsBot } from './mcts.js'

/** A bot of the library. `mcts:200` searches with 200 iterations. */
export type BotName = 'random' | 'heuristic' | `mcts:${number}`

const MCTS_NAME = /^mcts:([1-9]\d{0,8})$/

export function botOf<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  given: unknown,
): Bot<View, Action> {
  if (typeof given === 'function') return given as Bot<View, Action>
  if (given === 'random') return randomBot(game)
  if (given === 'heuristic') return heuristicBot(game)
  const iterations = typeof given === 'string' ? MCTS_NAME.exec(given)?.[1] : undefined
  if (iterations !== undefined) return mctsBot(game, { iterations: Number(iterations) })
  throw invalidArgument('a bot', 'a function, "random", "heuristic" or a name such as "mcts:200"', given)
}

/** One entry for each seat, from a list of as many, or from one for all. */
export function lineUp(bots: unknown, players: number): unknown[] {
  const given: readonly unknown[] = Array.isArray(bots) ? bots : [bots]
  if (given.length !== 1 && given.length !== players) {
    throw invalidArgument('bots', `one bot for all seats, or a list of ${players}`, bots)
  }
  return Array.from({ length: players }, (_, place) => given[place % given.length])
}

/** By seat: the place in the list of the bot that sits there. Each game moves every bot one seat on. */
export function seatingOf(index: number, players: number): number[] {
  return Array.from({ length: players }, (_, seat) => (seat + players - (index % players)) % players)
}

export function nameOf(bot: { readonly name: string }): string {
  return bot.name || 'unnamed'
}
