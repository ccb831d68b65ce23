// Set-aside cards and confiscated cards are discarded alike: one at a time in any order, all on one pile.
import type { Choices } from '../../core/rules/choices.js'
import { NONE, type SeatIndex } from '../../core/util/lists.js'
import { empty, remove } from '../../core/util/multiset.js'
import { id } from '../actions.js'
import { putOnPile } from '../deck.js'
import type { Emit } from '../events.js'
import { noCards, removeOpenly } from '../holdings.js'
import { decision, objection, type Objection } from '../phase.js'
import { nameSheriff, nextMerchant, theActor, theSheriff } from '../seating.js'
import type { Draft, State } from '../state.js'
import { CARDS, PILE_COUNT, type CardIndex } from '../tables.js'

type Source = 'aside' | 'confiscated'

function addDiscards({ discardPile }: State, cards: readonly CardIndex[], choices: Choices): void {
  for (let at = 0; at < cards.length; at++) {
    if (at > 0 && cards[at] === cards[at - 1]) continue
    if (discardPile === NONE) choices.addRun(id.discard(cards[at], 0), PILE_COUNT)
    else choices.add(id.discard(cards[at], discardPile))
  }
}

function wrongPile({ discardPile }: State): Objection {
  return objection('wrong-pile', `these cards all go on pile ${discardPile}, like the first`)
}

function layOnPile(state: Draft, seat: SeatIndex, card: CardIndex, pile: number, from: Source, emit?: Emit): void {
  putOnPile(state, pile, card)
  emit?.({ type: 'discarded', seat, card: CARDS[card], pile, from })
}

export const discard = decision<'discard'>({
  name: 'discard',
  mover: theActor,
  legal(state, choices, seat) {
    addDiscards(state, state.seats[seat].aside.cards, choices)
  },
  whyNot(state, action, seat) {
    if (action.type !== 'discard')
      return objection('must-discard', `seat ${seat} must first discard what was set aside`)
    if (state.seats[seat].aside.cards.includes(action.card)) return wrongPile(state)
    return objection('not-set-aside', `seat ${seat} has none set aside`)
  },
  run(state, { card, pile }, seat, emit) {
    const aside = removeOpenly(state.seats[seat].aside, card)
    state.seats[seat].aside = aside
    state.discardPile = aside.cards.length > 0 ? pile : NONE
    layOnPile(state, seat, card, pile, 'aside', emit)
  },
})

/** Ruling: the Sheriff chooses the pile, bag by bag. */
export const confiscate = decision<'discard'>({
  name: 'confiscate',
  mover: theSheriff,
  legal(state, choices) {
    addDiscards(state, state.confiscated, choices)
  },
  whyNot(state, action) {
    if (action.type !== 'discard')
      return objection('must-discard', `${nameSheriff(state)} must first discard the confiscated cards`)
    if (state.confiscated.includes(action.card)) return wrongPile(state)
    return objection('not-confiscated', 'there is none among the confiscated cards')
  },
  run(state, { card, pile }, seat, emit) {
    remove(state.confiscated, card)
    state.discardPile = state.confiscated.length > 0 ? pile : NONE
    layOnPile(state, seat, card, pile, 'confiscated', emit)
  },
})

/** Discards every merchant's set-aside cards at once, in an edition that has no `discard` action. */
export function discardSetAside(state: Draft, emit?: Emit): void {
  let seat = state.firstMerchant
  do {
    for (const card of state.seats[seat].aside.cards) layOnPile(state, seat, card, 0, 'aside', emit)
    state.seats[seat].aside = noCards()
    seat = nextMerchant(state, seat)
  } while (seat !== state.firstMerchant)
}

export function discardConfiscated(state: Draft, emit?: Emit): void {
  for (const card of state.confiscated) layOnPile(state, state.sheriff, card, 0, 'confiscated', emit)
  empty(state.confiscated)
}
