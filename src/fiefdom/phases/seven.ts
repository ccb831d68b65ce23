// Rolling 7: the discards, then the highwayman and his theft.
import type { Choices } from '../../core/choices.js'
import { half, nextSeat, NONE, sum } from '../../core/lists.js'
import { objection, type Objection } from '../../core/phase.js'
import { counted } from '../../core/text.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { moveUnseen, spend } from '../hands.js'
import { chanceStep, decision } from '../phase.js'
import { onTurn, type Draft, type Seat, type State } from '../state.js'
import { isRoad, RESOURCES, SAFE_HAND } from '../tables.js'

const mustDiscard = (seat: Seat): boolean => seat.toDiscard > 0

export function isRivalRoadBuilt({ roads, owners, turn }: State): boolean {
  return roads.some((hex) => owners[hex] !== turn)
}

function continueSeven(state: Draft, emit?: Emit): void {
  if (state.seats.some(mustDiscard)) {
    state.phase = 'discard'
  } else if (isRivalRoadBuilt(state)) {
    state.phase = 'highwayman'
  } else {
    emit?.({ type: 'highwayman-stayed' })
    state.phase = 'main'
  }
}

/** Each player with more than 7 resources must discard half, rounded down. The number is fixed at the roll. */
export function startSeven(state: Draft, emit?: Emit): void {
  for (const seat of state.seats) {
    const held = sum(seat.hand)
    if (held > SAFE_HAND) seat.toDiscard = half(held)
  }
  emit?.({ type: 'seven-rolled', discards: state.seats.map(({ toDiscard }) => toDiscard) })
  continueSeven(state, emit)
}

/** From the player on turn onwards, each finishing before the next begins. */
function discarder({ seats, turn }: State): number {
  let seat = turn
  while (!mustDiscard(seats[seat])) seat = nextSeat(seat, seats.length)
  return seat
}

export const discard = decision<'discard'>({
  mover: discarder,
  legal(state, choices) {
    const { hand } = state.seats[discarder(state)]
    for (let resource = 0; resource < RESOURCES.length; resource++)
      choices.addIf(hand[resource] > 0, id.discard(resource))
  },
  whyNot(state, { type }) {
    const seat = discarder(state)
    if (type === 'discard') return objection('not-in-hand', `seat ${seat} has none`)
    return objection('must-discard', `seat ${seat} must first discard ${counted(state.seats[seat].toDiscard, 'card')}`)
  },
  run(state, { resource }, emit) {
    const seat = discarder(state)
    spend(state, seat, resource, 1)
    state.seats[seat].toDiscard--
    emit?.({ type: 'discarded', seat, resource: RESOURCES[resource] })
    continueSeven(state, emit)
  },
})

/** Another player's road. Ruling: he must move if he can; if the only such road is his own, that is the target. */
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

export function whyNotTarget(state: State, hex: number): Objection {
  if (!isRoad(state.pieces[hex])) return objection('not-a-road', 'there is no road there')
  if (state.owners[hex] === state.turn) return objection('own-road', `that road is seat ${state.turn}'s own`)
  return objection('highwayman-stays', 'he stands there now, and there is another road that he can move to')
}

function resumeTurn(state: Draft): void {
  state.phase = state.hasRolled ? 'main' : 'roll'
}

/** He steals from the road's owner, if they have anything. */
export function moveHighwayman(state: Draft, hex: number, bySheriff: boolean, emit?: Emit): void {
  const victim = state.owners[hex]
  state.highwayman = hex
  emit?.({ type: 'highwayman-moved', seat: state.turn, hex, victim, bySheriff })
  if (sum(state.seats[victim].hand) > 0) state.phase = 'steal'
  else resumeTurn(state)
}

export const highwayman = decision<'highwayman'>({
  mover: onTurn,
  legal: addTargets,
  whyNot(state, move) {
    if (move.type === 'highwayman') return whyNotTarget(state, move.hex)
    return objection('must-move-highwayman', `seat ${state.turn} must first put the highwayman on another's road`)
  },
  run(state, { hex }, emit) {
    moveHighwayman(state, hex, false, emit)
  },
})

const victimOf = (state: State): number => state.owners[state.highwayman]

export const steal = chanceStep<'steal'>({
  first: id.steal(),
  task: 'pick the stolen resource',
  weights: (state) => state.seats[victimOf(state)].hand,
  whyNot: (state) => objection('not-in-hand', `seat ${victimOf(state)} has none`),
  run(state, { resource }, emit) {
    const victim = victimOf(state)
    moveUnseen(state.seats[victim], state.seats[state.turn], resource)
    emit?.({ type: 'stole', seat: state.turn, victim, resource: RESOURCES[resource] })
    resumeTurn(state)
  },
})
