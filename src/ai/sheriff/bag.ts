// Loading and declaring a bag. The bot adds a false card more often when what the table has seen makes a larger bag
// plausible. So a lie is about equally likely whatever the Sheriff noticed at the market.
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { inForce } from '../../sheriff/house.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { all, first } from '../bots/legal.js'
import { logistic, usualSizeOf } from './suspicion.js'
import { bestGood, countOf, isGood, profitOf, shareOf, worthTo, type Worth } from './worth.js'

/** The terms of the log odds of a lie. They were fitted against a Sheriff who reads every public event of the market. */
const LIE = {
  base: -10.4,
  /** For each true card beyond the usual size. A large honest bag earns too much from inspections to be risked. */
  perTrueCard: -0.9,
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

/** The cards in hand that could go in as a lie, the best first. A card that was taken openly would give it away. */
function falseCardsOf(view: SheriffView, seat: number, good: Good, worth: Worth): Card[] {
  const { cards, known } = view.seats[seat].hand
  const unseen = (cards ?? []).filter(
    (card, at, held) => card !== good && at - held.indexOf(card) >= countOf(known, card),
  )
  return unseen.sort((one, other) => worth(other) - worth(one))
}

function lieOdds(view: SheriffView, seat: number, good: Good, falseCards: readonly Card[], worth: Worth): number {
  const { hand, bag, record } = view.seats[seat]
  return logistic(
    LIE.base +
      LIE.perTrueCard * (bag.count - usualSizeOf(view)) +
      LIE.perKnownCard * countOf(hand.known, good) +
      LIE.perProfit * sumOf(falseCards, (card) => profitOf(card, worth)) +
      LIE.perShare * shareOf(view, good) +
      LIE.perEarlierLie * (record.lied - record.honest),
  )
}

/** The true cards go in first. A lying bag is filled to the usual size, so a smaller one is always honest. */
export function loading(view: SheriffView, seat: number, rng: Rng): SheriffAction | undefined {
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
    return rng() < lieOdds(view, seat, good, falseCards, worth) * (truth ? REPLACES : 1) ? lie : honest
  }
  const addsMore = logistic(LIE.perProfit * (profitOf(falseCards[0], worth) - TEMPTING_PROFIT))
  return loaded.length < usualSizeOf(view) || rng() < addsMore ? lie : honest
}

/** A bag with no legal good is declared as the good that the hand collects. */
export function declaring(view: SheriffView, seat: number): SheriffAction | undefined {
  const { hand, bag } = view.seats[seat]
  const cards = (bag.cards?.some(isGood) ? bag.cards : hand.cards) ?? []
  const worth = worthTo(view, seat)
  return best(all(view, 'declare'), ({ good }) => countOf(cards, good) * worth(good))
}
