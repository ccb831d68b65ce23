import type { Move } from '../core/actions.js'
import { phaseMakers } from '../core/phase.js'
import type { FiefdomAction } from './actions.js'
import type { Emit } from './events.js'
import type { State } from './state.js'

export const { decision, chanceStep } = phaseMakers<State, Move<FiefdomAction>, Emit>()
