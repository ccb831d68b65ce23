// Fiefdom by rules of thumb.
//
// - It is a race. Save for the piece that brings the target nearest: the Market, then producers, then cheap points.
// - The highwayman robs only owners of roads. Lay none until roads win the game or time is nearly up.
// - If nobody can reach a Market, lay a road at once. Thefts are then the only way for cards to change hands.
// - Keep cards until they are needed, but exchange while the Market is cheap, and never keep a hand that a 7 would halve.
import type { Rng } from '../../core/contract.js'
import { NONE } from '../../core/util/lists.js'
import { inForce } from '../../fiefdom/house.js'
import {
  ACTIVATED_MARKET_RATE,
  BUILDINGS,
  isBasic,
  isRoad,
  MARKET,
  MARKET_RATE,
  PIECES,
  RESOURCES,
  ROAD_BONUS,
  SHERIFF,
  unnamed,
} from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { best } from '../bots/best.js'
import { all, first, type OfType } from '../bots/legal.js'
import { estateOf, oddsOf, roundsLeft, swapped, type Cards, type Estate } from './estate.js'
import { gainOf, isStranded, planOf, type Plan } from './plan.js'
import { answering, offering, WORTHWHILE } from './trade.js'

type Choice = FiefdomAction | undefined

/** With this many rounds left before the limit, the highwayman has no time to make a road cost more than its bonus. */
const LAST_ROUNDS = 15
/** The best free hexes that the Market leaves to producers. */
const KEPT_FOR_PRODUCERS = 2

/** Whether a 7 would halve the seat's hand. */
export function isAtRisk(view: FiefdomView, seat: number): boolean {
  return view.seats[seat].hand.count > inForce(view.options).handLimit
}

/** How many cards a hand lacks for a cost, once its spare cards are exchanged at `rate`. */
function shortfall(hand: Cards, cost: Cards, rate: number): number {
  let lacking = 0
  for (let resource = 0; resource < hand.length; resource++) {
    const spare = hand[resource] - cost[resource]
    lacking -= spare < 0 ? spare : Math.floor(spare / rate)
  }
  return lacking
}

/** Without a `rate`, nothing is exchanged. */
const affords = (hand: Cards, cost: Cards, rate = Infinity): boolean => shortfall(hand, cost, rate) <= 0

/** The cheapest road that costs no more than `budget`, on the worst hex. */
function roadWithin({ view, costs }: Estate, budget: Cards): Choice {
  const roads = all(view, 'road').filter(({ shape }) => affords(budget, costs[PIECES.indexOf(shape)]))
  return roads.length > 0 ? best(roads, ({ hex }) => -oddsOf(view, hex)) : undefined
}

/** A road that does not win: for the bonus when time is nearly up, or to start thefts when every seat is stranded. */
function earlyRoad(plan: Plan): Choice {
  const { view, hand, roads, roadsShort } = plan.estate
  const isLate = roadsShort === 1 && roundsLeft(view) <= LAST_ROUNDS
  const isDeadlock =
    roads === 0 && isStranded(plan) && view.seats.every((_, seat) => isStranded(planOf(estateOf(view, seat))))
  return isLate || isDeadlock ? roadWithin(plan.estate, hand) : undefined
}

/** A producer takes the best hex, the Market a fair one, and a building that gives nothing the worst. */
function building({ estate, building, hex, cost }: Plan): Choice {
  const { view } = estate
  if (!affords(estate.hand, cost)) return undefined
  if (building === NONE) return roadWithin(estate, cost)
  const sites = all(view, 'build')
    .filter((site) => site.building === BUILDINGS[building] && (hex === NONE || site.hex === hex))
    .sort((one, other) => oddsOf(view, other.hex) - oddsOf(view, one.hex))
  if (isBasic(building) || (building === SHERIFF && estate.loot)) return sites.at(0)
  return sites.at(building === MARKET ? Math.min(KEPT_FOR_PRODUCERS, sites.length - 1) : -1)
}

/** Any point will do if time is up, or if the cards would be lost to a 7. */
function buildingAnything({ view, seat, freeHexes }: Estate): Choice {
  return (isAtRisk(view, seat) && freeHexes > 1) || roundsLeft(view) === 0 ? first(view, 'build') : undefined
}

