// How much room text takes in a terminal.
import stringWidth from 'string-width'

const ASCII = /^[ -~]*$/
/** A space after punctuation, or with no number beside it: "2 apples" and "hex 14" stay on one line. */
const BREAK = /(?<=[,;:.]) |(?<!\d) (?!\d)/

/** Returns the columns that text takes. Nearly all of our text is ASCII, whose length is far quicker to find. */
export function columnsOf(text: string): number {
  return ASCII.test(text) ? text.length : stringWidth(text)
}

/** Cuts text that is too wide, never inside a letter or an emoji, and marks the cut. */
export function shorten(text: string, columns: number): string {
  if (columns === Infinity || columnsOf(text) <= columns) return text
  let kept = ''
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (columnsOf(kept + segment) >= columns) break
    kept += segment
  }
  return `${kept.trimEnd()}…`
}

/** Breaks text at spaces into lines that are at most `width` wide, by `measure`. */
export function wrap(text: string, width: number, measure: (text: string) => number = columnsOf): string[] {
  if (measure(text) <= width) return [text]
  const [first, ...words] = text.split(BREAK).flatMap((words) => (measure(words) > width ? words.split(' ') : words))
  const lines = [first]
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`
    if (measure(longer) <= width) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}
