import { checkInteger, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseOptions, BaseState, BaseView, OptionsInput, Rng, Seed } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { jsonCopy } from '../../core/util/json.js'
import { recordOf } from './action-log.js'
import { hashSeed, playGame, type FinishedGame, type Remark } from './agent-game.js'
import { agentOf, type Agent, type Answer } from './agent.js'
import { inOrder } from './in-order.js'
import { seatingOf, type BotName } from './lineup.js'
import { checkedGame, checkFlag, checkRun, type AbortSignalLike } from './settings.js'
import type { PlayedGame } from './simulate.js'
import { summariseTournament, type GameOutcome, type TournamentSummary } from './tournament-summary.js'

/** One finished game of a tournament. */
export interface TournamentGame<Options = BaseOptions> extends PlayedGame<Options> {
  /** The number of its deal. Without `duplicate` it equals `index`. */
  deal: number
  /** Everything that the agents said, in order. */
  talk: Remark[]
}

/** The settings of `tournament`. */
export interface TournamentSettings<View, Action, Event, Options> {
  /** One for each seat: an agent, a bot's name, or a bot, which may be async here. They move one seat on each game. */
  agents: readonly (
    Agent<View, Action, Event> | ((view: View, rng: Rng) => Answer<Action> | PromiseLike<Answer<Action>>) | BotName
  )[]
  /** How many games to play. With a multiple of the number of players, each agent has each seat equally often. */
  games: number
  /** Decides the whole run. If an agent could run code to guess it, use `randomSeed()`. The summary keeps it. */
  seed: Seed
  /** The game's options. Here `chance` defaults to `'secure'`. */
  options?: OptionsInput<Options> | undefined
  /**
   * Plays each deal once in every rotation of the seats, so that less is left to luck. `games` must then be a multiple of
   * the number of players. This is only for agents that remember nothing of earlier games. The default is `false`.
   */
  duplicate?: boolean | undefined
  /** The most games that are under way at once. The default is 1. */
  concurrency?: number | undefined
  /** An `AbortSignal`. It stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignalLike | undefined
  /**
   * Is called with each finished game, in order. It may be async. If an agent fails, it is still called with every game
   * that had finished by then.
   */
  onGame?: ((played: TournamentGame<Options>) => unknown) | undefined
  /** Is called with the number of finished games and the number of all games. It may be async. */
  onProgress?: ((done: number, total: number) => unknown) | undefined
}

const MOST_AT_ONCE = 100_000

/**
 * Plays games between agents that can remember, talk and take their time, such as language models. Each game has its own
 * deal, and the agents move one seat on with each game.
 *
 * @returns A promise of the win rates of each agent and each seat, and of how each pair of agents compares.
 * @throws The promise rejects with a `RulesError` for a bad setting, or if an agent throws or plays an illegal action.
 *   In the second case the error names the agent, and its `record` is the game so far.
 * @example
 * ```ts
 * const { bots } = await tournament(sheriff, { agents: [mine, 'heuristic', 'random', 'passive'], games: 40, seed: 1 })
 * ```
 */
export async function tournament<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(
  given: Game<State, Action, View, Event, Options>,
  settings: NoInfer<TournamentSettings<View, Action, Event, Options>>,
): Promise<TournamentSummary<Options>> {
  const game = checkedGame(given)
  const { games, seed } = checkRun(settings, ['agents', 'duplicate', 'concurrency', 'signal'])
  const { concurrency = 1, signal, onGame, onProgress } = settings
  const seedOf = (deal: number): string => hashSeed(seed, `deal:${deal}`)
  // A hashed seed is long, so `initialState` defaults to secure chance for it.
  const options = game.initialState(seedOf(0), settings.options).options as Options
  const { players } = options
  const gamesPerDeal = checkFlag('duplicate', settings.duplicate) ? players : 1
  if (games % gamesPerDeal !== 0) throw invalidArgument('with duplicate, games', `a multiple of ${players}`, games)
  const listed: unknown = settings.agents
  if (!Array.isArray(listed) || listed.length !== players) {
    throw invalidArgument('agents', `a list of ${players}, one for each seat`, listed)
  }
  const agents = Array.from(settings.agents, (agent) => agentOf(game, agent))
  checkInteger('concurrency', concurrency, 1, MOST_AT_ONCE)

  const dealOf = (index: number): number => Math.floor(index / gamesPerDeal)
  const outcomes: GameOutcome[] = []
  let started = 0
  await inOrder<FinishedGame<Options>>({
    concurrency,
    signal,
    start(throwIfStopped) {
      if (started === games) return null
      const index = started++
      const seating = seatingOf(index, players)
      return playGame(game, { index, seed: seedOf(dealOf(index)), options, agents, seating, throwIfStopped })
    },
    async report({ index, log, talk, ...outcome }) {
      outcomes.push(outcome)
      const [result, seating] = [jsonCopy(outcome.result), [...outcome.seating]]
      await onGame?.({ index, deal: dealOf(index), result, record: recordOf(game, log), seating, talk })
      await onProgress?.(outcomes.length, games)
      // Agents that never wait for I/O would keep the event loop from running the code that gives the signal.
      if (signal) await new Promise((resume) => setTimeout(resume))
    },
  })
  return summariseTournament({ game: game.id, options, seed, agents }, outcomes, gamesPerDeal)
}
