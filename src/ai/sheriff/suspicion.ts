// How a bag looks from outside: how likely it is to be a lie, and what opening it is worth. All of it is public, so a
// merchant can tell how their own bag will look.
import { inForce } from '../../sheriff/house.js'
import type { SheriffSeatView, SheriffView } from '../../sheriff/types.js'
import { countOf, penaltyOf, spiteOf, valueOf } from './worth.js'

/** Before there is a record, a merchant is taken to have had this many bags of each kind. */
const SUPPOSED_LIES = 1.4
const SUPPOSED_HONEST = 3.5
/** What each card beyond half a hand multiplies the odds of a lie by, and each card known to be as declared. */
const PER_CARD = 1.85
const PER_KNOWN_CARD = 0.6
/** The share of a lying bag, beyond one card, that is not as declared. */
const FALSE_SHARE = 0.1
const BENEFIT_OF_DOUBT = 0.1
const GRUDGE = 3
/** The points of expected gain that turn the odds of opening a bag from even to about three in four. */
const RESOLVE = 2.1

const NO_RECORD = { honest: 0, lied: 0, promisesKept: 0, promisesBroken: 0 }

/** A view that the first release made has none. */
function recordOf({ seats }: SheriffView, merchant: number): SheriffSeatView['record'] {
  const seat: Partial<SheriffSeatView> = seats[merchant]
  return seat.record ?? NO_RECORD
}

/** A bag as the Sheriff sees it. */
export interface Claim {
  merchant: number
  size: number
  /** How many of its cards are known to be as declared, and whether any is known not to be. */
  proven: number
  isExposed: boolean
}

export function claimOf(view: SheriffView, merchant: number): Claim {
  const { bag, declared } = view.seats[merchant]
  const proven = declared === null ? 0 : countOf(bag.known, declared)
  return { merchant, size: bag.count, proven, isExposed: proven < bag.known.length }
}

/** The probability of a lie. */
export function suspicionOf(view: SheriffView, { merchant, size, proven, isExposed }: Claim): number {
  if (isExposed || proven >= size) return Number(isExposed)
  const { honest, lied } = recordOf(view, merchant)
  const usualSize = Math.min(view.options.handSize / 2, inForce(view.options).bagSize)
  const odds =
    ((lied + SUPPOSED_LIES) / (honest + SUPPOSED_HONEST)) * PER_CARD ** (size - usualSize) * PER_KNOWN_CARD ** proven
  return odds / (1 + odds)
}

/** The probability that a promise is kept. One that was broken outweighs several that were not. */
export function trustIn(view: SheriffView, merchant: number): number {
  const { promisesKept, promisesBroken } = recordOf(view, merchant)
  return (promisesKept + BENEFIT_OF_DOUBT) / (promisesKept + GRUDGE * (promisesBroken + 1))
}

/** How many cards of a lying bag are expected to be false. */
const falseCardsIn = ({ size, proven }: Claim): number => 1 + FALSE_SHARE * Math.max(0, size - proven - 1)

/** What opening an honest bag costs, with the merchant's gain counted in. */
export const blunderOf = (view: SheriffView, { size }: Claim): number => size * penaltyOf('apple') * (1 + spiteOf(view))

/** What opening the bag is expected to gain. A pepper stands for whatever it hides. */
export function inspectionWorth(view: SheriffView, claim: Claim): number {
  const spite = spiteOf(view)
  const caught = falseCardsIn(claim) * (penaltyOf('pepper') * (1 + spite) + valueOf(view, 'pepper') * spite)
  const suspicion = suspicionOf(view, claim)
  return suspicion * caught - (1 - suspicion) * blunderOf(view, claim)
}

/** A coin that favours the better choice without ever ruling out the other, so that nobody can count on either. */
export const oddsFor = (gain: number, resolve: number): number => 1 / (1 + Math.exp(-gain / resolve))

/** How often to open a bag, when bribes add `sweetener` to the worth of doing so. */
export function inspectionOdds(view: SheriffView, claim: Claim, sweetener = 0): number {
  if (claim.proven >= claim.size) return Number(sweetener > blunderOf(view, claim))
  return oddsFor(inspectionWorth(view, claim) + sweetener, RESOLVE)
}
