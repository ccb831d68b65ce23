import { NONE, replaced } from '../../core/lists.js'
import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { canAddFacade, raiseFacade } from '../modules/facades.js'
import { askForDiscount, hasDiscount } from '../modules/bosses.js'
import { decision } from '../phase.js'
import type { Draft, State } from '../state.js'
import { COSTS, FREEMASON, GOLD, MARQUEE, NO_MARQUEE, STONE, UPGRADED, type Purse } from '../tables.js'
import { finishResolving } from './resolve.js'

/** Who may build where a Builder is being resolved: the marquee's owner, whoever is on turn, if there is one. */
export function builder(state: State): number {
  const owner = state.owners[state.site]
  return owner === NONE ? state.turn : owner
}

export function canPay(state: State, cost: Readonly<Purse>): boolean {
  const seat = state.seats[builder(state)]
  return seat.gold >= cost.gold && seat.stone >= cost.stone
}

/** The choice that a Builder brings, if any. It is put only to a player who can pay. */
export function buildOffer(state: State): 'build' | 'facade' | null {
  if (!(state.spaces[state.site] === FREEMASON ? hasDiscount(state) : canPay(state, COSTS[state.site]))) return null
  const level = state.levels[state.site]
  if (level === NO_MARQUEE) return state.seats[state.turn].marquees > 0 ? 'build' : null
  if (level === MARQUEE) return 'build'
  return canAddFacade(state) ? 'facade' : null
}

export function raiseMarquee(state: Draft, building: number, seat: number): void {
  state.seats[seat].marquees--
  state.owners = replaced(state.owners, building, seat)
  state.levels = replaced(state.levels, building, MARQUEE)
}

/** Pays into the bag, and gets the facade if one is named, else the marquee or its upgrade. */
export function construct(state: Draft, facade: number, cost: Readonly<Purse>, emit?: Emit): void {
  const building = state.site
  const seat = builder(state)
  state.seats[seat].gold -= cost.gold
  state.seats[seat].stone -= cost.stone
  state.bag[GOLD] += cost.gold
  state.bag[STONE] += cost.stone
  if (facade === NONE) {
    const upgraded = state.levels[building] === MARQUEE
    if (upgraded) state.levels = replaced(state.levels, building, UPGRADED)
    else raiseMarquee(state, building, seat)
    emit?.({ type: 'built', seat, building, upgraded, paid: { ...cost } })
  } else {
    raiseFacade(state, facade, cost, emit)
  }
  finishResolving(state, emit)
}

export function agreeToBuild(state: Draft, facade: number, emit?: Emit): void {
  if (state.spaces[state.site] === FREEMASON) askForDiscount(state, facade, emit)
  else construct(state, facade, COSTS[state.site], emit)
}

export function declineToBuild(state: Draft, declined: 'build' | 'facade', emit?: Emit): void {
  emit?.({ type: 'passed', seat: builder(state), declined })
  finishResolving(state, emit)
}

/** A Builder lets the player on turn build a marquee, or the owner of one upgrade it. */
export const build = decision<'build' | 'pass'>({
  mover: builder,
  legal(_, choices) {
    choices.add(id.build())
    choices.add(id.pass())
  },
  whyNot: (state) =>
    objection('must-build-or-pass', `seat ${builder(state)} must first build on building ${state.site}, or pass`),
  run(state, { type }, emit) {
    if (type === 'build') agreeToBuild(state, NONE, emit)
    else declineToBuild(state, 'build', emit)
  },
})
