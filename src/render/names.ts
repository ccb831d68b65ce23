// Players' names are the only free text that is ever shown. Every other string is one of the game's own words.
import { range } from '../core/util/lists.js'
import { shorten } from './columns.js'

/** Returns a seat's name, ready to print. */
export type NameOf = (seat: number | null) => string

/** The room for a name in a column of a table. */
export const NAME_COLUMNS = 16

/** Only this many characters of a name are read. */
const LONGEST_NAME = 128
const SPACING = /[\s\u0085]+/gu
/** Invisible characters that spelling needs: a joiner in Persian or in an emoji, and the tags of a flag such as Wales's. */
const NEEDED = /[^\p{ASCII}\p{C}][\u200d\u180e\u200c]|\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}/u
const UNPRINTABLE = new RegExp(`(${NEEDED.source})|[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Noncharacter_Code_Point}]`, 'gu')
/** Many accents on one letter would cover the lines above and below. Scripts such as Burmese need more of their own marks. */
const EXCESS_MARKS = /(?<=\p{sc=Inherited}{3}|\p{M}{8})\p{M}/gu

/** Removes from a name whatever could break a line, move a terminal's cursor or turn the text around. */
export function cleanName(name: string): string {
  const words = name.slice(0, LONGEST_NAME).split(SPACING)
  const visible = words.map((word) => word.replace(UNPRINTABLE, '$1').replace(EXCESS_MARKS, ''))
  return visible.filter((word) => word !== '').join(' ')
}

/** What a player without a name is called. */
export const defaultName = (seat: number): string => `Seat ${seat}`

/** Names the seats, in at most `columns` each. A name that could be taken for another seat's gets its seat added. */
export function namer(names: readonly string[], columns = Infinity): NameOf {
  const shown = names.map((name) => shorten(name, columns))
  const compared = shown.map((name) => name.normalize().toLowerCase())
  return (seat) => {
    if (seat === null) return 'nobody'
    if (!shown[seat] || shown[seat] === defaultName(seat)) return defaultName(seat)
    const name = compared[seat]
    const isUnclear = compared.indexOf(name) !== compared.lastIndexOf(name) || /^seat \d+$/.test(name)
    return isUnclear ? `${shown[seat]} (seat ${seat})` : shown[seat]
  }
}

/** The name with the number that the notation uses: "Fox (seat 2)", or just "Seat 2". */
export function nameAndSeat(seat: number, nameOf: NameOf): string {
  const [name, suffix] = [nameOf(seat), ` (seat ${seat})`]
  return name === defaultName(seat) || name.endsWith(suffix) ? name : name + suffix
}

/** The same names, cut to fit a column. Where two then read alike, each starts with its seat. */
export function shortened(nameOf: NameOf, players: number): NameOf {
  const cut = (seat: number | null, lead = ''): string => shorten(lead + nameOf(seat), NAME_COLUMNS)
  const areDistinct = new Set(range(0, players - 1).map((seat) => cut(seat))).size === players
  return (seat) => cut(seat, areDistinct ? '' : `#${seat} `)
}
