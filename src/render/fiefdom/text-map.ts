// The hexes as a wall of bricks: each brick touches six others, just as a hex does.
import { tables } from '../../fiefdom/tables.js'
import type { FiefdomView, PlacedPiece } from '../../fiefdom/types.js'
import { connectionsOf, diceNumberOf, pieceOn } from './pieces.js'
import { SIDE_WORDS } from './words.js'

const RINGS = 4
const BRICK = { columns: 8, rows: 3 }
const INSIDE = BRICK.columns - 1
const EDGE = '+---+---+'
const ROBBED = 'HWAY'

/** By side: where a road goes through a brick's wall, and how that looks. */
const GAPS = [
  { column: 8, row: 2, mark: '=' },
  { column: 6, row: 3, mark: '\\' },
  { column: 2, row: 3, mark: '/' },
  { column: 0, row: 2, mark: '=' },
  { column: 2, row: 0, mark: '\\' },
  { column: 6, row: 0, mark: '/' },
]

/** A place in axial coordinates. The Keep is at (0, 0). */
type Place = Record<'q' | 'r', number>

const spread = (left: string, right: string): string => left.padEnd(INSIDE - right.length) + right

/** Overwrites part of the map's lines. The column and the row count from the top left corner of a brick. */
function write(lines: string[], { q, r }: Place, column: number, row: number, text: string): void {
  const left = (q + r / 2 + RINGS) * BRICK.columns + column
  const top = (r + RINGS) * BRICK.rows + row
  const line = (lines[top] ?? '').padEnd(left)
  lines[top] = line.slice(0, left) + text + line.slice(left + text.length)
}

function writeBrick(lines: string[], place: Place, top: string, bottom: string): void {
  const rows = [EDGE, `|${top.padEnd(INSIDE)}|`, `|${bottom.padEnd(INSIDE)}|`, EDGE]
  for (const [row, text] of rows.entries()) write(lines, place, 0, row, text)
}

function pieceLabel(view: FiefdomView, placed: PlacedPiece | undefined): string {
  if (!placed) return ''
  const sides = connectionsOf(placed)
  const name = sides.length > 0 ? `r${sides.join('')}` : placed.piece.slice(0, INSIDE - 2)
  return spread(view.highwayman === placed.hex ? ROBBED : name, String(placed.owner))
}

/** How to read the map. */
export const MAP_KEY =
  `Each hex shows its id and (dice number), then its piece and the owner's seat. r03 is a road that connects sides 0 ` +
  `and 3, and ${ROBBED} is the highwayman. ${SIDE_WORDS} ` +
  `A blue die of 1 names hexes 0 to 9, a 2 names 10 to 19, and so on.`

/** The map, 73 columns wide. */
export function mapLines(view: FiefdomView): string[] {
  const lines: string[] = []
  writeBrick(lines, { q: 0, r: 0 }, ' KEEP', view.highwayman === null ? ` ${ROBBED}` : '')
  for (const [hex, place] of tables.hexes.entries()) {
    writeBrick(lines, place, spread(String(hex), `(${diceNumberOf(view, hex)})`), pieceLabel(view, pieceOn(view, hex)))
  }
  for (const piece of view.pieces) {
    const gaps = connectionsOf(piece).map((side) => GAPS[side])
    for (const { column, row, mark } of gaps) write(lines, tables.hexes[piece.hex], column, row, mark)
  }
  return lines
}
