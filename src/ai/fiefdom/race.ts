// Fiefdom is a race in which the players hardly meet, and it is too long to play out a thousand times. So the search
// evaluates a position by a much quicker model: one seat plays on alone, with one roll a round and no trading.
import { pickBelow, pickFrom } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { NONE } from '../../core/util/lists.js'
import { inForce } from '../../fiefdom/house.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE } from '../../fiefdom/map.js'
import * as numbers from '../../fiefdom/tables.js'
import type { FiefdomView } from '../../fiefdom/types.js'

const { DIE_FACES, FEATURE, MARKET, PIECES, RESOURCES, SEVEN, improvedProducerOf, isBasic, isImproved } = numbers
const ROLLS = DIE_FACES * DIE_FACES
const STRAIGHT = PIECES.indexOf('straight')

/** What a card from the Market costs on average, since the Market is sometimes activated. */
const USUAL_RATE = 2.8
/** The income assumed for a resource that the seat does not produce, so that every wait is finite. */
const TRICKLE = 0.001
/** The share of a new producer's output that a plan counts on. */
const OPTIMISM = 1
/** The model stops after this many rounds, and then counts this many more for each missing point. */
const MOST_ROUNDS = 200
const ROUNDS_PER_MISSING_POINT = 10

/** One seat in the model. Lists of cards are by resource. */
export interface Racer {
  readonly view: FiefdomView
  readonly seat: number
  readonly costs: readonly (readonly number[])[]
  readonly hand: number[]
  /** The cards that a round brings on average. */
  readonly income: number[]
  /** By resource: the hex of its producer, and how many cards that gives. */
  readonly sites: number[]
  readonly outputs: number[]
  /** The hexes that the seat can build on, likeliest first. One is kept back if it plans to win by laying the first road. */
  readonly free: number[]
  readonly plansRoad: boolean
  market: number
  /** The points that the seat must still build. */
  missing: number
}

/** The piece that a seat saves for, the cards that it needs to win after choosing it, and the rounds that those take. */
interface Plan {
  readonly piece: number
  readonly bill: number[]
  readonly rounds: number
}

const numberOf = ({ options }: FiefdomView, hex: number): number => options.numbering[hex % REGION_SIZE]

/** The number of times in 36 rolls that a hex's number comes up. */
export const frequencyOf = (view: FiefdomView, hex: number): number => DIE_FACES - Math.abs(SEVEN - numberOf(view, hex))

function oddsOf(view: FiefdomView, hex: number): number {
  return (frequencyOf(view, hex) / ROLLS) * (view.options.regionFree ? view.options.players / REGION_COUNT : 1)
}

function addProducer({ view, sites, outputs, income }: Racer, resource: number, hex: number, output: number): void {
  sites[resource] = hex
  outputs[resource] += output
  income[resource] += output * oddsOf(view, hex)
}

/** The hexes that a seat can build on, likeliest first. */
export function freeHexes(view: FiefdomView, seat: number): number[] {
  const free: number[] = []
  const first = view.options.regionFree ? 0 : view.seats[seat].region * REGION_SIZE
  const end = view.options.regionFree ? HEX_COUNT : first + REGION_SIZE
  for (let hex = first; hex < end; hex++) if (view.pieces.every((piece) => piece.hex !== hex)) free.push(hex)
  return free.sort((one, other) => frequencyOf(view, other) - frequencyOf(view, one))
}

/** `view` must be the referee's. */
export function racerOf(view: FiefdomView, seat: number): Racer {
  const { hand, points } = view.seats[seat]
  const free = freeHexes(view, seat)
  const plansRoad = view.roadBonus === null && free.pop() !== undefined
  const racer = {
    view,
    seat,
    costs: inForce(view.options).costs,
    hand: numbers.unnamed(hand.cards ?? hand.known),
    income: RESOURCES.map(() => TRICKLE),
    sites: RESOURCES.map(() => NONE),
    outputs: RESOURCES.map(() => 0),
    free,
    plansRoad,
    market: NONE,
    missing: Math.max(0, view.options.targetScore - points - (plansRoad ? numbers.ROAD_BONUS : 0)),
  }
  for (const { owner, piece: name, hex } of view.pieces) {
    const piece = owner === seat ? PIECES.indexOf(name) : NONE
    if (piece === MARKET) racer.market = hex
    if (isBasic(piece) || isImproved(piece)) addProducer(racer, numbers.resourceOf(piece), hex, numbers.PRODUCES[piece])
  }
  return racer
}

