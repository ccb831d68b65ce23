// What a seat has to work with, read from a view. Resources are indices into their list, and so are buildings.
import { inForce } from '../../fiefdom/house.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE } from '../../fiefdom/map.js'
import { BUILDINGS, DIE_FACES, PIECES, RESOURCES, ROAD_BONUS, SEVEN, tables } from '../../fiefdom/tables.js'
import type { FiefdomView, Resources } from '../../fiefdom/types.js'

/** A number of each resource. */
export type Cards = readonly number[]

/** What is printed on a building. One that produces nothing has an `output` of 0. */
export const KINDS = BUILDINGS.map((name) => {
  const { produces } = tables.buildings[name]
  const resource = Math.max(
    0,
    RESOURCES.findIndex((each) => produces[each] > 0),
  )
  const output = produces[RESOURCES[resource]]
  return { name, resource, output, isBasic: output === 1, isImproved: output > 1 }
})

const INDEX_OF = new Map<string, number>(PIECES.map((name, index) => [name, index]))
const ROLLS = DIE_FACES * DIE_FACES
/** How often a seat rolls a 7 in a round. */
const SEVENS = DIE_FACES / ROLLS
/** How often a theft finds a card. */
const LOOT = 0.7
/** Of a resource that a seat does not produce, so that every wait has an end. */
const TRICKLE = 0.001
/** The share of its income that the highwayman leaves to an owner of roads. */
const LEFT_BY_ROBBERS = 0.5

/** The fewest rounds that a point is expected to take. */
const ROUNDS_A_POINT = 5

export interface Site {
  building: number
  hex: number
}

export interface Estate {
  view: FiefdomView
  seat: number
  hand: Cards
  /** The cards that a round brings, on average. */
  income: Cards
  /** The basic producers on the map. */
  basics: Site[]
  /** The free hexes, likeliest first. */
  free: number[]
  /** The points to aim for, the bonus for roads left aside: up to the target, or as many as there is time for. */
  missing: number
  /** How many more roads would have that bonus. */
  roadsShort: number
  /** Whether a rival owns a road, and so can be robbed. */
  hasVictims: boolean
  /** By piece. */
  costs: readonly Cards[]
}

export const cardsOf = ({ food, cloth, stone, metal, wood }: Resources): number[] => [food, cloth, stone, metal, wood]

export const indexOfPiece = (name: string): number => INDEX_OF.get(name) ?? 0

/** How often a hex is rolled in a round. The blue die favours the region of the player on turn where others lie empty. */
export function oddsOf({ options }: FiefdomView, hex: number): number {
  const rolls = options.regionFree ? options.players / REGION_COUNT : 1
  return (rolls * (DIE_FACES - Math.abs(SEVEN - options.numbering[hex % REGION_SIZE]))) / ROLLS
}

/** A stolen card can be anything. */
export function addLoot(income: number[], thefts: number): void {
  for (let resource = 0; resource < income.length; resource++) income[resource] += (LOOT * thefts) / income.length
}

export const roundsLeft = ({ options, round }: FiefdomView): number => options.maxRounds - round

function freeHexes(view: FiefdomView, seat: number): number[] {
  const { regionFree } = view.options
  const first = regionFree ? 0 : view.seats[seat].region * REGION_SIZE
  const isTaken = new Array<boolean>(regionFree ? HEX_COUNT : REGION_SIZE).fill(false)
  for (const { hex } of view.pieces) if (hex >= first && hex < first + isTaken.length) isTaken[hex - first] = true
  const free: number[] = []
  for (let place = 0; place < isTaken.length; place++) if (!isTaken[place]) free.push(first + place)
  return free.sort((one, other) => oddsOf(view, other) - oddsOf(view, one))
}

export function survey(view: FiefdomView, seat: number): Estate {
  const { hand, points } = view.seats[seat]
  const income = [TRICKLE, TRICKLE, TRICKLE, TRICKLE, TRICKLE]
  const basics: Site[] = []
  const roads = { own: 0, holder: 0, all: 0 }
  let thefts = SEVENS
  for (const { owner, piece, side, hex } of view.pieces) {
    if (side !== null) {
      roads.all++
      roads.own += Number(owner === seat)
      roads.holder += Number(owner === view.roadBonus)
    } else if (owner === seat) {
      const building = indexOfPiece(piece)
      income[KINDS[building].resource] += KINDS[building].output * oddsOf(view, hex)
      if (piece === 'sheriff') thefts += oddsOf(view, hex)
      if (KINDS[building].isBasic) basics.push({ building, hex })
    }
  }
  const hasVictims = roads.all > roads.own
  if (hasVictims) addLoot(income, thefts)
  for (let resource = 0; roads.own > 0 && resource < income.length; resource++) income[resource] *= LEFT_BY_ROBBERS
  const reachable = ROAD_BONUS + Math.round(roundsLeft(view) / ROUNDS_A_POINT)
  const hasBonus = view.roadBonus === seat
  // Without regions the bonus goes by chains, and only the very first road is sure of it.
  const outnumbering = view.options.regionFree && roads.all > 0 ? Infinity : roads.holder + 1 - roads.own
  return {
    view,
    seat,
    hand: cardsOf(hand.cards ?? hand.known),
    income,
    basics,
    free: freeHexes(view, seat),
    missing: Math.min(view.options.targetScore - points, reachable) + (hasBonus ? ROAD_BONUS : 0),
    roadsShort: hasBonus ? 0 : outnumbering,
    hasVictims,
    costs: inForce(view.options).costs,
  }
}
