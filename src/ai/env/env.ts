import { pick } from 'es-toolkit'
import type { BaseAction, BaseOptions, BaseState, BaseView } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { internalsOf } from '../../core/internals.js'
import { range } from '../../core/util/lists.js'
import type { Bot } from '../bots/bot.js'
import type { BotName } from '../runs/lineup.js'
import { checkedGame } from '../runs/settings.js'
import { createBatch } from './batch.js'
import type { Env } from './env-types.js'
import { REWARDS } from './reward.js'
import type { EnvSettings } from './settings.js'

/**
 * Runs many games side by side for reinforcement learning, with observations, masks and rewards in flat typed arrays.
 * When a game ends, the next one starts at its index.
 *
 * @returns The environment, with its first games already in the arrays.
 * @throws A `RulesError` for a bad setting, or for a game that has no observation.
 * @example
 * ```ts
 * const env = createEnv(meeples, { count: 64, seed: 1, opponents: 'heuristic' })
 * const { observations, masks, rewards } = env.step(env.botActions('random'))
 * ```
 */
export function createEnv<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(
  given: Game<State, Action, View, Event, Options>,
  settings: NoInfer<EnvSettings<Options, Bot<View, Action> | BotName>>,
): Env<State, Action, View, Event, Options> {
  const game = checkedGame(given)
  const batch = createBatch(game, settings)
  const { count, options, reward } = batch.plan
  const { players } = options
  const { observationSize, actionCount } = game
  // The user may overwrite `masks`, so ids are checked against a copy. A wrapper's `whyIllegal` is always asked.
  const ownMasks = new Uint8Array(count * actionCount)
  const stepSettings = { masks: internalsOf(game) && ownMasks }

  function refill(): Env {
    const { observations, masks, currentPlayers, rewards, terminated, truncated } = env
    for (const array of [observations, ownMasks, rewards, terminated, truncated]) array.fill(0)
    for (let index = 0; index < count; index++) {
      currentPlayers[index] = batch.mover(index)
      batch.writeObservation(index, observations, index * observationSize)
      batch.writeMask(index, ownMasks, index * actionCount)
      const result = batch.ending(index)?.result
      if (!result) continue
      for (let seat = 0; seat < players; seat++) rewards[index * players + seat] = REWARDS[reward](result, seat)
      const flags = result.truncated ? truncated : terminated
      flags[index] = 1
    }
    masks.set(ownMasks)
    return env
  }

  const env: Env = {
    ...pick(batch, ['view', 'observe', 'record', 'events', 'actionId', 'botActions', 'getState']),
    count,
    players,
    observationSize,
    actionCount,
    observations: new Float32Array(count * observationSize),
    masks: new Uint8Array(count * actionCount),
    currentPlayers: new Int32Array(count),
    rewards: new Float32Array(count * players),
    terminated: new Uint8Array(count),
    truncated: new Uint8Array(count),
    reset(seed) {
      batch.reset(range(0, count - 1).map((place) => (seed === undefined ? null : { seed, place })))
      return refill()
    },
    step(ids) {
      try {
        batch.step(ids, stepSettings)
      } finally {
        // Even after an error the masks must fit the games, because the next step trusts them.
        refill()
      }
      return env
    },
    setState(saved, indices) {
      batch.setState(saved, indices)
      return refill()
    },
  }
  return Object.freeze(refill()) as Env<State, Action, View, Event, Options>
}
