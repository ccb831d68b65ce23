// Fiefdom by rules of thumb.
//
// - It is a race. Save for the piece that brings the target nearest: producers early, cheap points late.
// - Lay no road until roads win the game, or time is nearly up. The highwayman robs only those who own one.
// - Keep cards until they are needed, but exchange while the Market is cheap, and never sit on a hand that a 7 would halve.
// - Trade when both sides gain, and not with someone who is about to win.
import type { Rng } from '../../core/contract.js'
import { NONE, sum, sumOf } from '../../core/util/lists.js'
import { inForce } from '../../fiefdom/house.js'
import { ACTIVATED_MARKET_RATE, MARKET_RATE, RESOURCES } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { best } from '../bots/best.js'
import { all, first, type OfType } from '../bots/legal.js'
import { cardsOf, indexOfPiece, KINDS, oddsOf, roundsLeft, survey, type Cards, type Estate } from './estate.js'
import { planOf, roundsOf, type Plan } from './plan.js'

/** The fewest rounds that a trade or a cheap exchange must save. */
const WORTHWHILE = 0.1
/** What the bot must gain from a trade, as a share of what its partner does, in a game of two. */
const FAIR_SHARE = 1
/** A rival who is within this many rounds of the target gets no help. */
const ABOUT_TO_WIN = 6
/** With this many rounds left before the limit, the highwayman has no time to make a road cost more than its bonus. */
const LAST_ROUNDS = 15
/** For one card. The Market asks no more than one more. */
const MOST_GIVEN = 2

/** A seat and its plan. */
interface Outlook {
  estate: Estate
  plan: Plan
  rounds: number
}

/** Cards of one resource for one card of another. */
interface Deal {
  partner: number
  give: number
  amount: number
  get: number
  gain: number
}

function outlookOf(view: FiefdomView, seat: number): Outlook {
  const estate = survey(view, seat)
  const plan = planOf(estate)
  return { estate, plan, rounds: roundsOf(estate, plan) }
}

/** Whether a 7 would halve the seat's hand. */
export function isAtRisk(view: FiefdomView, seat: number): boolean {
  return view.seats[seat].hand.count > inForce(view.options).handLimit
}

function swapped(hand: Cards, give: number, amount: number, get: number): number[] {
  return hand.map((cards, resource) => cards - (resource === give ? amount : 0) + Number(resource === get))
}

/** The rounds that a seat would save by holding this hand. */
const gainOf = ({ estate, plan, rounds }: Outlook, hand: Cards): number => rounds - roundsOf(estate, plan, hand)

/** Whether a hand covers a cost, once its spare cards are exchanged. */
function affords(hand: Cards, cost: Cards, rate: number): boolean {
  return sumOf(hand, (cards, at) => (cards < cost[at] ? cards - cost[at] : Math.floor((cards - cost[at]) / rate))) >= 0
}

function isFair(own: Outlook, gain: number, rival: Outlook, theirGain: number): boolean {
  const rivals = own.estate.view.seats.length - 1
  return gain > WORTHWHILE && gain >= (FAIR_SHARE * theirGain) / rivals && rival.rounds - theirGain > ABOUT_TO_WIN
}

function isPartner({ seats, turn }: FiefdomView, seat: number): boolean {
  const isNeighbour = [1, seats.length - 1].includes(Math.abs(seat - turn))
  return seat !== turn && (seats[seat].pool.port === 0 || (seats[turn].activated.port && isNeighbour))
}

/** The deals that a partner is known to have the card for, and has reason to take. The best comes first. */
function dealsOf(own: Outlook): Deal[] {
  const { view, hand } = own.estate
  const deals: Deal[] = []
  for (let partner = 0; partner < view.seats.length; partner++) {
    if (!isPartner(view, partner)) continue
    const held = cardsOf(view.seats[partner].hand.known)
    let rival: Outlook | undefined
    for (let get = 0; get < held.length; get++) {
      for (let give = 0; held[get] > 0 && give < hand.length; give++) {
        for (let amount = 1; give !== get && amount <= Math.min(hand[give], MOST_GIVEN); amount++) {
          const gain = gainOf(own, swapped(hand, give, amount, get))
          if (gain <= WORTHWHILE) break
          rival ??= outlookOf(view, partner)
          const theirs = gainOf(rival, swapped(swapped(held, get, 1, NONE), give, -amount, NONE))
          if (isFair(own, gain, rival, theirs) && isFair(rival, theirs, own, gain))
            deals.push({ partner, give, amount, get, gain })
        }
      }
    }
  }
  return deals.sort((one, other) => other.gain - one.gain)
}

/** Whether the open offer could still become one of those deals. */
function isSimple({ trade }: FiefdomView): boolean {
  const [given, asked] = trade ? [cardsOf(trade.give), cardsOf(trade.get)] : [[], []]
  return sum(given) <= Math.min(MOST_GIVEN, Math.max(...given)) && sum(asked) <= 1
}

/** The next step of this turn's next offer. */
function offering(own: Outlook): FiefdomAction | undefined {
  const { view } = own.estate
  const { trade, offersMade } = view
  const deal = dealsOf(own).at(trade ? offersMade - 1 : offersMade)
  if (!deal) return undefined
  const [give, get] = [RESOURCES[deal.give], RESOURCES[deal.get]]
  if (!trade || trade.give[give] < deal.amount) return first(view, 'offer', ({ resource }) => resource === give)
  if (trade.get[get] === 0) return first(view, 'request', ({ resource }) => resource === get)
  const isAsPlanned = sumOf(RESOURCES, (each) => trade.give[each] + trade.get[each]) === deal.amount + 1
  return isAsPlanned ? first(view, 'propose', ({ player }) => player === deal.partner) : undefined
}

