import type { RewardName } from '../../src/ai/env/reward.js'
import { invalidArgument } from '../../src/core/arguments.js'
import { canonicalJson } from '../../src/core/util/json.js'
import { range } from '../../src/core/util/lists.js'
import { listed } from '../../src/core/util/text.js'
import { createRng, games, type AnyGame, type AnyOptions } from '../../src/index.js'

const SAMPLED_ACTIONS = 1000

export function gameNamed(name: unknown): AnyGame {
  const game = Object.values<AnyGame>(games).find(({ id }) => id === name)
  if (!game) throw invalidArgument('the game', listed(Object.keys(games), 'or'), name)
  return game
}

/** Whether the referee sees more than a spectator does, at some point of a random game. */
function hasSecrets(game: AnyGame): boolean {
  const rng = createRng(0)
  let state = game.initialState(0)
  for (let played = 0; played < SAMPLED_ACTIONS && !game.isTerminal(state); played++) {
    const everything = { ...game.view(state, 'referee'), viewer: 'spectator' }
    if (canonicalJson(everything) !== canonicalJson(game.view(state, 'spectator'))) return true
    const actions = game.legalActions(state)
    state = game.apply(state, actions[Math.floor(rng() * actions.length)])
  }
  return false
}

/** Each game's constant members, by id. Python reads them from a file, so importing the package starts no process. */
export function catalog(): Record<string, object> {
  return Object.fromEntries(
    Object.values<AnyGame>(games).map((game) => [game.id, { ...game, hasSecrets: hasSecrets(game) }]),
  )
}

function rewardBounds(game: AnyGame, options: AnyOptions, reward: RewardName): [lowest: number, highest: number] {
  if (reward !== 'score') return [reward === 'win' ? 0 : -1, 1]
  const { minScore, maxScore } = game.bounds(options)
  return [minScore - maxScore, maxScore - minScore]
}

/** What an environment needs to know about a game with these options. */
export function factsOf(game: AnyGame, options: AnyOptions, reward: RewardName) {
  return {
    name: game.id,
    options,
    actions: range(0, game.actionCount - 1).map((id) => game.formatAction(game.actionFromId(id))),
    rewardBounds: rewardBounds(game, options, reward),
  }
}
