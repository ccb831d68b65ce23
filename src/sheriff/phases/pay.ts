import { NONE, sum } from '../../core/lists.js'
import { objection } from '../../core/phase.js'
import { counted } from '../../core/text.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { countOnStand, putOnStand, takeFromStand } from '../holdings.js'
import { discardConfiscated } from '../modules/second-edition.js'
import { decision } from '../phase.js'
import { theActor } from '../seating.js'
import type { Draft, Seat, State } from '../state.js'
import { CARDS, GOODS, VALUE } from '../tables.js'
import { continueInspection } from './inspection.js'

type Cause = 'bribe' | 'debt'

export function payGold(state: Draft, from: number, to: number, amount: number, cause: Cause, emit?: Emit): void {
  if (amount === 0) return
  state.seats[from].gold -= amount
  state.seats[to].gold += amount
  emit?.({ type: 'gold-paid', from, to, amount, cause })
}

export function payCard(state: Draft, from: number, to: number, card: number, cause: Cause, emit?: Emit): void {
  takeFromStand(state.seats[from], card)
  putOnStand(state.seats[to], card)
  emit?.({ type: 'card-paid', from, to, card: CARDS[card], cause })
}

/** A debt is between the Sheriff and the owner of the bag that was inspected, and the actor is the debtor. */
export function creditor({ actor, sheriff, gate }: State): number {
  return actor === sheriff ? gate : sheriff
}

export function hasCardsOnStand(seat: Seat): boolean {
  return sum(seat.goods) + seat.contraband.cards.length > 0
}

/** When the debtor's stand is empty the rest is forgiven. Confiscated cards are discarded after the debt. */
function continuePaying(state: Draft, emit?: Emit): void {
  if (state.debt > 0) {
    if (hasCardsOnStand(state.seats[state.actor])) {
      state.phase = 'pay'
      return
    }
    emit?.({ type: 'debt-forgiven', debtor: state.actor, creditor: creditor(state), amount: state.debt })
  }
  state.debt = 0
  state.actor = NONE
  if (state.options.edition === 2) discardConfiscated(state, emit)
  if (state.confiscated.length > 0) state.phase = 'confiscate'
  else continueInspection(state, emit)
}

/** Gold is paid first, as far as it goes. */
export function incurDebt(state: Draft, debtor: number, amount: number, emit?: Emit): void {
  const inGold = Math.min(amount, state.seats[debtor].gold)
  state.actor = debtor
  state.debt = amount - inGold
  emit?.({ type: 'debt-incurred', debtor, creditor: creditor(state), amount })
  payGold(state, debtor, creditor(state), inGold, 'debt', emit)
  continuePaying(state, emit)
}

/** Cards pay at their value, legal goods first, and no change is given. Ruling: the debtor picks them. */
export const pay = decision<'pay'>({
  mover: theActor,
  legal(state, choices) {
    const { goods, contraband } = state.seats[state.actor]
    if (sum(goods) === 0) choices.addEach(id.pay(), contraband.cards)
    for (let good = 0; good < GOODS.length; good++) choices.addIf(goods[good] > 0, id.pay(good))
  },
  whyNot({ actor, seats, debt }, move) {
    if (move.type !== 'pay')
      return objection('must-pay', `seat ${actor} must first pay cards worth the ${debt} still owed`)
    const seat = seats[actor]
    if (countOnStand(seat, move.card) === 0) return objection('not-on-stand', `seat ${actor} has none on the stand`)
    return objection(
      'legal-goods-first',
      `legal goods go before contraband, and seat ${actor} has ${counted(sum(seat.goods), 'legal good')}`,
    )
  },
  run(state, { card }, emit) {
    payCard(state, state.actor, creditor(state), card, 'debt', emit)
    state.debt -= VALUE[card]
    continuePaying(state, emit)
  },
})
