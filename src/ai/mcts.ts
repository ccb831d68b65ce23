// Information-set Monte Carlo tree search. Each iteration plays on in one world that could be behind the view, with its
// own hidden cards and its own luck, and then weighs the position.
import { checkCallback, checkGame, checkInteger, checkKeys, invalidArgument } from '../core/arguments.js'
import type { BaseAction, BaseView, Game, Rng } from '../core/contract.js'
import { pickBelow, rngOf } from '../core/rng.js'
import { defineBot, randomBot, type Bot } from './bot.js'
import { findLore, isScoredAsOurs, trusting } from './lore.js'
import { playoutsFrom, type Mind } from './playout.js'
import { nodeOf, type Node } from './search-tree.js'
import { sureWin } from './sure-win.js'
import { likelyDealer, ownDealer, ready, type World } from './worlds.js'

/** How `mctsBot` thinks. */
export interface MctsSettings<View, Action, State = never> {
  /** The most playouts for one decision. */
  iterations: number
  /**
   * The bot that the search sets out to improve on, and that plays every seat beyond the tree. The default is
   * `heuristicBot`, or `randomBot` for a game that has none.
   */
  policy?: Bot<View, Action> | undefined
  /** Your own belief: a state that could be behind the view. The search plays on copies of it. */
  sample?: ((view: View, rng: Rng) => State) | undefined
  /** Your own value of each seat where a playout stops, on any scale on which more is better. Leave the state as it is. */
  evaluate?(this: void, state: State): ArrayLike<number>
}

/** An action at the root, and its lead over the policy's choice in each of the worlds that both were played in. */
interface Challenger {
  readonly node: Node
  lead: number
  leadSquared: number
}

const MOST_ITERATIONS = 1_000_000
const FEWEST_ROUNDS = 3
/** Actions that have come to just the same in this many worlds are taken to be alike. */
const ENOUGH_TO_AGREE = 30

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

function checkValues(given: ArrayLike<number>, players: number): number[] {
  const values = (given as Partial<ArrayLike<number>> | undefined)?.length === players ? Array.from(given) : []
  if (values.length > 0 && values.every(Number.isFinite)) return values
  throw invalidArgument('what evaluate gives', `a list of ${players} finite numbers, one for each seat`, given)
}

/** A bot that searches ahead from its view: information-set Monte Carlo tree search, for any game of the contract. */
export function mctsBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<MctsSettings<View, Action, State>>,
): Bot<View, Action> {
  checkGame(game)
  checkKeys('the settings', settings, ['iterations', 'policy', 'sample', 'evaluate'])
  for (const name of ['policy', 'sample', 'evaluate'] as const) checkCallback(name, settings[name])
  const iterations = checkInteger('iterations', settings.iterations, 1, MOST_ITERATIONS)
  const known = findLore<View, Action>(game)
  const { policy = known?.advise ?? randomBot(game), sample, evaluate } = settings
  const isAdvised = policy === known?.advise
  const isAllOurs = isAdvised && !sample && !evaluate
  // A wrapper that scores the game in its own way is searched by those scores.
  const lore = evaluate || isScoredAsOurs(game) ? known : undefined

  // The root uses sequential halving. Challengers play the same worlds as the policy's choice, so luck cancels out of
  // their leads over it. After each round the worse half drop out, and so do all that have no lead.
  function search(view: View, rng: Rng): Action {
    const own = sample && ownDealer(game, view, sample)
    const win = sureWin(game, view, rng, own)
    if (win) return win

    const deal = own ?? likelyDealer(game, view, rng)
    const mind: Mind<State, Action, View> = {
      lore,
      isAdvised,
      policy,
      foresees: isAllOurs && view.viewer === view.currentPlayer,
      evaluate: evaluate && ((state) => checkValues(evaluate(state), view.options.players)),
    }
    const { play, follow } = playoutsFrom(game, mind, view, rng)
    const advised = nodeOf(game.actionId(policy(view, rng)))
    const others = view.legalActions.filter((action) => game.actionId(action) !== advised.id)
    const listed = shortlist(others, Math.floor(Math.sqrt(iterations - 1)), rng)
    let challengers = listed.map((action): Challenger => ({
      node: nodeOf(game.actionId(action)),
      lead: 0,
      leadSquared: 0,
    }))
    const margin = lore && isAdvised && !evaluate ? lore.margin : 0
    let left = iterations
    let played = 0
    let rounds = Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(challengers.length + 1)))
    for (; rounds > 0 && challengers.length > 0 && left > challengers.length; rounds--) {
      const ids = [advised.id, ...challengers.map(({ node }) => node.id)]
      for (let worlds = Math.max(1, Math.floor(left / rounds / ids.length)); worlds > 0; worlds--) {
        const world = deal(rng)
        ready(game, world, view, ids, rng, () => follow(world, rng))
        const luck = { s0: rng(), s1: rng(), s2: rng(), c: 1 }
        const valueOf = (node: Node): number => play(node, game.clone(world) as World<State>, rngOf(luck))
        const usual = valueOf(advised)
        for (const challenger of challengers) {
          const lead = valueOf(challenger.node) - usual
          challenger.lead += lead
          challenger.leadSquared += lead * lead
        }
        left -= ids.length
        if (++played >= ENOUGH_TO_AGREE && challengers.every(({ leadSquared }) => leadSquared === 0)) break
      }
      const ahead = challengers.filter(({ lead }) => lead > (margin * played) / 2).sort((a, b) => b.lead - a.lead)
      challengers = ahead.slice(0, Math.ceil(challengers.length / 2))
    }
    // The policy is overruled only by a lead of more than one standard error.
    const winner = challengers.find(({ lead, leadSquared }) => lead > Math.sqrt(leadSquared) && lead > margin * played)
    return game.actionFromId((winner?.node ?? advised).id)
  }

  // A caller's own functions keep their errors.
  return defineBot(
    game,
    `mcts:${iterations}`,
    isAllOurs ? (view, rng) => trusting(game, () => search(view, rng)) : search,
  )
}
