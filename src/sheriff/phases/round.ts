import { copy, namesOf, nextSeat, NONE } from '../../core/lists.js'
import { id } from '../actions.js'
import { drawInto, notInDeck, readyDeck, theDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { chanceStep } from '../phase.js'
import { nextMerchant } from '../seating.js'
import type { Draft } from '../state.js'
import { CARDS } from '../tables.js'
import { openMarket } from './market.js'

export function startRound(state: Draft, emit?: Emit): void {
  state.actor = NONE
  emit?.({ type: 'round-started', round: state.round, sheriff: state.sheriff })
  if (state.options.edition === 1) openMarket(state, nextMerchant(state, state.sheriff), emit)
  else state.phase = 'open'
}

/** Contraband is turned face up. */
function endGame(state: Draft, emit?: Emit): void {
  for (const [seat, { contraband }] of state.seats.entries()) {
    state.seats[seat].contraband = { cards: contraband.cards, known: copy(contraband.cards) }
    if (contraband.cards.length > 0) emit?.({ type: 'contraband-shown', seat, cards: namesOf(CARDS, contraband.cards) })
  }
  state.phase = 'over'
  emit?.({ type: 'ended', reason: 'rounds' })
}

/** Ruling: each player draws back up to the hand size in full, in order, with the outgoing Sheriff last. */
function replenishFrom(state: Draft, seat: number, emit?: Emit): void {
  const { players, handSize } = state.options
  if (readyDeck(state, seat, handSize - state.seats[seat].hand.cards.length, emit)) {
    state.actor = seat
    state.phase = 'replenish'
  } else if (seat !== state.sheriff) {
    replenishFrom(state, nextSeat(seat, players), emit)
  } else {
    state.round++
    state.sheriff = nextSeat(seat, players)
    startRound(state, emit)
  }
}

export function endRound(state: Draft, emit?: Emit): void {
  if (state.round === state.options.rounds) endGame(state, emit)
  else replenishFrom(state, nextMerchant(state, state.sheriff), emit)
}

export const replenish = chanceStep<'draw'>({
  first: id.draw(),
  task: 'draw a card to make up a hand',
  weights: theDeck,
  whyNot: notInDeck,
  run(state, { card }, emit) {
    drawInto(state, state.actor, card, emit)
    replenishFrom(state, state.actor, emit)
  },
})
