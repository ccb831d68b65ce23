import { id } from '../actions.js'
import { knownToLeave, knownToStay } from '../holdings.js'
import { inForce } from '../house.js'
import { decision, objection } from '../phase.js'
import { theActor } from '../seating.js'
import { GOODS } from '../tables.js'

/** The number declared is the bag's true size. Ruling: the good may be any that the deck began with, and so a lie. */
export const declare = decision<'declare'>({
  name: 'declare',
  mover: theActor,
  legal(state, choices) {
    const { copies } = inForce(state.options)
    for (let good = 0; good < GOODS.length; good++) choices.addIf(copies[good] > 0, id.declare(good))
  },
  whyNot({ options }, { type }, seat) {
    if (type !== 'declare') return objection('must-declare', `seat ${seat} must first declare a legal good`)
    const deck = options.house?.copies ? "this game's deck" : `a game of ${options.players} players`
    return objection('not-in-game', `${deck} has none`)
  },
  run(state, { good }, seat, emit) {
    const merchant = state.seats[seat]
    const { hand, bag } = merchant
    const count = bag.cards.length
    merchant.declared = good
    merchant.hand = { cards: hand.cards, known: knownToStay(hand.known, count) }
    merchant.bag = { cards: bag.cards, known: knownToLeave(hand.known, hand.cards.length + count, count) }
    emit?.({ type: 'declared', seat, good: GOODS[good], count })
  },
})
