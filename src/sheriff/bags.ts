// The two ways in which the bag at the gate is settled.
import type { Mutable } from '../core/contract.js'
import { filled, namesOf, NONE } from '../core/lists.js'
import { empty, insert, withOne } from '../core/multiset.js'
import type { Emit } from './events.js'
import { noCards, putOnStand, removeOpenly } from './holdings.js'
import { continueInspection } from './phases/inspection.js'
import { incurDebt } from './phases/pay.js'
import type { Draft, Seat } from './state.js'
import { CARDS, GOODS, isLegalGood, PENALTY } from './tables.js'

function emptyBag(seat: Mutable<Seat>): void {
  seat.bag = noCards()
  seat.declared = NONE
}

/** Promised cards that really are in the bag go to the Sheriff. Ruling: the others are not owed, and need no proof. */
function keepPromises(state: Draft, promises: number[], emit?: Emit): void {
  const { gate: merchant, sheriff, seats } = state
  const seat = seats[merchant]
  for (const card of promises) {
    if (!seat.bag.cards.includes(card)) continue
    seat.bag = removeOpenly(seat.bag, card)
    putOnStand(seats[sheriff], card)
    emit?.({ type: 'promise-kept', merchant, sheriff, card: CARDS[card] })
  }
  empty(promises)
}

/** Legal goods reach the stand face up, declared or not, and contraband face down. */
export function passBag(state: Draft, emit?: Emit): void {
  const merchant = state.gate
  const seat = state.seats[merchant]
  if (state.bargain?.merchant === merchant) keepPromises(state, state.bargain.promises, emit)
  const { cards, known } = seat.bag
  let { cards: smuggled, known: knownSmuggled } = seat.contraband
  for (const card of cards) {
    if (isLegalGood(card)) seat.goods[card]++
    else smuggled = withOne(smuggled, card)
  }
  for (const card of known) if (!isLegalGood(card)) knownSmuggled = withOne(knownSmuggled, card)
  seat.contraband = { cards: smuggled, known: knownSmuggled }
  if (emit) {
    const goods = namesOf(CARDS, cards.filter(isLegalGood))
    const contraband = namesOf(CARDS, cards.slice(goods.length))
    emit({ type: 'passed', merchant, goods, contrabandCount: contraband.length, contraband })
  }
  emptyBag(seat)
  continueInspection(state, emit)
}

/** The declared good reaches the stand. If that is every card the Sheriff pays; otherwise the merchant, for the rest. */
export function inspectBag(state: Draft, emit?: Emit): void {
  const { gate: merchant, confiscated } = state
  const seat = state.seats[merchant]
  const { declared } = seat
  let fine = 0
  for (const card of seat.bag.cards) {
    if (card === declared) continue
    insert(confiscated, card)
    fine += PENALTY[card]
  }
  const delivered = seat.bag.cards.length - confiscated.length
  seat.goods[declared] += delivered
  emit?.({
    type: 'inspected',
    merchant,
    declared: GOODS[declared],
    delivered: namesOf(CARDS, filled(delivered, declared)),
    confiscated: namesOf(CARDS, confiscated),
  })
  emptyBag(seat)
  if (confiscated.length === 0) incurDebt(state, state.sheriff, delivered * PENALTY[declared], emit)
  else incurDebt(state, merchant, fine, emit)
}
