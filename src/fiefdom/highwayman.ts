// The highwayman, who is moved after a 7 and by an activated Sheriff.
import type { Choices } from '../core/rules/choices.js'
import { NONE, type SeatIndex } from '../core/util/lists.js'
import { id } from './actions.js'
import type { Emit } from './events.js'
import type { HexIndex } from './map.js'
import { objection, type Objection } from './phase.js'
import type { Draft, State } from './state.js'
import { isRoad } from './tables.js'

/**
 * Ruling: his road cannot be activated, whoever rolled, by the dice or by another road. The published text names only
 * the road's owner, which is `highwaymanStops: 'owner'`.
 */
export function isStopped({ highwayman, owners, turn, options }: State, hex: HexIndex): boolean {
  return hex === highwayman && (options.highwaymanStops === 'everyone' || owners[hex] === turn)
}

export function isRivalRoadBuilt({ roads, owners, turn }: State): boolean {
  return roads.some((hex) => owners[hex] !== turn)
}

export function victimOf(state: State): SeatIndex {
  return state.owners[state.highwayman]
}

/** Lists other players' roads. Ruling: the highwayman must move, unless the road that he is on is the only target. */
export function addTargets(state: State, choices: Choices): void {
  const { roads, owners, turn, highwayman } = state
  let canMove = false
  for (const hex of roads) {
    if (owners[hex] === turn || hex === highwayman) continue
    choices.add(id.highwayman(hex))
    canMove = true
  }
  if (!canMove && highwayman !== NONE && owners[highwayman] !== turn) choices.add(id.highwayman(highwayman))
}

export function whyNotTarget(state: State, hex: HexIndex): Objection {
  if (!isRoad(state.pieces[hex])) return objection('not-a-road', 'there is no road there')
  if (state.owners[hex] === state.turn) return objection('own-road', `that road is seat ${state.turn}'s own`)
  return objection('highwayman-stays', 'he stands there now, and there is another road that he can move to')
}

export function moveHighwayman(state: Draft, hex: HexIndex, bySheriff: boolean, emit?: Emit): void {
  state.highwayman = hex
  emit?.({ type: 'highwayman-moved', seat: state.turn, hex, victim: victimOf(state), bySheriff })
}
