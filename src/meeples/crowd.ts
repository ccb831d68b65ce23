// A crowd is the meeples in one place, as one whole number: it has a field of bits for each meeple's count, from the
// Builders' up, and then one for their total. Crowds therefore join by `+` and part by `-`, and moving meeples about,
// which is most of this game, takes no loop and no memory.
import { lowestBit } from '../core/util/bits.js'
import { filled, numbersOf, sum } from '../core/util/lists.js'
import { MEEPLES, type Meeple, type MeepleIndex } from './tables.js'

export type Crowd = number
export const NOBODY: Crowd = 0

/** Enough bits for all that the box has. Any other meeple is the only one of its name. */
const BITS: Partial<Record<Meeple, number>> = { builder: 5, miner: 3, robber: 3, deputy: 3, drifter: 2 }
const WIDTH = numbersOf(MEEPLES, (name) => BITS[name] ?? 1)
const TOTAL_WIDTH = 6
const SHIFT = numbersOf([...WIDTH.keys()], (meeple) => sum(WIDTH.slice(0, meeple)))
const TOTAL_SHIFT = sum(WIDTH)
const FIELD = numbersOf([...WIDTH.keys()], (meeple) => ((1 << WIDTH[meeple]) - 1) << SHIFT[meeple])
const ALL_FIELDS = (1 << TOTAL_SHIFT) - 1
const MEEPLE_AT_BIT = WIDTH.flatMap((width, meeple) => filled(width, meeple))

/** The crowd of one meeple. */
export function one(meeple: MeepleIndex): Crowd {
  return (1 << SHIFT[meeple]) + (1 << TOTAL_SHIFT)
}

export function countOf(crowd: Crowd, meeple: MeepleIndex): number {
  return (crowd & FIELD[meeple]) >> SHIFT[meeple]
}

export function has(crowd: Crowd, meeple: MeepleIndex): boolean {
  return (crowd & FIELD[meeple]) !== 0
}

export function sizeOf(crowd: Crowd): number {
  return crowd >> TOTAL_SHIFT
}

/** All of a crowd that are this meeple. */
export function allOf(crowd: Crowd, meeple: MeepleIndex): Crowd {
  return (crowd & FIELD[meeple]) + (countOf(crowd, meeple) << TOTAL_SHIFT)
}

/** The meeple that comes first in a crowd that has anybody. */
export function firstOf(crowd: Crowd): MeepleIndex {
  return MEEPLE_AT_BIT[lowestBit(crowd)]
}

/** In rising order. */
export function membersOf(crowd: Crowd): number[] {
  const members: number[] = []
  for (let rest = crowd & ALL_FIELDS; rest !== 0; rest -= 1 << SHIFT[firstOf(rest)]) members.push(firstOf(rest))
  return members
}

export function namesIn(crowd: Crowd): Meeple[] {
  if (crowd === NOBODY) return []
  const names = new Array<Meeple>(sizeOf(crowd))
  for (let rest = crowd, at = 0; at < names.length; rest -= one(firstOf(rest))) names[at++] = MEEPLES[firstOf(rest)]
  return names
}

/** A crowd with one more meeple. It throws rather than let one count run over into the next. */
export function joinedBy(crowd: Crowd, meeple: MeepleIndex): Crowd {
  const larger = crowd + one(meeple)
  if (has(larger, meeple)) return larger
  throw new RangeError(`there are more ${MEEPLES[meeple]} meeples than the game has`)
}

export function crowdOf(members: readonly number[]): Crowd {
  return members.reduce(joinedBy, NOBODY)
}

/** Whether a value from outside is a crowd whose total is that of its counts. */
export function isCrowd(value: unknown): boolean {
  const fits = typeof value === 'number' && value >= 0 && value < 1 << (TOTAL_SHIFT + TOTAL_WIDTH)
  return fits && crowdOf(membersOf(value)) === value
}
