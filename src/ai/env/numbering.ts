import type { BaseOptions } from '../../core/contract.js'
import { range } from '../../core/util/lists.js'
import type { SomeGame } from '../runs/settings.js'

/** For each seat, tables between the game's ids and the learner's. */
export interface Numbering {
  readonly toLearner: readonly Int32Array[]
  readonly toGame: readonly Int32Array[]
}

/** The two kinds of id differ only under `relative`. */
export function numberingOf(game: SomeGame, options: BaseOptions, isRelative: boolean): Numbering {
  const state = game.initialState(0, options)
  const ids = Int32Array.from(range(0, game.actionCount - 1))
  const toLearner = range(0, options.players - 1).map((seat) => {
    const view = game.view(state, seat)
    return isRelative ? ids.map((id) => game.actionId(game.relativeAction(view, game.actionFromId(id)))) : ids
  })
  const toGame = toLearner.map((learners) => ids.slice().sort((one, other) => learners[one] - learners[other]))
  return { toLearner, toGame }
}
