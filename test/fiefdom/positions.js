// The part of the map that the tests use most. Sides 0 and 3 run along a row, to the right and to the left; sides 1 and
// 2 point down to the right and left, and sides 4 and 5 up to the left and right.
//
//   Keep   0   1   3   6
//       10   2   4   7
//     12  11   5   8
//   15  14  13   9
import { fiefdom, tables } from 'tabletop-rules/fiefdom'
import { list, Table } from '../support/table.js'

const NUMBERING = [2, 5, 9, 4, 8, 10, 3, 6, 11, 12]

/** A `list` of resources as a number of each. */
export function resources(text) {
  const cards = list(text)
  return Object.fromEntries(tables.resources.map((name) => [name, cards.filter((card) => card === name).length]))
}

export const PLENTY = 'food x20, cloth x20, stone x20, metal x20, wood x20'

/** The roll that names a hex, under the default numbering. */
export function rollFor(hex) {
  const number = NUMBERING[hex % 10]
  return `roll, die ${Math.floor(number / 2)}, die ${Math.ceil(number / 2)}, die ${Math.floor(hex / 10) + 1}`
}

export const ROLL_SEVEN = 'roll, die 3, die 4, die 1'
/** The tests leave hex 9 empty. */
export const ROLL_NOTHING = rollFor(9)
export const IDLE_TURN = `${ROLL_NOTHING}, end-turn`

export const newGame = (options) => Table.start(fiefdom, options)

function seatPlayer(view, owner, { pieces, hand, activated }) {
  const seat = view.seats[owner]
  seat.hand.cards = resources(hand)
  seat.dealt = []
  for (const building of list(activated)) seat.activated[building] = true
  for (const [piece, hex, side] of list(pieces).map((item) => item.split(' '))) {
    view.pieces.push({ hex: Number(hex), owner, piece, side: side === undefined ? null : Number(side) })
  }
}

/**
 * The start of a turn; by default four play, in the regions 0, 1, 3 and 4, and it is seat 0's. `seats` gives any seat
 * its `pieces` ('farm 0, curve 1 3'), its `hand` and the buildings that are `activated`. `roadBonus` settles a tie for the most
 * roads.
 */
export function beforeRoll({ seats = {}, turn = 0, round = 1, highwayman = null, roadBonus, ...options } = {}) {
  return Table.arrange(fiefdom, options, (view) => {
    view.seats.forEach((_, seat) => seatPlayer(view, seat, seats[seat] ?? {}))
    Object.assign(view, { phase: 'roll', turn, round, highwayman })
    if (roadBonus !== undefined) view.roadBonus = roadBonus
  })
}

/** The same position after a roll that gave nothing. */
export const afterRoll = (position) => beforeRoll(position).play(ROLL_NOTHING)

export const hand = (table, seat) => table.view.seats[seat].hand.cards

/** The same table, had everyone seen every hand being gained. Nothing is known of an arranged one. */
export function withOpenHands({ view }) {
  for (const seat of view.seats) seat.hand.known = seat.hand.cards
  return new Table(fiefdom, fiefdom.sampleState(view, 0, { chance: 'manual' }))
}
