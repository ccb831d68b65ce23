import { empty, insert } from '../../core/multiset.js'
import { half, numbersOf, sum } from '../../core/lists.js'
import { objection } from '../../core/phase.js'
import { id } from '../actions.js'
import type { DrawCause, Emit } from '../events.js'
import { finishLooting } from '../modules/bosses.js'
import { chanceStep } from '../phase.js'
import type { Draft } from '../state.js'
import { GOLD, PIECES, STONE } from '../tables.js'
import { finishResolving } from './resolve.js'

export function owePieces(state: Draft, seat: number, pieces: number, cause: DrawCause, emit?: Emit): void {
  if (pieces === 0) return
  state.draws.push({ seat, pieces, loot: cause === 'loot' })
  emit?.({ type: 'draws-earned', seat, pieces, cause })
}

/** Ruling: draws that find the bag empty are lost. */
function loseDraws(state: Draft, emit?: Emit): void {
  for (const { seat, pieces } of state.draws) emit?.({ type: 'draws-lost', seat, pieces })
  empty(state.draws)
  empty(state.haul)
}

export function continueDrawing(state: Draft, emit?: Emit): void {
  if (state.draws.length > 0 && sum(state.bag) === 0) loseDraws(state, emit)
  if (state.draws.length > 0) state.phase = 'draw'
  else finishResolving(state, emit)
}

/** Every player returns half their stone, rounded down, to the bag. */
export function explode(state: Draft, emit?: Emit): void {
  const stoneLost = numbersOf(state.seats, ({ stone }) => half(stone))
  for (let seat = 0; seat < stoneLost.length; seat++) state.seats[seat].stone -= stoneLost[seat]
  state.bag[STONE] += sum(stoneLost)
  state.litDynamite--
  state.explodedDynamite++
  emit?.({ type: 'exploded', stoneLost })
}

/** Gold and stone are the player's at once. Ruling: a dynamite counts as one of the draws. */
export const draw = chanceStep<'draw'>({
  first: id.draw(),
  task: 'draw a piece from the bag',
  weights: (state) => state.bag,
  whyNot: () => objection('not-in-bag', 'the bag holds none'),
  run(state, { piece }, emit) {
    const owed = state.draws[0]
    state.bag[piece]--
    if (piece === GOLD) state.seats[owed.seat].gold++
    else if (piece === STONE) state.seats[owed.seat].stone++
    else state.litDynamite++
    emit?.({ type: 'drew', seat: owed.seat, piece: PIECES[piece] })

    if (owed.loot) insert(state.haul, piece)
    if (--owed.pieces === 0) state.draws.shift()
    if (owed.pieces === 0 && owed.loot) finishLooting(state, emit)
    else continueDrawing(state, emit)
  },
})
