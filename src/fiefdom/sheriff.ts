// The Sheriff building, which works before the roll and after it.
import type { Choices } from '../core/rules/choices.js'
import { NONE } from '../core/util/lists.js'
import { id } from './actions.js'
import type { Emit } from './events.js'
import { addTargets, moveHighwayman, whyNotTarget } from './highwayman.js'
import type { HexIndex } from './map.js'
import { objection, type Objection } from './phase.js'
import { hasBuilding, type Draft, type State } from './state.js'
import { SHERIFF } from './tables.js'

export function addSheriffActions(state: State, choices: Choices): void {
  const { seats, turn, highwayman, owners } = state
  if (seats[turn].sheriffActivated) addTargets(state, choices)
  if (highwayman !== NONE && owners[highwayman] === turn && hasBuilding(seats[turn], SHERIFF)) choices.add(id.banish())
}

function whyNoSheriff({ seats, turn }: State): Objection | null {
  return hasBuilding(seats[turn], SHERIFF) ? null : objection('no-sheriff', `seat ${turn} has no Sheriff`)
}

export function whyNotBanish(state: State): Objection {
  return whyNoSheriff(state) ?? objection('not-on-own-road', `he is not on one of seat ${state.turn}'s roads`)
}

export function whyNotSend(state: State, hex: HexIndex): Objection {
  if (state.seats[state.turn].sheriffActivated) return whyNotTarget(state, hex)
  return whyNoSheriff(state) ?? objection('sheriff-not-activated', `seat ${state.turn}'s Sheriff is not activated`)
}

/** Sends the highwayman from one of the player's own roads to the Keep. It does not use up the activation. */
export function banish(state: Draft, emit?: Emit): void {
  emit?.({ type: 'banished', seat: state.turn, hex: state.highwayman })
  state.highwayman = NONE
}

/** Ruling: this is exactly the second step of a 7, and it uses up the activation. */
export function sendHighwayman(state: Draft, hex: HexIndex, emit?: Emit): void {
  state.seats[state.turn].sheriffActivated = false
  moveHighwayman(state, hex, true, emit)
}
