// Which piece to save for. Each candidate is judged by the rounds that it takes to earn the piece and then the cheapest
// pieces that reach the target.
import { NONE } from '../../core/util/lists.js'
import {
  BUILDINGS,
  isBasic,
  isImproved,
  MARKET,
  PIECES,
  POOL_INDEX,
  PRODUCES,
  resourceOf,
  ROAD_BONUS,
  SHERIFF,
  unnamed,
  unnamedPool,
} from '../../fiefdom/tables.js'
import { addCards, oddsOf, type Cards, type Estate } from './estate.js'

/** The cards that one from the Market is expected to cost, since the Market is sometimes activated. */
const USUAL_RATE = 2.7
/** A resource with a smaller income than this is priced as if it came from the Market. */
const STEADY_INCOME = 0.07
/** The rounds added for each missing point, if the target cannot be reached. */
const NEVER = 1000
/** How much the wait for the next piece counts, beside the wait for the last. */
const IMPATIENCE = 0.7
/** The share of a new producer's output that is counted on. */
const OPTIMISM = 0.5
/** What each round without a Market adds, as cards pile up that cannot be spent. */
const MARKET_FIRST = 0.6
const ROUNDING_ERROR = 1e-6
/** A bend comes from the same pieces as a curve. */
const ROADS = (['straight', 'curve', 'crossroads'] as const).map((shape) => PIECES.indexOf(shape))
const NOTHING = unnamed({})

/** A way to the target. */
export interface Plan {
  estate: Estate
  /** What to save for now: a building, or `NONE` for the roads that win. */
  building: number
  /** The hex of the producer that the building replaces, or `NONE`. */
  hex: number
  cost: Cards
  /** The cost of the whole way. */
  bill: Cards
  /** The income once that building stands. */
  income: Cards
  /** Rounds to add, for a way that does not reach the target. */
  delay: number
  /** The rounds that it takes from the seat's present hand. */
  rounds: number
}

/** The pieces in the pool. Each list has the cheapest first. */
interface Stock {
  plain: number[]
  improved: number[]
  roads: number[]
  /** How many of the improved producers have something to replace. */
  upgrades: number
}

/** The round, no earlier than `from`, in which a hand covers a cost, if spare cards are worth `spare` each. */
function waitFor(cost: Cards, hand: Cards, income: Cards, spare: number, from: number): number {
  let rounds = from
  // Each pass waits until the gap would close. By then another resource may have turned spare, and be worth less.
  for (let pass = 0; pass <= cost.length; pass++) {
    let gap = 0
    let closing = 0
    for (let resource = 0; resource < cost.length; resource++) {
      const lacking = cost[resource] - hand[resource] - income[resource] * rounds
      const worth = lacking > ROUNDING_ERROR ? 1 : spare
      gap += lacking * worth
      closing += income[resource] * worth
    }
    if (gap < ROUNDING_ERROR) break
    rounds += gap / closing
  }
  return rounds
}

function roundsOf({ estate, building, cost, bill, income, delay }: Plan, hand: Cards): number {
  const spare = estate.hasMarket ? 1 / USUAL_RATE : 0
  const first = waitFor(cost, hand, estate.income, spare, 0)
  // The new producer gives nothing until it is built.
  const start = [hand[0], hand[1], hand[2], hand[3], hand[4]]
  for (let resource = 0; resource < start.length; resource++) {
    start[resource] -= (income[resource] - estate.income[resource]) * first
  }
  const rounds = waitFor(bill, start, income, 1 / USUAL_RATE, first) + IMPATIENCE * first
  if (estate.hasMarket || building === MARKET || building === NONE) return rounds + delay
  addCards(start, cost, -1)
  const untilMarket = waitFor(estate.costs[MARKET], start, income, spare, first)
  return Math.max(rounds, untilMarket) + MARKET_FIRST * untilMarket + delay
}

/** The rounds that a plan would be shorter by, if its seat held this hand. */
export const gainOf = (plan: Plan, hand: Cards): number => plan.rounds - roundsOf(plan, hand)

/** Whether the seat has no Market, and even its best plan waits for a resource that it has no source of. */
export const isStranded = ({ estate, rounds }: Plan): boolean => !estate.hasMarket && rounds >= NEVER

function replaces({ view }: Estate, improved: number, basic: number): boolean {
  return view.options.upgrade === 'any' || resourceOf(improved) === resourceOf(basic)
}

