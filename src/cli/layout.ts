const SCREEN_WIDTH = 80
const GAP = '  '

export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => text.length))
}

/** Breaks a text at its spaces into lines that fit. */
export function wrap(text: string, width = SCREEN_WIDTH): string[] {
  const [first, ...words] = text.split(' ')
  const lines = [first]
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`
    if (longer.length <= width) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}

/** Indented terms, each with its meaning beside it. */
export function glossary(entries: readonly (readonly [term: string, meaning: string])[]): string[] {
  const width = widest(entries.map(([term]) => term))
  return entries.flatMap(([term, meaning]) =>
    wrap(meaning, SCREEN_WIDTH - width - 2 * GAP.length).map(
      (line, at) => GAP + (at === 0 ? term : '').padEnd(width) + GAP + line,
    ),
  )
}

/** Rows of a label and its figures. An empty row is a blank line. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => widest(rows.map((row) => row.at(column) ?? ''))
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)))).join(GAP),
  )
}

/** Short texts in as many columns as fit, to be read downwards. */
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
