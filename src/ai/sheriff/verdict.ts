// The decisions of the Sheriff and the Deputies. A bribe lowers the chance of an inspection by just so much that a
// smuggler gains nothing by paying it.
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import type { Card, SheriffAction, SheriffOffer, SheriffView } from '../../sheriff/types.js'
import { first } from '../bots/legal.js'
import { claimOf, isLarge, mistakeOf, stakeOf, timesOdds, trustIn, type Claim } from './suspicion.js'
import { rivalryOf, valueOf } from './worth.js'

type Choice = SheriffAction | undefined

/** How often a price is demanded for a bag that nobody has made an offer about. Otherwise the bag is waved through. */
const DEMANDS = 0.9
/** An offer that is worth less than this counts as none. */
const SERIOUS_OFFER = 1
/** A bribe is taken as a sign that this many times its worth is at stake, beyond one false card. */
const STAKE_PER_BRIBE = 3
/** The worth of an offer to open a bag that multiplies the odds of opening it by e. */
const PERSUASION = 1.3
/** What it costs to settle a bag before hearing what its owner would offer. */
const HASTE = 1
/** A Deputy suspects this many times as often as they would open the bag. */
const WARINESS = 4
/** The probability of a lie above which the second Deputy wants a bag opened. */
const LIKELY_LIE = 0.65

/** What it costs the Sheriff to accept a term for a bag that is not at the gate, or to open the speaker's own. */
function costOfTerm(view: SheriffView, speaker: number, merchant: number, verdict: 'pass' | 'inspect'): number {
  const { size, suspicion, opened } = claimOf(view, merchant)
  // Whoever pays to be inspected is honest.
  if (verdict === 'inspect' && merchant === speaker) return mistakeOf(view, size)
  if (merchant === view.gate) return 0
  return HASTE + (verdict === 'pass' ? opened * size * stakeOf(view) : (1 - suspicion) * mistakeOf(view, size))
}

/** What an offer brings, apart from its verdict on the bag at the gate. */
function offerWorth(view: SheriffView, speaker: number, { gold, stand, promises, terms }: SheriffOffer): number {
  const value = (card: Card): number => valueOf(view, card)
  // However many cards are promised, one is all that is hoped for.
  const promised =
    promises.length > 0 ? Math.min(...promises.map((card) => value(card) * trustIn(view, speaker, card))) : 0
  const costs = sumOf(terms, (verdict, merchant) => (verdict ? costOfTerm(view, speaker, merchant, verdict) : 0))
  return (gold + sumOf(stand, value) + promised) * (1 + rivalryOf(view)) - costs
}

/** The best offer for a verdict on the bag at the gate, if any is worth having. */
function bestOffer(view: SheriffView, gate: number, verdict: 'pass' | 'inspect'): { accept: Choice; worth: number } {
  let found: { accept: Choice; worth: number } = { accept: undefined, worth: 0 }
  for (let speaker = 0; speaker < view.seats.length; speaker++) {
    const { offer } = view.seats[speaker]
    const worth = offer?.terms[gate] === verdict ? offerWorth(view, speaker, offer) : 0
    if (worth > found.worth) found = { accept: first(view, 'accept', ({ merchant }) => merchant === speaker), worth }
  }
  return found
}

/** How often to open a bag, when letting it pass brings `bribe` more than opening it does. */
function chanceOfOpening(view: SheriffView, { size, suspicion, opened }: Claim, bribe: number): number {
  if (suspicion === 0) return Number(-bribe > mistakeOf(view, size))
  if (bribe <= 0) return 1 - timesOdds(1 - opened, Math.exp(bribe / PERSUASION))
  // A smuggler with this stake expects to lose the same with the bribe as without it.
  const stake = Math.min(size * stakeOf(view), stakeOf(view) + STAKE_PER_BRIBE * bribe)
  return bribe < opened * stake ? (opened * stake - bribe) / (stake - bribe) : 0
}

/** The first demand for a large bag whose contents are in doubt: one gold for each card. */
function demandFor(view: SheriffView, gate: number, { size, opened }: Claim): Choice {
  const price = Math.min(size, view.seats[gate].gold, view.options.maxGoldOffer)
  const isWorthAsking = view.demand === null && price > 0 && opened > 0 && opened < 1 && isLarge(view, size)
  return isWorthAsking ? first(view, 'demand', ({ amount }) => amount === price) : undefined
}

export function judging(view: SheriffView, rng: Rng): Choice {
  const gate = Number(view.gate)
  const claim = claimOf(view, gate)
  const [passing, opening] = [bestOffer(view, gate, 'pass'), bestOffer(view, gate, 'inspect')]
  const demand = Math.max(passing.worth, opening.worth) >= SERIOUS_OFFER ? undefined : demandFor(view, gate, claim)
  const demands = Math.max(DEMANDS, claim.opened)
  if (demand) return rng() < demands ? demand : (passing.accept ?? first(view, 'wave'))
  // A demand is a threat: it makes up for the bags that were waved through without one.
  const opened = view.demand === null ? claim.opened : claim.opened / demands
  const opens = rng() < chanceOfOpening(view, { ...claim, opened }, passing.worth - opening.worth)
  return opens ? (opening.accept ?? first(view, 'inspect')) : (passing.accept ?? first(view, 'wave'))
}

/** Suspecting commits a Deputy to nothing, so only a bag that is hardly worth hearing offers for is trusted. */
export function suspecting(view: SheriffView, rng: Rng): Choice {
  return first(view, rng() < WARINESS * claimOf(view, Number(view.gate)).opened ? 'suspect' : 'trust')
}

/** Whether the first Deputy's verdict would open the bag. */
export function opensBag({ deputies, seats, gate }: SheriffView): boolean {
  const choice = deputies?.choice
  return choice?.type === 'accept'
    ? seats[choice.merchant].offer?.terms[Number(gate)] === 'inspect'
    : choice?.type === 'inspect'
}

/** The second Deputy wants a bag opened only if it is a likely lie, and leaves a doubtful inspection to the first. */
export function seconding(view: SheriffView): Choice {
  const isLikelyLie = claimOf(view, Number(view.gate)).suspicion > LIKELY_LIE
  return first(view, opensBag(view) === isLikelyLie ? 'agree' : 'object')
}
