import { NONE, replaced } from '../core/util/lists.js'
import type { Emit } from './events.js'
import { builder, raiseMarquee } from './marquees.js'
import { raiseFacade } from './modules/facades.js'
import type { Draft } from './state.js'
import { GOLD, MARQUEE, STONE, UPGRADED, type Purse } from './tables.js'

/** The builder pays into the bag, and gets the facade if one was chosen, else the marquee or its upgrade. */
export function construct(state: Draft, cost: Readonly<Purse>, emit?: Emit): void {
  const building = state.site
  const seat = builder(state)
  state.seats[seat].gold -= cost.gold
  state.seats[seat].stone -= cost.stone
  state.bag[GOLD] += cost.gold
  state.bag[STONE] += cost.stone
  if (state.chosenFacade !== NONE) {
    raiseFacade(state, cost, emit)
    return
  }
  const upgraded = state.levels[building] === MARQUEE
  if (upgraded) state.levels = replaced(state.levels, building, UPGRADED)
  else raiseMarquee(state, building, seat)
  emit?.({ type: 'built', seat, building, upgraded, paid: { ...cost } })
}
