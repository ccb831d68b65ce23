// Gold and cards that change hands: bribes, kept promises and debts.
import { NONE, sum, type SeatIndex } from '../core/util/lists.js'
import { insert } from '../core/util/multiset.js'
import type { Emit } from './events.js'
import { putOnStand, takeFromStand } from './holdings.js'
import { areTogether, bootyOf } from './modules/deputies.js'
import type { Draft, Seat, State } from './state.js'
import { CARDS, type CardIndex } from './tables.js'

type Cause = 'bribe' | 'debt'

/** What would go to the Sheriff goes to the Booty, when two Deputies act together. */
export function isForBooty(state: State, to: SeatIndex): boolean {
  return areTogether(state) && to === state.sheriff
}

export function payGold(state: Draft, from: SeatIndex, to: SeatIndex, amount: number, cause: Cause, emit?: Emit): void {
  if (amount === 0) return
  state.seats[from].gold -= amount
  if (isForBooty(state, to)) {
    bootyOf(state).gold += amount
    emit?.({ type: 'booty-gold-paid', from, amount, cause })
  } else {
    state.seats[to].gold += amount
    emit?.({ type: 'gold-paid', from, to, amount, cause })
  }
}

/** Hands over a card that has left a stand or, if it was promised, a bag. */
export function giveCard(
  state: Draft,
  from: SeatIndex,
  to: SeatIndex,
  card: CardIndex,
  cause: Cause | 'promise',
  emit?: Emit,
): void {
  if (isForBooty(state, to)) {
    insert(bootyOf(state).cards, card)
    emit?.({ type: 'booty-card-paid', from, card: CARDS[card], cause })
    return
  }
  putOnStand(state.seats[to], card)
  if (cause === 'promise') emit?.({ type: 'promise-kept', merchant: from, sheriff: to, card: CARDS[card] })
  else emit?.({ type: 'card-paid', from, to, card: CARDS[card], cause })
}

export function payCard(
  state: Draft,
  from: SeatIndex,
  to: SeatIndex,
  card: CardIndex,
  cause: Cause,
  emit?: Emit,
): void {
  takeFromStand(state.seats[from], card)
  giveCard(state, from, to, card, cause, emit)
}

/** Who the actor's debt is owed to: the Sheriff if the actor owns the inspected bag, and otherwise the bag's owner. */
export function creditor({ actor, sheriff, gate }: State): SeatIndex {
  return actor === gate ? sheriff : gate
}

export function hasCardsOnStand(seat: Seat): boolean {
  return sum(seat.goods) + seat.contraband.cards.length > 0
}

function tellDebt(state: State, what: 'incurred' | 'forgiven', amount: number, emit: Emit): void {
  const debtor = state.actor
  if (isForBooty(state, creditor(state))) emit({ type: `booty-debt-${what}`, debtor, amount })
  else emit({ type: `debt-${what}`, debtor, creditor: creditor(state), amount })
}

/** Gold is paid first, as far as it goes. */
export function incurDebt(state: Draft, debtor: SeatIndex, amount: number, emit?: Emit): void {
  const inGold = Math.min(amount, state.seats[debtor].gold)
  state.actor = debtor
  state.debt = amount - inGold
  if (emit) tellDebt(state, 'incurred', amount, emit)
  payGold(state, debtor, creditor(state), inGold, 'debt', emit)
}

export function mustPayCards(state: State): boolean {
  return state.debt > 0 && hasCardsOnStand(state.seats[state.actor])
}

/** No change is given, and when the debtor's stand is empty the rest is forgiven. */
export function closeDebt(state: Draft, emit?: Emit): void {
  if (emit && state.debt > 0) tellDebt(state, 'forgiven', state.debt, emit)
  state.debt = 0
  state.actor = NONE
}
