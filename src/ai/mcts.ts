// Information-set Monte Carlo tree search. Each iteration plays on in one world that could be behind the view, with its
// own hidden cards and its own luck, for a few turns, and then compares the scores.
import { checkCallback, checkGame, checkInteger, checkKeys } from '../core/arguments.js'
import type { BaseAction, BaseView, Game, Mutable, Rng } from '../core/contract.js'
import { filled, sumOf } from '../core/lists.js'
import { createRng, pickBelow, pickFrom } from '../core/rng.js'
import { defineBot, randomBot, type Bot } from './bot.js'
import { heuristicBot } from './heuristic.js'
import { findLore } from './lore.js'
import { rewardOf } from './reward.js'
import { descend, nodeOf, type Node } from './search-tree.js'

/** How `mctsBot` thinks. */
export interface MctsSettings<View, Action> {
  /** The most playouts for one decision. */
  iterations: number
  /**
   * The bot that the search sets out to improve on, and that plays every seat beyond the tree. The default is
   * `heuristicBot`, or `randomBot` for a game that has none.
   */
  policy?: Bot<View, Action> | undefined
}

/** An action at the root, and its lead over the policy's choice in each of the worlds that both were played in. */
interface Challenger {
  readonly node: Node
  lead: number
  leadSquared: number
}

const MOST_ITERATIONS = 1_000_000
const WORLD_SEEDS = 2 ** 30
/** A playout is cut into stages, and the scores after each one count, so that a gain is better for coming early. */
const STAGES = 4
const STAGE_ACTIONS_PER_PLAYER = 3
const FEWEST_ROUNDS = 3
/** What the end of the game adds to a value, for winning and again for ranking above everyone. */
const WIN_BONUS = 0.1

/**
 * At most `room` of the actions. The types of action take turns, so that 200 amounts of gold crowd out nothing else, and
 * each type starts with its first action, which is its smallest amount.
 */
function shortlist<Action extends BaseAction>(actions: readonly Action[], room: number, rng: Rng): Action[] {
  const groups = [...new Set(actions.map(({ type }) => type))].map((type) => actions.filter((one) => one.type === type))
  const chosen: Action[] = []
  for (let turn = 0; chosen.length < Math.min(room, actions.length); turn++) {
    const group = groups[turn % groups.length]
    chosen.push(...group.splice(turn < groups.length ? 0 : pickBelow(group.length, rng()), 1))
  }
  return chosen
}

/** A bot that searches ahead from its view: information-set Monte Carlo tree search, for any game of the contract. */
export function mctsBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<MctsSettings<View, Action>>,
): Bot<View, Action> {
  type World = Mutable<State> & State
  checkGame(game)
  checkKeys('the settings', settings, ['iterations', 'policy'])
  checkCallback('policy', settings.policy)
  const iterations = checkInteger('iterations', settings.iterations, 1, MOST_ITERATIONS)
  const policy = settings.policy ?? (findLore(game) ? heuristicBot(game) : randomBot(game))

  /** Adds each seat's lead over the others' mean, as a share of the highest score. */
  function addValues(world: World, values: number[]): void {
    const scores = game.scores(world)
    const result = game.result(world)
    const total = sumOf(scores, (score) => score)
    const scale = 1 + Math.max(...scores.map(Math.abs))
    for (const [seat, score] of scores.entries()) {
      values[seat] += (score - (total - score) / (scores.length - 1)) / scale / STAGES
      if (result) values[seat] += (WIN_BONUS * (rewardOf(result, seat) + Number(result.ranks[seat] === 1))) / STAGES
    }
  }

  /** Plays one action in a world, goes on down the tree and then by the policy, and gives the value to its seat. */
  function iterate(first: Node, world: World, players: number, rng: Rng, treeRng: Rng): number {
    const path = [{ node: first, seat: Number(game.currentPlayer(world)) }]
    const values = filled(players, 0)
    game.applyIdInPlace(world, first.id)
    for (let stage = 0; stage < STAGES; stage++) {
      for (let step = 0; step < STAGE_ACTIONS_PER_PLAYER * players; step++) {
        const seat = game.currentPlayer(world)
        if (typeof seat !== 'number') break
        const legal = game.legalActionIds(world)
        let id = legal.length === 1 ? legal[0] : game.actionId(policy(game.view(world, seat), rng))
        const parent = path[path.length - 1].node
        if (parent.visits > 0) {
          const node = descend(parent, legal, id, pickFrom(legal, treeRng()))
          path.push({ node, seat })
          id = node.id
        }
        game.applyIdInPlace(world, id)
      }
      addValues(world, values)
    }
    for (const { node, seat } of path) {
      node.visits++
      node.total += values[seat]
    }
    return values[path[0].seat]
  }

  // The root uses sequential halving. Challengers play the same worlds as the policy's choice, so luck cancels out of
  // their leads over it. After each round the worse half drop out, and so do all that have no lead.
  function search(view: View, rng: Rng): Action {
    const advised = nodeOf(game.actionId(policy(view, rng)))
    const others = view.legalActions.filter((action) => game.actionId(action) !== advised.id)
    const listed = shortlist(others, Math.floor(Math.sqrt(iterations - 1)), rng)
    let challengers = listed.map((action): Challenger => ({
      node: nodeOf(game.actionId(action)),
      lead: 0,
      leadSquared: 0,
    }))
    let left = iterations
    let rounds = Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(challengers.length + 1)))
    for (; rounds > 0 && challengers.length > 0 && left > challengers.length; rounds--) {
      for (let worlds = Math.max(1, Math.floor(left / rounds / (challengers.length + 1))); worlds > 0; worlds--) {
        const seed = pickBelow(WORLD_SEEDS, rng())
        const world = game.sampleState(view, seed) as World
        const play = (node: Node): number =>
          iterate(node, game.clone(world) as World, view.options.players, createRng(seed), rng)
        const usual = play(advised)
        for (const challenger of challengers) {
          const lead = play(challenger.node) - usual
          challenger.lead += lead
          challenger.leadSquared += lead * lead
        }
        left -= challengers.length + 1
      }
      const ahead = challengers.filter(({ lead }) => lead > 0).sort((a, b) => b.lead - a.lead)
      challengers = ahead.slice(0, Math.ceil(challengers.length / 2))
    }
    // The policy is overruled only by a lead of more than one standard error.
    const winner = challengers.find(({ lead, leadSquared }) => lead > Math.sqrt(leadSquared))
    return game.actionFromId((winner?.node ?? advised).id)
  }

  return defineBot(game, `mcts:${iterations}`, search)
}
