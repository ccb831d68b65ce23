import { NONE } from '../../core/lists.js'
import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import { fullDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { knownToLeave, knownToStay } from '../holdings.js'
import { decision } from '../phase.js'
import { findMerchant, hasBag, theActor } from '../seating.js'
import type { Draft } from '../state.js'
import { GOODS } from '../tables.js'
import { continueInspection } from './inspection.js'

export function continueDeclaring(state: Draft, after: number, emit?: Emit): void {
  state.actor = findMerchant(state, after, hasBag)
  if (state.actor === NONE) continueInspection(state, emit)
  else state.phase = 'declare'
}

/** The number declared is the true size of the bag; the good may be a lie. Ruling: no bread with three players. */
export const declare = decision<'declare'>({
  mover: theActor,
  legal(state, choices) {
    const inGame = fullDeck(state.options)
    for (let good = 0; good < GOODS.length; good++) choices.addIf(inGame[good] > 0, id.declare(good))
  },
  whyNot(state, { type }) {
    if (type === 'declare') return objection('not-in-game', `a game of ${state.options.players} players has none`)
    return objection('must-declare', `seat ${state.actor} must first declare a legal good`)
  },
  run(state, { good }, emit) {
    const seat = state.seats[state.actor]
    const { hand, bag } = seat
    const count = bag.cards.length
    seat.declared = good
    seat.hand = { cards: hand.cards, known: knownToStay(hand.known, count) }
    seat.bag = { cards: bag.cards, known: knownToLeave(hand.known, hand.cards.length + count, count) }
    emit?.({ type: 'declared', seat: state.actor, good: GOODS[good], count })
    continueDeclaring(state, state.actor, emit)
  },
})
