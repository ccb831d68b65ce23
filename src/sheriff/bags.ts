// How the bag at the gate is settled. Either way, everyone learns whether its owner lied.
import { count, filled, namesOf, NONE, type SeatIndex } from '../core/util/lists.js'
import { empty, insert, withOne } from '../core/util/multiset.js'
import type { Emit } from './events.js'
import { noCards, removeOpenly } from './holdings.js'
import { actingDeputies, areTogether, splitDebt } from './modules/deputies.js'
import { giveCard, incurDebt, payCard, payGold } from './payments.js'
import { findMerchant, leader } from './seating.js'
import { copyRecord, type Choice, type Draft, type State } from './state.js'
import { CARDS, GOODS, isLegalGood, PASS, PENALTY } from './tables.js'
import { endTalks, offerOf } from './talks.js'

const NO_PROMISES: readonly number[] = []

/** Adds the bag at the gate, and the promises that were made of it, to its owner's record. */
function addToRecord(state: Draft, promises: readonly number[]): void {
  const { bag, declared } = state.seats[state.gate]
  const record = copyRecord(state.records[state.gate])
  if (count(bag.cards, declared) === bag.cards.length) record.honest++
  else record.lied++
  for (let at = 0; at < promises.length; at++) {
    const before = at - promises.indexOf(promises[at])
    if (before < count(bag.cards, promises[at])) record.promisesKept++
    else record.promisesBroken++
  }
  const records = state.records.slice()
  records[state.gate] = record
  state.records = records
}

function emptyBag(state: Draft): void {
  state.seats[state.gate].bag = noCards()
  state.seats[state.gate].declared = NONE
}

/** Promised cards that really are in the bag go to the Sheriff. Ruling: the others are not owed, and need no proof. */
function keepPromises(state: Draft, promises: number[], emit?: Emit): void {
  const seat = state.seats[state.gate]
  for (const card of promises) {
    if (seat.bag.cards.includes(card)) {
      seat.bag = removeOpenly(seat.bag, card)
      giveCard(state, state.gate, state.sheriff, card, 'promise', emit)
    } else emit?.({ type: 'promise-broken', merchant: state.gate, card: CARDS[card] })
  }
  empty(promises)
}

/** Legal goods reach the stand face up, declared or not, and contraband face down. */
export function passBag(state: Draft, emit?: Emit): void {
  const merchant = state.gate
  const seat = state.seats[merchant]
  const promises = state.bargain?.merchant === merchant ? state.bargain.promises : null
  addToRecord(state, promises ?? NO_PROMISES)
  if (promises) keepPromises(state, promises, emit)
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
    emit({ type: 'passed', merchant, goods, contrabandCount: contraband.length, contraband, ...actingDeputies(state) })
  }
  emptyBag(state)
}

/** Delivers the declared good. For an honest bag the Sheriff owes the penalties; otherwise the merchant owes them. */
function inspectBag(state: Draft, emit?: Emit): void {
  const { gate: merchant, confiscated } = state
  const seat = state.seats[merchant]
  const { declared } = seat
  addToRecord(state, NO_PROMISES)
  let fine = 0
  for (const card of seat.bag.cards) {
    if (card === declared) continue
    insert(confiscated, card)
    fine += PENALTY[card]
  }
  const delivered = seat.bag.cards.length - confiscated.length
  const amends = delivered * PENALTY[declared]
  seat.goods[declared] += delivered
  emit?.({
    type: 'inspected',
    merchant,
    declared: GOODS[declared],
    delivered: namesOf(CARDS, filled(delivered, declared)),
    confiscated: namesOf(CARDS, confiscated),
    ...actingDeputies(state),
  })
  emptyBag(state)
  if (confiscated.length > 0) incurDebt(state, merchant, fine, emit)
  else incurDebt(state, state.sheriff, areTogether(state) ? splitDebt(state, amends) : amends, emit)
}

function carryOutTerm(state: Draft, terms: number[], merchant: SeatIndex, emit?: Emit): void {
  const verdict = terms[merchant]
  terms[merchant] = NONE
  state.gate = merchant
  if (verdict === PASS) passBag(state, emit)
  else inspectBag(state, emit)
}

/** Carries out an offer: its gold and stand cards go to the Sheriff, and then the bag at the gate is settled. */
function accept(state: Draft, merchant: SeatIndex, emit?: Emit): void {
  const { terms, gold, stand, promises } = offerOf(state, merchant)
  emit?.({ type: 'accepted', merchant, ...actingDeputies(state) })
  payGold(state, merchant, state.sheriff, gold, 'bribe', emit)
  for (const card of stand) payCard(state, merchant, state.sheriff, card, 'bribe', emit)
  state.bargain = { merchant, terms, promises }
  carryOutTerm(state, terms, state.gate, emit)
}

export function giveVerdict(state: Draft, { type, merchant }: Choice, emit?: Emit): void {
  if (type === 'accept') accept(state, merchant, emit)
  else if (type === 'inspect') inspectBag(state, emit)
  else passBag(state, emit)
  endTalks(state)
}

const hasTerm = ({ bargain }: State, seat: SeatIndex): boolean => bargain?.terms[seat] !== NONE

/** Settles the next bag in order that the bargain has a term for, and says whether there was one. */
export function carryOutNextTerm(state: Draft, emit?: Emit): boolean {
  if (state.bargain === null) return false
  const merchant = findMerchant(state, leader(state), hasTerm)
  if (merchant !== NONE) carryOutTerm(state, state.bargain.terms, merchant, emit)
  return merchant !== NONE
}
