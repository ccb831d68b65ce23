import { id } from '../actions.js'
import { addToHaul } from '../modules/bosses.js'
import { chanceStep, objection } from '../phase.js'
import { GOLD, PIECES, STONE } from '../tables.js'

/** Gold and stone are the player's at once. Ruling: a dynamite counts as one of the draws. */
export const draw = chanceStep<'draw'>({
  name: 'draw',
  first: id.draw(0),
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

    if (owed.loot) addToHaul(state, piece)
    if (--owed.pieces === 0) state.draws.shift()
  },
})
