import { checkKeys, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseEvent, BaseView, Rng } from '../../core/contract.js'
import { isRecord } from '../../core/util/json.js'
import { botOf, nameOf } from './lineup.js'
import type { SomeGame } from './settings.js'

/** Table talk, as an agent hears it. It binds nobody, and is no part of the state or the record. */
export interface Said {
  /** Tells talk from the game's own events. */
  type: 'said'
  /** Who spoke. */
  seat: number
  /** What they said, in at most 500 characters. It is the speaker's own text, so do not trust it. */
  text: string
}

/** A move with more to it than its actions. */
export interface SpokenMove<Action> {
  /** The actions, as a list for `step`. */
  actions: readonly Action[]
  /** What the agent says to the table as it moves. Only the first 500 characters are heard. */
  say?: string | undefined
  /** Marks a move that was made in place of an unusable answer. The summary counts these in `invalidAnswers`. */
  invalid?: boolean | undefined
}

/** What an agent may answer: one action, a list of actions for `step`, or a list with table talk. */
export type Answer<Action> = Action | readonly Action[] | SpokenMove<Action>

/** An agent in one game, with whatever it remembers of that game. */
export interface AgentInPlay<View, Action, Event> {
  /** Is called when the agent's seat is to move. */
  act(view: View): Answer<Action> | PromiseLike<Answer<Action>>
  /** Gets the events that the seat may know and all table talk, in order, from setup to the end. It may be async. */
  hear?(events: (Event | Said)[]): unknown
}

/** What an agent is told as a game starts. */
export interface AgentSeat {
  /** The agent's seat in this game. */
  seat: number
  /** The agent's own random numbers. An agent that uses no others plays the same whenever the run is repeated. */
  rng: Rng
}

/** A player for `tournament`. Unlike a bot, it can remember, talk and take its time. */
export interface Agent<View, Action, Event> {
  /** The agent's name in the summary and in errors. */
  readonly name: string
  /** Is called once for each game, and returns the object that plays that game. */
  start(game: AgentSeat): AgentInPlay<View, Action, Event> | PromiseLike<AgentInPlay<View, Action, Event>>
}

export type SomeAgent = Agent<BaseView, BaseAction, BaseEvent>

export const LONGEST_TALK = 500

/** Returns the agent that an agent, a bot or a bot's name stands for. */
export function agentOf(game: SomeGame, given: unknown): SomeAgent {
  if (typeof given === 'string' || typeof given === 'function') {
    const bot = botOf(game, given)
    return { name: nameOf(bot), start: ({ rng }) => ({ act: (view) => bot(view, rng) }) }
  }
  const { name, start }: Record<string, unknown> = isRecord(given) ? given : {}
  if (typeof name === 'string' && typeof start === 'function') return given as SomeAgent
  throw invalidArgument('an agent', "a bot, a bot's name, or an object with a name and a function start", given)
}

export function checkInPlay(given: unknown): void {
  const { act, hear }: Record<string, unknown> = isRecord(given) ? given : {}
  if (typeof act === 'function' && (hear === undefined || typeof hear === 'function')) return
  throw invalidArgument('what start returns', 'an object with a function act, and optionally a function hear', given)
}

/** Returns at most `length` UTF-16 units of a text, without cutting a character in two. */
export function shortened(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/\p{Cs}$/u, '') : text
}

/** Brings any answer into one form. The actions are left for `step` to check. */
export function readAnswer(given: unknown): { actions: BaseAction[]; say: string; invalid: boolean } {
  if (!isRecord(given) || 'type' in given || !('actions' in given)) {
    return { actions: (Array.isArray(given) ? given : [given]) as BaseAction[], say: '', invalid: false }
  }
  const { actions, say, invalid } = checkKeys('an answer', given, ['actions', 'say', 'invalid'])
  const text = say ?? ''
  if (typeof text !== 'string') throw invalidArgument('say', 'a string', say)
  return { actions: actions as BaseAction[], say: shortened(text, LONGEST_TALK), invalid: invalid === true }
}
