import { id } from '../actions.js'
import { builder, canPay } from '../marquees.js'
import { hasDiscount, isFreemason } from '../modules/bosses.js'
import { canAddFacade } from '../modules/facades.js'
import { decision, objection } from '../phase.js'
import type { State } from '../state.js'
import { COSTS, MARQUEE, NO_MARQUEE } from '../tables.js'

/** The choice that a Builder brings, if any. It is put only to a player who can pay. */
export function buildOffer(state: State): 'marquee' | 'facade' | null {
  if (!(isFreemason(state) ? hasDiscount(state) : canPay(state, COSTS[state.site]))) return null
  const level = state.levels[state.site]
  if (level === NO_MARQUEE) return state.seats[state.turn].marquees > 0 ? 'marquee' : null
  if (level === MARQUEE) return 'marquee'
  return canAddFacade(state) ? 'facade' : null
}

/** A Builder lets the player on turn build a marquee, or the owner of one upgrade it. */
export const build = decision<'build' | 'pass'>({
  name: 'build',
  mover: builder,
  legal(_, choices) {
    choices.add(id.build())
    choices.add(id.pass())
  },
  whyNot: ({ site }, _, seat) =>
    objection('must-build-or-pass', `seat ${seat} must first build on building ${site}, or pass`),
  run(_, { type }, seat, emit) {
    if (type === 'pass') emit?.({ type: 'passed', seat, declined: 'build' })
  },
})
