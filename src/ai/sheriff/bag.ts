// Loading and declaring a bag. The bot adds a false card more often when what the table has seen makes a larger bag
// plausible. That hides much of what a Sheriff could learn from watching the market, though not all.
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { inForce } from '../../sheriff/house.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { all, first } from '../bots/legal.js'
import { logistic, usualSizeOf } from './suspicion.js'
import { bestGood, countOf, isGood, profitOf, shareOf, worthTo, type Worth } from './worth.js'

/** The terms of the log odds of a lie. They were tuned against the inspector in bench/exploiters. */
const LIE = {
  base: -10.2,
  /** For each true card beyond the usual size. A large honest bag earns too much from inspections to be risked. */
  perTrueCard: -1.6,
  /** For each card of the declared good that was taken openly from a pile. */
  perKnownCard: 2.3,
  /** For each point by which the unseen contraband in hand is worth more than its penalty. */
  perProfit: 1.5,
  /** Times the declared good's share of the deck. */
  perShare: 19.5,
  /** For each lie on the record beyond the honest bags. Most Sheriffs watch a known liar. */
  perEarlierLie: -0.4,
}
/** How often a lie replaces the last true card of a full bag, compared with being added to a bag that has room. */
const REPLACES = 0.2
/** A further card of contraband goes into a lying bag half of the time if its profit is this much. */
const TEMPTING_PROFIT = 4.4
/** How often a lying bag of the usual size gets one more card, whatever it is. */
const GROWS = 0.5

/** The cards in hand that could go in as a lie, the best first. A card that was taken openly would give it away. */
function falseCardsOf(view: SheriffView, seat: number, good: Good, worth: Worth): Card[] {
  const { cards, known } = view.seats[seat].hand
  const unseen = (cards ?? []).filter(
    (card, at, held) => card !== good && at - held.indexOf(card) >= countOf(known, card),
  )
  return unseen.sort((one, other) => worth(other) - worth(one))
}

function chanceOfLie(view: SheriffView, seat: number, good: Good, falseCards: readonly Card[]): number {
  const { hand, bag, record } = view.seats[seat]
  return logistic(
    LIE.base +
      LIE.perTrueCard * (bag.count - usualSizeOf(view)) +
      LIE.perKnownCard * countOf(hand.known, good) +
      LIE.perProfit * sumOf(falseCards, (card) => profitOf(view, card)) +
      LIE.perShare * shareOf(view, good) +
      LIE.perEarlierLie * (record.lied - record.honest),
  )
}

/** The true cards go in first. A lying bag is filled to at least the usual size, if the hand allows. */
export function loading(view: SheriffView, rng: Rng): SheriffAction | undefined {
  const seat = Number(view.viewer)
  const { hand, bag } = view.seats[seat]
  const loaded = bag.cards ?? []
  const worth = worthTo(view, seat)
  const good = bestGood([...(hand.cards ?? []), ...loaded], worth)
  const truth = first(view, 'load', ({ card }) => card === good)
  if (truth && loaded.length + 1 < inForce(view.options).bagSize) return truth

  const honest = truth ?? first(view, 'close')
  const falseCards = falseCardsOf(view, seat, good, worth)
  const lie = first(view, 'load', ({ card }) => card === falseCards[0])
  if (!honest || !lie) return honest ?? lie
  if (countOf(loaded, good) === loaded.length) {
    return rng() < chanceOfLie(view, seat, good, falseCards) * (truth ? REPLACES : 1) ? lie : honest
  }
  const beyondUsual = loaded.length - usualSizeOf(view)
  const tempts = logistic(LIE.perProfit * (profitOf(view, falseCards[0]) - TEMPTING_PROFIT))
  return beyondUsual < 0 || rng() < Math.max(tempts, beyondUsual === 0 ? GROWS : 0) ? lie : honest
}

/** A bag with no legal good is declared as the good that the hand collects. */
export function declaring(view: SheriffView): SheriffAction {
  const seat = Number(view.viewer)
  const { hand, bag } = view.seats[seat]
  const cards = (bag.cards?.some(isGood) ? bag.cards : hand.cards) ?? []
  const worth = worthTo(view, seat)
  return best(all(view, 'declare'), ({ good }) => countOf(cards, good) * worth(good))
}
