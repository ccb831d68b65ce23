// A seat's chance to win Sheriff, from each seat's expected final score. It reads the referee's view of a sample.
import { sumOf } from '../../core/util/lists.js'
import { inForce } from '../../sheriff/house.js'
import { BONUSES, CARDS, FACTS, GOODS, PENALTY } from '../../sheriff/tables.js'
import type { Card, SheriffView } from '../../sheriff/types.js'
import { softmaxShare } from '../bots/softmax.js'
import { lieChance } from './belief.js'

export const P = {
  /** The points that a round as a merchant brings, beyond those of a round as the Sheriff. */
  merchantRound: 13,
  /** The share of a bag's worth that its cards have while they wait in hand for a later round. */
  later: 0.5,
  /** How often a bag is opened: at the least, and in addition for its chance of being a lie. */
  opened: 0.1,
  openedIfLie: 0.7,
  /** The points that a lie is expected to cost in each later round, by spoiling the merchant's record. */
  record: 0.1,
  /** The lead in cards that makes a seat about three times as likely to be King: at the end, and with a round to go. */
  raceEnd: 0.3,
  raceRound: 0.7,
  /** The same for the lead in points and winning the game. */
  leadEnd: 2,
  leadRound: 4,
}

/** What every seat is expected to end with: its points without bonuses, and its amount of each good. */
interface Outlook {
  readonly table: SheriffView
  readonly points: number[]
  /** By good, and by seat. */
  readonly amounts: number[][]
  readonly raceSpread: number
}

/** What a bag is expected to bring: points for its owner, how much of that the Sheriff pays, and cards for the race. */
interface Delivery {
  readonly good: number
  readonly amount: number
  readonly points: number
  readonly fromSheriff: number
}

const valueOf = ({ options }: SheriffView, card: Card): number => inForce(options).values[CARDS.indexOf(card)]

/** A seat's expected bonus for one good, if it had `extra` more of it. */
function expectedBonus({ amounts, raceSpread }: Outlook, good: number, seat: number, extra: number): number {
  const own = amounts[good][seat] + extra
  const weights = amounts[good].map((amount, at) =>
    at === seat ? 1 : Math.exp(Math.min(30, (amount - own) / raceSpread)),
  )
  const total = sumOf(weights, (weight) => weight)
  const second = sumOf(weights, (weight, at) => (at === seat ? 0 : weight / total / (total - weight)))
  const { king, queen } = BONUSES[GOODS[good]]
  return king / total + queen * second
}

/** The delivery of a bag with `amount` of the declared good and the cards `lies`. */
function deliveryOf(table: SheriffView, seat: number, good: number, amount: number, lies: readonly Card[]): Delivery {
  const { hand, bag } = table.seats[seat]
  const proven = Math.min(
    amount,
    sumOf([...bag.known, ...hand.known], (card) => Number(card === GOODS[good])),
  )
  const opened = P.opened + P.openedIfLie * lieChance(table, seat, amount + lies.length, proven)
  const fine = lies.length === 0 ? -amount * PENALTY[good] : sumOf(lies, (card) => FACTS[card].penalty)
  const smuggled = (1 - opened) * sumOf(lies, (card) => valueOf(table, card))
  const record = lies.length === 0 ? 0 : P.record * (table.options.rounds - table.round)
  const points = amount * valueOf(table, GOODS[good]) + smuggled - opened * fine - record
  return { good, amount, points, fromSheriff: -opened * fine }
}

