import type { Emit } from './events.js'
import { inForce } from './house.js'
import type { Draft, State } from './state.js'
import { BAR_COUNT, GOLD } from './tables.js'

/** The price of the cheapest bar, while the bank has one. */
export function nextPrice({ options, bank }: State): number {
  return inForce(options).barPrices[BAR_COUNT - bank]
}

/** Ruling: one turn can bring several bars. */
export function buyBars(state: Draft, emit?: Emit): void {
  const seat = state.seats[state.turn]
  while (state.bank > 0) {
    const price = nextPrice(state)
    if (seat.gold < price) return
    seat.gold -= price
    state.bag[GOLD] += price
    state.bank--
    seat.bars++
    emit?.({ type: 'bar-bought', seat: state.turn, price })
  }
}
