// Fiefdom by rules of thumb: start on the likeliest numbers, get a Market first, save for one goal at a time, exchange
// only to finish it or to escape a 7, and never build so that the target is out of reach. Worth is counted in points.
import type { Rng } from '../../core/contract.js'
import { count, NONE, numbersOf, sum, sumOf } from '../../core/lists.js'
import { HEX_COUNT, NEIGHBOURS, REGION_SIZE, SIDE_COUNT } from '../../fiefdom/map.js'
import * as numbers from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView, Resource } from '../../fiefdom/types.js'
import { best } from '../best.js'

const { BUILDINGS, COSTS, MARKET, RESOURCES, ROW_OF, SEVEN, isBasic, isImproved, unnamed } = numbers
const NOTHING = unnamed({})

/** What one more card in 36 rounds is worth at the start. By the end it is worth nothing. */
const YIELD_WORTH = 0.5
/** The worth of what must come first: the Market, and the road that wins. */
const URGENT = 100
/** Enough to be better than ending the turn. */
const A_LITTLE = 0.1

/** What the bot works out once for each decision. Resources and buildings are indices into their tables. */
interface Estate {
  view: FiefdomView
  seat: number
  hand: number[]
  /** The seat's buildings. */
  own: { building: number; hex: number }[]
  free: number[]
  /** The cards that the Market takes for one: without a Market, no number is enough. */
  rate: number
  yieldWorth: number
  /** The most points that buildings could come to if one of the free hexes stayed empty. */
  ceiling: number
}

function survey(view: FiefdomView, seat: number): Estate {
  const { region, hand, activated, points, pool } = view.seats[seat]
  const { regionFree, targetScore } = view.options
  const own: Estate['own'] = []
  const free: number[] = []
  let hex = regionFree ? 0 : region * REGION_SIZE
  const end = regionFree ? HEX_COUNT : hex + REGION_SIZE
  for (const { owner, piece, side, hex: taken } of view.pieces) {
    if (owner === seat && side === null) own.push({ building: numbers.PIECES.indexOf(piece), hex: taken })
    for (; hex <= taken && hex < end; hex++) if (hex < taken) free.push(hex)
  }
  while (hex < end) free.push(hex++)

  const producers = own.filter(({ building }) => ROW_OF[building].produces > 0).length
  const marketRate = activated.market ? numbers.ACTIVATED_MARKET_RATE : numbers.MARKET_RATE
  return {
    view,
    seat,
    hand: unnamed(hand.cards ?? hand.known),
    own,
    free,
    rate: pool.market === 0 ? marketRate : Infinity,
    yieldWorth: YIELD_WORTH * Math.max(0, 1 - (points + 1) / targetScore),
    // Every building is a point, and each of the improved producers is one more.
    ceiling: own.length + free.length - 1 + Math.min(RESOURCES.length, producers + free.length - 1),
  }
}

/** In 36: how often two dice show a hex's number. */
function odds({ view }: Estate, hex: number): number {
  return numbers.DIE_FACES - Math.abs(SEVEN - view.options.numbering[hex % REGION_SIZE])
}

/** Producers want the likeliest numbers, and the other buildings leave those to them. */
function buildingWorth(estate: Estate, building: number, hex: number): number {
  if (ROW_OF[building].produces > 0) return 1 + estate.yieldWorth * odds(estate, hex)
  const worth = 1 - A_LITTLE * odds(estate, hex)
  if (building === MARKET) return URGENT + worth
  return estate.ceiling + 1 >= estate.view.options.targetScore ? worth : -1
}

/** A road is worth the producers that it activates, and the bonus if it takes that, less the point of its hex. */
function roadWorth(estate: Estate, { shape, hex, side }: Extract<FiefdomAction, { type: 'road' }>): number {
  const { view, seat, own } = estate
  const owners = numbersOf(view.pieces, (piece) => (piece.side === null ? NONE : piece.owner))
  const leads =
    !view.options.regionFree && view.roadBonus !== null && count(owners, seat) === count(owners, view.roadBonus)
  const takesBonus = view.roadBonus !== seat && (leads || count(owners, NONE) === owners.length)
  if (takesBonus && view.seats[seat].points + numbers.ROAD_BONUS >= view.options.targetScore) return URGENT
  if (estate.ceiling < view.options.targetScore) return -1

  const targets = numbers.tables.roads[shape].connects.map((turn) => NEIGHBOURS[hex][(side + turn) % SIDE_COUNT])
  const output = sumOf(own, (each) => (targets.includes(each.hex) ? ROW_OF[each.building].produces : 0))
  return Number(takesBonus) + estate.yieldWorth * output * odds(estate, hex) - 1
}

