// A seat's chance to win Sheriff, from each seat's expected final score. It reads the referee's view of a sample.
import { inForce } from '../../sheriff/house.js'
import { BONUSES, FACTS, GOODS, PENALTY } from '../../sheriff/tables.js'
import type { Card, SheriffView } from '../../sheriff/types.js'
import { softmaxShare } from '../bots/softmax.js'
import { lieChance } from './belief.js'
import { countOf, indexOfCard } from './worth.js'

/** The points that a round as a merchant brings, beyond those of a round as the Sheriff. */
const MERCHANT_ROUND = 15
/** The share of a bag's worth that its cards have while they wait in hand for a later round. */
const LATER_SHARE = 0.5
/** What a rival's hand is usually worth as a later bag. */
const USUAL_HAND = 13
/** The odds that a bag is opened, as a share of the odds that it is a lie: for three cards, and a factor for each further one. */
const OPENED = { forThree: 0.6, perCard: 1.9 }
/** The points that a lie costs in each later round, by spoiling the merchant's record. */
const SPOILT_RECORD = 0.25
/** The leads that make a seat about three times as likely as another to be King, in cards, and to win, in points. */
const KING_SPREAD = { atEnd: 0.15, perRootRound: 0.7 }
const WIN_SPREAD = { atEnd: 1.2, perRootRound: 5.2 }

const BEFORE_THE_GATE = ['open', 'market', 'discard', 'load', 'declare']

/** What every seat is expected to end with. */
interface Outlook {
  readonly table: SheriffView
  /** By card. */
  readonly values: readonly number[]
  /** By seat, without bonuses. */
  readonly points: number[]
  /** By good, and then by seat. */
  readonly amounts: number[][]
  readonly kingSpread: number
}

/** What a bag is expected to bring: an amount of one good, and points, some of which the Sheriff pays. */
interface Delivery {
  readonly good: number
  readonly amount: number
  readonly points: number
  readonly fromSheriff: number
}

function valueOf(values: readonly number[], cards: readonly Card[]): number {
  let total = 0
  for (const card of cards) total += values[indexOfCard(card)]
  return total
}

/** Each seat's expected bonus for one good, if `seat` had `extra` more of it. */
function expectedBonuses({ amounts, kingSpread }: Outlook, good: number, seat = 0, extra = 0): number[] {
  const weights = amounts[good].slice()
  weights[seat] += extra
  const most = Math.max(...weights)
  let total = 0
  // The floor keeps a weight from vanishing beside the King's, which would leave nobody to be Queen.
  for (let at = 0; at < weights.length; at++)
    total += weights[at] = Math.exp(Math.max(-20, (weights[at] - most) / kingSpread))
  // The King is drawn by these weights, and then the Queen from the other seats.
  let afterKings = 0
  for (const weight of weights) afterKings += weight / (total - weight)
  const { king, queen } = BONUSES[GOODS[good]]
  return weights.map((weight) => (weight / total) * (king + queen * (afterKings - weight / (total - weight))))
}

/** The delivery of a bag that has `amount` of the declared good, and the other cards `lies`. */
function deliveryOf(
  { table, values }: Outlook,
  seat: number,
  good: number,
  amount: number,
  lies: readonly Card[],
): Delivery {
  const { hand, bag, declared } = table.seats[seat]
  const proven = countOf(declared === null ? hand.known : bag.known, GOODS[good])
  const size = amount + lies.length
  const suspicion = lieChance(table, seat, size, Math.min(amount, proven))
  const weight = suspicion * OPENED.forThree * OPENED.perCard ** (size - 3)
  const opened = weight / (weight + 1 - suspicion)
  let fine = lies.length === 0 ? -amount * PENALTY[good] : 0
  for (const card of lies) fine += FACTS[card].penalty
  const record = lies.length === 0 ? 0 : SPOILT_RECORD * (table.options.rounds - table.round)
  const points = amount * values[good] + (1 - opened) * valueOf(values, lies) - opened * fine - record
  return { good, amount, points, fromSheriff: -opened * fine }
}

