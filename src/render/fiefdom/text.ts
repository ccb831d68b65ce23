import { counted } from '../../core/util/text.js'
import { NEIGHBOURS } from '../../fiefdom/map.js'
import { tables } from '../../fiefdom/tables.js'
import type { FiefdomView, PlacedPiece } from '../../fiefdom/types.js'
import { paragraph, sectionLines, table, type Section } from '../layout.js'
import { nameAndSeat, type NameOf } from '../names.js'
import type { Fact } from '../status.js'
import { amounts, present } from '../words.js'
import { pieceOn } from './pieces.js'
import { MAP_KEY, mapLines } from './text-map.js'
import {
  activatedBuildings,
  handWords,
  numberingWords,
  poolWords,
  priceList,
  roadBonusOf,
  sevenWords,
} from './words.js'

function pieceWords({ piece, hex, side }: PlacedPiece, highwayman: number | null): string {
  return present([`${piece} ${hex}`, side !== null && `side ${side}`, hex === highwayman && '(highwayman)']).join(' ')
}

function seatSection(view: FiefdomView, seat: number, nameOf: NameOf, showsPool: boolean): Section {
  const place = view.seats[seat]
  const bonus = roadBonusOf(view, seat)
  const standing = present([
    counted(place.points, 'point') + (bonus ? ` with the ${bonus}` : ''),
    !view.options.regionFree && `region ${place.region}`,
  ])
  const built = view.pieces.filter(({ owner }) => owner === seat)
  const facts: Fact[] = [
    ['Hand', handWords(place.hand)],
    ['Dealt', place.dealt.join(', ')],
    ['Built', built.map((piece) => pieceWords(piece, view.highwayman)).join(', ')],
    ['Activated', activatedBuildings(place).join(', ')],
    ['Pool', showsPool && poolWords(place)],
  ]
  return { heading: `${nameAndSeat(seat, nameOf)}: ${standing.join(', ')}`, facts }
}

function priceRows(view: FiefdomView): string[][] {
  return priceList(view).map(({ label, cost }) => [label, amounts(tables.resources, cost).join(', ')])
}

/** The price list, the map, and each player's place. */
export function fiefdomText(view: FiefdomView, nameOf: NameOf): string[][] {
  // The other players' pools can be read from the map, and would double the length of the page.
  const showsPool = (seat: number): boolean => view.viewer === seat || view.currentPlayer === seat
  return [
    [...table([['Piece', 'Cost'], ...priceRows(view)]), ...paragraph(sevenWords(view))],
    paragraph(view.options.regionFree ? MAP_KEY : `${MAP_KEY} If nobody has that region, it names the roller's.`),
    mapLines(view),
    view.seats.flatMap((_, seat) => sectionLines(seatSection(view, seat, nameOf, showsPool(seat)))),
  ]
}

/** The hexes that the viewer could build on, each with its neighbours: all that is needed of the map to lay a road. */
function freeHexes(view: FiefdomView): string {
  const { viewer, seats, options } = view
  if (typeof viewer !== 'number') return ''
  const entries = tables.hexes.map(({ region }, hex) => {
    const isFree = (options.regionFree || region === seats[viewer].region) && !pieceOn(view, hex)
    return isFree && `${hex} (${NEIGHBOURS[hex].map((next) => (next < 0 ? '-' : next)).join(' ')})`
  })
  return present(entries).join(', ')
}

/** The price list and each player's place, with the dice numbers and the viewer's free hexes in place of the map. */
export function fiefdomCompactText(view: FiefdomView, nameOf: NameOf): Section[] {
  const costs = priceRows(view).map(([pieces, cost]) => `${pieces.replaceAll(', ', '/')} ${cost}`)
  return [
    { facts: [['Costs', costs.join('; ')]] },
    { facts: [['Dice number by last digit of hex', numberingWords(view)]] },
    { facts: [['Your free hexes (neighbours on sides 0 to 5)', freeHexes(view)]] },
    ...view.seats.map((_, seat) => seatSection(view, seat, nameOf, view.viewer === seat)),
  ]
}
