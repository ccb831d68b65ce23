import { counted } from '../../core/util/text.js'
import { tables } from '../../fiefdom/tables.js'
import type { FiefdomView, PlacedPiece } from '../../fiefdom/types.js'
import { page, paragraph, section, table } from '../layout.js'
import { nameAndSeat, type NameOf } from '../names.js'
import { amounts, present } from '../words.js'
import { fiefdomStatus } from './status.js'
import { MAP_KEY, mapLines } from './text-map.js'
import { activatedBuildings, bonusWords, handWords, poolWords, priceList, sevenWords } from './words.js'

function pieceWords({ piece, hex, side }: PlacedPiece, highwayman: number | null): string {
  return present([`${piece} ${hex}`, side !== null && `side ${side}`, hex === highwayman && '(highwayman)']).join(' ')
}

function seatLines(view: FiefdomView, seat: number, nameOf: NameOf): string[] {
  const place = view.seats[seat]
  const bonus = bonusWords(view, seat)
  const standing = present([
    counted(place.points, 'point') + (bonus ? ` with the ${bonus}` : ''),
    !view.options.regionFree && `region ${place.region}`,
  ])
  const built = view.pieces.filter(({ owner }) => owner === seat)
  // The others' pools can be read from the map, and would double the length of the page.
  const showsPool = view.viewer === seat || view.currentPlayer === seat
  return section(`${nameAndSeat(seat, nameOf)}: ${standing.join(', ')}`, [
    ['Hand', handWords(place.hand)],
    ['Dealt', place.dealt.join(', ')],
    ['Built', built.map((piece) => pieceWords(piece, view.highwayman)).join(', ')],
    ['Activated', activatedBuildings(place).join(', ')],
    ['Pool', showsPool && poolWords(place)],
  ])
}

function priceLines(view: FiefdomView): string[] {
  const rows = priceList(view).map(({ label, cost }) => [label, amounts(tables.resources, cost).join(', ')])
  return [...table([['Piece', 'Cost'], ...rows]), ...paragraph(sevenWords(view))]
}

/** The price list, the map, and each player's place. */
export function fiefdomText(view: FiefdomView, nameOf: NameOf): string {
  return page(fiefdomStatus(view, nameOf), [
    priceLines(view),
    paragraph(MAP_KEY),
    mapLines(view),
    view.seats.flatMap((_, seat) => seatLines(view, seat, nameOf)),
  ])
}
