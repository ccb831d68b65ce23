// Set-aside cards and confiscated cards are discarded alike: one at a time in any order, all on one pile.
import type { Choices } from '../../core/choices.js'
import { NONE } from '../../core/lists.js'
import { remove } from '../../core/multiset.js'
import { objection, type Objection } from '../../core/phase.js'
import { id } from '../actions.js'
import { putOnPile } from '../deck.js'
import { removeOpenly } from '../holdings.js'
import { decision } from '../phase.js'
import { theActor, theSheriff } from '../seating.js'
import type { Draft, State } from '../state.js'
import { CARDS, PILE_COUNT } from '../tables.js'
import { continueInspection } from './inspection.js'
import { leaveMarket } from './market.js'

function addDiscards({ discardPile }: State, cards: readonly number[], choices: Choices): void {
  for (let at = 0; at < cards.length; at++) {
    if (at > 0 && cards[at] === cards[at - 1]) continue
    if (discardPile === NONE) choices.addRun(id.discard(cards[at], 0), PILE_COUNT)
    else choices.add(id.discard(cards[at], discardPile))
  }
}

function wrongPile({ discardPile }: State): Objection {
  return objection('wrong-pile', `these cards all go on pile ${discardPile}, like the first`)
}

function layOnPile(state: Draft, card: number, pile: number, left: number): void {
  putOnPile(state, pile, card)
  state.discardPile = left > 0 ? pile : NONE
}

export const discard = decision<'discard'>({
  mover: theActor,
  legal(state, choices) {
    addDiscards(state, state.seats[state.actor].aside.cards, choices)
  },
  whyNot(state, move) {
    const { actor, seats } = state
    if (move.type !== 'discard') return objection('must-discard', `seat ${actor} must first discard what was set aside`)
    if (seats[actor].aside.cards.includes(move.card)) return wrongPile(state)
    return objection('not-set-aside', `seat ${actor} has none set aside`)
  },
  run(state, { card, pile }, emit) {
    const aside = removeOpenly(state.seats[state.actor].aside, card)
    state.seats[state.actor].aside = aside
    layOnPile(state, card, pile, aside.cards.length)
    emit?.({ type: 'discarded', seat: state.actor, card: CARDS[card], pile, from: 'aside' })
    if (aside.cards.length === 0) leaveMarket(state, emit)
  },
})

/** Ruling: the Sheriff chooses the pile, bag by bag. */
export const confiscate = decision<'discard'>({
  mover: theSheriff,
  legal(state, choices) {
    addDiscards(state, state.confiscated, choices)
  },
  whyNot(state, move) {
    if (move.type !== 'discard')
      return objection('must-discard', 'the Sheriff must first discard the confiscated cards')
    if (state.confiscated.includes(move.card)) return wrongPile(state)
    return objection('not-confiscated', 'there is none among the confiscated cards')
  },
  run(state, { card, pile }, emit) {
    remove(state.confiscated, card)
    layOnPile(state, card, pile, state.confiscated.length)
    emit?.({ type: 'discarded', seat: state.sheriff, card: CARDS[card], pile, from: 'confiscated' })
    if (state.confiscated.length === 0) continueInspection(state, emit)
  },
})
