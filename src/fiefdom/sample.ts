// From a view back to a state: what it shows, then either the cards that it hides or what follows from an edit of it.
import { copy, indexOf, mapped, NONE, numbersOf, sum, sumOf } from '../core/lists.js'
import { insert, multisetOf } from '../core/multiset.js'
import type { CoreState } from '../core/state.js'
import type { Dealer } from '../core/unseen.js'
import { within } from '../core/view-checks.js'
import { rightfulBonus } from './bonus.js'
import { EMPTY_MAP, HEX_COUNT } from './map.js'
import type { Options } from './options.js'
import { NOT_THROWN, type Draft, type Seat, type State } from './state.js'
import {
  BUILDINGS,
  FIRST_ROAD,
  FULL_POOL,
  isRoad,
  ROADS,
  PIECES,
  POINTS,
  POOL_INDEX,
  POOL_PIECES,
  RESOURCES,
  ROAD_BONUS,
  unnamed,
  unnamedPool,
} from './tables.js'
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

function readMap(view: FiefdomView): Pick<State, 'pieces' | 'owners' | 'sides' | 'roads'> {
  const [pieces, owners, sides] = [copy(EMPTY_MAP), copy(EMPTY_MAP), copy(EMPTY_MAP)]
  const roads: number[] = []
  for (const { hex, owner, piece, side } of view.pieces) {
    if (pieces[within(hex, HEX_COUNT - 1)] !== NONE) throw new RangeError(`hex ${hex} has two pieces`)
    pieces[hex] = indexOf(PIECES, piece)
    owners[hex] = owner
    sides[hex] = side ?? NONE
    if (side !== null) insert(roads, hex)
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
    seats: mapped(view.seats, (seat, index) => readSeat(seat, view.roadBonus === index)),
    issued: unnamed(view.issued),
    pieces,
    owners,
    sides,
    roads,
    highwayman: view.highwayman ?? NONE,
    roadBonus: view.roadBonus ?? NONE,
    dice: numbersOf(view.dice, (die) => die ?? NOT_THROWN),
    hasRolled: view.hasRolled,
    hasBuilt: view.hasBuilt,
    offersMade: view.offersMade,
    trade: trade && { give: unnamed(trade.give), get: unnamed(trade.get), partner: trade.partner ?? NONE },
  }
}

export function dealUnseen({ seats, issued }: Draft, view: FiefdomView, dealer: Dealer): void {
  const unseen = copy(issued)
  for (const { hand } of seats) hand.forEach((held, resource) => (unseen[resource] -= held))
  seats.forEach(({ hand }, seat) => {
    const count = within(view.seats[seat].hand.count, LARGEST_HAND)
    for (let held = within(sum(hand), LARGEST_HAND); held < count; held++) hand[dealer.draw(unseen)]++
  })
}

/** The pieces that a seat has on the map. */
export function piecesOf(state: State, seat: number): number[] {
  return state.pieces.filter((_, hex) => state.owners[hex] === seat)
}

/** By pool piece: what the map leaves a seat. */
export function poolLeft(state: State, seat: number): number[] {
  const pool = copy(FULL_POOL)
  for (const piece of piecesOf(state, seat)) pool[POOL_INDEX[piece]]--
  return pool
}

export function pointsOnMap(state: State, seat: number): number {
  return sumOf(piecesOf(state, seat), (piece) => POINTS[piece])
}

export function heldInAll({ seats }: State): number[] {
  return numbersOf(RESOURCES, (_, resource) => sumOf(seats, ({ hand }) => hand[resource]))
}

/** Pools and the supply take up what an edit adds or removes. Nothing is known of a hand that it has changed. */
export function balance(state: Draft, before: State): string | null {
  for (const [index, seat] of state.seats.entries()) {
    const was = before.seats.at(index)
    seat.known = was?.hand.join() === seat.hand.join() ? copy(was.known) : unnamed({})
    seat.pool = poolLeft(state, index)
    seat.points = pointsOnMap(state, index)
    const lacking = seat.pool.findIndex((left) => left < 0)
    if (lacking === NONE) continue
    const built = `${FULL_POOL[lacking] - seat.pool[lacking]} ${POOL_PIECES[lacking]} pieces`
    return `seat ${index} has ${built} on the map, and a pool has ${FULL_POOL[lacking]}`
  }
  // The cards of an open offer are public.
  const { known } = state.seats[state.turn]
  state.trade?.give.forEach((given, resource) => (known[resource] = Math.max(known[resource], given)))
  state.issued = heldInAll(state)
  const misfit = state.pieces.findIndex((_, hex) => !isWhole(state, hex))
  if (misfit !== NONE)
    return `the side of the ${PIECES[state.pieces[misfit]]} on hex ${misfit} is not one that it can have`
  state.roadBonus = rightfulBonus(state)
  return null
}

/** A hex has a piece just when it has an owner, and a side just when that is a road which can be laid so. */
export function isWhole({ pieces, owners, sides }: State, hex: number): boolean {
  const piece = pieces[hex]
  const isSideSound = isRoad(piece)
    ? sides[hex] !== NONE && sides[hex] < ROADS[piece - FIRST_ROAD].sides
    : sides[hex] === NONE
  return (piece === NONE) === (owners[hex] === NONE) && isSideSound
}
