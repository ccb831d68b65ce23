// The sums behind the advice: what the rest of the way to the target costs, how many rounds it takes to earn that, and
// which piece to save for so that it takes the fewest.
import { NONE } from '../../core/util/lists.js'
import { ROAD_BONUS } from '../../fiefdom/tables.js'
import { addLoot, indexOfPiece, KINDS, oddsOf, type Cards, type Estate } from './estate.js'

/** The cards that one from the Market is expected to cost. It is activated at times. */
const USUAL_RATE = 2.7
/** An income below this is no source to build on. */
const STEADY = 0.07
/** The wait for each point that cannot be had, in rounds. */
const NEVER = 1000
/** How much the wait for the next piece counts, beside the wait for the last. */
const IMPATIENCE = 0.7
/** The share of a new producer's output that is counted on. */
const OPTIMISM = 0.5
/** What a round without a Market adds, as cards pile up that cannot be spent. */
const MARKET_FIRST = 0.6
/** The likeliest free hexes that the Market leaves to producers. */
const KEPT_FOR_PRODUCERS = 2
const MARKET = indexOfPiece('market')
const SHERIFF = indexOfPiece('sheriff')
const ROADS = [
  { pool: 'straight', piece: indexOfPiece('straight') },
  { pool: 'curved', piece: indexOfPiece('curve') },
  { pool: 'crossroads', piece: indexOfPiece('crossroads') },
] as const

/** A way to the target. */
export interface Plan {
  /** What to save for now: a building, or `NONE` for the roads that win. */
  building: number
  hex: number
  cost: Cards
  /** The cost of the whole way. */
  bill: Cards
  /** With that building. */
  income: Cards
  /** Rounds beyond the bill, for a way that does not reach the target. */
  delay: number
}

/** The pool, each list cheapest first. */
interface Stock {
  plain: number[]
  improved: number[]
  roads: number[]
  /** How many of the improved producers have something to replace. */
  upgrades: number
}

const hasMarket = ({ view, seat }: Estate): boolean => view.seats[seat].pool.market === 0

function add(bill: number[], cost: Cards): void {
  for (let resource = 0; resource < bill.length; resource++) bill[resource] += cost[resource]
}

/** The rounds until a hand covers a cost, if spare cards are exchanged at `rate`. */
function waitFor(cost: Cards, hand: Cards, income: Cards, rate: number, from = 0): number {
  let rounds = from
  // Each pass waits until the gap would close. By then another resource may have turned spare, and be worth less.
  for (let pass = 0; pass <= cost.length; pass++) {
    let gap = 0
    let closing = 0
    for (let resource = 0; resource < cost.length; resource++) {
      const lacking = cost[resource] - hand[resource] - income[resource] * rounds
      const worth = lacking > 1e-9 ? 1 : 1 / rate
      gap += lacking * worth
      closing += income[resource] * worth
    }
    if (gap < 1e-6) break
    rounds += gap / closing
  }
  return rounds
}

/** The rounds that a plan takes from this hand. The wait for a Market counts extra even with no `impatience`. */
export function roundsOf(
  estate: Estate,
  { building, cost, bill, income, delay }: Plan,
  hand = estate.hand,
  impatience = IMPATIENCE,
): number {
  const rate = hasMarket(estate) ? USUAL_RATE : Infinity
  const first = waitFor(cost, hand, estate.income, rate)
  // The new producer gives nothing until it is built.
  const start = [hand[0], hand[1], hand[2], hand[3], hand[4]]
  for (let resource = 0; resource < start.length; resource++) {
    start[resource] -= (income[resource] - estate.income[resource]) * first
  }
  const haste = building === MARKET ? Math.max(impatience, MARKET_FIRST) : impatience
  const rounds = waitFor(bill, start, income, USUAL_RATE, first) + haste * first
  if (hasMarket(estate) || building === MARKET || building === NONE) return rounds + delay
  const withMarket = cost.map((cards, resource) => cards + estate.costs[MARKET][resource])
  const opening = waitFor(withMarket, start, income, rate, first)
  return Math.max(rounds, opening) + MARKET_FIRST * opening + delay
}

function replaces({ view }: Estate, improved: number, basic: number): boolean {
  return view.options.upgrade === 'any' || KINDS[improved].resource === KINDS[basic].resource
}

function stockOf(estate: Estate): Stock {
  const { view, seat, costs, income, basics } = estate
  const { pool } = view.seats[seat]
  const stock: Stock = { plain: [], improved: [], roads: [], upgrades: 0 }
  const prices = costs.map((cost) => {
    let price = 0
    for (let resource = 0; resource < cost.length; resource++) {
      price += cost[resource] * (income[resource] > STEADY ? 1 : USUAL_RATE)
    }
    return price
  })
  const shelve = (list: number[], piece: number, copies: number): void => {
    for (let copy = 0; copy < copies && copy < KINDS.length; copy++) {
      let at = list.length
      for (; at > 0 && prices[list[at - 1]] > prices[piece]; at--) list[at] = list[at - 1]
      list[at] = piece
    }
  }
  for (let building = 0; building < KINDS.length; building++) {
    const { name, isImproved } = KINDS[building]
    shelve(isImproved ? stock.improved : stock.plain, building, pool[name])
  }
  for (const road of ROADS) shelve(stock.roads, road.piece, pool[road.pool])
  const fitting = stock.improved.filter((improved) =>
    basics.some(({ building }) => replaces(estate, improved, building)),
  )
  stock.upgrades = Math.min(fitting.length, basics.length)
  return stock
}

