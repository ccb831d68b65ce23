// The Market building. Ruling: it works at any time after the roll, and the two resources must differ.
import type { Choices } from '../core/rules/choices.js'
import { only } from '../core/util/text.js'
import { id } from './actions.js'
import type { Emit } from './events.js'
import { gain, spend } from './hands.js'
import { objection, type Objection } from './phase.js'
import { hasBuilding, type Draft, type Seat, type State } from './state.js'
import { ACTIVATED_MARKET_RATE, MARKET, MARKET_RATE, RESOURCES, type ResourceIndex } from './tables.js'

const rateOf = (seat: Seat): number => (seat.marketActivated ? ACTIVATED_MARKET_RATE : MARKET_RATE)

export function addExchanges(state: State, choices: Choices): void {
  const seat = state.seats[state.turn]
  if (!hasBuilding(seat, MARKET)) return
  const rate = rateOf(seat)
  for (let give = 0; give < RESOURCES.length; give++) {
    if (seat.hand[give] < rate) continue
    for (let get = 0; get < RESOURCES.length; get++) choices.addIf(get !== give, id.exchange(give, get))
  }
}

export function whyNotExchange({ seats, turn }: State, give: ResourceIndex, get: ResourceIndex): Objection {
  const seat = seats[turn]
  if (!hasBuilding(seat, MARKET)) return objection('no-market', `seat ${turn} has no Market`)
  if (give === get) return objection('same-resource', 'the two resources must differ')
  return objection(
    'cannot-afford',
    `it takes ${rateOf(seat)} ${RESOURCES[give]} and seat ${turn} has ${only(seat.hand[give])}`,
  )
}

export function exchange(state: Draft, give: ResourceIndex, get: ResourceIndex, emit?: Emit): void {
  const rate = rateOf(state.seats[state.turn])
  spend(state, state.turn, give, rate)
  gain(state, state.turn, get, 1)
  emit?.({ type: 'exchanged', seat: state.turn, give: RESOURCES[give], get: RESOURCES[get], rate })
}
