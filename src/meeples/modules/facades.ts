// The Facades module.
import { NONE, replaced, sumOf } from '../../core/util/lists.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { builder } from '../marquees.js'
import { decision, objection } from '../phase.js'
import type { Draft, State } from '../state.js'
import { DRIFTER, FACADE_POINTS, FACADES, KIND, SKILL, type Facade, type Purse } from '../tables.js'

/** An upgraded marquee takes one facade, while the supply lasts. */
export function canAddFacade(state: State): boolean {
  return state.options.facades && state.facades.includes(NONE) && !state.facades.includes(state.site)
}

export function raiseFacade(state: Draft, cost: Readonly<Purse>, emit?: Emit): void {
  const { site: building, chosenFacade: facade } = state
  state.chosenFacade = NONE
  state.facades = replaced(state.facades, facade, building)
  emit?.({ type: 'facade-built', seat: builder(state), building, facade: FACADES[facade], paid: { ...cost } })
}

/** Ruling: as with upgrades, this is the owner's choice on anyone's turn. */
export const facade = decision<'facade' | 'pass'>({
  name: 'facade',
  mover: builder,
  legal(state, choices) {
    for (let kind = 0; kind < FACADES.length; kind++) choices.addIf(state.facades[kind] === NONE, id.facade(kind))
    choices.add(id.pass())
  },
  whyNot(state, action, seat) {
    if (action.type === 'facade') return objection('facade-taken', `it is on building ${state.facades[action.facade]}`)
    const choice = `take a facade for building ${state.site}, or pass`
    return objection('must-take-facade-or-pass', `seat ${seat} must first ${choice}`)
  },
  run(state, action, seat, emit) {
    if (action.type === 'facade') state.chosenFacade = action.facade
    else emit?.({ type: 'passed', seat, declined: 'facade' })
  },
})

function worth(state: State, name: Facade, seat: number): number {
  if (name === 'graveyard') return sumOf(state.graves, (meeple) => (meeple === DRIFTER ? 0 : SKILL[KIND[meeple]]))
  return FACADE_POINTS[name] * (name === 'dynamite' ? state.explodedDynamite : state.seats[seat][name])
}

export function facadePoints(state: State, seat: number): number {
  let points = 0
  for (let kind = 0; kind < FACADES.length; kind++) {
    const building = state.facades[kind]
    if (building !== NONE && state.owners[building] === seat) points += worth(state, FACADES[kind], seat)
  }
  return points
}
