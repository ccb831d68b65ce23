// What a hand earns on its way round the street.
import { hasBit, lowestBit, NO_BITS, withBit, withoutBit } from '../../core/util/bits.js'
import { NONE } from '../../core/util/lists.js'
import * as numbers from '../../meeples/tables.js'
import type { Source } from '../../meeples/types.js'
import { buildOdds, drawsOf, indicesOf, JOB, JOB_OF, jobOf, slot, type Street } from './street.js'

const { CLOCKWISE_OF, COUNTER_CLOCKWISE_OF, COSTS, EAST, SPACES, WEST } = numbers
/** A hand from the Saloon or the Jail can start anywhere. Only these starts are tried, and a bonus stands for the rest. */
const STARTS = [WEST, 2, EAST, 8]
const FREE_START = 0.5

/** A direction round the street: for each space, the next one. */
type Direction = readonly number[]

/** A turn in which some of the hand is placed. */
export interface Turn {
  /** What the placed meeples earn apart from building, and how many pieces the seat draws for them. */
  worth: number
  draws: number
  /** As bits: where its Builders stand, and all the occupied spaces. */
  sites: number
  taken: number
  hand: readonly number[]
  /** The space of the last placement, or the building that was taken. For the Saloon and the Jail it starts as `NONE`. */
  cursor: number
  /** `null` while the direction is open. */
  direction: Direction | null
  /** The meeple that was placed last, and the turn until then. */
  meeple: number
  before: Turn | null
}

export const sourceOf = (from: Source): number => (typeof from === 'number' ? from : numbers.SOURCES.indexOf(from))

/** A turn at its start, with one source in hand. */
export function taking({ hands, taken }: Street, source: number): Turn {
  const cursor = numbers.isDoorway(source) ? source : NONE
  return {
    worth: 0,
    draws: 0,
    sites: NO_BITS,
    taken,
    hand: hands[source],
    cursor,
    direction: null,
    meeple: NONE,
    before: null,
  }
}

function addTo(turn: Turn, street: Street, job: number, space: number): void {
  turn.worth += street.worth[slot(space, job)]
  turn.draws += drawsOf(street, space, job)
  turn.taken = withBit(turn.taken, space)
  if (job === JOB.builder) turn.sites = withBit(turn.sites, space)
}

/** The turn that is under way in the street's view. */
export function turnSoFar(street: Street): Turn {
  const { hand, cursor, direction, spaces } = street.view
  const turn = taking(street, numbers.SALOON)
  turn.hand = indicesOf(hand)
  turn.cursor = cursor ?? NONE
  if (direction !== null) turn.direction = direction === 'clockwise' ? CLOCKWISE_OF : COUNTER_CLOCKWISE_OF
  for (const doorway of numbers.BUILDINGS) {
    const waiting = spaces[doorway]
    if (waiting !== null) addTo(turn, street, jobOf(waiting), doorway)
  }
  return turn
}

/** The next free space one way, as a bit, if there is one. */
function nextOf(taken: number, from: number, direction: Direction): number {
  for (let space = direction[from], steps = 1; steps < direction.length; space = direction[space], steps++) {
    if (!hasBit(taken, space)) return withBit(NO_BITS, space)
  }
  return NO_BITS
}

/** The spaces that the next meeple could go on, as bits. */
export function nextSpaces({ taken, cursor, direction }: Turn): number {
  if (cursor === NONE) return ~taken & ((1 << SPACES.length) - 1)
  if (direction) return nextOf(taken, cursor, direction)
  return nextOf(taken, cursor, CLOCKWISE_OF) | nextOf(taken, cursor, COUNTER_CLOCKWISE_OF)
}

/** The turn with one more meeple placed. */
export function placing(street: Street, before: Turn, meeple: number, space: number): Turn {
  const { worth, draws, sites, taken, cursor } = before
  const hand = new Array<number>(Math.max(0, before.hand.length - 1))
  for (let at = 0, gone = 0; at < hand.length; at++) {
    if (before.hand[at] === meeple) gone = 1
    hand[at] = before.hand[at + gone]
  }
  let { direction } = before
  if (direction === null && cursor !== NONE) {
    direction = hasBit(nextOf(taken, cursor, CLOCKWISE_OF), space) ? CLOCKWISE_OF : COUNTER_CLOCKWISE_OF
  }
  const turn = { worth, draws, sites, taken, hand, cursor: space, direction, meeple, before }
  addTo(turn, street, JOB_OF[meeple], space)
  return turn
}

/** Builders are resolved last, so they can spend what the others have drawn. */
function buildingWorth(street: Street, sites: number, draws: number): number {
  if (sites === NO_BITS) return 0
  const { bag, seats } = street.view
  const share = Math.min(1, draws / Math.max(1, bag.gold + bag.stone + bag.dynamite))
  let gold = seats[street.seat].gold + share * bag.gold
  let stone = seats[street.seat].stone + share * bag.stone
  let built = 0
  for (let rest = sites; rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) {
    const site = lowestBit(rest)
    const odds = buildOdds(street, site, gold, stone)
    built += odds
    if (odds <= 0) continue
    gold -= odds * COSTS[site].gold
    stone -= odds * COSTS[site].stone
  }
  return built * street.marquee
}

/** The spaces that a hand has yet to fill. Searches spend most of their time here, so all hands share one list. */
const path = new Int32Array(SPACES.length)

/** What a turn comes to if its hand goes one way. The others choose their spaces first, and Builders fill the rest. */
function worthGoing(street: Street, turn: Turn, from: number, direction: Direction): number {
  const { hand, taken } = turn
  let { worth, draws, sites } = turn
  let length = 0
  for (
    let space = direction[from], steps = 1;
    steps < direction.length && length < hand.length;
    space = direction[space], steps++
  ) {
    path[length] = space
    length += +!hasBit(taken, space)
  }
  const forgoes = +(hand[0] === numbers.BUILDER)
  for (let at = hand.length - 1; at >= 0 && length > 0; at--) {
    const job = JOB_OF[hand[at]]
    if (job === JOB.builder) continue
    let chosen = 0
    let highest = -Infinity
    for (let place = 0; place < length; place++) {
      const gain = street.worth[slot(path[place], job)] - forgoes * street.forgone[path[place]]
      if (gain <= highest) continue
      chosen = place
      highest = gain
    }
    worth += street.worth[slot(path[chosen], job)]
    draws += drawsOf(street, path[chosen], job)
    for (length--; chosen < length; chosen++) path[chosen] = path[chosen + 1]
  }
  for (let place = 0; place < length; place++) {
    worth += street.worth[slot(path[place], JOB.builder)]
    sites = withBit(sites, path[place])
  }
  return worth + buildingWorth(street, sites, draws)
}

/** What the whole turn earns: what is placed, and the rest of the hand after it. */
export function turnWorth(street: Street, turn: Turn): number {
  const from = turn.cursor
  if (turn.direction) return worthGoing(street, turn, from, turn.direction)
  return Math.max(worthGoing(street, turn, from, CLOCKWISE_OF), worthGoing(street, turn, from, COUNTER_CLOCKWISE_OF))
}

export function takeWorth(street: Street, source: number): number {
  const turn = taking(street, source)
  if (turn.cursor !== NONE) return turnWorth(street, turn)
  const isAlone = turn.hand.length === 1
  let highest = 0
  for (const start of isAlone ? SPACES : STARTS)
    highest = Math.max(highest, worthGoing(street, turn, start, CLOCKWISE_OF))
  return highest + (isAlone ? 0 : FREE_START)
}