/** The best delivery from some cards. If `isClosed`, they are a bag, and only the good to declare is left to choose. */
function bestDelivery(outlook: Outlook, seat: number, cards: readonly Card[], isClosed: boolean): Delivery {
  const { table } = outlook
  const { bagSize } = inForce(table.options)
  let found: Delivery = { good: 0, amount: 0, points: 0, fromSheriff: 0 }
  let highest = -Infinity
  for (let good = 0; good < GOODS.length; good++) {
    const { declared } = table.seats[seat]
    const others = cards.filter((card) => card !== GOODS[good]).reverse()
    const amount = Math.min(bagSize, cards.length - others.length)
    if (isClosed && declared !== null ? declared !== GOODS[good] : amount === 0 && good > 0) continue
    const bonus = expectedBonus(outlook, good, seat, amount) - expectedBonus(outlook, good, seat, 0)
    const mostLies = isClosed ? others.length : Math.min(others.length, bagSize - amount)
    for (let lies = isClosed ? mostLies : 0; lies <= mostLies; lies++) {
      const delivery = deliveryOf(table, seat, good, amount, others.slice(0, lies))
      if (delivery.points + bonus <= highest) continue
      found = delivery
      highest = delivery.points + bonus
    }
  }
  return found
}

/** The points and goods that are already on the stands. Each Deputy gets half of the Booty. */
function outlookOf(table: SheriffView, roundsLeft: number): Outlook {
  const { seats, deputies } = table
  const worthOf = (cards: readonly Card[]): number => sumOf(cards, (card) => valueOf(table, card))
  const amounts = GOODS.map((good) => seats.map(({ goods }) => goods[good]))
  const points = seats.map(({ gold, goods, contraband, claimed }, seat) => {
    const hidden = contraband.cards ?? []
    for (const card of hidden) {
      const royal = FACTS[card].countsAs
      if (royal) amounts[GOODS.indexOf(royal.good)][seat] += royal.amount
    }
    const booty = deputies?.pair.includes(seat) ? (deputies.booty.gold + worthOf(deputies.booty.cards)) / 2 : 0
    const legal = sumOf(GOODS, (good) => goods[good] * valueOf(table, good))
    return gold + legal + worthOf(hidden) + booty + sumOf(claimed, ({ value }) => value)
  })
  return { table, points, amounts, raceSpread: P.raceEnd + P.raceRound * Math.sqrt(roundsLeft) }
}

/** How many of the rounds after this one a seat spends as the Sheriff. Deputies are appointed by lot. */
function roundsAsSheriff({ seats, sheriff, round, options, deputies }: SheriffView, seat: number): number {
  if (deputies) return 0
  const wait = ((seat - sheriff + seats.length - 1) % seats.length) + 1
  return Math.floor((options.rounds - round - wait) / seats.length) + 1
}

export function winChance(table: SheriffView, seat: number): number {
  const { seats, sheriff, deputies, phase } = table
  const isLoading = ['open', 'market', 'discard', 'load'].includes(phase)
  const laterRounds = table.options.rounds - table.round
  const roundsLeft = laterRounds + sumOf(seats, ({ bag }) => Number(isLoading || bag.count > 0)) / seats.length
  const outlook = outlookOf(table, roundsLeft)
  const { points, amounts } = outlook

  function deliver(merchant: number, cards: readonly Card[], isClosed: boolean, share: number): void {
    const { good, amount, points: gained, fromSheriff } = bestDelivery(outlook, merchant, cards, isClosed)
    amounts[good][merchant] += share * amount
    points[merchant] += share * gained
    if (share === 1) points[sheriff] -= fromSheriff
  }

  for (const [at, { hand, bag, bagClosed }] of seats.entries()) {
    const held = hand.cards ?? []
    const merchantRounds = laterRounds - roundsAsSheriff(table, at)
    const isMerchant = at !== sheriff && !deputies?.pair.includes(at)
    points[at] += P.merchantRound * merchantRounds
    if (bagClosed) deliver(at, bag.cards ?? [], true, 1)
    if (isLoading && isMerchant && !bagClosed) deliver(at, [...(bag.cards ?? []), ...held], false, 1)
    else if (at === seat && merchantRounds > 0) deliver(at, held, false, P.later)
  }
  const scores = points.map((own, at) => own + sumOf(GOODS, (_, good) => expectedBonus(outlook, good, at, 0)))
  return softmaxShare(scores, seat, P.leadEnd + P.leadRound * Math.sqrt(roundsLeft))
}
