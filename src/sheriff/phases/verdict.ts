import { NONE } from '../../core/util/lists.js'
import { counted } from '../../core/util/text.js'
import { id } from '../actions.js'
import { giveVerdict } from '../bags.js'
import { areTogether, loneDeputy, proposeVerdict } from '../modules/deputies.js'
import { decision, objection, type Objection } from '../phase.js'
import { isMerchant, nameSheriff, theSheriff, whyNotMerchant } from '../seating.js'
import type { State } from '../state.js'
import { demandMore } from '../talks.js'

function highestDemand(state: State): number {
  const { seats } = state
  let richest = 0
  for (let seat = 0; seat < seats.length; seat++) {
    if (isMerchant(state, seat)) richest = Math.max(richest, seats[seat].gold)
  }
  return Math.min(richest, state.options.maxGoldOffer)
}

function whyNotDemand(state: State): Objection {
  const { haggleRounds } = state.options
  if (state.haggled === haggleRounds) {
    return objection('haggling-over', `the limit is ${counted(haggleRounds, 'round')} of offers for a bag`)
  }
  return objection('demand-too-high', `the most that a merchant could offer is ${highestDemand(state)}`)
}

/** The Sheriff accepts an offer, demands a better one, or settles the bag at the gate with no bribe. */
export const verdict = decision<'accept' | 'demand' | 'inspect' | 'wave'>({
  name: 'verdict',
  mover: theSheriff,
  legal(state, choices) {
    const { seats } = state
    for (let seat = 0; seat < seats.length; seat++) choices.addIf(seats[seat].offer !== null, id.accept(seat))
    if (state.haggled < state.options.haggleRounds) choices.addRun(id.demand(0), highestDemand(state) + 1)
    choices.add(id.inspect())
    choices.add(id.wave())
  },
  whyNot(state, action) {
    if (action.type === 'demand') return whyNotDemand(state)
    if (action.type !== 'accept') {
      return objection('must-give-verdict', `${nameSheriff(state)} must first decide on seat ${state.gate}'s bag`)
    }
    const noOffer = objection('no-offer', `seat ${action.merchant} proposed nothing in this round of offers`)
    return whyNotMerchant(state, action.merchant) ?? noOffer
  },
  run(state, action, seat, emit) {
    if (action.type === 'demand') {
      demandMore(state, action.amount)
      emit?.({ type: 'demanded', amount: action.amount, ...loneDeputy(state, seat) })
      return
    }
    const choice = { type: action.type, merchant: action.type === 'accept' ? action.merchant : NONE }
    if (areTogether(state)) proposeVerdict(state, choice, emit)
    else giveVerdict(state, choice, emit)
  },
})