/** How many cards of a cost are lacking, less those that the spare cards would buy at the Market. */
function lacking({ hand, rate }: Estate, cost: readonly number[], round = (cards: number) => cards): number {
  let cards = 0
  for (let resource = 0; resource < cost.length; resource++) {
    const spare = hand[resource] - cost[resource]
    cards -= spare < 0 ? spare : round(spare / rate)
  }
  return cards
}

/** The cost of the building that gives most for the wait. */
function goalOf(estate: Estate): readonly number[] {
  const { view, seat, own, free } = estate
  const goals: { building: number; hex: number }[] = []
  const likeliest = best(free, (hex) => odds(estate, hex))
  for (let building = 0; building < BUILDINGS.length; building++) {
    if (view.seats[seat].pool[BUILDINGS[building]] === 0) continue
    if (!isImproved(building) && free.length > 0) goals.push({ building, hex: likeliest })
    for (const { building: old, hex } of isImproved(building) ? own : []) {
      const fits = view.options.upgrade === 'any' || numbers.resourceOf(building) === old
      if (isBasic(old) && fits) goals.push({ building, hex })
    }
  }
  const perCard = ({ building, hex }: (typeof goals)[number]): number =>
    buildingWorth(estate, building, hex) / (1 + Math.max(0, lacking(estate, COSTS[building])))
  return goals.length > 0 ? COSTS[best(goals, perCard).building] : NOTHING
}

function isWelcome({ view, hand }: Estate, goal: readonly number[]): boolean {
  const [give, get] = [unnamed(view.trade?.give ?? {}), unnamed(view.trade?.get ?? {})]
  const isNearWin = view.seats[view.turn].points + numbers.ROAD_BONUS >= view.options.targetScore
  return !isNearWin && sum(give) >= sum(get) && get.every((cards, at) => cards === 0 || hand[at] - cards >= goal[at])
}

/** Against `roll`, `end-turn`, `cancel` and `decline`, which are worth 0, and the other actions of the same phase. */
function worth(estate: Estate, goal: readonly number[], action: FiefdomAction): number {
  const { view, hand, rate } = estate
  const spare = (name: Resource): number => hand[RESOURCES.indexOf(name)] - goal[RESOURCES.indexOf(name)]
  switch (action.type) {
    case 'build':
      return buildingWorth(estate, BUILDINGS.indexOf(action.building), action.hex)
    case 'road':
      return roadWorth(estate, action)
    case 'exchange': {
      if (spare(action.give) < rate || spare(action.get) >= 0) return -1
      return lacking(estate, goal, Math.floor) <= 0 || sum(hand) > numbers.SAFE_HAND ? 2 * A_LITTLE : -1
    }
    case 'discard':
      return spare(action.resource)
    case 'highwayman': {
      const victim = view.seats[best(view.pieces, ({ hex }) => Number(hex === action.hex)).owner]
      return victim.points + (victim.hand.count > 0 ? URGENT : 0)
    }
    case 'banish':
      return 1
    // One offer a turn, of one spare card for one that the goal lacks.
    case 'offer':
      return view.offersMade === 0 && spare(action.resource) > 0 && lacking(estate, goal) > 0 ? A_LITTLE : -1
    case 'request':
      return spare(action.resource) < 0 ? 1 : -1
    case 'propose':
      return 2 + view.seats[action.player].hand.count
    case 'accept':
      return isWelcome(estate, goal) ? 1 : -1
    default:
      return 0
  }
}

export function playFiefdom(view: FiefdomView, rng: Rng): FiefdomAction {
  const estate = survey(view, Number(view.viewer))
  const goal = goalOf(estate)
  return best(view.legalActions, (action) => worth(estate, goal, action), rng)
}