function exchanging(plan: Plan): Choice {
  const { estate, cost, bill, building } = plan
  const { view, seat, hand } = estate
  const rate = view.seats[seat].activated.market ? ACTIVATED_MARKET_RATE : MARKET_RATE
  const gain = ({ give, get }: OfType<FiefdomAction, 'exchange'>): number =>
    gainOf(plan, swapped(hand, RESOURCES.indexOf(give), rate, RESOURCES.indexOf(get)))
  const helps = ({ give, get }: OfType<FiefdomAction, 'exchange'>): boolean => {
    const [given, got] = [RESOURCES.indexOf(give), RESOURCES.indexOf(get)]
    return hand[given] - rate >= cost[given] && hand[got] < cost[got]
  }

  const helpful = affords(hand, cost, rate) ? all(view, 'exchange').filter(helps) : []
  if (helpful.length > 0) {
    const exchange = best(helpful, gain)
    const addsIncome = plan.income.some((cards, resource) => cards > estate.income[resource])
    const isUrgent = building === NONE || addsIncome || affords(hand, bill, rate) || roundsLeft(view) === 0
    if (isUrgent || gain(exchange) > 0) return exchange
  }
  const exchanges = rate === ACTIVATED_MARKET_RATE || isAtRisk(view, seat) ? all(view, 'exchange') : []
  if (exchanges.length === 0) return undefined
  const exchange = best(exchanges, gain)
  return isAtRisk(view, seat) || gain(exchange) > WORTHWHILE ? exchange : undefined
}

/** Rob whoever leads, of those who have something to lose. */
function robbing(view: FiefdomView, rng: Rng): Choice {
  const worth = (target: OfType<FiefdomAction, 'highwayman'>): number => {
    const { points, hand } = view.seats[best(view.pieces, ({ hex }) => Number(hex === target.hex)).owner]
    return points + (hand.count > 0 ? view.options.targetScore : 0)
  }
  const targets = all(view, 'highwayman')
  return first(view, 'banish') ?? (targets.length > 0 ? best(targets, worth, rng) : undefined)
}

function discarding(plan: Plan): Choice {
  const { view, hand } = plan.estate
  return best(all(view, 'discard'), ({ resource }) => gainOf(plan, swapped(hand, RESOURCES.indexOf(resource), 1, NONE)))
}

/** Whether a turn needs no plan, as most do: no building is within reach, and it is too early for roads. */
function isIdle(view: FiefdomView, seat: number): boolean {
  const { points, pool, hand, activated } = view.seats[seat]
  const isLate = points + ROAD_BONUS >= view.options.targetScore || roundsLeft(view) <= LAST_ROUNDS
  if (isLate || pool.market > 0 || activated.market || isAtRisk(view, seat)) return false
  const cards = unnamed(hand.cards ?? hand.known)
  const byTrade = pool.port === 0 && first(view, 'offer') ? 1 : 0
  return inForce(view.options).bands.every(
    (band) => isRoad(band.first) || shortfall(cards, band.cost, MARKET_RATE) > byTrade,
  )
}

function afterRoll(view: FiefdomView, seat: number): Choice {
  if (isIdle(view, seat)) return undefined
  const win = view.seats[seat].points + 1 >= view.options.targetScore ? first(view, 'build') : undefined
  if (win) return win
  const estate = estateOf(view, seat)
  const plan = planOf(estate)
  // Trading ends with the turn's first build.
  const offer = plan.rounds > 0 && first(view, 'offer') ? offering(plan) : undefined
  return offer ?? earlyRoad(plan) ?? building(plan) ?? exchanging(plan) ?? buildingAnything(estate)
}

function choose(view: FiefdomView, seat: number, rng: Rng): Choice {
  const hasSheriff = view.seats[seat].pool.sheriff === 0
  switch (view.phase) {
    case 'settle':
      return best(all(view, 'build'), ({ hex }) => oddsOf(view, hex), rng)
    case 'roll':
      return robbing(view, rng) ?? first(view, 'roll')
    case 'main':
      return (hasSheriff ? robbing(view, rng) : undefined) ?? afterRoll(view, seat) ?? first(view, 'end-turn')
    case 'discard':
      return discarding(planOf(estateOf(view, seat)))
    case 'offer':
      return offering(planOf(estateOf(view, seat))) ?? first(view, 'cancel')
    case 'answer':
      return answering(planOf(estateOf(view, seat))) ?? first(view, 'decline')
    default:
      return robbing(view, rng)
  }
}

/** Chooses one of the view's legal actions. */
export function playFiefdom(view: FiefdomView, rng: Rng): FiefdomAction {
  return choose(view, Number(view.viewer), rng) ?? view.legalActions[0]
}
