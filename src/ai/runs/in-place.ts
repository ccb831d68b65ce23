// How `simulate` and the environment play a game on a private state. For a game from `defineGame` they take shortcuts,
// and for a wrapper they call its public members. Both ways give the same games.
import type { BaseAction, BaseOptions, BaseState, BaseView, Rng } from '../../core/contract.js'
import { internalsOf, type Internals } from '../../core/internals.js'
import { createChoices } from '../../core/rules/choices.js'
import type { ActionLog } from './action-log.js'
import { answerRefused, playerThrew } from './bot-errors.js'
import { botOf, nameOf } from './lineup.js'
import type { SomeGame } from './settings.js'

export type InPlace = Pick<
  Internals<BaseState, BaseView>,
  'start' | 'mover' | 'legal' | 'applyId' | 'refuse' | 'observe'
>

function throughPublicMembers(game: SomeGame): InPlace {
  const scratch = new Uint8Array(game.actionCount)
  const choices = createChoices(game.actionCount)
  return {
    start: (seed, options) => game.clone(game.initialState(seed, options as BaseOptions)),
    // A wrapper can end a game early through its `result`.
    mover: (state) => (game.result(state) ? null : game.currentPlayer(state)),
    legal(state) {
      const mask = game.actionMask(state, scratch.fill(0))
      choices.clear()
      for (let id = mask.indexOf(1); id >= 0; id = mask.indexOf(1, id + 1)) choices.add(id)
      return choices
    },
    applyId: (state, id) => {
      game.applyIdInPlace(state, id)
    },
    refuse: (state, id) => game.whyIllegal(state, game.actionFromId(id)),
    observe(state, seat, out, offset, relative) {
      const view = game.view(state, seat)
      const part = out.subarray(offset, offset + game.observationSize)
      part.set(game.observe(relative ? game.relativeView(view) : view, part))
    },
  }
}

export function inPlace(game: SomeGame): InPlace {
  return internalsOf(game) ?? throughPublicMembers(game)
}

/** A bot that is asked about a state, and sees only its own view of it. */
export interface SeatedBot {
  readonly name: string
  /** Whether the user's code is involved, so that `choose` must be expected to throw. */
  readonly mayFail: boolean
  /** Returns the id of a legal action for `seat`, which must be the current player. `index` and `log` are for errors. */
  choose(state: BaseState, seat: number, rng: Rng, index: number, log: ActionLog | null): number
}

/** Takes a bot or a bot's name. `label` is what errors call it. */
export function seatBot(game: SomeGame, given: unknown, label: string): SeatedBot {
  const bot = botOf(game, given)
  const name = nameOf(bot)
  // The library's bots give only legal actions, and draw no random number when there is only one.
  const shortcuts = typeof given === 'string' ? internalsOf(game) : undefined

  return {
    name,
    mayFail: !shortcuts,
    choose(state, seat, rng, index, log) {
      const legal = shortcuts?.legal(state)
      if (legal?.count === 1) return legal.at(0)
      if (legal && given === 'random') return legal.pick(rng())

      const view = game.view(state, seat)
      let action: BaseAction
      try {
        action = bot(view, rng)
      } catch (cause) {
        throw playerThrew({ game, label, name, seat, index, log }, cause)
      }
      const refused = shortcuts ? null : game.whyIllegal(state, action)
      if (refused) throw answerRefused({ game, label, name, seat, index, log }, action, refused)
      return game.actionId(action)
    },
  }
}
