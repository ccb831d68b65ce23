import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import { addBuilds, build, layRoad, whyNotBuild, whyNotRoad } from '../building.js'
import { addExchanges, exchange, whyNotExchange } from '../market.js'
import { decision } from '../phase.js'
import { addSheriffActions, banish, sendHighwayman, whyNotBanish, whyNotSend } from '../sheriff.js'
import { onTurn } from '../state.js'
import { addOpeningOffers, offerCard, whyNotOpen } from './trade.js'
import { endTurn } from './turn.js'

/** After the roll: trade, build, use the Market and the Sheriff, and end the turn. */
export const main = decision<'build' | 'road' | 'end-turn' | 'highwayman' | 'banish' | 'exchange' | 'offer'>({
  mover: onTurn,
  legal(state, choices) {
    addBuilds(state, choices)
    choices.add(id['end-turn']())
    addSheriffActions(state, choices)
    addExchanges(state, choices)
    addOpeningOffers(state, choices)
  },
  whyNot(state, move) {
    switch (move.type) {
      case 'build':
        return whyNotBuild(state, move.building, move.hex)
      case 'road':
        return whyNotRoad(state, move.shape, move.hex, move.side)
      case 'highwayman':
        return whyNotSend(state, move.hex)
      case 'banish':
        return whyNotBanish(state)
      case 'exchange':
        return whyNotExchange(state, move.give, move.get)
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
  run(state, move, emit) {
    if (move.type === 'end-turn') endTurn(state, emit)
    else if (move.type === 'offer') offerCard(state, move.resource, emit)
    else if (move.type === 'exchange') exchange(state, move.give, move.get, emit)
    else if (move.type === 'build') build(state, move.building, move.hex, emit)
    else if (move.type === 'road') layRoad(state, move.shape, move.hex, move.side, emit)
    else if (move.type === 'highwayman') sendHighwayman(state, move.hex, emit)
    else banish(state, emit)
  },
})
