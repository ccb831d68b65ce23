// What a hand earns on its way round the street.
import { hasBit, lowestBit, NO_BITS, withBit, withoutBit } from '../../core/util/bits.js'
import { NONE } from '../../core/util/lists.js'
import * as numbers from '../../meeples/tables.js'
import type { Source } from '../../meeples/types.js'
import { buildOdds, indicesOf, JOB, JOB_OF, jobOf, spot, type Street } from './street.js'

const { CLOCKWISE_OF, COUNTER_CLOCKWISE_OF, COSTS, EAST, SPACES, WEST } = numbers
/** A hand from the Saloon or the Jail can start anywhere. These starts stand for all, and the best is a little better. */
const STARTS = [WEST, 2, EAST, 8]
const FREE_START = 0.5

/** By space: the next one. */
type Way = readonly number[]

/** What a turn has come to: its worth but for building, and the seat's own draws. */
interface Tally {
  worth: number
  draws: number
  /** As bits: where its Builders stand, and all the occupied spaces. */
  sites: number
  taken: number
}

/** A turn that is partly placed. */
export interface Course extends Tally {
  hand: readonly number[]
  /** Where placing stands, which is nowhere at first for the Saloon and the Jail, and which way it goes once that is fixed. */
  cursor: number
  way: Way | null
  /** The meeple that was placed last, and the course until then. */
  meeple: number
  before: Course | null
}

export const sourceOf = (from: Source): number => (typeof from === 'number' ? from : numbers.SOURCES.indexOf(from))

/** A turn at its start, with one source in hand. */
export function taking({ hands, taken }: Street, source: number): Course {
  const cursor = numbers.isDoorway(source) ? source : NONE
  return {
    worth: 0,
    draws: 0,
    sites: NO_BITS,
    taken,
    hand: hands[source],
    cursor,
    way: null,
    meeple: NONE,
    before: null,
  }
}

function addTo(tally: Tally, street: Street, job: number, space: number): void {
  tally.worth += street.worth[spot(space, job)]
  tally.draws += street.draws[spot(space, job)]
  tally.taken = withBit(tally.taken, space)
  if (job === JOB.builder) tally.sites = withBit(tally.sites, space)
}

/** The turn that is under way in the street's view. */
export function courseSoFar(street: Street): Course {
  const { hand, cursor, direction, spaces } = street.view
  const course = taking(street, numbers.SALOON)
  course.hand = indicesOf(hand)
  course.cursor = cursor ?? NONE
  if (direction !== null) course.way = direction === 'clockwise' ? CLOCKWISE_OF : COUNTER_CLOCKWISE_OF
  for (const doorway of numbers.BUILDINGS) {
    const waiting = spaces[doorway]
    if (waiting !== null) addTo(course, street, jobOf(waiting), doorway)
  }
  return course
}

/** The next free space one way, as a bit, if there is one. */
function nextOf(taken: number, from: number, way: Way): number {
  for (let space = way[from], steps = 1; steps < way.length; space = way[space], steps++) {
    if (!hasBit(taken, space)) return withBit(NO_BITS, space)
  }
  return NO_BITS
}

/** The spaces that the next meeple could go on, as bits. */
export function nextSpaces({ taken, cursor, way }: Course): number {
  if (cursor === NONE) return ~taken & ((1 << SPACES.length) - 1)
  if (way) return nextOf(taken, cursor, way)
  return nextOf(taken, cursor, CLOCKWISE_OF) | nextOf(taken, cursor, COUNTER_CLOCKWISE_OF)
}

/** The course with one more meeple placed. */
export function placing(street: Street, before: Course, meeple: number, space: number): Course {
  const { worth, draws, sites, taken, cursor } = before
  const hand = new Array<number>(Math.max(0, before.hand.length - 1))
  for (let at = 0, gone = 0; at < hand.length; at++) {
    if (before.hand[at] === meeple) gone = 1
    hand[at] = before.hand[at + gone]
  }
  let { way } = before
  if (way === null && cursor !== NONE) {
    way = hasBit(nextOf(taken, cursor, CLOCKWISE_OF), space) ? CLOCKWISE_OF : COUNTER_CLOCKWISE_OF
  }
  const course = { worth, draws, sites, taken, hand, cursor: space, way, meeple, before }
  addTo(course, street, JOB_OF[meeple], space)
  return course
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
function wayWorth(street: Street, course: Course, from: number, way: Way): number {
  const { hand, taken } = course
  let { worth, draws, sites } = course
  let length = 0
  for (let space = way[from], steps = 1; steps < way.length && length < hand.length; space = way[space], steps++) {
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
      const gain = street.worth[spot(path[place], job)] - forgoes * street.forgone[path[place]]
      if (gain <= highest) continue
      chosen = place
      highest = gain
    }
    worth += street.worth[spot(path[chosen], job)]
    draws += street.draws[spot(path[chosen], job)]
    for (length--; chosen < length; chosen++) path[chosen] = path[chosen + 1]
  }
  for (let place = 0; place < length; place++) {
    worth += street.worth[spot(path[place], JOB.builder)]
    sites = withBit(sites, path[place])
  }
  return worth + buildingWorth(street, sites, draws)
}

/** What the whole turn earns: what is placed, and the rest of the hand after it. */
export function courseWorth(street: Street, course: Course): number {
  const from = course.cursor
  if (course.way) return wayWorth(street, course, from, course.way)
  return Math.max(wayWorth(street, course, from, CLOCKWISE_OF), wayWorth(street, course, from, COUNTER_CLOCKWISE_OF))
}

export function takeWorth(street: Street, source: number): number {
  const course = taking(street, source)
  if (course.cursor !== NONE) return courseWorth(street, course)
  const isAlone = course.hand.length === 1
  let highest = 0
  for (const start of isAlone ? SPACES : STARTS)
    highest = Math.max(highest, wayWorth(street, course, start, CLOCKWISE_OF))
  return highest + (isAlone ? 0 : FREE_START)
}
