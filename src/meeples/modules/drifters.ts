// The Drifters module. Inside a building a Drifter has no kind, so nothing robs, arrests or lures it.
import { NONE } from '../../core/util/lists.js'
import { id } from '../actions.js'
import { decision, objection } from '../phase.js'
import type { State } from '../state.js'
import { sideOf } from '../street.js'
import { BUILDER, DRIFTER, DRIFTER_COUNT, EAST, ROLES, WEST } from '../tables.js'

/** Two Drifters replace two Builders. */
export function addDrifters(counts: number[]): void {
  counts[BUILDER] -= DRIFTER_COUNT
  counts[DRIFTER] += DRIFTER_COUNT
}

export function isDrifterDuel({ spaces }: State): boolean {
  return spaces[WEST] === DRIFTER || spaces[EAST] === DRIFTER
}

/** Ruling: in a Showdown a Drifter's controller declares, but two Drifters take one role from the player on turn. */
function declarer(state: State): number {
  if (state.site !== NONE || state.spaces[WEST] === state.spaces[EAST]) return state.turn
  return state.controllers[sideOf(state.spaces[WEST] === DRIFTER ? WEST : EAST)]
}

/** Ruling: a Drifter is declared one of the four kinds that duel, never a Madame or a boss. */
export const declare = decision<'declare'>({
  name: 'declare',
  mover: declarer,
  legal(_, choices) {
    choices.addRun(id.declare(0), ROLES.length)
  },
  whyNot: (_, __, seat) => objection('must-declare', `seat ${seat} must first declare what the Drifter is`),
  run(state, { role }, seat, emit) {
    state.role = role
    emit?.({ type: 'declared', seat, role: ROLES[role] })
  },
})
