import { checkGame, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { GAME_OVER, nameMover } from '../../core/drivers/engine.js'
import { RulesError } from '../../core/errors.js'
import { isRecord } from '../../core/util/json.js'
import { pickFrom } from '../../core/chance/rng.js'

/**
 * A function that chooses one of `view.legalActions`. A bot is never given the state, so it cannot see a secret. To be
 * repeatable, it should take all its random numbers from `rng`.
 */
export type Bot<View, Action> = (view: View, rng: Rng) => Action

/** Checks that a value is a view of this game in which the viewer can act. */
export function checkTurn(id: string, view: BaseView): void {
  const given: unknown = view
  if (!isRecord(given) || given.game !== id || !Array.isArray(given.legalActions)) {
    throw invalidArgument('the view', `a view of ${id}`, given)
  }
  if (view.legalActions.length > 0) return
  if (view.currentPlayer === null) throw new RulesError('game-over', GAME_OVER)
  throw new RulesError('not-your-turn', `${nameMover(view.currentPlayer)} is to move, and this is another's view`)
}

/** Makes a bot that has a name for summaries, checks its arguments, and asks `choose` only when there is a choice. */
export function defineBot<View extends BaseView<Action>, Action extends BaseAction>(
  game: { readonly id: string },
  name: string,
  choose: Bot<View, Action>,
): Bot<View, Action> {
  checkGame(game)
  const { id } = game
  const bot: Bot<View, Action> = (view, rng) => {
    checkTurn(id, view)
    if (typeof rng !== 'function') throw invalidArgument('rng', 'a function such as createRng gives', rng)
    return view.legalActions.length === 1 ? view.legalActions[0] : choose(view, rng)
  }
  return Object.defineProperty(bot, 'name', { value: name })
}

export function playRandomly<Action>({ legalActions }: BaseView<Action>, rng: Rng): Action {
  return pickFrom(legalActions, rng())
}

/** Returns a bot that takes each legal action equally often. It works with any game. */
export function randomBot<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Bot<View, Action> {
  return defineBot<View, Action>(game, 'random', playRandomly)
}
