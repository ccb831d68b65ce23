import { invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { isRecord } from '../../core/util/json.js'
import { botOf, nameOf } from './lineup.js'

/** An agent in one game, with whatever it remembers of it. */
export interface AgentInPlay<View, Action, Event> {
  /** Chooses one of `view.legalActions`. */
  act(view: View): Action | PromiseLike<Action>
  /** Gets the events that its seat may know, in order, from setup to the end. A promise is waited for. */
  hear?(events: Event[]): unknown
}

/** A player for `tournament` that may remember, and take its time. */
export interface Agent<View, Action, Event> {
  readonly name: string
  /** Called for each game. To be repeatable, the agent should draw only on `rng`. */
  start(game: {
    seat: number
    rng: Rng
  }): AgentInPlay<View, Action, Event> | PromiseLike<AgentInPlay<View, Action, Event>>
}

/** The agent that an agent, a bot or a bot's name stands for. */
export function agentOf<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  given: Agent<View, Action, Event> | string | ((view: View, rng: Rng) => unknown),
): Agent<View, Action, Event> {
  if (typeof given === 'string' || typeof given === 'function') {
    const bot = botOf(game, given)
    return { name: nameOf(bot), start: ({ rng }) => ({ act: (view) => bot(view, rng) }) }
  }
  const found: unknown = given
  if (isRecord(found) && typeof found.name === 'string' && typeof found.start === 'function') return given
  throw invalidArgument('an agent', "a bot, a bot's name, or an object with a name and a function start", given)
}

export function checkInPlay(given: unknown): void {
  const { act, hear }: Record<string, unknown> = isRecord(given) ? given : {}
  if (typeof act === 'function' && (hear === undefined || typeof hear === 'function')) return
  throw invalidArgument(
    'what start gives',
    'an object with a function act and, if it has hear, a function there',
    given,
  )
}
