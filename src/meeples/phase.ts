import type { CommonReason } from '../core/errors.js'
import { phaseMakers, type Objection as AnyObjection, type Phase as AnyPhase } from '../core/rules/phase.js'
import type { RuleAction } from './actions.js'
import type { RuleEvent } from './events.js'
import type { State } from './state.js'

/** Why an action of A Fistful of Meeples can be refused. */
// prettier-ignore
export type MeeplesRefusalReason =
  | CommonReason | 'already-claimed' | 'cannot-afford' | 'crossing-blocked' | 'empty-doorway' | 'facade-taken'
  | 'ghost-goes-last' | 'must-build-or-pass' | 'must-challenge' | 'must-claim' | 'must-collect-or-pass'
  | 'must-declare' | 'must-discount' | 'must-place' | 'must-reroll-or-pass' | 'must-resolve' | 'must-stash'
  | 'must-take' | 'must-take-facade-or-pass' | 'no-showdown' | 'no-such-seat' | 'none-left-to-deal' | 'not-a-corner'
  | 'not-a-station' | 'not-at-doorway' | 'not-drawn' | 'not-in-bag' | 'not-in-cost' | 'not-in-hand' | 'not-next-space'
  | 'nothing-to-take' | 'own-seat' | 'skip-needs-doorway' | 'skip-not-in-hand' | 'skip-stays-outside'
  | 'space-occupied' | 'street-full'

export interface PhaseTypes {
  state: State
  ruleAction: RuleAction
  ruleEvent: RuleEvent
  reason: MeeplesRefusalReason
}

export type Phase = AnyPhase<PhaseTypes>
export type Objection = AnyObjection<MeeplesRefusalReason>

export const { decision, chanceStep, objection } = phaseMakers<PhaseTypes>()
