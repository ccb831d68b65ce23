// The street, clockwise from the west Showdown space:
//
//        0   1   2   3   4   5
//   12                           13
//       11  10   9   8   7   6
import { meeples, tables } from 'tabletop-rules/meeples'
import { list, Table, without } from '../support/table.js'

const SPARE_BUILDING = 10
const sorted = (names) => names.toSorted((one, other) => tables.meeples.indexOf(one) - tables.meeples.indexOf(other))

/** A `list` of meeples, in the order that views use. */
export const crowd = (text) => sorted(list(text))

export const newGame = (options) => Table.start(meeples, options)

/** The script that puts one kind of meeple on each of these spaces. */
export const placeAll = (meeple, spaces) => spaces.map((space) => `place ${meeple} ${space}`).join(', ')

function putMeeples(view, { inside = {}, doorways = {}, west, east, ...elsewhere }) {
  const box = [...view.buildings.flatMap((building) => building.meeples), ...view.saloon]
  if (view.options.skip) box.push('skip')
  view.buildings.forEach((building, index) => (building.meeples = crowd(inside[index])))
  view.spaces = [...view.buildings.map((_, doorway) => doorways[doorway] ?? null), west?.[0] ?? null, east?.[0] ?? null]
  view.showdown.controllers = [west?.[1] ?? null, east?.[1] ?? null]
  for (const place of ['saloon', 'jail', 'graves', 'hand']) view[place] = crowd(elsewhere[place])

  const named = [view.saloon, view.jail, view.graves, view.hand, ...view.buildings.map((one) => one.meeples)].flat()
  view.buildings[SPARE_BUILDING].meeples = sorted(without(box, [...named, ...view.spaces.filter(Boolean)]))
}

function putPieces(view, { seats = {}, poster, dynamite: { bag = 0, exploded = 0 } = {} }) {
  view.seats.forEach((seat, index) => Object.assign(seat, seats[index]))
  Object.assign(view.poster, poster)
  view.dynamite = { jail: 3 - bag - exploded, lit: 0, exploded }
}

function phaseOf({ hand, spaces }) {
  if (hand.length > 0) return 'place'
  const isWaiting = spaces.slice(0, 12).some((meeple) => meeple !== null && meeple !== 'skip')
  return isWaiting || (spaces[12] && spaces[13]) ? 'resolve' : 'take'
}

/**
 * A turn, by default seat 0's of four, that stands at taking, placing or resolving according to who is where. `west` and
 * `east` are a meeple and its controller; `marquees` gives a building its `owner`, `upgraded` and `facade`. Meeples that
 * are named nowhere wait in building 10, and pieces that nobody holds are in the bag.
 */
export function town(position = {}) {
  const options = Object.fromEntries(
    Object.entries(position).filter(([name]) => name in meeples.optionSpecs || name === 'house'),
  )
  const { turn = 0, round = 1, cursor = null, badge = null, lootBag = null, marquees = {} } = position
  return Table.arrange(meeples, options, (view) => {
    putMeeples(view, position)
    putPieces(view, position)
    for (const [building, marquee] of Object.entries(marquees)) Object.assign(view.buildings[building], marquee)
    Object.assign(view, { phase: phaseOf(view), turn, round, cursor, badge, lootBag })
  })
}

/** Resolves a meeple at doorway 4, whose building costs 1 gold and 2 stone and holds `inside`. */
export const visit = (meeple, inside, position = {}) =>
  town({ ...position, doorways: { 4: meeple, ...position.doorways }, inside: { 4: inside } }).play('resolve 4')

/** Starts a Showdown between seat 1's meeple in the west and seat 2's in the east. */
export const duel = (west, east, position) => town({ ...position, west: [west, 1], east: [east, 2] }).play('showdown')

/** The pieces yet to be drawn, as pairs of a seat and a number. */
export const owed = (table) => table.view.draws.map(({ seat, pieces }) => [seat, pieces])

export function purse(table, seat) {
  const { gold, stone } = table.view.seats[seat]
  return { gold, stone }
}
