// What surrounds every board: the heading, the prompt, the details, and the panels of the seats.
import { compact } from 'es-toolkit'
import type { BaseView } from '../../core/contract.js'
import { shortened, type NameOf } from '../names.js'
import type { Fact, Status } from '../status.js'
import { ordinal } from '../words.js'
import { text, textBlock, TEXT_SIZE, widthOf } from './lettering.js'
import { at, element, escaped, group, part, rect, type Attributes, type Block, type Content } from './markup.js'
import { COLOURS, inked, line, SEAT_COLOURS } from './palette.js'
import { seatToken, tag } from './pieces.js'

/** The width of every board. */
export const BOARD_WIDTH = 1180
/** The room between the parts of a board. */
export const GUTTER = 10
/** The height of the band at the top of a seat's panel. */
export const BAND_HEIGHT = 28

const MARGIN = 20
const HEADING_HEIGHT = 100
const LABEL_WIDTH = 110

/** Blocks one below another. Those that are empty take no room. */
export function stacked(blocks: readonly Block[], gap = GUTTER): Block {
  let top = 0
  const markup = blocks.map((block) => {
    const placed = block.height > 0 && at(0, top, block.markup)
    if (placed) top += block.height + gap
    return placed
  })
  return { markup, height: Math.max(0, top - gap) }
}

/** A titled part of the table. Its content is drawn from its own top left corner. */
export interface Area {
  title: string
  width: number
  content: Content
  /** The attributes by which a page can find it. */
  data?: Attributes
}

/** Areas side by side. Those that are `false` or `null` are left out. */
export function areaRow(height: number, areas: readonly (Area | false | null)[]): Block {
  let left = 0
  const markup = compact(areas).map(({ title, width, content, data = {} }) => {
    const card = rect(0, 0, width, height, { rx: 8, fill: COLOURS.card, stroke: COLOURS.rule })
    const placed = at(left, 0, card, text(10, 20, title, { size: 14, bold: true, width: width - 20 }), content)
    left += width + GUTTER
    return group(data, placed)
  })
  return { markup, height: markup.length > 0 ? height : 0 }
}

/** A player's panel, with their number, name and `standing` on a band of their colour. */
export function seatPanel(
  view: BaseView,
  seat: number,
  nameOf: NameOf,
  { width, height, standing }: { width: number; height: number; standing: string },
  ...content: Content[]
): Block {
  const { result } = view
  const { strong } = SEAT_COLOURS[seat]
  const isMarked = result ? result.winners.includes(seat) : view.movers.includes(seat)
  const mark = result ? ordinal(result.ranks[seat]) : isMarked && 'to move'
  const heading = { size: 15, bold: true, fill: COLOURS.white }
  const name = shortened(nameOf, view.options.players)(seat)
  const nameWidth = Math.min(170, width - 185)
  const markup = group(
    { 'data-seat': seat },
    rect(0, 0, width, height, { rx: 8, fill: COLOURS.card }),
    rect(0, 0, width, BAND_HEIGHT, { rx: 8, fill: strong }),
    rect(0, BAND_HEIGHT - 8, width, 8, { fill: strong }),
    rect(0, 0, width, height, { rx: 8, ...line(isMarked ? COLOURS.ink : strong, isMarked ? 3.5 : 1) }),
    at(17, 14, seatToken(seat)),
    text(34, 19.5, name, { ...heading, width: nameWidth }),
    mark && at(Math.min(nameWidth, widthOf(name, heading)) + 70, 14, tag(mark, COLOURS.attention, COLOURS.ink)),
    text(width - 10, 19.5, standing, { ...heading, anchor: 'end' }),
    content,
  )
  return { markup, height }
}

function heading({ title, subtitle, prompt }: Status): Content {
  return [
    text(0, 40, title, { size: 26, bold: true }),
    text(BOARD_WIDTH, 40, subtitle, { size: 15, fill: COLOURS.faint, anchor: 'end', width: 640 }),
    rect(0, 54, BOARD_WIDTH, 34, { rx: 8, ...inked(COLOURS.attention, 1) }),
    part('prompt', text(14, 77, prompt, { size: 17, bold: true, width: BOARD_WIDTH - 28 })),
  ]
}

function detail([label, words]: Fact): Block[] {
  if (!words) return []
  const { markup, height } = textBlock(LABEL_WIDTH, 16, words, { size: 15, width: BOARD_WIDTH - LABEL_WIDTH })
  return [{ markup: part('detail', text(4, 16, label, { size: 15, bold: true }), markup), height }]
}

/** The whole document. The details come last, so that the board stays put as they come and go. */
export function picture(status: Status, board: Block): string {
  const body = stacked([board, stacked(status.details.flatMap(detail), 2)])
  const width = BOARD_WIDTH + 2 * MARGIN
  const height = Math.ceil(HEADING_HEIGHT + body.height + MARGIN)
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
    fill: COLOURS.ink,
    'font-family': 'Helvetica, Arial, sans-serif',
    'font-size': TEXT_SIZE,
    'stroke-linejoin': 'round',
  }
  return element(
    'svg',
    root,
    element('title', {}, escaped(`${status.title}. ${status.subtitle} ${status.prompt}`)),
    rect(0, 0, width, height, { fill: COLOURS.paper }),
    at(MARGIN, 0, heading(status), at(0, HEADING_HEIGHT, body.markup)),
  )
}
