import { GOLD, DYNAMITE_COUNT, GRAVE_COUNT, PRICES } from '../tables.js'
import type { Emit, MeeplesEndReason } from '../events.js'
import type { Draft, State } from '../state.js'

export function startTurn(state: Draft, seat: number, emit?: Emit): void {
  state.turn = seat
  state.phase = 'take'
  emit?.({ type: 'turn-started', seat, round: state.round })
}

/** Ruling: one turn can bring several bars. */
function buyBars(state: Draft, emit?: Emit): void {
  const seat = state.seats[state.turn]
  while (state.bank > 0) {
    const price = PRICES[PRICES.length - state.bank]
    if (seat.gold < price) return
    seat.gold -= price
    state.bag[GOLD] += price
    state.bank--
    seat.bars++
    emit?.({ type: 'bar-bought', seat: state.turn, price })
  }
}

/** The reason that the game would end for now: the first of the three that holds, or else our own limit. */
export function endReason(state: State): MeeplesEndReason {
  if (state.bank === 0) return 'bank'
  if (state.graves.length === GRAVE_COUNT) return 'graveyard'
  return state.explodedDynamite === DYNAMITE_COUNT ? 'dynamite' : 'round-limit'
}

export function isLastRound(state: State): boolean {
  return endReason(state) !== 'round-limit' || state.round === state.options.maxRounds
}

function endRound(state: Draft, emit?: Emit): void {
  if (isLastRound(state)) {
    state.phase = 'over'
    emit?.({ type: 'ended', reason: endReason(state) })
  } else {
    state.round++
    startTurn(state, 0, emit)
  }
}

export function endTurn(state: Draft, emit?: Emit): void {
  buyBars(state, emit)
  if (state.turn + 1 < state.options.players) startTurn(state, state.turn + 1, emit)
  else endRound(state, emit)
}
