// What a seat has to work with, read from a view. Resources and pieces are indices into their tables.
import { filled, NONE } from '../../core/util/lists.js'
import { inForce } from '../../fiefdom/house.js'
import { REGION_COUNT, REGION_SIZE } from '../../fiefdom/map.js'
import {
  DIE_FACES,
  isBasic,
  PIECES,
  PRODUCES,
  resourceOf,
  ROAD_BONUS,
  SEVEN,
  SHERIFF,
  unnamed,
} from '../../fiefdom/tables.js'
import type { FiefdomView } from '../../fiefdom/types.js'

/** A number of each resource. */
export type Cards = readonly number[]

const ROLLS = DIE_FACES * DIE_FACES
/** How often a seat rolls a 7 in a round. */
const SEVENS = DIE_FACES / ROLLS
/** How often a theft finds a card. */
const THEFT_SUCCESS = 0.7
/** The income assumed of a resource that a seat has no source of, so that every wait is finite. */
const NO_INCOME = 0.001
/** The share of its income that the highwayman leaves to an owner of roads. */
const LEFT_BY_ROBBERS = 0.5
/** The fewest rounds that a point is expected to take. */
const ROUNDS_A_POINT = 5

export interface Estate {
  view: FiefdomView
  seat: number
  hand: Cards
  hasMarket: boolean
  /** The cards that a round brings, on average. */
  income: Cards
  /** The cards that a theft brings, on average, or `null` if no rival owns a road. */
  loot: Cards | null
  /** The basic producers on the map. */
  basics: { building: number; hex: number }[]
  /** How many hexes are free, and how often the best of them is rolled. */
  freeHexes: number
  bestOdds: number
  /** The points to aim for, not counting the bonus for roads: up to the target, or as many as there is time for. */
  missing: number
  roads: number
  /** How many more roads would take that bonus. */
  roadsShort: number
  /** By piece. */
  costs: readonly Cards[]
}

/** How often a hex is rolled in a round. With regions, a blue die that names an empty one favours the player on turn. */
export function oddsOf({ options }: FiefdomView, hex: number): number {
  const rolls = options.regionFree ? options.players / REGION_COUNT : 1
  return (rolls * (DIE_FACES - Math.abs(SEVEN - options.numbering[hex % REGION_SIZE]))) / ROLLS
}

export const roundsLeft = ({ options, round }: FiefdomView): number => options.maxRounds - round

/** Adds a multiple of one list of cards to another. */
export function addCards(total: number[], cards: Cards, times: number): void {
  for (let resource = 0; resource < total.length; resource++) total[resource] += times * cards[resource]
}

/** Only owners of roads can be robbed, and they hold what they produce. */
function lootFor({ pieces }: FiefdomView, seat: number): Cards {
  const victims = pieces.filter(({ owner, side }) => side !== null && owner !== seat).map(({ owner }) => owner)
  const producers = pieces
    .filter(({ owner }) => victims.includes(owner))
    .map(({ piece }) => PIECES.indexOf(piece))
    .filter((piece) => PRODUCES[piece] > 0)
  const loot = unnamed({})
  for (const producer of producers) loot[resourceOf(producer)] += THEFT_SUCCESS / producers.length
  return loot
}

export function estateOf(view: FiefdomView, seat: number): Estate {
  const { options } = view
  const { hand, points, pool } = view.seats[seat]
  const income = [NO_INCOME, NO_INCOME, NO_INCOME, NO_INCOME, NO_INCOME]
  const basics: Estate['basics'] = []
  const roads = { own: 0, holder: 0, all: 0 }
  const freeByPlace = filled(REGION_SIZE, options.regionFree ? REGION_COUNT : 1)
  let thefts = SEVENS
  for (const { owner, piece, side, hex } of view.pieces) {
    if (owner === seat || options.regionFree) freeByPlace[hex % REGION_SIZE]--
    if (side !== null) {
      roads.all++
      roads.own += Number(owner === seat)
      roads.holder += Number(owner === view.roadBonus)
    } else if (owner === seat) {
      const building = PIECES.indexOf(piece)
      income[resourceOf(building)] += PRODUCES[building] * oddsOf(view, hex)
      if (building === SHERIFF) thefts += oddsOf(view, hex)
      if (isBasic(building)) basics.push({ building, hex })
    }
  }
  const loot = roads.all > roads.own ? lootFor(view, seat) : null
  if (roads.own > 0) addCards(income, income, LEFT_BY_ROBBERS - 1)
  if (loot) addCards(income, loot, thefts)

  let freeHexes = 0
  let bestOdds = 0
  for (let place = 0; place < REGION_SIZE; place++) {
    freeHexes += freeByPlace[place]
    if (freeByPlace[place] > 0) bestOdds = Math.max(bestOdds, oddsOf(view, place))
  }
  const reachable = ROAD_BONUS + Math.round(roundsLeft(view) / ROUNDS_A_POINT)
  const hasBonus = view.roadBonus === seat
  // Without regions the bonus goes by chains, and only the very first road is sure of it.
  const toOutnumber = options.regionFree && roads.all > 0 ? Infinity : roads.holder + 1 - roads.own
  return {
    view,
    seat,
    hand: unnamed(hand.cards ?? hand.known),
    hasMarket: pool.market === 0,
    income,
    loot,
    basics,
    freeHexes,
    bestOdds,
    missing: Math.min(options.targetScore - points, reachable) + (hasBonus ? ROAD_BONUS : 0),
    roads: roads.own,
    roadsShort: hasBonus ? 0 : toOutnumber,
    costs: inForce(options).costs,
  }
}

/** The hand after giving up `amount` of one resource for one card of another. Either resource may be `NONE`. */
export function swapped(hand: Cards, give: number, amount: number, get: number): Cards {
  const after = hand.slice()
  if (give !== NONE) after[give] -= amount
  if (get !== NONE) after[get]++
  return after
}
