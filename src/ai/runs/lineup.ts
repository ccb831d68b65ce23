import { invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { listed } from '../../core/util/text.js'
import { randomBot, type Bot } from '../bots/bot.js'
import { heuristicBot, passiveBot } from '../bots/heuristic.js'
import { mctsBot } from '../search/mcts.js'

/** The name of one of the library's bots. `'mcts:200'` is the search with 200 iterations. */
export type BotName = 'random' | 'passive' | 'heuristic' | `mcts:${number}`

const PLAIN_BOTS = { random: randomBot, passive: passiveBot, heuristic: heuristicBot }
const MCTS_NAME = /^mcts:[1-9]\d{0,8}$/

/** The names of the library's bots, as help and refusals list them. */
export const BOT_NAMES: readonly string[] = [...Object.keys(PLAIN_BOTS), 'mcts:N (a search of N iterations)']

const isPlainName = (text: string): text is keyof typeof PLAIN_BOTS => Object.hasOwn(PLAIN_BOTS, text)

export function isBotName(given: unknown): given is BotName {
  return typeof given === 'string' && (isPlainName(given) || MCTS_NAME.test(given))
}

/** Returns the bot that a function or a name stands for. */
export function botOf<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  given: unknown,
): Bot<View, Action> {
  if (typeof given === 'function') return given as Bot<View, Action>
  if (!isBotName(given)) throw invalidArgument('a bot', listed(['a function', ...BOT_NAMES], 'or'), given)
  return isPlainName(given) ? PLAIN_BOTS[given](game) : mctsBot(game, { iterations: Number(given.split(':')[1]) })
}

/** Returns `count` entries, from a setting that holds either that many or one for all. */
export function lineUp(setting: string, bots: unknown, count: number): unknown[] {
  const given: readonly unknown[] = Array.isArray(bots) ? bots : [bots]
  if (given.length !== 1 && given.length !== count) {
    throw invalidArgument(setting, `one bot for all seats, or a list of ${count}`, bots)
  }
  return Array.from({ length: count }, (_, place) => given[place % given.length])
}

/** For each seat, the place in the list of the bot that sits there. Every bot moves one seat on with each game. */
export function seatingOf(index: number, players: number): number[] {
  return Array.from({ length: players }, (_, seat) => (seat + players - (index % players)) % players)
}

export function nameOf(bot: { readonly name: string }): string {
  return bot.name || 'unnamed'
}
