import { sum } from '../../core/util/lists.js'
import { counted } from '../../core/util/text.js'
import { id } from '../actions.js'
import { countOnStand } from '../holdings.js'
import { inForce } from '../house.js'
import { creditor, payCard } from '../payments.js'
import { decision, objection } from '../phase.js'
import { theActor } from '../seating.js'
import { GOODS } from '../tables.js'

/** Cards pay at their value, legal goods first. Ruling: the debtor picks them. */
export const pay = decision<'pay'>({
  name: 'pay',
  mover: theActor,
  legal(state, choices, seat) {
    const { goods, contraband } = state.seats[seat]
    if (sum(goods) === 0) choices.addEach(id.pay(0), contraband.cards)
    for (let good = 0; good < GOODS.length; good++) choices.addIf(goods[good] > 0, id.pay(good))
  },
  whyNot({ seats, debt }, action, seat) {
    if (action.type !== 'pay')
      return objection('must-pay', `seat ${seat} must first pay cards worth the ${debt} still owed`)
    if (countOnStand(seats[seat], action.card) === 0)
      return objection('not-on-stand', `seat ${seat} has none on the stand`)
    const held = counted(sum(seats[seat].goods), 'legal good')
    return objection('legal-goods-first', `legal goods go before contraband, and seat ${seat} has ${held}`)
  },
  run(state, { card }, seat, emit) {
    payCard(state, seat, creditor(state), card, 'debt', emit)
    state.debt -= inForce(state.options).values[card]
  },
})
