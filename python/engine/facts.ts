import type { RewardName } from '../../src/ai/env/reward.js'
import { invalidArgument } from '../../src/core/arguments.js'
import { range } from '../../src/core/util/lists.js'
import { listed } from '../../src/core/util/text.js'
import { games, type AnyGame, type AnyOptions } from '../../src/games.js'
import { rewardBounds } from './bounds.js'

export function gameNamed(name: unknown): AnyGame {
  const game = Object.values(games).find(({ id }) => id === name)
  if (!game) throw invalidArgument('the game', listed(Object.keys(games), 'or'), name)
  return game
}

/** What Python needs to know of a game before it is played. */
export function factsOf(game: AnyGame, options: AnyOptions, reward: RewardName) {
  return {
    name: game.id,
    options,
    actions: range(0, game.actionCount - 1).map((id) => game.formatAction(game.actionFromId(id))),
    observationSize: game.observationSize,
    observationLayout: game.observationLayout,
    rewardBounds: rewardBounds(game.initialState('', options), reward),
  }
}
