import { NONE, replaced, type SeatIndex } from '../core/util/lists.js'
import type { Draft, State } from './state.js'
import { MARQUEE, type Purse } from './tables.js'

/** The seat that may build where a Builder is resolved: the marquee's owner if it has one, or else the seat on turn. */
export function builder(state: State): SeatIndex {
  const owner = state.owners[state.site]
  return owner === NONE ? state.turn : owner
}

export function canPay(state: State, cost: Readonly<Purse>): boolean {
  const seat = state.seats[builder(state)]
  return seat.gold >= cost.gold && seat.stone >= cost.stone
}

export function raiseMarquee(state: Draft, building: number, seat: SeatIndex): void {
  state.seats[seat].marquees--
  state.owners = replaced(state.owners, building, seat)
  state.levels = replaced(state.levels, building, MARQUEE)
}
