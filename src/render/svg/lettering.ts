// SVG gives no way to measure text here, so widths are estimated. Text that might not fit is squeezed with `textLength`.
import { columnsOf, wrap } from '../columns.js'
import { element, escaped, type Block, type Markup } from './markup.js'

/** How text looks. By default it is dark, 13 high, and starts at its `x`. */
export interface Lettering {
  size?: number
  bold?: boolean
  fill?: string
  anchor?: 'middle' | 'end'
  /** The most room that it may take. */
  width?: number
}

/** The default size of text. */
export const TEXT_SIZE = 13
const LINE_SPACING = 1.3
const BOLD_WIDENING = 1.08
/** Widths are estimated for Helvetica. Wrapped text leaves room for DejaVu Sans, which Linux often uses instead. */
const FALLBACK_WIDENING = 1.12

function ems(character: string): number {
  if (" ,.:;'()fijlrtI-".includes(character)) return 0.3
  if ('mwMW@%'.includes(character)) return 0.92
  if (character >= 'A' && character <= 'Z') return 0.72
  return character <= '~' ? 0.56 : Math.min(1.1, columnsOf(character) * 0.7)
}

/** About how wide text will be. */
export function widthOf(words: string, { size = TEXT_SIZE, bold }: Lettering): number {
  let total = 0
  for (const character of words) total += ems(character)
  return total * size * (bold ? BOLD_WIDENING : 1)
}

/** One line, on the baseline `y`. */
export function text(x: number, y: number, words: string, lettering: Lettering = {}): Markup {
  const { size, bold, fill, anchor, width } = lettering
  const isTight = width !== undefined && widthOf(words, lettering) > width
  const style = { 'font-size': size, 'font-weight': bold ? 'bold' : undefined, fill, 'text-anchor': anchor }
  const squeeze = isTight ? { textLength: width, lengthAdjust: 'spacingAndGlyphs' } : {}
  return element('text', { x, y, ...style, ...squeeze }, escaped(words))
}

/** One line, with its middle at (x, y). */
export function centred(x: number, y: number, words: string, lettering: Lettering = {}): Markup {
  return text(x, y + (lettering.size ?? TEXT_SIZE) * 0.35, words, { ...lettering, anchor: 'middle' })
}

/** Text wrapped to its `width`, with the first baseline at `y`, and the height that it takes. */
export function textBlock(x: number, y: number, words: string, lettering: Lettering & { width: number }): Block {
  const step = (lettering.size ?? TEXT_SIZE) * LINE_SPACING
  const lines = wrap(words, lettering.width, (line) => widthOf(line, lettering) * FALLBACK_WIDENING)
  return { markup: lines.map((line, at) => text(x, y + at * step, line, lettering)), height: lines.length * step }
}
