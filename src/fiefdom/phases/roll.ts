import { id } from '../actions.js'
import { chanceStep, decision, objection } from '../phase.js'
import { addSheriffActions, banish, sendHighwayman, whyNotBanish, whyNotSend } from '../sheriff.js'
import { NOT_THROWN, onTurn } from '../state.js'
import { DICE, DIE_FACES } from '../tables.js'

/** A turn starts with the roll. Ruling: only the Sheriff can be used before it. */
export const roll = decision<'roll' | 'highwayman' | 'banish'>({
  name: 'roll',
  mover: onTurn,
  legal(state, choices) {
    choices.add(id.roll())
    addSheriffActions(state, choices)
  },
  whyNot(state, action) {
    if (action.type === 'highwayman') return whyNotSend(state, action.hex)
    if (action.type === 'banish') return whyNotBanish(state)
    return objection('must-roll', `seat ${state.turn} must first roll`)
  },
  run(state, action, seat, emit) {
    if (action.type === 'roll') {
      for (let die = 0; die < DICE.length; die++) state.dice[die] = NOT_THROWN
      state.hasRolled = true
      emit?.({ type: 'rolled', seat })
    } else if (action.type === 'highwayman') sendHighwayman(state, action.hex, emit)
    else banish(state, emit)
  },
})

/** Two white dice and then the blue one, always all three. */
export const dice = chanceStep<'die'>({
  name: 'dice',
  first: id.die(1),
  task: 'throw a die',
  weights: DIE_FACES,
  run(state, { value }, emit) {
    let die = 0
    while (state.dice[die] !== NOT_THROWN) die++
    state.dice[die] = value
    emit?.({ type: 'die-thrown', die: DICE[die], value })
  },
})