/** The rounds until a hand covers a cost, if income arrives evenly and spare cards are exchanged at `rate`. */
function waitFor(cost: readonly number[], hand: readonly number[], income: readonly number[], rate: number): number {
  let rounds = 0
  // Each pass waits until the gap would close. By then another resource may have become spare, and so count for less.
  for (let pass = 0; pass < cost.length; pass++) {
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

/** The plan to build `piece` next, then features while there are hexes, then upgrades, and last the road. */
function planWith({ view, costs, hand, income, sites, free, plansRoad, market, missing }: Racer, piece: number): Plan {
  const later = Math.max(0, missing - 1)
  const features = Math.min(later, free.length - Number(!isImproved(piece) && missing > 0))
  const first = waitFor(costs[piece], hand, income, market === NONE ? Infinity : USUAL_RATE)
  const bill = [0, 0, 0, 0, 0]
  for (let resource = 0; resource < bill.length; resource++) {
    bill[resource] =
      costs[piece][resource] * Number(missing > 0) +
      costs[FEATURE][resource] * features +
      costs[improvedProducerOf(0)][resource] * (later - features) +
      costs[STRAIGHT][resource] * Number(plansRoad)
  }
  const [start, growth] = [hand.slice(), income.slice()]
  if (isBasic(piece) || isImproved(piece)) {
    const resource = numbers.resourceOf(piece)
    const added = OPTIMISM * oddsOf(view, isBasic(piece) ? free[0] : sites[resource])
    growth[resource] += added
    start[resource] -= added * first
  }
  const opening =
    market === NONE && piece !== MARKET && later > 0 ? costs[MARKET].map((cards, at) => cards + costs[piece][at]) : null
  const rounds = Math.max(first, waitFor(bill, start, growth, USUAL_RATE))
  return {
    piece,
    bill,
    rounds: rounds + (opening ? waitFor(opening, start, growth, Infinity) : market === NONE ? first : 0),
  }
}

/** The quickest plan. With no way left to build, it has no piece. */
export function planOf(racer: Racer): Plan {
  const { free, outputs, market, missing } = racer
  if (missing === 0) return planWith(racer, STRAIGHT)
  let quickest = free.length > 0 ? planWith(racer, market === NONE ? MARKET : FEATURE) : undefined
  for (let resource = 0; resource < outputs.length; resource++) {
    if (outputs[resource] > 1 || (outputs[resource] === 0 && free.length === 0)) continue
    const plan = planWith(racer, outputs[resource] === 0 ? resource : improvedProducerOf(resource))
    if (!quickest || plan.rounds < quickest.rounds) quickest = plan
  }
  return quickest ?? { piece: NONE, bill: [], rounds: Infinity }
}

/** Whether a hand covers a cost once its spare cards are exchanged at `rate`. */
function affords(hand: readonly number[], cost: readonly number[], rate: number): boolean {
  let balance = 0
  for (let resource = 0; resource < hand.length; resource++) {
    const spare = hand[resource] - cost[resource]
    balance += spare < 0 ? spare : Math.floor(spare / rate)
  }
  return balance >= 0
}

function countOf(hand: readonly number[]): number {
  return hand[0] + hand[1] + hand[2] + hand[3] + hand[4]
}

/** The resource that the plan will have most to spare of, among those of which the hand has `least` beyond `kept`. */
function sparest(
  { hand, income }: Racer,
  { bill }: Plan,
  rounds: number,
  least: number,
  kept?: readonly number[],
): number {
  let found = NONE
  let most = -Infinity
  for (let resource = 0; resource < hand.length; resource++) {
    const spare = hand[resource] + income[resource] * rounds - bill[resource]
    if (spare <= most || hand[resource] - (kept?.[resource] ?? 0) < least) continue
    found = resource
    most = spare
  }
  return found
}

function build(racer: Racer, plan: Plan, rate: number): void {
  const { hand, free, sites } = racer
  const { piece } = plan
  const cost = racer.costs[piece]
  for (let resource = 0; resource < hand.length; resource++) {
    for (; hand[resource] < cost[resource]; hand[resource]++)
      hand[sparest(racer, plan, plan.rounds / 2, rate, cost)] -= rate
  }
  for (let resource = 0; resource < hand.length; resource++) hand[resource] -= cost[resource]
  const resource = numbers.resourceOf(piece)
  if (isImproved(piece)) addProducer(racer, resource, sites[resource], 1)
  else if (isBasic(piece)) addProducer(racer, resource, free.splice(0, 1)[0], 1)
  else if (piece === MARKET) racer.market = free.splice(Math.min(1, free.length - 1), 1)[0]
  else free.pop()
  racer.missing--
}

/** Exchanges a resource that the plan will have to spare for the one that it will lack most. Says whether it did. */
function exchange(racer: Racer, plan: Plan, rate: number, isForced: boolean): boolean {
  const { hand, income } = racer
  const rounds = waitFor(plan.bill, hand, income, USUAL_RATE)
  const give = sparest(racer, plan, rounds, rate)
  const spareOf = (resource: number): number => hand[resource] + income[resource] * rounds - plan.bill[resource]
  if (give === NONE || (!isForced && spareOf(give) < rate / 2)) return false
  let get = NONE
  const cost = racer.costs[plan.piece]
  const need = (resource: number): number =>
    (cost[resource] - hand[resource]) * 2 - spareOf(resource) - 30 * income[resource]
  for (let resource = 0; resource < hand.length; resource++) {
    if (resource !== give && spareOf(resource) < 0 && (get === NONE || need(resource) > need(get))) get = resource
  }
  if (get === NONE) return false
  hand[give] -= rate
  hand[get]++
  return true
}

/** Plays the seat's turn, and returns its plan for the next one, or `null` if it has won. */
function playTurn(racer: Racer, start: Plan, isActivated: boolean, handLimit: number): Plan | null {
  const { hand, costs } = racer
  for (let plan = start; plan.piece !== NONE;) {
    const rate = racer.market === NONE ? Infinity : isActivated ? numbers.ACTIVATED_MARKET_RATE : numbers.MARKET_RATE
    if (affords(hand, plan.bill, rate)) return null
    const isFull = countOf(hand) >= handLimit
    // A feature gives nothing, so it is not worth a dear exchange to have it sooner.
    if (racer.missing > 0 && affords(hand, costs[plan.piece], plan.piece === FEATURE ? Infinity : rate)) {
      build(racer, plan, rate)
      plan = planOf(racer)
    } else if (!((isActivated || isFull) && exchange(racer, plan, rate, countOf(hand) > handLimit))) return plan
  }
  return planOf(racer)
}

/** Plays one race with random dice, and returns the rounds that the seat takes to win. It changes `racer`. */
export function runRace(racer: Racer, rng: Rng): number {
  const { view, seat, hand, sites, outputs } = racer
  const { players, regionFree, maxRounds } = view.options
  const { handLimit } = inForce(view.options)
  const isRobbed = view.pieces.some(({ owner, side }) => owner === seat && side !== null)
  const limit = Math.min(MOST_ROUNDS, maxRounds - view.round + Number(seat >= view.turn))
  let plan: Plan | null = planOf(racer)

  for (let round = 1; round <= limit; round++) {
    const before = countOf(hand)
    let isActivated = round === 1 && view.seats[seat].activated.market
    for (let rolls = regionFree ? players : 1; rolls > 0; rolls--) {
      const roll = pickBelow(ROLLS, rng())
      const number = 2 + Math.floor(roll / DIE_FACES) + (roll % DIE_FACES)
      const region = regionFree ? pickBelow(REGION_COUNT, rng()) : view.seats[seat].region
      if (number === SEVEN) continue
      const hex = region * REGION_SIZE + view.options.numbering.indexOf(number)
      for (let resource = 0; resource < hand.length; resource++)
        if (sites[resource] === hex) hand[resource] += outputs[resource]
      isActivated ||= hex === racer.market
    }
    // A hand that was over the limit all round meets every seat's roll, and one that has just grown meets half of them.
    const seven = rng() * DIE_FACES
    if (countOf(hand) > handLimit && seven < (before > handLimit ? players : players / 2) * 0.8) {
      for (let lost = countOf(hand) >> 1; lost > 0; lost--) hand[sparest(racer, plan, plan.rounds / 2, 1)]--
    }
    if (isRobbed && seven < players - 1 && countOf(hand) > 0)
      hand[
        pickFrom(
          [...hand.keys()].filter((at) => hand[at] > 0),
          seven % 1,
        )
      ]--
    if (round > 1 && !isActivated && countOf(hand) === before) continue
    plan = playTurn(racer, plan, isActivated, handLimit)
    if (plan === null) return round
  }
  return limit + ROUNDS_PER_MISSING_POINT * (racer.missing + 1)
}
