import { id } from '../actions.js'
import { loneDeputy } from '../modules/deputies.js'
import { decision, objection } from '../phase.js'
import { hasBag, nameSheriff, theSheriff, whyNoBag } from '../seating.js'

/** While any bag is unsettled, the Sheriff brings one to the gate. */
export const approach = decision<'approach'>({
  name: 'approach',
  mover: theSheriff,
  legal({ seats }, choices) {
    for (let seat = 0; seat < seats.length; seat++) choices.addIf(hasBag(seats[seat]), id.approach(seat))
  },
  whyNot(state, action) {
    if (action.type === 'approach') return whyNoBag(state, action.merchant)
    return objection('must-approach', `${nameSheriff(state)} must first approach a merchant with an unsettled bag`)
  },
  run(state, { merchant }, seat, emit) {
    state.gate = merchant
    emit?.({ type: 'approached', merchant, ...loneDeputy(state, seat) })
  },
})
