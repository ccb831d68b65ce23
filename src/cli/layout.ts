import { Help } from 'commander'
import stringWidth from 'string-width'

const SCREEN_WIDTH = 80
const GAP = '  '

export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => stringWidth(text)))
}

/** Breaks a text at its spaces into lines that fit the screen. */
export function wrap(text: string): string {
  return new Help().boxWrap(text, SCREEN_WIDTH)
}

/** Lays out terms with their meanings beside them, as the help does for flags. */
export function definitions(entries: readonly (readonly [term: string, meaning: string])[]): string[] {
  const help = new Help()
  const width = widest(entries.map(([term]) => term))
  return entries.map(([term, meaning]) => help.formatItem(term, width, meaning, help))
}

/** Lays out rows that each have a label on the left and figures on the right. An empty row is a blank line. */
export function table(rows: readonly (readonly string[])[]): string[] {
  function pad(cell: string, column: number): string {
    const padding = ' '.repeat(widest(rows.map((row) => row.at(column) ?? '')) - stringWidth(cell))
    return column === 0 ? cell + padding : padding + cell
  }
  return rows.map((row) => row.map(pad).join(GAP))
}

/** Lays out short texts in as many columns as fit, to be read downwards. */
export function columns(cells: readonly string[]): string[] {
  const width = widest(cells) + GAP.length
  const height = Math.ceil(cells.length / Math.floor(SCREEN_WIDTH / width))
  return Array.from({ length: height }, (_, row) =>
    cells
      .filter((_, at) => at % height === row)
      .map((cell) => cell.padEnd(width))
      .join('')
      .trimEnd(),
  )
}
