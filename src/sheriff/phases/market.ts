import { NONE } from '../../core/lists.js'
import { objection, type Objection } from '../../core/phase.js'
import { counted } from '../../core/text.js'
import { id } from '../actions.js'
import { drawInto, notInDeck, readyDeck, takeFromPile, theDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { addOpenly, addUnseen, removeOpenly, removeUnseen } from '../holdings.js'
import { discardSetAside } from '../modules/second-edition.js'
import { chanceStep, decision } from '../phase.js'
import { nextMerchant, theActor } from '../seating.js'
import type { Draft, State } from '../state.js'
import { CARDS, MOST_SET_ASIDE, PILE_COUNT } from '../tables.js'
import { continueLoading } from './load.js'

/** The set-aside cards that are not yet made up for. */
export function unreplaced(state: State): number {
  return state.seats[state.actor].aside.cards.length - state.replaced
}

export function openMarket(state: Draft, merchant: number, emit?: Emit): void {
  state.firstMerchant = state.actor = merchant
  state.phase = 'market'
  emit?.({ type: 'market-opened', merchant })
}

export function leaveMarket(state: Draft, emit?: Emit): void {
  state.actor = nextMerchant(state, state.actor)
  if (state.actor !== state.firstMerchant) {
    state.phase = 'market'
    return
  }
  if (state.options.edition === 2) discardSetAside(state, emit)
  state.firstMerchant = NONE
  continueLoading(state, state.sheriff, emit)
}

function continueRefilling(state: Draft, emit?: Emit): void {
  if (readyDeck(state, state.actor, unreplaced(state), emit)) {
    state.phase = 'refill'
    return
  }
  state.replaced = 0
  if (state.options.edition === 1 && state.seats[state.actor].aside.cards.length > 0) state.phase = 'discard'
  else leaveMarket(state, emit)
}

function setAside(state: Draft, card: number, emit?: Emit): void {
  const seat = state.seats[state.actor]
  const faceUp = state.options.edition === 2
  const { hand, aside } = seat
  seat.hand = faceUp ? removeOpenly(hand, card) : removeUnseen(hand, card)
  seat.aside = faceUp ? addOpenly(aside, card) : addUnseen(aside, card, hand.known, hand.cards.length)
  emit?.({ type: 'set-aside', seat: state.actor, card: CARDS[card], faceUp })
}

function take(state: Draft, pile: number, emit?: Emit): void {
  const seat = state.seats[state.actor]
  const card = takeFromPile(state, pile)
  seat.hand = addOpenly(seat.hand, card)
  state.replaced++
  emit?.({ type: 'took', seat: state.actor, pile, card: CARDS[card] })
}

function whyNotSetAside(state: State): Objection {
  if (state.replaced > 0) return objection('already-took', 'nothing more can be set aside after the first take')
  if (unreplaced(state) === MOST_SET_ASIDE) {
    return objection('set-aside-limit', `${MOST_SET_ASIDE} cards are set aside, which is the most`)
  }
  return objection('not-in-hand', `seat ${state.actor} has none in hand`)
}

function whyNotTake(state: State): Objection {
  if (state.options.edition === 2) return objection('not-in-this-edition', 'the second edition has no taking')
  if (unreplaced(state) > 0) return objection('empty-pile', 'it is empty')
  const setAside = counted(state.replaced, 'card')
  return objection(
    'take-limit',
    `a card is taken only for one set aside, and seat ${state.actor} set ${setAside} aside`,
  )
}

/** A merchant may set cards aside, may then take as many from the piles, and must refill. */
export const market = decision<'set-aside' | 'take' | 'refill'>({
  mover: theActor,
  legal(state, choices) {
    const { hand, aside } = state.seats[state.actor]
    if (state.replaced === 0 && aside.cards.length < MOST_SET_ASIDE) choices.addEach(id['set-aside'](), hand.cards)
    if (state.options.edition === 1 && unreplaced(state) > 0) {
      for (let pile = 0; pile < PILE_COUNT; pile++) choices.addIf(state.piles[pile].length > 0, id.take(pile))
    }
    choices.add(id.refill())
  },
  whyNot(state, { type }) {
    if (type === 'set-aside') return whyNotSetAside(state)
    if (type === 'take') return whyNotTake(state)
    return objection('must-refill', `seat ${state.actor} is at the market, and must first refill`)
  },
  run(state, move, emit) {
    if (move.type === 'set-aside') setAside(state, move.card, emit)
    else if (move.type === 'take') take(state, move.pile, emit)
    else {
      emit?.({ type: 'refilled', seat: state.actor, count: unreplaced(state) })
      continueRefilling(state, emit)
    }
  },
})

/** As many cards are drawn as were set aside, less those taken. A short hand is not made up here. */
export const refill = chanceStep<'draw'>({
  first: id.draw(),
  task: 'draw a card for the refill',
  weights: theDeck,
  whyNot: notInDeck,
  run(state, { card }, emit) {
    drawInto(state, state.actor, card, emit)
    state.replaced++
    continueRefilling(state, emit)
  },
})
