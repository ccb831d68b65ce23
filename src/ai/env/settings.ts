import { checkInteger, checkKeys, invalidArgument } from '../../core/arguments.js'
import { checkSeed } from '../../core/chance/rng.js'
import type { BaseOptions, OptionsInput, Seed } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { lineUp, type BotName } from '../runs/lineup.js'
import { checkFlag, SMALL_SEED, type SomeGame } from '../runs/settings.js'
import { isRewardName, type RewardName } from './reward.js'

/** The settings of `createEnv`. `Player` is the type of one opponent. */
export interface EnvSettings<Options, Player = BotName> {
  /** How many games run side by side, up to 32,768. */
  count: number
  /** Decides every game. The `n`th game at index `k` has the seed `<seed>/<k>/<n>`. */
  seed: Seed
  /** The game's options. Here `chance` defaults to `'seeded'`. */
  options?: OptionsInput<Options> | undefined
  /**
   * The bots that play every seat but the learner's, inside `step`: one for all, or one for each seat, clockwise from
   * the learner. Without opponents the learner plays every seat.
   */
  opponents?: Player | readonly Player[] | undefined
  /** Fixes the learner's seat among `opponents`. By default it gets every seat equally often. */
  seat?: number | undefined
  /**
   * What a seat gets when a game ends.
   *
   * - `'rank'`, the default: from -1 for last place to 1 for first.
   * - `'win'`: 1/k for each of k winners, and 0 for the rest.
   * - `'score'`: the seat's score minus the mean of the others'.
   */
  reward?: RewardName | undefined
  /** Takes the action without asking the learner whenever only one is legal. The default is `false`. */
  skipForced?: boolean | undefined
  /**
   * Counts the seats in action ids from the seat that moves, and rotates Fiefdom's map so that this seat's region comes
   * first. The default is `false`.
   */
  relative?: boolean | undefined
  /** Keeps the actions of each game, for `record` and `events`. The default is `false`. */
  record?: boolean | undefined
}

/** Checked settings, with the defaults filled in. */
export interface EnvPlan {
  readonly count: number
  readonly seed: string
  readonly options: BaseOptions
  /** One for each other seat, clockwise from the learner. The list is empty in self-play. */
  readonly opponents: readonly unknown[]
  readonly seat: number | undefined
  readonly reward: RewardName
  readonly skipForced: boolean
  readonly relative: boolean
  readonly record: boolean
}

const SETTINGS = ['count', 'seed', 'options', 'opponents', 'seat', 'reward', 'skipForced', 'relative', 'record']
/** A game takes up to 10 KB of the heap, and twice that while it is copied. This many fit a heap of 1 GB. */
const MOST_GAMES = 32_768

export function checkEnvSettings(game: SomeGame, settings: EnvSettings<BaseOptions, unknown>): EnvPlan {
  if (game.observationSize === 0) {
    const advice = 'give defineGame an observation, which turns a view into numbers'
    throw new RulesError('invalid-argument', `an environment needs observations, and ${game.id} has none: ${advice}`)
  }
  const { reward = 'rank', opponents, seat } = checkKeys('the settings', settings, SETTINGS)
  const { options } = game.initialState(SMALL_SEED, settings.options)
  if (!isRewardName(reward)) throw invalidArgument('reward', '"rank", "win" or "score"', reward)
  if (seat !== undefined && opponents === undefined) {
    throw new RulesError('invalid-argument', 'seat needs opponents: without them the learner plays every seat')
  }
  return {
    count: checkInteger('count', settings.count, 1, MOST_GAMES),
    seed: checkSeed(settings.seed),
    options,
    opponents: opponents === undefined ? [] : lineUp('opponents', opponents, options.players - 1),
    seat: seat === undefined ? undefined : checkInteger('seat', seat, 0, options.players - 1),
    reward,
    skipForced: checkFlag('skipForced', settings.skipForced),
    relative: checkFlag('relative', settings.relative),
    record: checkFlag('record', settings.record),
  }
}
