import type { CommonReason } from '../core/errors.js'
import { phaseMakers, type Objection as AnyObjection, type Phase as AnyPhase } from '../core/rules/phase.js'
import type { RuleAction } from './actions.js'
import type { RuleEvent } from './events.js'
import type { State } from './state.js'

/** Why an action of Fiefdom can be refused. */
// prettier-ignore
export type FiefdomRefusalReason =
  | CommonReason | 'already-built' | 'already-dealt' | 'already-rolled' | 'cannot-afford' | 'hex-occupied'
  | 'highwayman-stays' | 'must-answer' | 'must-discard' | 'must-move-highwayman' | 'must-roll' | 'must-settle'
  | 'no-discard-due' | 'no-market' | 'no-open-offer' | 'no-partner' | 'no-port' | 'no-sheriff' | 'no-such-seat'
  | 'no-such-side' | 'none-in-pool' | 'not-a-basic-producer' | 'not-a-partner' | 'not-a-road' | 'not-dealt'
  | 'not-in-hand' | 'not-on-own-road' | 'nothing-requested' | 'nothing-to-upgrade' | 'offer-limit' | 'offer-open'
  | 'on-both-sides' | 'outside-region' | 'own-road' | 'own-seat' | 'same-resource' | 'sheriff-not-activated'
  | 'side-full' | 'upgrade-mismatch'

export interface PhaseTypes {
  state: State
  ruleAction: RuleAction
  ruleEvent: RuleEvent
  reason: FiefdomRefusalReason
}

export type Phase = AnyPhase<PhaseTypes>
export type Objection = AnyObjection<FiefdomRefusalReason>

export const { decision, chanceStep, objection } = phaseMakers<PhaseTypes>()
