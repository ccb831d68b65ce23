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

/** Text that overwrites the map, starting at one place. */
interface Stamp {
  column: number
  row: number
  text: string
}

interface Axial {
  q: number
  r: number
}

function stamp({ q, r }: Axial, column: number, row: number, text: string): Stamp {
  return { column: (q + r / 2 + RINGS) * BRICK.columns + column, row: (r + RINGS) * BRICK.rows + row, text }
}

const spread = (left: string, right: string): string => left.padEnd(INSIDE - right.length) + right

function brick(at: Axial, top: string, bottom: string): Stamp[] {
  const lines = [EDGE, `|${top.padEnd(INSIDE)}|`, `|${bottom.padEnd(INSIDE)}|`, EDGE]
  return lines.map((line, row) => stamp(at, 0, row, line))
}

function pieceLabel(view: FiefdomView, placed: PlacedPiece | undefined): string {
  if (!placed) return ''
  const sides = connectionsOf(placed)
  const name = sides.length > 0 ? `r${sides.join('')}` : placed.piece.slice(0, INSIDE - 2)
  return spread(view.highwayman === placed.hex ? ROBBED : name, String(placed.owner))
}

function roadGaps(placed: PlacedPiece): Stamp[] {
  return connectionsOf(placed).map((side) => {
    const { column, row, mark } = GAPS[side]
    return stamp(tables.hexes[placed.hex], column, row, mark)
  })
}

/** How to read the map. */
export const MAP_KEY =
  `Each hex shows its id and (dice number), then its piece and the owner's seat. r03 is a road that connects sides 0 ` +
  `and 3, and ${ROBBED} is the highwayman. ${SIDE_WORDS} ` +
  `A blue die of 1 names hexes 0 to 9, a 2 names 10 to 19, and so on.`

/** The map, 73 columns wide. */
export function mapLines(view: FiefdomView): string[] {
  const stamps = [
    ...brick({ q: 0, r: 0 }, ' KEEP', view.highwayman === null ? ` ${ROBBED}` : ''),
    ...tables.hexes.flatMap((at, hex) =>
      brick(at, spread(String(hex), `(${diceNumberOf(view, hex)})`), pieceLabel(view, pieceOn(view, hex))),
    ),
    ...view.pieces.flatMap(roadGaps),
  ]
  const lines: string[] = []
  for (const { column, row, text } of stamps) {
    const line = (lines[row] ?? '').padEnd(column)
    lines[row] = line.slice(0, column) + text + line.slice(column + text.length)
  }
  return lines
}
