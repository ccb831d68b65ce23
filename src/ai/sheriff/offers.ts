// A merchant's offers. Honest merchants pay the same bribes as liars, just often enough that the Sheriff gains as much by
// taking a bribe as by opening the bag.
import { pickFrom } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { GOODS } from '../../sheriff/tables.js'
import type { SheriffAction, SheriffView } from '../../sheriff/types.js'
import { all, first } from '../bots/legal.js'
import { catchOf, isLarge, mistakeOf, stakeOf } from './suspicion.js'
import { isGood, rivalryOf, valueOf } from './worth.js'

type Choice = SheriffAction | undefined

/** How often a merchant, honest or not, opens by promising contraband that is not in the bag. */
const BLUFFS = 0.06
/** The gold that a liar pays on average when a price is demanded. A higher price is paid less often. */
const MEAN_BRIBE = 1.3
/** How often a liar pays even the lowest price. */
const PAYS_AT_MOST = 0.33
/** How often a price is paid with a card of the declared good, if that is worth about as much. */
const IN_KIND = 0.5
/** The round of offers in which bribes are paid. If there were several, a Sheriff would gain by asking again and again. */
const PAYING_ROUND = 2
/** How often a merchant pays a coin to have the leading rival's bag opened, if it is large. */
const INFORMS = 0.12

/** The Sheriff's price, or else one gold for each card in the bag. */
const priceOf = ({ demand, seats }: SheriffView, seat: number): number =>
  demand === null || demand === 0 ? seats[seat].bag.count : demand

const isPayingRound = ({ haggled, options }: SheriffView): boolean =>
  haggled === Math.min(PAYING_ROUND, options.haggleRounds)

/** How often the owner of the bag at the gate makes an offer in this round of offers. */
function chanceOfBribe(view: SheriffView, seat: number): number {
  const { bag, declared, gold } = view.seats[seat]
  const price = priceOf(view, seat)
  if (!isLarge(view, bag.count) || price > gold) return 0
  if (!isPayingRound(view)) return view.demand === null ? BLUFFS : 0
  const asLiar = Math.min(PAYS_AT_MOST, MEAN_BRIBE / price)
  const cost = price * (1 + rivalryOf(view))
  const falseCards = sumOf(bag.cards ?? [], (card) => Number(card !== declared))
  if (falseCards > 0) return cost < falseCards * stakeOf(view) ? asLiar : 0
  const mistake = mistakeOf(view, bag.count)
  return asLiar * Math.max(0, 1 - cost / catchOf(view)) * (mistake / (mistake + cost))
}

function bribe(view: SheriffView, seat: number, rng: Rng): Choice {
  const { bag, declared } = view.seats[seat]
  if (!isPayingRound(view)) {
    const absent = all(view, 'offer-bag').filter(({ card }) => !isGood(card) && !bag.cards?.includes(card))
    return absent.length > 0 ? pickFrom(absent, rng()) : undefined
  }
  const price = Math.min(priceOf(view, seat), view.options.maxGoldOffer)
  const inKind = declared !== null && Math.abs(valueOf(view, declared) - price) <= 1 && rng() < IN_KIND
  const promise = inKind ? first(view, 'offer-bag', ({ card }) => card === declared) : undefined
  return promise ?? first(view, 'offer-gold', ({ amount }) => amount === price)
}

/** A seat's points without bonuses, as far as the table can see them. A pepper stands for any contraband. */
function standingOf(view: SheriffView, seat: number): number {
  const { gold, goods, contraband } = view.seats[seat]
  return gold + sumOf(GOODS, (good) => goods[good] * valueOf(view, good)) + contraband.count * valueOf(view, 'pepper')
}

function informs(view: SheriffView, seat: number, gate: number, rng: Rng): boolean {
  if (view.demand !== null || !isLarge(view, view.seats[gate].bag.count) || rng() >= INFORMS) return false
  const standing = standingOf(view, gate)
  return view.seats.every((_, rival) => rival === seat || standingOf(view, rival) <= standing)
}

/** A speaker decides whether to offer at all, then names the verdict, then what is offered, and proposes. */
export function speaking(view: SheriffView, rng: Rng): Choice {
  const seat = Number(view.viewer)
  const gate = Number(view.gate)
  const isOwner = seat === gate
  const speaks =
    view.seats[seat].offer !== null || (isOwner ? rng() < chanceOfBribe(view, seat) : informs(view, seat, gate, rng))
  if (!speaks) return first(view, 'silent')
  const wanted = isOwner ? 'pass' : 'inspect'
  const step =
    first(view, 'propose') ?? first(view, 'term', ({ merchant, verdict }) => merchant === gate && verdict === wanted)
  // With simple bribes there are no terms, and only the owner speaks.
  return step ?? (isOwner ? bribe(view, seat, rng) : first(view, 'offer-gold')) ?? first(view, 'silent')
}
