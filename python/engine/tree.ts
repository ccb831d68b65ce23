// A game as a tree with explicit chance, for OpenSpiel. Python keeps the states, as text that it never reads.
import { checkEnvSettings } from '../../src/ai/env/settings.js'
import { REWARDS, type RewardName } from '../../src/ai/env/reward.js'
import { range } from '../../src/core/util/lists.js'
import type { AnyEvent, AnyGame, AnyOptions, AnyState } from '../../src/games.js'
import { renderText } from '../../src/render/index.js'
import { mostActions } from './bounds.js'
import { factsOf, gameNamed } from './facts.js'
import type { Reply } from './frames.js'

/** `drew seat=1 card=silk`. */
function lineOf(event: AnyEvent): string {
  const fields = Object.entries(event)
    .filter(([name]) => name !== 'game' && name !== 'type')
    .map(([name, value]) => ` ${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
  return `\n${event.type}${fields.join('')}`
}

function nodeOf(game: AnyGame, state: AnyState, events: readonly AnyEvent[], reward: RewardName) {
  const seats = range(0, state.options.players - 1)
  const result = game.result(state)
  return {
    state: JSON.stringify(state),
    mover: game.currentPlayer(state),
    ids: game.legalActionIds(state),
    odds: game.chanceOutcomes(state).map(({ probability }) => probability),
    returns: seats.map((seat) => (result ? REWARDS[reward](result, seat) : 0)),
    told: seats.map((seat) => game.viewEvents(events, seat).map(lineOf).join('')),
  }
}

/** Chance's ids run on from the players' until the game knows no more. */
function outcomesOf(game: AnyGame): string[] {
  const outcomes: string[] = []
  try {
    for (;;) outcomes.push(game.formatAction(game.actionFromId(game.actionCount + outcomes.length)))
  } catch {
    return outcomes
  }
}

function open(text: string): [AnyGame, AnyState] {
  const state = JSON.parse(text) as AnyState
  const game = gameNamed(state.game)
  return [game, game.clone(state)]
}

export const treeOperations = {
  root(request: { game: string; options: AnyOptions; reward: RewardName }): Reply {
    const game = gameNamed(request.game)
    const plan = checkEnvSettings(game, { count: 1, seed: '', options: request.options, reward: request.reward })
    const options = { ...plan.options, chance: 'manual' } as const
    const facts = factsOf(game, options, plan.reward)
    const state = game.initialState('', options)
    const root = nodeOf(game, state, game.initialEvents('', options), plan.reward)
    return { json: { facts, root, outcomes: outcomesOf(game), mostActions: mostActions(state) } }
  },

  child({ state: text, id, reward }: { state: string; id: number; reward: RewardName }): Reply {
    const [game, before] = open(text)
    const { state, events } = game.step(before, game.currentPlayer(before) ?? 0, [game.actionFromId(id)])
    return { json: nodeOf(game, state, events, reward) }
  },

  observeNode({ state: text, seat }: { state: string; seat: number }): Reply {
    const [game, state] = open(text)
    return { arrays: [game.observe(game.view(state, seat))] }
  },

  renderNode({ state: text, seat }: { state: string; seat: number }): Reply {
    const [game, state] = open(text)
    return { json: renderText(game.view(state, seat)) }
  },
}
