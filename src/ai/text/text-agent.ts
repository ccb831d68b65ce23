import { checkGame, checkKeys, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import type { Game } from '../../core/game.js'
import { listed } from '../../core/util/text.js'
import { games, type AnyAction, type AnyEvent, type AnyView } from '../../games.js'
import { describeRefusal, parseMove } from '../../render/index.js'
import { botMove } from '../bots/bot-move.js'
import { passiveBot } from '../bots/heuristic.js'
import { shortened, type Agent, type SpokenMove } from '../runs/agent.js'
import { correction, instructions, lineOf, newest, question, readReply, type HistoryLine } from './prompt.js'

/** One message of a chat, in the form that most models' clients take. */
export interface ChatMessage {
  /** `'system'` for the rules, `'user'` for the referee, and `'assistant'` for the model's own refused answers. */
  role: 'system' | 'user' | 'assistant'
  /** The text of the message. */
  content: string
}

/** The settings of `textAgent`. */
export interface TextAgentSettings {
  /** The agent's name in the summary and in errors. */
  name: string
  /** Sends the messages to a model, and returns its reply. `null` counts as an empty reply. If it throws, the run stops. */
  ask: (messages: ChatMessage[]) => string | null | PromiseLike<string | null>
}

const TRIES = 3
/** A refused reply is shown to the model again, but only this much of it. */
const LONGEST_ECHO = 1000

/** Asks for a move until the model gives a legal one. Returns `null` if it has not after the last try. */
async function askForMove(
  ask: TextAgentSettings['ask'],
  view: AnyView,
  messages: ChatMessage[],
): Promise<SpokenMove<AnyAction> | null> {
  for (let tries = 0; tries < TRIES; tries++) {
    const reply: unknown = (await ask(messages.map((message) => ({ ...message })))) ?? ''
    if (typeof reply !== 'string') throw invalidArgument('what ask returns', "the text of the model's reply", reply)
    try {
      const { move, say } = readReply(reply)
      return { actions: parseMove(view, move), say }
    } catch (error) {
      if (!(error instanceof RulesError)) throw error
      messages.push(
        // Some services refuse a message that is empty.
        { role: 'assistant', content: shortened(reply.trim(), LONGEST_ECHO) || '(no answer)' },
        { role: 'user', content: correction(view, describeRefusal(error)) },
      )
    }
  }
  return null
}

/**
 * Makes a chat model into an agent for `tournament`. For each move the model is sent the rules, what its seat has lately
 * seen and heard, the table and the legal moves. It is not asked when only one action is legal.
 *
 * A reply that is no legal move is told why, and the model may try twice more. After that the passive bot moves for it,
 * which the summary counts in `invalidAnswers`.
 *
 * @throws `invalid-argument` for a bad setting, or for a game of your own, which the library cannot put into words.
 * @example
 * ```ts
 * const agent = textAgent(sheriff, {
 *   name: 'my-model',
 *   ask: async (messages) => (await client.chat.completions.create({ model, messages })).choices[0].message.content,
 * })
 * ```
 */
export function textAgent<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  settings: TextAgentSettings,
): Agent<View, Action, Event> {
  checkGame(game)
  const known = Object.keys(games)
  if (!known.includes(game.id))
    throw invalidArgument('the game', `one with a renderer: ${listed(known, 'or')}`, game.id)
  checkKeys('the settings', settings, ['name', 'ask'])
  const { name, ask } = settings
  if (typeof name !== 'string') throw invalidArgument('name', 'a string', name)
  if (typeof ask !== 'function') throw invalidArgument('ask', 'a function', ask)
  const passive = passiveBot(game)

  // The game is one of the three, so its views, actions and events are those that the renderer takes.
  return {
    name,
    start({ rng }) {
      let history: HistoryLine[] = []
      return {
        hear(events) {
          history = newest([...history, ...(events as AnyEvent[]).map(lineOf)])
        },
        async act(given) {
          if (given.legalActions.length === 1) return given.legalActions
          const view = given as BaseView as AnyView
          const move = await askForMove(ask, view, [
            { role: 'system', content: instructions(game.title, view) },
            { role: 'user', content: question(view, history) },
          ])
          return (move as SpokenMove<Action> | null) ?? { actions: botMove(game, passive, given, rng), invalid: true }
        },
      }
    },
  }
}
