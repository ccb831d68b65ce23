import { NONE, orNull } from '../core/util/lists.js'
import type { Emit } from './events.js'
import { gain } from './hands.js'
import { isStopped } from './highwayman.js'
import type { HexIndex } from './map.js'
import { connectionsAt, reachedFrom } from './roads.js'
import type { Draft } from './state.js'
import { FEATURE, isRoad, MARKET, PIECES, PORT, PRODUCES, resourceOf, RESOURCES, SHERIFF } from './tables.js'

/** An activated building serves its owner, whoever rolled. */
function serve(state: Draft, hex: HexIndex, emit?: Emit): void {
  const building = state.pieces[hex]
  const seat = state.owners[hex]
  if (building === MARKET) state.seats[seat].marketActivated = true
  else if (building === PORT) state.seats[seat].portActivated = true
  else if (building === SHERIFF) state.seats[seat].sheriffActivated = true
  else if (building !== FEATURE) {
    const amount = PRODUCES[building]
    gain(state, seat, resourceOf(building), amount)
    emit?.({ type: 'produced', seat, hex, resource: RESOURCES[resourceOf(building)], amount })
  }
}

/** A road passes the activation on, and a building does not. `reached` keeps one roll from activating anything twice. */
function activatePiece(state: Draft, hex: HexIndex, via: HexIndex, reached: number[], emit?: Emit): void {
  if (isStopped(state, hex)) {
    emit?.({ type: 'road-blocked', hex })
    return
  }
  emit?.({ type: 'activated', seat: state.owners[hex], piece: PIECES[state.pieces[hex]], hex, via: orNull(via) })
  if (!isRoad(state.pieces[hex])) {
    serve(state, hex, emit)
    return
  }
  for (const side of connectionsAt(state, hex)) {
    const next = reachedFrom(state, hex, side)
    if (next === NONE || reached.includes(next)) continue
    reached.push(next)
    activatePiece(state, next, hex, reached, emit)
  }
}

/** Activates whatever stands on the hex that the dice name. */
export function activate(state: Draft, hex: HexIndex, emit?: Emit): void {
  if (state.pieces[hex] !== NONE) activatePiece(state, hex, NONE, [hex], emit)
}