/** The cost of `first` and of the cheapest rest, with the bonus for roads or without, or `null` if the hexes run out. */
function billOf(estate: Estate, stock: Stock, first: number, withRoads: boolean): number[] | null {
  const { costs, roadsShort } = estate
  const bill = [0, 0, 0, 0, 0]
  const roads = withRoads ? roadsShort : 0
  let points = estate.missing - (withRoads ? ROAD_BONUS : 0)
  let hexes = estate.free.length - roads
  let { upgrades } = stock
  let improved = stock.improved.length
  let plain = stock.plain.length
  if (first !== NONE) {
    add(bill, costs[first])
    points--
    if (KINDS[first].isImproved) {
      upgrades--
      improved--
    } else {
      hexes--
      plain--
      if (KINDS[first].isBasic && stock.improved.some((each) => replaces(estate, each, first))) upgrades++
    }
  }

  // Every building is one more point. Those that find no hex must be upgrades, which may need basic producers first.
  let toImprove = Math.max(0, points - Math.min(hexes, plain))
  let toBuild = points - toImprove
  let basics = Math.max(0, toImprove - upgrades)
  if (hexes < 0 || roads > stock.roads.length || toImprove > improved || basics > Math.max(0, toBuild)) return null
  for (let road = 0; road < roads; road++) add(bill, costs[stock.roads[road]])
  for (const building of stock.improved) if (building !== first && toImprove-- > 0) add(bill, costs[building])
  const skipped = stock.plain.indexOf(first)
  for (let at = 0; at < stock.plain.length && toBuild > 0; at++) {
    const { isBasic } = KINDS[stock.plain[at]]
    if (at === skipped || (!isBasic && toBuild <= basics)) continue
    add(bill, costs[stock.plain[at]])
    toBuild--
    if (isBasic) basics--
  }
  return bill
}

/** The Market takes a fair number, and a building that gives nothing takes the worst. */
function plainSite({ free }: Estate, building: number): number {
  return free[Math.min(building === MARKET ? KEPT_FOR_PRODUCERS : Infinity, free.length - 1)]
}

/** The quickest way to the target. Where none is left, it is the way to one more point. */
export function planOf(estate: Estate): Plan {
  const { view, costs, free, basics } = estate
  const stock = stockOf(estate)
  const never = NEVER * (1 + estate.missing)
  // At the published costs, one road is the cheapest way to the last two points.
  const isRoadCheapest = !view.options.house?.costs && estate.roadsShort <= 1 && estate.missing > 1
  let quickest: Plan | undefined
  let fewest = Infinity

  function weigh(plan: Plan): void {
    const rounds = roundsOf(estate, plan)
    if (!(rounds < fewest)) return
    quickest = plan
    fewest = rounds
  }

  function consider(building: number, hex: number, replaced = NONE): void {
    const cost = costs[building]
    const income = estate.income.slice()
    income[KINDS[building].resource] += OPTIMISM * KINDS[building].output * oddsOf(view, hex)
    if (replaced !== NONE) income[KINDS[replaced].resource] -= OPTIMISM * oddsOf(view, hex)
    if (building === SHERIFF && estate.hasVictims) addLoot(income, OPTIMISM * oddsOf(view, hex))
    const byRoads = billOf(estate, stock, building, true)
    const without = byRoads && isRoadCheapest ? null : billOf(estate, stock, building, false)
    if (byRoads) weigh({ building, hex, cost, bill: byRoads, income, delay: 0 })
    if (without) weigh({ building, hex, cost, bill: without, income, delay: 0 })
    if (!byRoads && !without) weigh({ building, hex, cost, bill: cost, income, delay: never })
  }

  const roads = estate.missing <= ROAD_BONUS ? billOf(estate, stock, NONE, true) : null
  if (roads) weigh({ building: NONE, hex: NONE, cost: roads, bill: roads, income: estate.income, delay: 0 })
  if (free.length > 0) {
    const cheapest = hasMarket(estate) ? stock.plain.find((building) => KINDS[building].output === 0) : MARKET
    if (cheapest !== undefined) consider(cheapest, plainSite(estate, cheapest))
    if (estate.hasVictims && stock.plain.includes(SHERIFF)) consider(SHERIFF, free[0])
    for (const building of stock.plain) if (KINDS[building].isBasic) consider(building, free[0])
  }
  for (const improved of stock.improved) {
    for (const { building, hex } of basics) if (replaces(estate, improved, building)) consider(improved, hex, building)
  }
  const nothing = [0, 0, 0, 0, 0]
  return quickest ?? { building: NONE, hex: NONE, cost: nothing, bill: nothing, income: estate.income, delay: never }
}
