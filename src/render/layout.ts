// The parts of a page of text. Each function returns lines, except the two that return a whole page.
import { columnsOf, wrap } from './columns.js'
import type { Fact, Status } from './status.js'
import { present } from './words.js'

const PAGE_COLUMNS = 80
const LABEL_COLUMNS = 14
const GAP = '  '
export const CHAT_MESSAGE_LENGTH = 2000
/** The labels of the facts that a chat message can do without, least needed first. */
const DISPENSABLE = ['Beneath', 'Lapsed', 'Record', 'Deck', 'King/Queen', 'Value/penalty', 'Pile']

/** A heading, some facts, or both. */
export interface Section {
  heading?: string
  facts?: readonly Fact[]
}

const pad = (text: string, columns: number): string => text + ' '.repeat(Math.max(0, columns - columnsOf(text)))

/** Text that starts after `lead` and wraps under its own first word. */
export function paragraph(text: string, lead = ''): string[] {
  const indent = ' '.repeat(columnsOf(lead))
  return wrap(text, PAGE_COLUMNS - indent.length).map((line, at) => (at === 0 ? lead : indent) + line)
}

/** A label and its text on each line. Facts with no text are left out. */
export function factLines(facts: readonly Fact[], indent = ''): string[] {
  return facts.flatMap(([label, text]) => (text ? paragraph(text, pad(indent + label, LABEL_COLUMNS)) : []))
}

/** A heading with its facts indented beneath it. */
export function sectionLines({ heading = '', facts = [] }: Section): string[] {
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

/** The whole page for a chat, with a line for each section. If it is too long, it leaves out the least needed facts. */
export function compactPage({ title, subtitle, details, prompt }: Status, sections: readonly Section[]): string {
  const all: Section[] = [...sections, ...details.map((fact) => ({ facts: [fact] }))]
  for (let dropped = 0; ; dropped++) {
    const isShown = ([label, text]: Fact) => text && !DISPENSABLE.slice(0, dropped).some((one) => label.startsWith(one))
    const lines = all.map(({ heading = '', facts = [] }) =>
      present([heading, ...facts.filter(isShown).map(([label, text]) => `${label}: ${text}`)]).join('. '),
    )
    const text = present([`${title}. ${subtitle}`, ...lines, prompt]).join('\n')
    if (text.length <= CHAT_MESSAGE_LENGTH || dropped === DISPENSABLE.length) return text
  }
}
