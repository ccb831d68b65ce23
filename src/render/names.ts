// Names are the only free text that is ever shown. Every other string is checked against the game's own words.
import { checkKeys, invalidArgument } from '../core/arguments.js'
import { range } from '../core/util/lists.js'
import { shorten } from './columns.js'

/** How to show a view or an event. */
export interface RenderSettings {
  /**
   * The players' names, by seat. A missing or blank one is "Seat 0" and so on. Control characters are dropped, and a
   * name is cut to 16 columns.
   */
  readonly names?: readonly string[] | undefined
}

/** Gives a seat's name, fit to print. */
export type NameOf = (seat: number | null) => string

const NAME_COLUMNS = 16
/** No more of a name than this is read, however much of it is invisible. */
const LONGEST_NAME = 256
const SPACING = /[\s\u0085]+/gu
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu
/** Enough marks on one letter would spill over the lines above and below. */
const HEAPED_MARKS = /(\p{M}{3})\p{M}+/gu

function tidy(name: string): string {
  const words = name.slice(0, LONGEST_NAME).split(SPACING)
  const visible = words.map((word) => word.replace(UNPRINTABLE, '').replace(HEAPED_MARKS, '$1'))
  return shorten(visible.filter((word) => word !== '').join(' '), NAME_COLUMNS)
}

const defaultName = (seat: number): string => `Seat ${seat}`

/** Checks a caller's settings. */
export function readNames(settings: unknown = {}): NameOf {
  const { names = [] } = checkKeys('the settings', settings, ['names'])
  if (!Array.isArray(names)) throw invalidArgument('names', 'a list of strings', names)
  const tidied = names.map((name: unknown = '', seat) => {
    if (typeof name !== 'string') throw invalidArgument(`names[${seat}]`, 'a string', name)
    return tidy(name)
  })
  return (seat) => (seat === null ? 'nobody' : tidied[seat] || defaultName(seat))
}

/** The name with the number that the notation uses: "Fox (seat 2)", or just "Seat 2". */
export function nameAndSeat(seat: number, nameOf: NameOf): string {
  return nameOf(seat) === defaultName(seat) ? nameOf(seat) : `${nameOf(seat)} (seat ${seat})`
}

/** The same names, but each with its seat if any two of them read alike. */
export function toldApart(nameOf: NameOf, players: number): NameOf {
  const different = new Set(range(0, players - 1).map((seat) => nameOf(seat).normalize()))
  if (different.size === players) return nameOf
  return (seat) => (seat === null ? nameOf(seat) : nameAndSeat(seat, nameOf))
}