function stockOf(estate: Estate): Stock {
  const { view, seat, costs, income, basics } = estate
  const pool = unnamedPool(view.seats[seat].pool)
  const stock: Stock = { plain: [], improved: [], roads: [], upgrades: 0 }
  const prices = new Array<number>(PIECES.length)

  function insert(list: number[], piece: number): void {
    const copies = pool[POOL_INDEX[piece]]
    if (copies === 0) return
    let price = 0
    for (let resource = 0; resource < income.length; resource++) {
      price += costs[piece][resource] * (income[resource] > STEADY_INCOME ? 1 : USUAL_RATE)
    }
    prices[piece] = price
    // A damaged view could claim any number of copies.
    for (let copy = 0; copy < copies && copy < PIECES.length; copy++) {
      let at = list.push(piece) - 1
      for (; at > 0 && prices[list[at - 1]] > price; at--) list[at] = list[at - 1]
      list[at] = piece
    }
  }

  for (let piece = 0; piece < BUILDINGS.length; piece++) insert(isImproved(piece) ? stock.improved : stock.plain, piece)
  for (const road of ROADS) insert(stock.roads, road)
  for (const improved of stock.improved) {
    if (stock.upgrades < basics.length && basics.some(({ building }) => replaces(estate, improved, building))) {
      stock.upgrades++
    }
  }
  return stock
}

/** The cost of `first` and of the cheapest rest, with the bonus for roads or without, or `null` if the hexes run out. */
function billOf(estate: Estate, stock: Stock, first: number, withRoads: boolean): Cards | null {
  const { costs } = estate
  const roads = withRoads ? estate.roadsShort : 0
  const onFreeHex = Number(first !== NONE && !isImproved(first))
  const onProducer = Number(isImproved(first))
  const points = estate.missing - (withRoads ? ROAD_BONUS : 0) - onFreeHex - onProducer
  const hexes = estate.freeHexes - roads - onFreeHex
  const addsUpgrade = isBasic(first) && stock.improved.some((improved) => replaces(estate, improved, first))

  // Every building is one more point. Those that find no hex must be upgrades, which may need basic producers first.
  let toImprove = Math.max(0, points - Math.min(hexes, stock.plain.length - onFreeHex))
  let toBuild = points - toImprove
  let basics = Math.max(0, toImprove - (stock.upgrades - onProducer + Number(addsUpgrade)))
  if (hexes < 0 || roads > stock.roads.length || toImprove > stock.improved.length - onProducer) return null
  if (basics > Math.max(0, toBuild)) return null

  const bill = [0, 0, 0, 0, 0]
  if (first !== NONE) addCards(bill, costs[first], 1)
  for (let road = 0; road < roads; road++) addCards(bill, costs[stock.roads[road]], 1)
  for (const building of stock.improved) if (building !== first && toImprove-- > 0) addCards(bill, costs[building], 1)
  const skipped = stock.plain.indexOf(first)
  for (let at = 0; at < stock.plain.length && toBuild > 0; at++) {
    const building = stock.plain[at]
    if (at === skipped || (!isBasic(building) && toBuild <= basics)) continue
    addCards(bill, costs[building], 1)
    toBuild--
    if (isBasic(building)) basics--
  }
  return bill
}

/** The quickest way to the target. If there is none, it is the way to one more point. */
export function planOf(estate: Estate): Plan {
  const { view, costs, basics, loot } = estate
  const stock = stockOf(estate)
  const never = NEVER * (1 + estate.missing)
  // At the published costs, one road is the cheapest way to the last two points.
  const isRoadCheapest = !view.options.house?.costs && estate.roadsShort <= 1 && estate.missing > 1
  let quickest: Plan | undefined

  function weigh(building: number, hex: number, bill: Cards, income: Cards, delay: number): Plan {
    const cost = building === NONE ? bill : costs[building]
    const plan = { estate, building, hex, cost, bill, income, delay, rounds: Infinity }
    plan.rounds = roundsOf(plan, estate.hand)
    if (!quickest || plan.rounds < quickest.rounds) quickest = plan
    return plan
  }

  function consider(building: number, hex: number, replaced: number): void {
    const odds = OPTIMISM * (hex === NONE ? estate.bestOdds : oddsOf(view, hex))
    const income = estate.income.slice()
    income[resourceOf(building)] += PRODUCES[building] * odds
    if (replaced !== NONE) income[resourceOf(replaced)] -= odds
    if (building === SHERIFF && loot) addCards(income, loot, odds)
    const withRoads = billOf(estate, stock, building, true)
    const without = withRoads && isRoadCheapest ? null : billOf(estate, stock, building, false)
    if (withRoads) weigh(building, hex, withRoads, income, 0)
    if (without) weigh(building, hex, without, income, 0)
    if (!withRoads && !without) weigh(building, hex, costs[building], income, never)
  }

  const roads = estate.missing <= ROAD_BONUS ? billOf(estate, stock, NONE, true) : null
  if (roads) weigh(NONE, NONE, roads, estate.income, 0)
  if (estate.freeHexes > 0) {
    const cheapest = estate.hasMarket ? stock.plain.find((building) => !isBasic(building)) : MARKET
    if (cheapest !== undefined) consider(cheapest, NONE, NONE)
    for (const building of stock.plain) {
      if (isBasic(building) || (building === SHERIFF && loot)) consider(building, NONE, NONE)
    }
  }
  for (const improved of stock.improved) {
    for (const { building, hex } of basics) if (replaces(estate, improved, building)) consider(improved, hex, building)
  }
  return quickest ?? weigh(NONE, NONE, NOTHING, estate.income, never)
}
