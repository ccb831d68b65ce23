import { groupBy } from 'es-toolkit'
import { counted } from '../../core/util/text.js'
import { inForce } from '../../fiefdom/house.js'
import { BUILDINGS, named, PIECES, POINTS, POOL_PIECES, tables } from '../../fiefdom/tables.js'
import type { Building, FiefdomEndReason, FiefdomSeatView, FiefdomView, HiddenResources } from '../../fiefdom/types.js'
import type { Resources, Shape } from '../../fiefdom/types.js'
import { amounts, present, together } from '../words.js'

/** Why the game ended. */
export const ENDINGS: Record<FiefdomEndReason, string> = {
  target: 'the target score was reached',
  stalemate: 'nobody could ever place another piece',
  'round-limit': 'the limit on rounds was reached',
}

/** Pieces that cost the same. A road has no points. */
export interface Price {
  label: string
  cost: Readonly<Resources>
  points: number
}

/** Everything that can be built. A row of buildings is split where a house rule gives them different costs. */
export function priceList(view: FiefdomView): Price[] {
  const bothCosts = (kind: Building): string => JSON.stringify([tables.buildings[kind].cost, costOf(view, kind)])
  const roads: Shape[][] = [['straight'], ['curve', 'bend'], ['crossroads']]
  return [...Object.values(groupBy(BUILDINGS, bothCosts)), ...roads].map((pieces) => ({
    label: pieces.join(', '),
    cost: costOf(view, pieces[0]),
    points: POINTS[PIECES.indexOf(pieces[0])],
  }))
}

/** " (2 points)", or nothing for a road. */
export function pointsNote(points: number): string {
  return points > 0 ? ` (${counted(points, 'point')})` : ''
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
export function roadBonusOf({ roadBonus, options }: FiefdomView, seat: number): string | false {
  return roadBonus === seat && (options.regionFree ? 'longest road' : 'most roads')
}

/** "white 3 + 5 = 8, blue 2", as far as the dice have fallen. */
export function diceWords({ dice: [first, second, blue] }: FiefdomView): string {
  const white =
    first !== null && (second === null ? `white ${first}` : `white ${first} + ${second} = ${first + second}`)
  return present([white, blue !== null && `blue ${blue}`]).join(', ')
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