/** The best delivery from some cards. If `isClosed`, they are a bag, so all of them must go. */
function bestDelivery(outlook: Outlook, seat: number, cards: readonly Card[], isClosed: boolean): Delivery {
  const { bagSize } = inForce(outlook.table.options)
  const { declared } = outlook.table.seats[seat]
  const goods = isClosed && declared ? [declared] : GOODS.filter((good) => cards.includes(good))
  let found = { good: 0, amount: 0, points: 0, fromSheriff: 0 }
  let highest = -Infinity
  for (const name of goods.length > 0 ? goods : GOODS.slice(0, 1)) {
    const good = GOODS.indexOf(name)
    // Cards are listed from the cheapest up.
    const others = cards.filter((card) => card !== name).reverse()
    const amount = Math.min(bagSize, cards.length - others.length)
    const bonus =
      goods.length > 1 ? expectedBonuses(outlook, good, seat, amount)[seat] - expectedBonuses(outlook, good)[seat] : 0
    for (let lies = isClosed ? others.length : 0; lies <= Math.min(others.length, bagSize - amount); lies++) {
      const delivery = deliveryOf(outlook, seat, good, amount, others.slice(0, lies))
      if (delivery.points + bonus <= highest) continue
      found = delivery
      highest = delivery.points + bonus
    }
  }
  return found
}

/** The points and goods that are already on the stands. Each Deputy gets half of the Booty. */
function outlookOf(table: SheriffView, kingSpread: number): Outlook {
  const { seats, deputies } = table
  const { values } = inForce(table.options)
  const amounts = GOODS.map((good) => seats.map(({ goods }) => goods[good]))
  const points = seats.map(({ gold, contraband, claimed }, seat) => {
    let total = gold + valueOf(values, contraband.cards ?? [])
    for (let good = 0; good < GOODS.length; good++) total += amounts[good][seat] * values[good]
    for (const { value } of claimed) total += value
    for (const card of contraband.cards ?? []) {
      const royal = FACTS[card].countsAs
      if (royal) amounts[GOODS.indexOf(royal.good)][seat] += royal.amount
    }
    return deputies?.pair.includes(seat)
      ? total + (deputies.booty.gold + valueOf(values, deputies.booty.cards)) / 2
      : total
  })
  return { table, values, points, amounts, kingSpread }
}

/** How many of the rounds after this one a seat spends as the Sheriff. Deputies are appointed by lot. */
function roundsAsSheriff({ seats, sheriff, round, options, deputies }: SheriffView, seat: number): number {
  const wait = ((seat - sheriff + seats.length - 1) % seats.length) + 1
  return deputies ? 0 : Math.floor((options.rounds - round - wait) / seats.length) + 1
}

export function winChance(table: SheriffView, seat: number): number {
  const { seats, sheriff, deputies } = table
  const isBeforeGate = BEFORE_THE_GATE.includes(table.phase)
  const laterRounds = table.options.rounds - table.round
  const rootRounds = Math.sqrt(
    laterRounds + seats.filter(({ bag }) => isBeforeGate || bag.count > 0).length / seats.length,
  )
  const outlook = outlookOf(table, KING_SPREAD.atEnd + KING_SPREAD.perRootRound * rootRounds)
  const { points, amounts } = outlook

  function deliver(merchant: number, cards: readonly Card[], isClosed: boolean, share: number): void {
    const delivery = bestDelivery(outlook, merchant, cards, isClosed)
    amounts[delivery.good][merchant] += share * delivery.amount
    points[merchant] += share * delivery.points
    if (share === 1) points[sheriff] -= delivery.fromSheriff
  }

  for (let at = 0; at < seats.length; at++) {
    const { hand, bag, bagClosed, declared } = seats[at]
    const merchantRounds = laterRounds - roundsAsSheriff(table, at)
    const isPacking = isBeforeGate && at !== sheriff && !deputies?.pair.includes(at)
    points[at] += MERCHANT_ROUND * merchantRounds
    // A sample deals a rival's hand at random, so a rival's bag counts as an average one until it is declared.
    if (at === seat ? bagClosed : declared !== null) deliver(at, bag.cards ?? [], true, 1)
    else if (isPacking && at !== seat) points[at] += MERCHANT_ROUND
    if (at !== seat && merchantRounds > 0) points[at] += LATER_SHARE * USUAL_HAND
    if (at !== seat) continue
    if (isPacking && !bagClosed) deliver(at, [...(bag.cards ?? []), ...(hand.cards ?? [])], false, 1)
    else if (merchantRounds > 0) deliver(at, hand.cards ?? [], false, LATER_SHARE)
  }
  for (let good = 0; good < GOODS.length; good++) {
    expectedBonuses(outlook, good).forEach((bonus, at) => (points[at] += bonus))
  }
  return softmaxShare(points, seat, WIN_SPREAD.atEnd + WIN_SPREAD.perRootRound * rootRounds)
}
