// The order of play. `next` says what follows each action. Each function below it does the steps that need no action,
// and returns the phase that waits for the next one.
import { NONE, sum, type SeatIndex } from '../core/util/lists.js'
import { OVER } from '../core/rules/phase.js'
import type { FiefdomAction, RuleAction } from './actions.js'
import { activate } from './activation.js'
import type { Emit, FiefdomEndReason } from './events.js'
import { isRivalRoadBuilt, victimOf } from './highwayman.js'
import { hexOfRoll } from './map.js'
import type { Phase } from './phase.js'
import { main } from './phases/main.js'
import { dice, roll } from './phases/roll.js'
import { deal, nextToBeDealt, settle, settler } from './phases/setup.js'
import { discard, fixDiscards, highwayman, mustDiscard, steal } from './phases/seven.js'
import { answer, offer } from './phases/trade.js'
import { hasReachedTarget } from './score.js'
import { isStalemate } from './stalemate.js'
import { NOT_THROWN, type Draft } from './state.js'
import { BLUE_DIE, SEVEN } from './tables.js'
import type { FiefdomView } from './view.js'

// prettier-ignore
export const PHASE_RULES = [
  deal, settle,
  roll, dice,
  discard, highwayman, steal,
  main, offer, answer,
]

export function next(state: Draft, { type }: RuleAction, emit?: Emit): Phase {
  switch (state.phase) {
    case 'deal':
      return nextToBeDealt(state) === NONE ? settle : deal
    case 'settle':
      return settler(state) === NONE ? turn(state, 0, emit) : settle

    case 'roll':
      if (type === 'roll') return dice
      return type === 'highwayman' ? theft(state) : roll
    case 'dice':
      return state.dice[BLUE_DIE] === NOT_THROWN ? dice : activation(state, emit)

    case 'discard':
      return seven(state, emit)
    case 'highwayman':
      return theft(state)
    case 'steal':
      return restOfTurn(state)

    case 'main':
      if (type === 'end-turn') return nextTurn(state, emit)
      if (type === 'offer') return offer
      if (type === 'highwayman') return theft(state)
      return hasReachedTarget(state) ? end('target', emit) : main
    case 'offer':
      if (type === 'propose') return answer
      return type === 'cancel' ? main : offer
    case 'answer':
      return main

    case 'over':
      return OVER
  }
}

/** Each pick in setup is a move of its own, even when the same seat is to act again. */
export function finishesMove({ type }: FiefdomAction, { phase }: FiefdomView): boolean {
  return type === 'build' && (phase === 'settle' || phase === 'roll')
}

// A turn: the roll, then trading and building

/** Ruling: the game ends as soon as the player on turn has the target, after an action or at the start of the turn. */
function turn(state: Draft, seat: SeatIndex, emit?: Emit): Phase {
  state.turn = seat
  emit?.({ type: 'turn-started', seat, round: state.round })
  return hasReachedTarget(state) ? end('target', emit) : roll
}

/** Unless the white dice make 7, the hex that the dice name is activated. */
function activation(state: Draft, emit?: Emit): Phase {
  const number = state.dice[0] + state.dice[1]
  if (number === SEVEN) {
    fixDiscards(state, emit)
    return seven(state, emit)
  }
  const hex = hexOfRoll(state.options, state.turn, number, state.dice[BLUE_DIE])
  emit?.({ type: 'hex-rolled', hex, number })
  activate(state, hex, emit)
  return main
}

// Rolling 7: the discards, the highwayman, and his theft

function seven(state: Draft, emit?: Emit): Phase {
  if (state.seats.some(mustDiscard)) return discard
  if (isRivalRoadBuilt(state)) return highwayman
  emit?.({ type: 'highwayman-stayed' })
  return main
}

/** The highwayman steals from the road's owner, if they have any cards. */
function theft(state: Draft): Phase {
  return sum(state.seats[victimOf(state)].hand) > 0 ? steal : restOfTurn(state)
}

/** Returns to the turn after a theft. A Sheriff can send the highwayman before the roll, so the roll may still be due. */
function restOfTurn(state: Draft): Phase {
  return state.hasRolled ? main : roll
}

// The end

/** Ruling: players can build themselves into positions from which nobody can win, so a round can end the game. */
function nextTurn(state: Draft, emit?: Emit): Phase {
  if (state.turn + 1 < state.seats.length) return turn(state, state.turn + 1, emit)
  if (state.round === state.options.maxRounds) return end('round-limit', emit)
  if (isStalemate(state)) return end('stalemate', emit)
  state.round++
  return turn(state, 0, emit)
}

function end(reason: FiefdomEndReason, emit?: Emit): Phase {
  emit?.({ type: 'ended', reason })
  return OVER
}
