// How a declared bag looks from outside: how likely it is to be a lie, what is at stake, and how often to open it.
// Gains and losses are in points of lead over the mean of the rivals.
import { inForce } from '../../sheriff/house.js'
import { FACTS } from '../../sheriff/tables.js'
import type { Card, SheriffView } from '../../sheriff/types.js'
import { countOf, rivalryOf, valueOf } from './worth.js'

/**
 * By a bag's size, from below the usual size to two or more cards above it: the probability of a lie, and of an
 * inspection. The bot's own bags lie about this often, which is a little too seldom for opening one to pay. It
 * must still open bags, or any merchant would gain by lying.
 */
const BY_SIZE = [
  { lies: 0.1, opened: 0.04 },
  { lies: 0.25, opened: 0.16 },
  { lies: 0.5, opened: 0.32 },
  { lies: 0.5, opened: 0.29 },
]
/** The table is for a bag with one card that is known to be as declared. Each further one multiplies the odds by this. */
const PER_PROVEN_CARD = 0.35
/** How slowly a record of more lies than honest bags, or of fewer, is taken for a habit. */
const PATIENCE = 2
/** How many false cards a lying bag is expected to hold. */
const FALSE_CARDS = 1.2
/** How far a promise of another card than the declared good is believed. */
const FAINT_HOPE = 0.05

/** What everyone can see of a declared bag. */
export interface Claim {
  size: number
  /** The probability that it is a lie. */
  suspicion: number
  /** How often it is opened if nobody offers anything. */
  opened: number
}

/** The size that an honest bag most often has. */
export function usualSizeOf({ options }: SheriffView): number {
  return Math.min(Math.max(1, Math.floor(options.handSize / 2)), inForce(options).bagSize)
}

/** Whether a bag is worth bargaining over: it is larger than usual, or as large as a bag can be. */
export function isLarge(view: SheriffView, size: number): boolean {
  return size > usualSizeOf(view) || size === Math.min(view.options.handSize, inForce(view.options).bagSize)
}

/** The probability that has these log odds. */
export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds))

/** The probability that has `factor` times the odds of this one. */
export function timesOdds(probability: number, factor: number): number {
  return (probability * factor) / (probability * factor + 1 - probability)
}

/** The fine for one false card. A pepper stands for whatever a bag hides. */
const fineOf = (view: SheriffView): number => FACTS.pepper.penalty * (1 + rivalryOf(view))

/** What a merchant loses if one false card is found. */
export const stakeOf = (view: SheriffView): number => fineOf(view) + valueOf(view, 'pepper')

/** What the Sheriff gains by opening a lying bag. */
export function catchOf(view: SheriffView, value = valueOf(view, 'pepper')): number {
  return FALSE_CARDS * (fineOf(view) + value * rivalryOf(view))
}

/** What the Sheriff loses by opening an honest bag. */
export const mistakeOf = (view: SheriffView, size: number): number => size * FACTS.apple.penalty * (1 + rivalryOf(view))

export function claimOf(view: SheriffView, merchant: number): Claim {
  const { bag, declared, record } = view.seats[merchant]
  const size = bag.count
  const proven = declared === null ? 0 : countOf(bag.known, declared)
  if (proven < bag.known.length) return { size, suspicion: 1, opened: 1 }
  if (proven === size) return { size, suspicion: 0, opened: 0 }
  const { lies, opened } = BY_SIZE[Math.min(Math.max(0, size - usualSizeOf(view) + 1), BY_SIZE.length - 1)]
  // A slight imbalance counts for little, or a merchant could time each lie to follow an honest bag.
  const excess = record.lied - record.honest
  const byRecord = Math.exp((excess * Math.abs(excess)) / (PATIENCE * (PATIENCE + record.lied + record.honest)))
  const byHouseRules = catchOf(view) / catchOf(view, FACTS.pepper.value)
  return {
    size,
    suspicion: timesOdds(lies, byRecord),
    opened: timesOdds(opened, byRecord * byHouseRules * PER_PROVEN_CARD ** (proven - 1)),
  }
}

/** The probability that a promised card is in the bag. A false promise is free, so only the declared good is believed. */
export function trustIn(view: SheriffView, merchant: number, card: Card): number {
  const { record, declared } = view.seats[merchant]
  return (card === declared ? 1 : FAINT_HOPE) / (1 + record.promisesBroken)
}
