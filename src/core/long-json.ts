// JSON takes up to thirty times its size once it is built. So a long text is measured first, and its one long list is
// built a piece at a time, where the reader can refuse the first bad item.

export const DEEPEST = 12
/** The characters, blanks aside, in a piece of the list. */
const PIECE = 100_000
/** The most of those that are ever built at once. */
export const HEAVIEST = 2_000_000

const code = (character: string): number => character.charCodeAt(0)
const [SPACE, QUOTE, BACKSLASH, COMMA] = [' ', '"', '\\', ','].map(code)
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = ['[', ']', '{', '}'].map(code)

/** A text as an object with one list emptied, and the items of that list as a few texts. */
export interface Split {
  readonly outline: string
  readonly pieces: readonly string[]
}

function endOfString(text: string, start: number): number {
  let at = start + 1
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1
  return at
}

/** Splits off the first list that is a field of the whole text, or says why the text must not be built. */
export function splitList(text: string): Split | 'too deep' | 'too heavy' {
  // The list's opening bracket, the commas at which it is cut, and its closing bracket.
  const cuts: number[] = []
  let isInList = false
  let depth = 0
  let outlineWeight = 0
  let pieceWeight = 0
  for (let at = 0; at < text.length; at++) {
    const start = at
    const found = text.charCodeAt(at)
    if (found <= SPACE) continue
    if (found === QUOTE) at = endOfString(text, at)
    else if (found === OPEN_LIST || found === OPEN_OBJECT) depth++
    else if (found === CLOSE_LIST || found === CLOSE_OBJECT) depth--
    if (depth > DEEPEST) return 'too deep'

    if (isInList) pieceWeight += at + 1 - start
    else outlineWeight += at + 1 - start
    if (pieceWeight > HEAVIEST || outlineWeight > HEAVIEST) return 'too heavy'

    const opens = cuts.length === 0 && found === OPEN_LIST && depth === 2
    const closes: boolean = isInList && depth === 1
    if (opens || closes || (isInList && found === COMMA && depth === 2 && pieceWeight > PIECE)) {
      cuts.push(at)
      pieceWeight = 0
      isInList = !closes
    }
  }
  if (cuts.length === 0) return { outline: text, pieces: [] }
  if (isInList) cuts.push(text.length)
  return {
    outline: text.slice(0, cuts[0] + 1) + text.slice(cuts[cuts.length - 1]),
    pieces: cuts.slice(1).map((end, at) => text.slice(cuts[at] + 1, end)),
  }
}
