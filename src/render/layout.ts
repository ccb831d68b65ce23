// The parts that a page of text is made of. Each gives lines.
import { columnsOf, wrap } from './columns.js'
import type { Fact, Status } from './status.js'

const PAGE_COLUMNS = 80
const LABEL_COLUMNS = 14
const GAP = '  '

const pad = (text: string, columns: number): string => text + ' '.repeat(Math.max(0, columns - columnsOf(text)))

/** Text that starts after `lead` and wraps under its own first word. */
export function paragraph(text: string, lead = ''): string[] {
  const indent = ' '.repeat(columnsOf(lead))
  return wrap(text, PAGE_COLUMNS - indent.length).map((line, at) => (at === 0 ? lead : indent) + line)
}

/** Labelled lines. Those with nothing to say are left out. */
export function factLines(facts: readonly Fact[], indent = ''): string[] {
  return facts.flatMap(([label, text]) => (text ? paragraph(text, pad(indent + label, LABEL_COLUMNS)) : []))
}

/** A heading with its facts set in beneath it. */
export function section(heading: string, facts: readonly Fact[]): string[] {
  return [...paragraph(heading), ...factLines(facts, GAP)]
}

/** Rows in columns that are as wide as they need to be. The last column wraps. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].slice(0, -1).map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column]))))
  return rows.flatMap((row) =>
    paragraph(row[widths.length], widths.map((width, column) => pad(row[column], width) + GAP).join('')),
  )
}

/** The whole page. What is being asked comes last, where a terminal's prompt will be. */
export function page({ title, subtitle, details, prompt }: Status, blocks: readonly (readonly string[])[]): string {
  return [[title, ...paragraph(subtitle)], ...blocks, [...factLines(details), ...paragraph(prompt)]]
    .filter((block) => block.length > 0)
    .map((block) => block.map((line) => line.trimEnd()).join('\n'))
    .join('\n\n')
}
