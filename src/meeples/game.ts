import type { Game } from '../core/contract.js'
import { defineGame } from '../core/define-game.js'
import { OVER } from '../core/phase.js'
import { ACTIONS, describe, type MeeplesAction } from './actions.js'
import type { Happening, MeeplesEndReason, MeeplesEvent } from './events.js'
import { INVARIANTS } from './invariants.js'
import { OBSERVATION } from './observe.js'
import { OPTION_SPECS, type MeeplesOptions } from './options.js'
import { bounty, discount, stash, station } from './modules/bosses.js'
import { declare } from './modules/drifters.js'
import { facade } from './modules/facades.js'
import { build } from './phases/build.js'
import { draw } from './phases/draw.js'
import { challenge, place } from './phases/place.js'
import { resolve } from './phases/resolve.js'
import { claim, deal, setup } from './phases/setup.js'
import { dice, reroll, secondDie } from './phases/showdown.js'
import { take } from './phases/take.js'
import { sample } from './sample.js'
import { ending, scoreBreakdown, type MeeplesScore } from './score.js'
import { STATE_FIELDS } from './shape.js'
import { clone, fork, RULES_VERSION, VERSION, type MeeplesState } from './state.js'
import { view, type MeeplesView } from './view.js'

interface Types {
  id: 'meeples'
  options: MeeplesOptions
  state: MeeplesState
  action: MeeplesAction
  view: MeeplesView
  happening: Happening
  reason: MeeplesEndReason
  breakdown: MeeplesScore
}

/** The type of the game object `meeples`. */
export type Meeples = Game<MeeplesState, MeeplesAction, MeeplesView, MeeplesEvent, MeeplesOptions, MeeplesScore>

/** A Fistful of Meeples, with the five modules of A Few Meeples More: 2 to 4 players, nothing hidden. */
export const meeples: Meeples = defineGame<Types>({
  id: 'meeples',
  version: VERSION,
  rulesVersion: RULES_VERSION,
  optionSpecs: OPTION_SPECS,
  actions: ACTIONS,
  describe,
  setup,
  fork,
  clone,
  phases: {
    station,
    deal,
    claim,
    take,
    place,
    challenge,
    resolve,
    declare,
    build,
    facade,
    discount,
    bounty,
    draw,
    stash,
    dice,
    reroll,
    'second-die': secondDie,
    over: OVER,
  },
  scoreBreakdown,
  ending,
  stateFields: STATE_FIELDS,
  invariants: INVARIANTS,
  view,
  sample,
  observation: OBSERVATION,
})
