import type { Game } from '../core/contract.js'
import { defineGame } from '../core/define-game.js'
import { OVER } from '../core/phase.js'
import { ACTIONS, describe, type FiefdomAction } from './actions.js'
import { censor, type Happening, type FiefdomEndReason, type FiefdomEvent } from './events.js'
import { INVARIANTS } from './invariants.js'
import { OBSERVATION } from './observe.js'
import { OPTION_SPECS, type FiefdomOptions } from './options.js'
import { main } from './phases/main.js'
import { dice, roll } from './phases/roll.js'
import { deal, settle, setup } from './phases/setup.js'
import { discard, highwayman, steal } from './phases/seven.js'
import { answer, offer } from './phases/trade.js'
import { sample } from './sample.js'
import { ending, scoreBreakdown, type FiefdomScore } from './score.js'
import { STATE_FIELDS } from './shape.js'
import { clone, fork, RULES_VERSION, VERSION, type FiefdomState } from './state.js'
import { view, type FiefdomView } from './view.js'

interface Types {
  id: 'fiefdom'
  options: FiefdomOptions
  state: FiefdomState
  action: FiefdomAction
  view: FiefdomView
  happening: Happening
  reason: FiefdomEndReason
  breakdown: FiefdomScore
}

/** The type of the game object `fiefdom`. */
export type Fiefdom = Game<FiefdomState, FiefdomAction, FiefdomView, FiefdomEvent, FiefdomOptions, FiefdomScore>

/** Fiefdom, a relative of Catan: 2 to 6 players build towards 11 points. Only the contents of hands are secret. */
export const fiefdom: Fiefdom = defineGame<Types>({
  id: 'fiefdom',
  version: VERSION,
  rulesVersion: RULES_VERSION,
  optionSpecs: OPTION_SPECS,
  actions: ACTIONS,
  describe,
  setup,
  fork,
  clone,
  phases: {
    deal,
    settle,
    roll,
    dice,
    discard,
    highwayman,
    steal,
    main,
    offer,
    answer,
    over: OVER,
  },
  scoreBreakdown,
  ending,
  stateFields: STATE_FIELDS,
  invariants: INVARIANTS,
  view,
  censor,
  sample,
  observation: OBSERVATION,
})
