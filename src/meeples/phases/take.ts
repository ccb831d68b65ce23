import { NONE } from '../../core/util/lists.js'
import { id } from '../actions.js'
import { namesIn, NOBODY } from '../crowd.js'
import type { Emit } from '../events.js'
import { doorwayOfSkip, pickUpSkip } from '../modules/skip.js'
import { decision, objection } from '../phase.js'
import { onTurn, type Draft, type State } from '../state.js'
import { BUILDING_COUNT, DYNAMITE, JAIL, SALOON, SOURCES } from '../tables.js'

export function canTake(state: State): boolean {
  for (let building = 0; building < BUILDING_COUNT; building++) if (state.buildings[building] !== NOBODY) return true
  return state.saloon !== NOBODY || state.jail !== NOBODY || doorwayOfSkip(state) !== NONE
}

function pickUp(state: Draft, from: number): void {
  if (from === SALOON) {
    state.hand = state.saloon
    state.saloon = NOBODY
  } else if (from === JAIL) {
    state.hand = state.jail
    state.jail = NOBODY
  } else {
    state.hand = state.buildings[from]
    state.buildings[from] = NOBODY
    if (from === doorwayOfSkip(state)) pickUpSkip(state, from)
  }
}

/** Taking the Jail moves one dynamite from there to the bag, if one is left. */
function releaseDynamite(state: Draft, emit?: Emit): void {
  if (state.jailDynamite === 0) return
  state.jailDynamite--
  state.bag[DYNAMITE]++
  emit?.({ type: 'dynamite-released' })
}

/** A turn starts with taking every meeple from one building, the Saloon or the Jail. */
export const take = decision<'take'>({
  name: 'take',
  mover: onTurn,
  legal(state, choices) {
    const { buildings } = state
    const skip = doorwayOfSkip(state)
    for (let building = 0; building < BUILDING_COUNT; building++) {
      choices.addIf(building === skip || buildings[building] !== NOBODY, id.take(building))
    }
    choices.addIf(state.saloon !== NOBODY, id.take(SALOON))
    choices.addIf(state.jail !== NOBODY, id.take(JAIL))
  },
  whyNot(state, action) {
    if (action.type === 'take') return objection('nothing-to-take', 'it holds no meeple')
    return objection('must-take', `seat ${state.turn} must first take a building, the Saloon or the Jail`)
  },
  run(state, { from }, seat, emit) {
    pickUp(state, from)
    emit?.({ type: 'took', seat, from: SOURCES[from], meeples: namesIn(state.hand) })
    if (from === JAIL) releaseDynamite(state, emit)
    state.cursor = from < BUILDING_COUNT ? from : NONE
  },
})
