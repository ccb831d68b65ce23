import type { CommonReason } from '../core/errors.js'
import { phaseMakers, type Objection as AnyObjection, type Phase as AnyPhase } from '../core/rules/phase.js'
import type { RuleAction } from './actions.js'
import type { RuleEvent } from './events.js'
import type { State } from './state.js'

/** Why an action of Sheriff of Nottingham can be refused. */
// prettier-ignore
export type SheriffRefusalReason =
  | CommonReason | 'already-offered' | 'already-served' | 'already-took' | 'bag-full' | 'cannot-afford'
  | 'demand-too-high' | 'empty-bag' | 'empty-pile' | 'gold-repeated' | 'haggling-over' | 'legal-goods-first'
  | 'must-agree-or-object' | 'must-approach' | 'must-claim-or-keep' | 'must-declare' | 'must-discard'
  | 'must-give-verdict' | 'must-load' | 'must-open-market' | 'must-pay' | 'must-refill' | 'must-share' | 'must-speak'
  | 'must-suspect-or-trust' | 'needs-gate-term' | 'needs-own-pass' | 'no-offer' | 'no-such-seat' | 'no-unsettled-bag'
  | 'not-a-merchant' | 'not-at-gate' | 'not-confiscated' | 'not-in-booty' | 'not-in-deck' | 'not-in-game'
  | 'not-in-hand' | 'not-in-this-edition' | 'not-on-stand' | 'not-set-aside' | 'nothing-offered' | 'over-gold-limit'
  | 'promise-limit' | 'set-aside-limit' | 'simple-bribes' | 'take-limit' | 'term-repeated' | 'wrong-pile'

export interface PhaseTypes {
  state: State
  ruleAction: RuleAction
  ruleEvent: RuleEvent
  reason: SheriffRefusalReason
}

export type Phase = AnyPhase<PhaseTypes>
export type Objection = AnyObjection<SheriffRefusalReason>

export const { decision, chanceStep, objection } = phaseMakers<PhaseTypes>()
