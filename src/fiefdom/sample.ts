// From a view back to a state: what it shows, and then the cards that it hides.
import { bounded, copy, indexOf, NONE, numbersOf, sum } from '../core/util/lists.js'
import { multisetOf, withOne } from '../core/util/multiset.js'
import type { CoreState } from '../core/rules/state.js'
import type { Sampler } from '../core/chance/sampler.js'
import { within } from '../core/drivers/view-checks.js'
import { EMPTY_MAP, HEX_COUNT } from './map.js'
import type { Options } from './options.js'
import { NOT_THROWN, type Draft, type Seat, type State } from './state.js'
import { BUILDINGS, PIECES, ROAD_BONUS, unnamed, unnamedPool } from './tables.js'
import type { FiefdomSeatView, FiefdomView } from './view.js'

/** More than the longest game can produce for one seat. */
const LARGEST_HAND = 250_000

/** A seat with only the cards that the viewer is sure of. */
function readSeat({ hand, pool, dealt, points, activated, toDiscard }: FiefdomSeatView, hasBonus: boolean): Seat {
  return {
    hand: unnamed(hand.cards ?? hand.known),
    known: unnamed(hand.known),
    pool: unnamedPool(pool),
    dealt: multisetOf(BUILDINGS, dealt),
    points: hasBonus ? points - ROAD_BONUS : points,
    marketActivated: activated.market,
    portActivated: activated.port,
    sheriffActivated: activated.sheriff,
    toDiscard,
  }
}

function readSeats({ seats, roadBonus }: FiefdomView): Seat[] {
  const read = new Array<Seat>(bounded(seats).length)
  for (let at = 0; at < read.length; at++) read[at] = readSeat(seats[at], roadBonus === at)
  return read
}

function readMap(view: FiefdomView): Pick<State, 'pieces' | 'owners' | 'sides' | 'roads'> {
  const pieces = copy(EMPTY_MAP)
  const owners = copy(EMPTY_MAP)
  const sides = copy(EMPTY_MAP)
  let roads: number[] = []
  for (const { hex, owner, piece, side } of view.pieces) {
    if (pieces[within(hex, HEX_COUNT - 1)] !== NONE) throw new RangeError(`hex ${hex} has two pieces`)
    pieces[hex] = indexOf(PIECES, piece)
    owners[hex] = owner
    sides[hex] = side ?? NONE
    if (side !== null) roads = withOne(roads, hex)
  }
  return { pieces, owners, sides, roads }
}

export function read(view: FiefdomView, { version, rulesVersion, options, rng }: CoreState<Options>): State {
  const { pieces, owners, sides, roads } = readMap(view)
  const { trade } = view
  return {
    game: 'fiefdom',
    version,
    rulesVersion,
    options,
    rng,
    phase: view.phase,
    round: view.round,
    turn: view.turn,
    seats: readSeats(view),
    issued: unnamed(view.issued),
    pieces,
    owners,
    sides,
    roads,
    highwayman: view.highwayman ?? NONE,
    roadBonus: view.roadBonus ?? NONE,
    dice: numbersOf(bounded(view.dice), (die) => die ?? NOT_THROWN),
    hasRolled: view.hasRolled,
    hasBuilt: view.hasBuilt,
    offersMade: view.offersMade,
    trade: trade && { give: unnamed(trade.give), get: unnamed(trade.get), partner: trade.partner ?? NONE },
  }
}

export function dealUnseen({ seats, issued }: Draft, view: FiefdomView, sampler: Sampler): void {
  const unseen = copy(issued)
  within(seats.length, view.options.players)
  for (const { hand } of seats) {
    for (let resource = 0; resource < unseen.length; resource++) unseen[resource] -= hand[resource]
  }
  for (let seat = 0; seat < seats.length; seat++) {
    const { hand } = seats[seat]
    const count = within(view.seats[seat].hand.count, LARGEST_HAND)
    for (let held = within(sum(hand), LARGEST_HAND); held < count; held++) hand[sampler.draw(unseen)]++
  }
}
