// Information-set Monte Carlo tree search. Each iteration plays on in one world that could be behind the view, with its
// own hidden cards and its own luck, and then weighs the position.
import { checkCallback, checkGame, checkInteger, checkKeys, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { pickBelow, rngOf } from '../../core/chance/rng.js'
import { defineBot, randomBot, type Bot } from '../bots/bot.js'
import { winnerOf } from './halving.js'
import { findLore, trusting, type Plan } from '../bots/knowledge.js'
import { playoutsFrom, type Mind } from './playout.js'
import { nodeOf } from './search-tree.js'
import { sureWin } from '../bots/sure-win.js'
import { likelyDealer, ownDealer, ready, type World } from './determinize.js'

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

const MOST_ITERATIONS = 1_000_000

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

/** The plan that starts as the policy does, and at most `room` others. Each starts with one of the `legal` ids. */
function plansFor(advised: number, plans: readonly Plan[], legal: readonly number[], room: number): Plan[] {
  const usual = plans.find(([first]) => first === advised) ?? [advised]
  const unplanned = legal.filter((id) => id !== advised && plans.every(([first]) => first !== id)).map((id) => [id])
  const others = plans.filter((plan) => plan !== usual && legal.includes(plan[0])).concat(unplanned)
  return [usual, ...others.slice(0, room)]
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
  const lore = known
  // Plans are our advice, written in our ids.
  const planner = isAdvised ? lore?.planner : undefined
  const room = Math.floor(Math.sqrt(iterations - 1))

  function search(view: View, rng: Rng): Action {
    const own = sample && ownDealer(game, view, sample)
    const win = sureWin(game, view, rng, own)
    if (win) return win

    const deal = own ?? likelyDealer(game, view, rng)
    const mind: Mind<State, Action, View> = {
      lore,
      planner,
      isAdvised,
      policy,
      foresees: isAllOurs && view.viewer === view.currentPlayer,
      evaluate: evaluate && ((state) => checkValues(evaluate(state), view.options.players)),
    }
    const { play, follow } = playoutsFrom(game, mind, view, rng)
    const advised = game.actionId(policy(view, rng))
    const planned = planner?.candidates(view)
    const others = view.legalActions.filter((action) => game.actionId(action) !== advised)
    const plans = planned
      ? plansFor(
          advised,
          planned,
          view.legalActions.map((action) => game.actionId(action)),
          room,
        )
      : [[advised], ...shortlist(others, room, rng).map((action) => [game.actionId(action)])]
    const [usual, ...challengers] = plans.map((plan) => ({ id: plan[0], plan, node: nodeOf(plan[0]) }))
    const id = winnerOf({
      advised: usual,
      others: challengers,
      iterations,
      margin: lore && isAdvised && !evaluate ? lore.margin : 0,
      isPatient: Boolean(planned),
      deal(entries) {
        const world = deal(rng)
        ready(
          game,
          world,
          view,
          entries.map(({ id }) => id),
          rng,
          () => follow(world, rng),
        )
        const luck = { s0: rng(), s1: rng(), s2: rng(), c: 1 }
        return (entry) => play(entry, game.clone(world) as World<State>, rngOf(luck))
      },
    })
    return game.actionFromId(id)
  }

  // A caller's own functions keep their errors.
  return defineBot(
    game,
    `mcts:${iterations}`,
    isAllOurs ? (view, rng) => trusting(game, () => search(view, rng)) : search,
  )
}
