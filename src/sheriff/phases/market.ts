import type { SeatIndex } from '../../core/util/lists.js'
import { counted } from '../../core/util/text.js'
import { id } from '../actions.js'
import { drawInto, notInDeck, takeFromPile, theDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { addOpenly, addUnseen, removeOpenly, removeUnseen } from '../holdings.js'
import { inForce } from '../house.js'
import { editionOf } from '../modules/second-edition.js'
import { chanceStep, decision, objection, type Objection } from '../phase.js'
import { theActor } from '../seating.js'
import type { Draft, State } from '../state.js'
import { CARDS, PILE_COUNT, type CardIndex } from '../tables.js'

/** The number of set-aside cards that have not been replaced yet. */
export function unreplaced(state: State): number {
  return state.seats[state.actor].aside.cards.length - state.replaced
}

function setAside(state: Draft, seat: SeatIndex, card: CardIndex, emit?: Emit): void {
  const merchant = state.seats[seat]
  const faceUp = editionOf(state.options).asideFaceUp
  const { hand, aside } = merchant
  merchant.hand = faceUp ? removeOpenly(hand, card) : removeUnseen(hand, card)
  merchant.aside = faceUp ? addOpenly(aside, card) : addUnseen(aside, card, hand.known, hand.cards.length)
  emit?.({ type: 'set-aside', seat, card: CARDS[card], faceUp })
}

function take(state: Draft, seat: SeatIndex, pile: number, emit?: Emit): void {
  const card = takeFromPile(state, pile)
  state.seats[seat].hand = addOpenly(state.seats[seat].hand, card)
  state.replaced++
  emit?.({ type: 'took', seat, pile, card: CARDS[card] })
}

function whyNotSetAside(state: State, seat: SeatIndex): Objection {
  const { maxSetAside } = inForce(state.options)
  if (state.replaced > 0) return objection('already-took', 'nothing more can be set aside after the first take')
  if (unreplaced(state) < maxSetAside) return objection('not-in-hand', `seat ${seat} has none in hand`)
  const most = `${counted(maxSetAside, 'card')} ${maxSetAside === 1 ? 'is' : 'are'} set aside`
  return objection('set-aside-limit', `${most}, which is the most`)
}

function whyNotTake(state: State, seat: SeatIndex): Objection {
  if (!editionOf(state.options).hasTaking) return objection('not-in-this-edition', 'the second edition has no taking')
  if (unreplaced(state) > 0) return objection('empty-pile', 'it is empty')
  const setAside = counted(state.replaced, 'card')
  return objection('take-limit', `a card is taken only for one set aside, and seat ${seat} set ${setAside} aside`)
}

/** A merchant may set cards aside, may then take as many from the piles, and must refill. */
export const market = decision<'set-aside' | 'take' | 'refill'>({
  name: 'market',
  mover: theActor,
  legal(state, choices, seat) {
    const { hand, aside } = state.seats[seat]
    if (state.replaced === 0 && aside.cards.length < inForce(state.options).maxSetAside) {
      choices.addEach(id['set-aside'](0), hand.cards)
    }
    if (editionOf(state.options).hasTaking && unreplaced(state) > 0) {
      for (let pile = 0; pile < PILE_COUNT; pile++) choices.addIf(state.piles[pile].length > 0, id.take(pile))
    }
    choices.add(id.refill())
  },
  whyNot(state, { type }, seat) {
    if (type === 'set-aside') return whyNotSetAside(state, seat)
    if (type === 'take') return whyNotTake(state, seat)
    return objection('must-refill', `seat ${seat} is at the market, and must first refill`)
  },
  run(state, action, seat, emit) {
    if (action.type === 'set-aside') setAside(state, seat, action.card, emit)
    else if (action.type === 'take') take(state, seat, action.pile, emit)
    else emit?.({ type: 'refilled', seat, count: unreplaced(state) })
  },
})

/** Draws one card for each that was set aside and not replaced from a pile. Ruling: a short hand stays short. */
export const refill = chanceStep<'draw'>({
  name: 'refill',
  first: id.draw(0),
  task: 'draw a card for the refill',
  weights: theDeck,
  whyNot: notInDeck,
  run(state, { card }, emit) {
    drawInto(state, state.actor, card, emit)
    state.replaced++
  },
})
