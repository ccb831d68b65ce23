import { checkGame, checkInteger, checkKeys, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseOptions, BaseState, BaseView, OptionsInput, Seed } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { RulesError } from '../../core/errors.js'
import { checkSeed } from '../../core/chance/rng.js'
import type { Bot } from '../bots/bot.js'
import { botOf, type BotName } from '../runs/lineup.js'
import { isRewardName, type RewardName } from './reward.js'

/** What `createEnv` runs. `Player` is what may stand for a bot. */
export interface EnvSettings<Options, Player = BotName> {
  /** How many games run side by side. */
  count: number
  seed: Seed
  options?: OptionsInput<Options> | undefined
  /**
   * Who plays every seat but the learner's, inside `step`: one bot for all, or one for each, clockwise from the
   * learner. Without this the learner plays every seat.
   */
  opponents?: Player | readonly Player[] | undefined
  /** The learner's seat among `opponents`. Without this it moves on with each game. */
  seat?: number | undefined
  /**
   * `'rank'`, the default: from -1 for last to 1 for first. `'win'`: 1/k for each of k winners. `'score'`: the seat's
   * score less the mean of the others'.
   */
  reward?: RewardName | undefined
  /** Makes a decision that has one legal action without asking. */
  skipForced?: boolean | undefined
  /** Counts the seats in action ids from the mover, and turns Fiefdom's map so that the mover's region comes first. */
  relative?: boolean | undefined
}

/** A bot at a table. One of the library's need not be asked when it has no choice. */
export interface Opponent<View, Action> {
  readonly bot: Bot<View, Action>
  readonly isOurs: boolean
}

/** Settings that are checked, with the defaults filled in. */
export interface EnvPlan<View, Action, Options> {
  readonly count: number
  readonly seed: string
  readonly options: Options
  /** Clockwise from the learner. Empty in self-play. */
  readonly opponents: readonly Opponent<View, Action>[]
  readonly seat: number | undefined
  readonly reward: RewardName
  readonly skipForced: boolean
  readonly relative: boolean
}

const SETTINGS = ['count', 'seed', 'options', 'opponents', 'seat', 'reward', 'skipForced', 'relative']
const MOST_GAMES = 100_000

/** A setting that is off unless it is given. */
export function checkFlag(name: string, value: unknown = false): boolean {
  if (typeof value !== 'boolean') throw invalidArgument(name, 'true or false', value)
  return value
}

function listOpponents(given: unknown, seats: number): unknown[] {
  if (given === undefined) return []
  const listed: readonly unknown[] = Array.isArray(given) ? given : [given]
  if (listed.length !== 1 && listed.length !== seats) {
    throw invalidArgument('opponents', `one bot for all, or a list of ${seats}: one for each other seat`, given)
  }
  return Array.from({ length: seats }, (_, place) => listed[place % listed.length])
}

export function checkEnvSettings<State extends BaseState<Options>, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options>,
  settings: EnvSettings<Options, unknown>,
): EnvPlan<View, Action, Options> {
  checkGame(game)
  const { reward = 'rank' } = checkKeys('the settings', settings, SETTINGS)
  const count = checkInteger('count', settings.count, 1, MOST_GAMES)
  const seed = checkSeed(settings.seed)
  const { options } = game.initialState(seed, settings.options)
  if (!isRewardName(reward)) throw invalidArgument('reward', '"rank", "win" or "score"', reward)
  if (settings.seat !== undefined && settings.opponents === undefined) {
    throw new RulesError('invalid-argument', 'seat needs opponents: without them the learner plays every seat')
  }
  // Self-play takes a game with any actions and views. A bot checks each view that it is given.
  const playable = game as Game<State, Action & BaseAction, View & BaseView<Action & BaseAction>, Event, Options>
  return {
    count,
    seed,
    options,
    opponents: listOpponents(settings.opponents, options.players - 1).map((given) => ({
      bot: botOf(playable, given) as Bot<View, Action>,
      isOurs: typeof given === 'string',
    })),
    seat: settings.seat === undefined ? undefined : checkInteger('seat', settings.seat, 0, options.players - 1),
    reward,
    skipForced: checkFlag('skipForced', settings.skipForced),
    relative: checkFlag('relative', settings.relative),
  }
}
