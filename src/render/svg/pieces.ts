// Small things that more than one game has. Each is drawn around (0, 0).
import { centred, widthOf } from './lettering.js'
import { circle, path, rect, type Markup } from './markup.js'
import { COLOURS, inked, line, SEAT_COLOURS, VACANT } from './palette.js'

/** A seat's number on a disc of its colour. */
export function seatToken(seat: number, radius = 10): Markup {
  return (
    circle(0, 0, radius, { fill: SEAT_COLOURS[seat].strong, stroke: COLOURS.white, 'stroke-width': 1.5 }) +
    centred(0, 0, String(seat), { size: radius * 1.35, bold: true, fill: COLOURS.white })
  )
}

/** A word or a number on a rounded label. */
export function tag(words: string, fill = COLOURS.ink, ink = COLOURS.white, size = 11): Markup {
  const lettering = { size, bold: true, fill: ink }
  const height = size + 5
  const width = Math.max(height, widthOf(words, lettering) + 9)
  return rect(-width / 2, -height / 2, width, height, { rx: height / 2, fill }) + centred(0, 0, words, lettering)
}

/** The pips of the faces 1 to 6, as cells 0 to 8 of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

/** A die 32 wide, or its empty place if it is not thrown. */
export function die(face: number | null, fill = COLOURS.white, ink = COLOURS.ink): Markup {
  if (face === null) return rect(-16, -16, 32, 32, { rx: 6, ...VACANT })
  const pips = PIPS[face - 1].map((pip) => circle((pip % 3) * 8 - 8, Math.floor(pip / 3) * 8 - 8, 3, { fill: ink }))
  return rect(-16, -16, 32, 32, { rx: 6, ...inked(fill) }) + pips.join('')
}

/** A tied bag, 56 wide and 66 high. */
export function sack(fill: string): Markup {
  return (
    path('M-9-20L-16-33Q-6-29 0-33Q6-29 16-33L9-20C34-4 36 33 12 33H-12C-36 33-34-4-9-20Z', inked(fill, 1.5)) +
    path('M-11-20H11', line(COLOURS.ink, 3))
  )
}

/** A five-pointed star, 20 wide. */
export const STAR: Markup = path(
  'M0-10L3-3.6 10-3 4.7 1.8 6.2 9 0 5.3-6.2 9-4.7 1.8-10-3-3-3.6Z',
  inked(COLOURS.gold, 1),
)

/** A rough stone, 20 wide. */
export const STONE: Markup =
  path('M-10 3L-6-6 2-8 9-3 10 5 3 8-6 8Z', inked(COLOURS.stone)) +
  path('M-6-6L0 0 9-3M0 0L3 8', line(COLOURS.ink, 0.6))

/** A bar of metal, 22 wide. */
export function ingot(fill: string): Markup {
  return path('M-11 6L-8-1-4-6H8L11 1 7 6Z', inked(fill)) + path('M-8-1H4L8-6M4-1L7 6', line(COLOURS.ink, 0.7))
}
