// How much room text takes in a terminal.

const PLAIN = /^[ -~]*$/
const MARK = /[\p{Mn}\p{Me}]/u
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60\uffe0-\uffe6]/u
/** A space after punctuation, or with no number beside it: "2 apples" and "hex 14" stay on one line. */
const BREAK = /(?<=[,;:.]) |(?<!\d) (?!\d)/

function columnsOfCharacter(character: string): number {
  if (MARK.test(character)) return 0
  return WIDE.test(character) ? 2 : 1
}

/** An accent takes no column, and a Chinese character or an emoji takes two. */
export function columnsOf(text: string): number {
  if (PLAIN.test(text)) return text.length
  let columns = 0
  for (const character of text) columns += columnsOfCharacter(character)
  return columns
}

/** Cuts text that is too wide, and marks the cut. */
export function shorten(text: string, columns: number): string {
  if (columnsOf(text) <= columns) return text
  let kept = ''
  for (const character of text) {
    if (columnsOf(kept + character) >= columns) break
    kept += character
  }
  return `${kept.trimEnd()}…`
}

/** Breaks text at spaces into lines that are at most `width` wide, by `measure`. */
export function wrap(text: string, width: number, measure: (text: string) => number = columnsOf): string[] {
  if (measure(text) <= width) return [text]
  const [first, ...words] = text.split(BREAK)
  const lines = [first]
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`
    if (measure(longer) <= width) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}
