import type { Emit } from '../events.js'
import { hasReachedTarget } from '../score.js'
import type { Draft } from '../state.js'

/** Ruling: the game ends as soon as the player on turn has the target, after an action or at the start of the turn. */
export function endIfWon(state: Draft, emit?: Emit): void {
  if (!hasReachedTarget(state)) return
  state.phase = 'over'
  emit?.({ type: 'ended', reason: 'target' })
}

export function startTurn(state: Draft, seat: number, emit?: Emit): void {
  state.turn = seat
  state.phase = 'roll'
  emit?.({ type: 'turn-started', seat, round: state.round })
  endIfWon(state, emit)
}

/** Ruling: a Market, Port or Sheriff stays activated until the end of its owner's turn. */
export function endTurn(state: Draft, emit?: Emit): void {
  const seat = state.seats[state.turn]
  seat.marketActivated = seat.portActivated = seat.sheriffActivated = false
  state.hasRolled = state.hasBuilt = false
  state.offersMade = 0
  emit?.({ type: 'turn-ended', seat: state.turn })

  if (state.turn + 1 < state.options.players) {
    startTurn(state, state.turn + 1, emit)
  } else if (state.round < state.options.maxRounds) {
    state.round++
    startTurn(state, 0, emit)
  } else {
    // Ruling: players can build themselves into positions from which nobody can win, so the rounds have a limit.
    state.phase = 'over'
    emit?.({ type: 'ended', reason: 'round-limit' })
  }
}
