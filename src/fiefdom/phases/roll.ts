import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import { activate } from '../activation.js'
import type { Emit } from '../events.js'
import { hexOfRoll } from '../map.js'
import { chanceStep, decision } from '../phase.js'
import { addSheriffActions, banish, sendHighwayman, whyNotBanish, whyNotSend } from '../sheriff.js'
import { NOT_THROWN, onTurn, type Draft } from '../state.js'
import { DICE, DIE_FACES, SEVEN } from '../tables.js'
import { startSeven } from './seven.js'

/** A turn starts with the roll. Ruling: only the Sheriff can be used before it. */
export const roll = decision<'roll' | 'highwayman' | 'banish'>({
  mover: onTurn,
  legal(state, choices) {
    choices.add(id.roll())
    addSheriffActions(state, choices)
  },
  whyNot(state, move) {
    if (move.type === 'highwayman') return whyNotSend(state, move.hex)
    if (move.type === 'banish') return whyNotBanish(state)
    return objection('must-roll', `seat ${state.turn} must first roll`)
  },
  run(state, move, emit) {
    if (move.type === 'roll') {
      for (let die = 0; die < DICE.length; die++) state.dice[die] = NOT_THROWN
      state.hasRolled = true
      state.phase = 'dice'
      emit?.({ type: 'rolled', seat: state.turn })
    } else if (move.type === 'highwayman') sendHighwayman(state, move.hex, emit)
    else banish(state, emit)
  },
})

function readDice(state: Draft, number: number, blue: number, emit?: Emit): void {
  if (number === SEVEN) {
    startSeven(state, emit)
    return
  }
  const hex = hexOfRoll(state.options, state.turn, number, blue)
  emit?.({ type: 'hex-rolled', hex, number })
  activate(state, hex, emit)
  state.phase = 'main'
}

/** Two white dice and then the blue one, always all three. */
export const dice = chanceStep<'die'>({
  first: id.die(1),
  task: 'throw a die',
  weights: DIE_FACES,
  run(state, { value }, emit) {
    let die = 0
    while (state.dice[die] !== NOT_THROWN) die++
    state.dice[die] = value
    emit?.({ type: 'die-thrown', die: DICE[die], value })
    if (die === DICE.length - 1) readDice(state, state.dice[0] + state.dice[1], value, emit)
  },
})
