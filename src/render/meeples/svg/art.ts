// Meeples and pieces. Each is drawn around (0, 0).
import { range } from '../../../core/util/lists.js'
import type { Meeple, Piece } from '../../../meeples/types.js'
import { centred, text } from '../../svg/lettering.js'
import { at, circle, group, path, scaled, type Content, type Markup } from '../../svg/markup.js'
import { COLOURS, inked, line } from '../../svg/palette.js'
import { STAR, STONE, tag } from '../../svg/pieces.js'
import { grouped } from '../../words.js'

const BODY = 'M-4-7A6.5 6.5 0 1 1 4-7L14-3Q16 2 11 2L7 1 12 16H3L0 9-3 16H-12L-7 1-11 2Q-16 2-14-3Z'
const GOWN = 'M-4-7A6.5 6.5 0 1 1 4-7L14-3Q16 2 11 2L5 0 14 16H-14L-5 0-11 2Q-16 2-14-3Z'
const SHROUD = 'M-12 16V-4C-12-23 12-23 12-4V16L8 12 4 16 0 12-4 16-8 12Z'
const DOG = 'M-16-6L-10-1H4L6-10 9-7H12L17-3 16 0H11L9 6V16H5L4 8H-6L-7 16H-11V3Z'
const HAT = 'M-12-16Q-9-13-6-15L-4-21H4L6-15Q9-13 12-16Q11-11 0-11T-12-16Z'

const BUILDER = '#dba25c'
const MINER = '#f3d23c'
const ROBBER = '#cf4436'
const DEPUTY = '#5b9bdc'

const figure = (fill: string): Markup => path(BODY, inked(fill))
/** A boss wears the colour of its kind, a black hat and a star. */
const boss = (fill: string): Markup => figure(fill) + path(HAT, inked(COLOURS.ink)) + at(0, 1, scaled(0.55, STAR))

const FIGURES: Record<Meeple, Markup> = {
  builder: figure(BUILDER) + path('M-2 6L2-2M-2-4L6 0', line(COLOURS.ink, 2)),
  miner: figure(MINER) + path('M0 7V-3M-6-1Q0-6 6-1', line(COLOURS.ink, 1.6)),
  robber: figure(ROBBER) + path('M-6.5-12H6.5', line(COLOURS.ink, 3.5)),
  deputy: figure(DEPUTY) + at(0, 1, scaled(0.5, STAR)),
  madame: path(GOWN, inked('#d98ad0')),
  sheriff: boss(DEPUTY),
  baron: boss(ROBBER),
  tycoon: boss(MINER),
  freemason: boss(BUILDER),
  drifter: figure('#b9bdb4') + centred(0, 1, '?', { size: 12, bold: true }),
  skip: path(DOG, inked('#8a5a33')),
  ghost: path(SHROUD, inked(COLOURS.white)) + circle(-4, -7, 1.8, {}) + circle(4, -7, 1.8, {}),
}

/** The room that a meeple takes with its name. */
const MEEPLE = { width: 46, height: 52 }

/** A rectangle, by its top left corner. */
type Box = Record<'x' | 'y' | 'width' | 'height', number>

/** A meeple over its name. */
export function namedMeeple(meeple: Meeple): Markup {
  const name = centred(0, 19, meeple, { size: 11, width: MEEPLE.width - 1 })
  return group({ 'data-meeple': meeple }, at(0, -4, FIGURES[meeple]), name)
}

/** Meeples in rows inside a box: all of them if they fit, or else one of each kind with a count, shrunk to fit. */
export function crowd(meeples: readonly Meeple[], box: Box): Content {
  const columnsAt = (scale: number): number => Math.floor(box.width / (MEEPLE.width * scale))
  const roomAt = (scale: number): number => columnsAt(scale) * Math.floor(box.height / (MEEPLE.height * scale))
  const withCount = ([meeple, count]: [Meeple, number]): Markup =>
    namedMeeple(meeple) + (count > 1 ? at(17, -17, tag(`×${count}`, COLOURS.ink, COLOURS.white, 10)) : '')
  const drawn = meeples.length <= roomAt(1) ? meeples.map(namedMeeple) : grouped(meeples).map(withCount)
  const scale = [1, 0.85, 0.75].find((factor) => drawn.length <= roomAt(factor)) ?? 0.64
  const columns = Math.min(columnsAt(scale), drawn.length)
  const rows = Math.ceil(drawn.length / columns)
  return drawn.map((meeple, place) =>
    at(
      box.x + box.width / 2 + ((place % columns) - (columns - 1) / 2) * MEEPLE.width * scale,
      box.y + box.height / 2 + (Math.floor(place / columns) - (rows - 1) / 2) * MEEPLE.height * scale,
      scaled(scale, meeple),
    ),
  )
}

/** Each about 20 wide. */
export const PIECE_ICONS: Record<Piece, Markup> = {
  gold: circle(0, 0, 8.5, inked(COLOURS.gold)) + circle(0, 0, 5, line('#b8890f', 1)),
  stone: STONE,
  dynamite: path('M-10 5L3-7 8-2-5 10Z', inked('#d0342c')) + path('M5.5-4.5Q7-11 12-9', line(COLOURS.ink, 1.3)),
}

/** The mark of an explosion, 34 wide. */
export const BLAST: Markup = path(
  'M0-17L4-7 13-13 9-3 18 0 9 4 13 13 4 8 0 17-4 8-13 13-9 4-18 0-9-3-13-13-4-7Z',
  inked('#f08a24'),
)

/** An icon with a number and a word to its right. */
export function tally(icon: Markup, count: number, word: string): Markup {
  return icon + text(15, 5, `${count} ${word}`, { size: 14 })
}

/** Copies of an icon, from (0, 0) rightwards. */
export function repeated(icon: Markup, count: number, step: number): Content {
  return range(0, count - 1).map((place) => at(place * step, 0, icon))
}
