import { checkGame, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import { LONGEST_LIST } from '../../core/drivers/step.js'
import type { Game } from '../../core/game.js'
import { checkTurn, type Bot } from './bot.js'

/**
 * Asks a bot for one whole move, such as a bag, an offer or a turn. The move stops early at an action that leads to
 * chance or opens a secret. It also stops at 1,000 actions, the most that `step` takes; the seat then moves again.
 *
 * @returns The actions, as a list for `step`.
 * @throws `not-your-turn` or `game-over` if the view has no legal action, and what `step` would throw if
 *   the bot picks an action that is not legal.
 * @example
 * ```ts
 * const move = botMove(sheriff, passiveBot(sheriff), sheriff.view(state, seat), rng)
 * state = sheriff.step(state, seat, move).state
 * ```
 */
export function botMove<State, Action extends BaseAction, View extends BaseView<Action>, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  bot: NoInfer<Bot<View, Action>>,
  view: NoInfer<View>,
  rng: Rng,
): Action[] {
  checkGame(game)
  if (typeof bot !== 'function') throw invalidArgument('the bot', 'a function such as heuristicBot returns', bot)
  checkTurn(game.id, view)
  const move: Action[] = []
  for (let now = view; ;) {
    const action = bot(now, rng)
    move.push(action)
    const after = game.preview(view, move)
    if (after === null || game.endsMove(action, after) || move.length === LONGEST_LIST) return move
    now = after
  }
}
