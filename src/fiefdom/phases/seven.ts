// Rolling 7: the discards, then the highwayman and his theft.
import { half, nextSeat, sum, type SeatIndex } from '../../core/util/lists.js'
import { counted } from '../../core/util/text.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { moveUnseen, spend } from '../hands.js'
import { addTargets, moveHighwayman, victimOf, whyNotTarget } from '../highwayman.js'
import { inForce } from '../house.js'
import { chanceStep, decision, objection } from '../phase.js'
import { onTurn, type Draft, type Seat, type State } from '../state.js'
import { RESOURCES } from '../tables.js'

export const mustDiscard = (seat: Seat): boolean => seat.toDiscard > 0

/** Each player with more than 7 resources must discard half, rounded down. The number is fixed at the roll. */
export function fixDiscards(state: Draft, emit?: Emit): void {
  const { handLimit } = inForce(state.options)
  for (const seat of state.seats) {
    const held = sum(seat.hand)
    if (held > handLimit) seat.toDiscard = half(held)
  }
  emit?.({ type: 'seven-rolled', discards: state.seats.map(({ toDiscard }) => toDiscard) })
}

/** All who still owe cards, from the player on turn onwards. */
function owing({ seats, turn }: State): SeatIndex[] {
  const found = []
  for (let place = 0, seat = turn; place < seats.length; place++, seat = nextSeat(seat, seats.length)) {
    if (mustDiscard(seats[seat])) found.push(seat)
  }
  return found
}

/** Each finishes before the next begins, unless the game is `simultaneous`. */
export const discard = decision<'discard'>({
  name: 'discard',
  mover: (state) => owing(state)[0],
  movers: (state) => (state.options.simultaneous ? owing(state) : [owing(state)[0]]),
  legal(state, choices, seat) {
    const { hand } = state.seats[seat]
    for (let resource = 0; resource < RESOURCES.length; resource++)
      choices.addIf(hand[resource] > 0, id.discard(resource))
  },
  whyNot(state, { type }, seat) {
    if (type === 'discard') return objection('not-in-hand', `seat ${seat} has none`)
    return objection('must-discard', `seat ${seat} must first discard ${counted(state.seats[seat].toDiscard, 'card')}`)
  },
  run(state, { resource }, seat, emit) {
    spend(state, seat, resource, 1)
    state.seats[seat].toDiscard--
    emit?.({ type: 'discarded', seat, resource: RESOURCES[resource] })
  },
})

export const highwayman = decision<'highwayman'>({
  name: 'highwayman',
  mover: onTurn,
  legal: addTargets,
  whyNot(state, action) {
    if (action.type === 'highwayman') return whyNotTarget(state, action.hex)
    return objection('must-move-highwayman', `seat ${state.turn} must first put the highwayman on another's road`)
  },
  run(state, { hex }, _, emit) {
    moveHighwayman(state, hex, false, emit)
  },
})

export const steal = chanceStep<'steal'>({
  name: 'steal',
  first: id.steal(0),
  task: 'pick the stolen resource',
  weights: (state) => state.seats[victimOf(state)].hand,
  whyNot: (state) => objection('not-in-hand', `seat ${victimOf(state)} has none`),
  run(state, { resource }, emit) {
    const victim = victimOf(state)
    moveUnseen(state.seats[victim], state.seats[state.turn], resource)
    emit?.({ type: 'stole', seat: state.turn, victim, resource: RESOURCES[resource] })
  },
})
