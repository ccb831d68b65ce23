import { counted } from '../../core/util/text.js'
import { inForce } from '../../fiefdom/house.js'
import { ACTIVATED_MARKET_RATE, MARKET_RATE, named, PIECES, tables } from '../../fiefdom/tables.js'
import type { Building, FiefdomEndReason, FiefdomSeatView, FiefdomView, HiddenResources } from '../../fiefdom/types.js'
import type { Resources, Shape } from '../../fiefdom/types.js'
import { amounts, keysOf, present, together } from '../words.js'

/** Why the game ended. */
export const ENDINGS: Record<FiefdomEndReason, string> = {
  target: 'the target score was reached',
  stalemate: 'nobody could ever place another piece',
  'round-limit': 'the limit on rounds was reached',
}

/** What a pool can hold. */
export const POOL_PIECES = [...keysOf(tables.buildings), 'straight', 'curved', 'crossroads'] as const

/** Pieces that cost the same. A road has no points. */
export interface Price {
  label: string
  cost: Readonly<Resources>
  points: number
}

/** Everything that can be built. A row of buildings is split where a house rule gives them different costs. */
export function priceList(view: FiefdomView): Price[] {
  const rows = new Map<string, Price>()
  for (const building of keysOf(tables.buildings)) {
    const { points, cost: published } = tables.buildings[building]
    const cost = costOf(view, building)
    const key = `${resourceList(published)}/${resourceList(cost)}`
    const row = rows.get(key)
    rows.set(key, { label: row ? `${row.label}, ${building}` : building, cost, points })
  }
  const road = (label: string, shape: Shape): Price => ({ label, cost: costOf(view, shape), points: 0 })
  return [
    ...rows.values(),
    road('straight', 'straight'),
    road('curve, bend', 'curve'),
    road('crossroads', 'crossroads'),
  ]
}

/** What a 7 and the highwayman do in this game. */
export function sevenWords({ options }: FiefdomView): string {
  const limit = counted(inForce(options).handLimit, 'card')
  const rolls = options.highwaymanStops === 'owner' ? "but only on its owner's rolls" : 'whoever rolls'
  return `On a 7, a hand of more than ${limit} loses half. The highwayman blocks the road that he is on, ${rolls}.`
}

/** "farm", "straight road". */
export function pieceName(piece: Building | Shape): string {
  return piece === 'straight' ? 'straight road' : piece
}

/** "2 food and 1 wood". */
export function resourceList(resources: Readonly<Resources>): string {
  return together(amounts(tables.resources, resources))
}

/** Lists the cards if the viewer knows them all. Otherwise gives their number, and any that the viewer knows. */
export function handWords({ count, cards, known }: HiddenResources): string {
  if (cards) return count === 0 ? 'no cards' : `${counted(count, 'card')}: ${resourceList(cards)}`
  const isAnyKnown = tables.resources.some((resource) => known[resource] > 0)
  return counted(count, 'card') + (isAnyKnown ? `, among them ${resourceList(known)}` : '')
}

/** "farm, port, feature×3". */
export function poolWords({ pool }: FiefdomSeatView): string {
  const left = POOL_PIECES.filter((piece) => pool[piece] > 0)
  return left.map((piece) => (pool[piece] > 1 ? `${piece}×${pool[piece]}` : piece)).join(', ') || 'empty'
}

/** Those of a seat's Market, Port and Sheriff that are activated. */
export function activatedBuildings({ activated }: FiefdomSeatView): Building[] {
  return (['market', 'port', 'sheriff'] as const).filter((building) => activated[building])
}

/** The name of the bonus for roads, if the seat has it. */
export function bonusWords({ roadBonus, options }: FiefdomView, seat: number): string | false {
  return roadBonus === seat && (options.regionFree ? 'longest road' : 'most roads')
}

/** "white 3 + 5 = 8, blue 2", as far as the dice have fallen. */
export function diceWords({ dice: [first, second, blue] }: FiefdomView): string {
  const white =
    first !== null && (second === null ? `white ${first}` : `white ${first} + ${second} = ${first + second}`)
  return present([white, blue !== null && `blue ${blue}`]).join(', ')
}

/** How many cards the player on turn gives for one at the Market. */
export function marketRate({ seats, turn }: FiefdomView): number {
  return seats[turn].activated.market ? ACTIVATED_MARKET_RATE : MARKET_RATE
}

/** What a piece costs in this game. */
export function costOf({ options }: FiefdomView, piece: Building | Shape): Readonly<Resources> {
  return named(inForce(options).costs[PIECES.indexOf(piece)])
}

/** The compass point of each side of a hex. */
export const BEARINGS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east']

/** How the sides of a hex are numbered. */
export const SIDE_WORDS = `The sides of a hex are ${BEARINGS.map((bearing, side) => `${side} ${bearing}`).join(', ')}.`

/** "0→2, 1→5": the dice number of a hex, by the last digit of its id. */
export function numberingWords({ options }: FiefdomView): string {
  return options.numbering.map((number, place) => `${place}→${number}`).join(', ')
}