function answering(own: Outlook): FiefdomAction | undefined {
  const { view, hand } = own.estate
  const { trade } = view
  if (!trade) return undefined
  const change = RESOURCES.map((resource) => trade.give[resource] - trade.get[resource])
  const rival = outlookOf(view, view.turn)
  const gain = gainOf(
    own,
    hand.map((cards, at) => cards + change[at]),
  )
  const theirs = gainOf(
    rival,
    rival.estate.hand.map((cards, at) => cards - change[at]),
  )
  return first(view, isFair(own, gain, rival, theirs) ? 'accept' : 'decline')
}

function building({ estate: { view, costs, hand, roadsShort }, plan }: Outlook): FiefdomAction | undefined {
  const road = roadsShort === 1 && roundsLeft(view) <= LAST_ROUNDS ? first(view, 'road') : undefined
  if (road) return road
  if (plan.building === NONE) {
    const fits = ({ shape }: OfType<FiefdomAction, 'road'>): boolean =>
      costs[indexOfPiece(shape)].every((cards, at) => cards <= plan.cost[at])
    return affords(hand, plan.cost, Infinity) ? first(view, 'road', fits) : undefined
  }
  return first(view, 'build', ({ building, hex }) => building === KINDS[plan.building].name && hex === plan.hex)
}

/** Any point will do if time is up, or if the cards would be lost to a 7. */
function grabbing({ estate: { view, seat, free } }: Outlook): FiefdomAction | undefined {
  return (isAtRisk(view, seat) && free.length > 1) || roundsLeft(view) === 0 ? first(view, 'build') : undefined
}

function exchanging(own: Outlook): FiefdomAction | undefined {
  const { view, seat, hand } = own.estate
  const exchanges = all(view, 'exchange')
  if (exchanges.length === 0) return undefined
  const { cost, bill, building, income } = own.plan
  const rate = view.seats[seat].activated.market ? ACTIVATED_MARKET_RATE : MARKET_RATE
  const gain = ({ give, get }: OfType<FiefdomAction, 'exchange'>): number =>
    gainOf(own, swapped(hand, RESOURCES.indexOf(give), rate, RESOURCES.indexOf(get)))
  const helps = ({ give, get }: OfType<FiefdomAction, 'exchange'>): boolean => {
    const [given, got] = [RESOURCES.indexOf(give), RESOURCES.indexOf(get)]
    return hand[given] - rate >= cost[given] && hand[got] < cost[got]
  }

  const helpful = affords(hand, cost, rate) ? exchanges.filter(helps) : []
  if (helpful.length > 0) {
    const exchange = best(helpful, gain)
    const isUrgent =
      building === NONE || income.some((cards, at) => cards > own.estate.income[at]) || affords(hand, bill, rate)
    if (isUrgent || roundsLeft(view) === 0 || gain(exchange) > 0) return exchange
  }
  const exchange = best(exchanges, gain)
  return isAtRisk(view, seat) || gain(exchange) > WORTHWHILE ? exchange : undefined
}

/** Rob whoever leads, of those who have something to lose. */
function robbing(view: FiefdomView, rng: Rng): FiefdomAction | undefined {
  const targets = all(view, 'highwayman')
  const worth = (target: OfType<FiefdomAction, 'highwayman'>): number => {
    const { points, hand } = view.seats[best(view.pieces, ({ hex }) => Number(hex === target.hex)).owner]
    return points + (hand.count > 0 ? view.options.targetScore : 0)
  }
  return targets.length > 0 ? best(targets, worth, rng) : undefined
}

function discarding(own: Outlook): FiefdomAction {
  const { view, hand } = own.estate
  return best(all(view, 'discard'), ({ resource }) => gainOf(own, swapped(hand, RESOURCES.indexOf(resource), 1, NONE)))
}

function choose(view: FiefdomView, rng: Rng): FiefdomAction | undefined {
  const theft = first(view, 'banish') ?? robbing(view, rng)
  if (theft) return theft
  if (view.phase === 'settle') return best(all(view, 'build'), ({ hex }) => oddsOf(view, hex), rng)
  if (view.phase === 'roll') return first(view, 'roll')
  if (view.phase === 'offer' && !isSimple(view)) return first(view, 'cancel')

  const seat = Number(view.viewer)
  const win = view.seats[seat].points + 1 >= view.options.targetScore ? first(view, 'build') : undefined
  if (win) return win

  const own = outlookOf(view, seat)
  if (view.phase === 'discard') return discarding(own)
  if (view.phase === 'answer') return answering(own)
  if (view.phase === 'offer') return offering(own) ?? first(view, 'cancel')
  // Trading ends with the turn's first build.
  const offer = first(view, 'offer') && own.rounds > 0 ? offering(own) : undefined
  return offer ?? building(own) ?? exchanging(own) ?? grabbing(own) ?? first(view, 'end-turn')
}

export function playFiefdom(view: FiefdomView, rng: Rng): FiefdomAction {
  return choose(view, rng) ?? view.legalActions[0]
}
