import { id } from '../actions.js'
import { addBuilds, build, layRoad, whyNotBuild, whyNotRoad } from '../building.js'
import type { Emit } from '../events.js'
import { addExchanges, exchange, whyNotExchange } from '../market.js'
import { decision, objection } from '../phase.js'
import { addOpeningOffers, offerCard, whyNotOpen } from '../port.js'
import { addSheriffActions, banish, sendHighwayman, whyNotBanish, whyNotSend } from '../sheriff.js'
import { onTurn, type Draft } from '../state.js'

/** Ruling: a Market, Port or Sheriff stays activated until the end of its owner's turn. */
function endTurn(state: Draft, emit?: Emit): void {
  const seat = state.seats[state.turn]
  seat.marketActivated = seat.portActivated = seat.sheriffActivated = false
  state.hasRolled = state.hasBuilt = false
  state.offersMade = 0
  emit?.({ type: 'turn-ended', seat: state.turn })
}

/** After the roll: trade, build, use the Market and the Sheriff, and end the turn. */
export const main = decision<'build' | 'road' | 'end-turn' | 'highwayman' | 'banish' | 'exchange' | 'offer'>({
  name: 'main',
  mover: onTurn,
  legal(state, choices) {
    addBuilds(state, choices)
    choices.add(id['end-turn']())
    addSheriffActions(state, choices)
    addExchanges(state, choices)
    addOpeningOffers(state, choices)
  },
  whyNot(state, action) {
    switch (action.type) {
      case 'build':
        return whyNotBuild(state, action.building, action.hex)
      case 'road':
        return whyNotRoad(state, action.shape, action.hex, action.side)
      case 'highwayman':
        return whyNotSend(state, action.hex)
      case 'banish':
        return whyNotBanish(state)
      case 'exchange':
        return whyNotExchange(state, action.give, action.get)
      case 'offer':
        return whyNotOpen(state)
      case 'roll':
        return objection('already-rolled', `seat ${state.turn} has rolled in this turn`)
      case 'discard':
        return objection('no-discard-due', 'cards are discarded only after a 7')
      default:
        return objection('no-open-offer', 'no trade is open; one starts with the offer of a card')
    }
  },
  run(state, action, _, emit) {
    if (action.type === 'end-turn') endTurn(state, emit)
    else if (action.type === 'offer') offerCard(state, action.resource, emit)
    else if (action.type === 'exchange') exchange(state, action.give, action.get, emit)
    else if (action.type === 'build') build(state, action.building, action.hex, emit)
    else if (action.type === 'road') layRoad(state, action.shape, action.hex, action.side, emit)
    else if (action.type === 'highwayman') sendHighwayman(state, action.hex, emit)
    else banish(state, emit)
  },
})
