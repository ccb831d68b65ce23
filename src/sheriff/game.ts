import type { Game } from '../core/contract.js'
import { defineGame } from '../core/define-game.js'
import { OVER } from '../core/phase.js'
import { ACTIONS, describe, type SheriffAction } from './actions.js'
import { censor, opensSecret, type Happening, type SheriffEndReason, type SheriffEvent } from './events.js'
import { INVARIANTS } from './invariants.js'
import { OBSERVATION } from './observe.js'
import { OPTION_SPECS, type SheriffOptions } from './options.js'
import { open } from './modules/second-edition.js'
import { declare } from './phases/declare.js'
import { confiscate, discard } from './phases/discard.js'
import { approach, verdict } from './phases/inspection.js'
import { load } from './phases/load.js'
import { market, refill } from './phases/market.js'
import { offer } from './phases/offer.js'
import { pay } from './phases/pay.js'
import { replenish } from './phases/round.js'
import { deal, setup } from './phases/setup.js'
import { sample } from './sample.js'
import { ending, scoreBreakdown, type SheriffScore } from './score.js'
import { STATE_FIELDS } from './shape.js'
import { clone, fork, RULES_VERSION, VERSION, type SheriffState } from './state.js'
import { view, type SheriffView } from './view.js'

interface Types {
  id: 'sheriff'
  options: SheriffOptions
  state: SheriffState
  action: SheriffAction
  view: SheriffView
  happening: Happening
  reason: SheriffEndReason
  breakdown: SheriffScore
}

/** The type of the game object `sheriff`. */
export type Sheriff = Game<SheriffState, SheriffAction, SheriffView, SheriffEvent, SheriffOptions, SheriffScore>

/** Sheriff of Nottingham: 3 to 5 players bluff, bribe and smuggle. Hands, bags, the deck and contraband are secret. */
export const sheriff: Sheriff = defineGame<Types>({
  id: 'sheriff',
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
    open,
    market,
    refill,
    discard,
    load,
    declare,
    approach,
    offer,
    verdict,
    pay,
    confiscate,
    replenish,
    over: OVER,
  },
  scoreBreakdown,
  ending,
  stateFields: STATE_FIELDS,
  invariants: INVARIANTS,
  view,
  censor,
  opensSecret,
  sample,
  observation: OBSERVATION,
})
