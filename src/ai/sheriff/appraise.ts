// What a position is worth to the search, in points.
import type { Viewer } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import type { SheriffView } from '../../sheriff/types.js'
import { leadOf } from '../bots/lead.js'
import { bestGood } from './heuristic.js'
import { claimOf, inspectionOdds } from './suspicion.js'
import { countOf, GOODS, penaltyOf, worthTo } from './worth.js'

const WIN = 20
/** The share of their worth that other cards in hand have, beside those of the good that is collected. */
const SPARE_CARDS = 0.1

/** Adds what a bag that is not yet settled is expected to bring its owner and the Sheriff. */
function addBag(table: SheriffView, merchant: number, points: number[]): void {
  const { bag, declared } = table.seats[merchant]
  const cards = bag.cards ?? []
  const worth = worthTo(table, merchant)
  const good = declared ?? bestGood(cards, GOODS, worth)
  const hidden = cards.filter((card) => card !== good)
  const opened = inspectionOdds(table, claimOf(table, merchant))
  const fine = opened * (hidden.length > 0 ? sumOf(hidden, penaltyOf) : -sumOf(cards, penaltyOf))
  points[merchant] += sumOf(cards, worth) - opened * sumOf(hidden, worth) - fine
  points[table.sheriff] += fine
}

function handWorth(table: SheriffView, seat: number): number {
  const hand = table.seats[seat].hand.cards ?? []
  const worth = worthTo(table, seat)
  const good = bestGood(hand, GOODS, worth)
  return countOf(hand, good) * worth(good) * (1 - SPARE_CARDS) + SPARE_CARDS * sumOf(hand, worth)
}

export function appraise(start: SheriffView, now: SheriffView, look: (viewer: Viewer) => SheriffView): number {
  const seat = Number(start.viewer)
  if (now.result) return leadOf(now.result.scores, seat) + (now.result.winners.includes(seat) ? WIN : 0)
  const table = look('referee')
  if (start.phase === 'market') return handWorth(table, seat)
  const { deputies } = table
  const points = table.seats.map(({ gold, goods, contraband, claimed }, at) => {
    const worth = worthTo(start, at)
    const booty = deputies?.pair.includes(at) ? (deputies.booty.gold + sumOf(deputies.booty.cards, worth)) / 2 : 0
    const won = gold + booty + (table.blackMarket ? sumOf(claimed, ({ value }) => value) : 0)
    return won + sumOf(GOODS, (good) => goods[good] * worth(good)) + sumOf(contraband.cards ?? [], worth)
  })
  for (const [merchant, { bag }] of table.seats.entries()) if (bag.count > 0) addBag(table, merchant, points)
  return leadOf(points, seat)
}
