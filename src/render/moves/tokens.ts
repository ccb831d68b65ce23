// Typed text and players' names are both reduced to tokens, so that they compare equal however they were typed.
import { range } from '../../core/util/lists.js'

/** The token that stands for every separator of actions. */
export const SEPARATOR = ','

const SEPARATORS = new Set([',', ';', '.', '!', ']', '\n', '&', '+', 'and', 'then', 'plus'])
const CODE_FENCE_OR_BULLET = /```(?:text|plaintext)\b|^[ \t]*(?:[-•>]|\d+[.)])[ \t]+/gm
const IGNORED_MARKS = /[`*_"“”:#[]|(?<=\p{L})\p{Pd}(?=\p{L})/gu
/** A word, a possessive ending, a number or a symbol. A decimal point stays with its digits, so that 1.5 is not 1, 5. */
const TOKEN = /[\p{L}\p{M}]+(?:'(?!s\b)\p{L}+)?|'s\b|\.?\d+|[^\s']|\n/gu

/** Returns the tokens in lower case, each followed by one space: "Load 2 apples; close." gives "load 2 apples , close ". */
export function tokenize(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\r/g, '\n')
    .replace(CODE_FENCE_OR_BULLET, ' ')
    .replace(IGNORED_MARKS, ' ')
  const tokens = (plain.match(TOKEN) ?? []).map((token) => (SEPARATORS.has(token) ? SEPARATOR : token))
  const kept = tokens.filter((token, at) => token !== SEPARATOR || (at > 0 && tokens[at - 1] !== SEPARATOR))
  if (kept.at(-1) === SEPARATOR) kept.pop()
  return kept.map((token) => `${token} `).join('')
}

/** Returns the singular and plural of a game's word, as tokens: "green-apples" gives "green apple " and "green apples ". */
export function formsOf(word: string): string[] {
  const spaced = word.replaceAll('-', ' ')
  const singular = spaced.replace(/(?<=[^s])s$/, '')
  return [...new Set([spaced, singular, `${singular}s`, singular.replace(/y$/, 'ies')])].map((form) => `${form} `)
}

/** Tokens, and the seat that they stand for. */
export type SeatAlias = readonly [tokens: string, seat: number]

/** Returns every way to name a seat in words. If two players have one name, it stands for both seats. */
export function seatAliases(names: readonly string[], players: number, viewer: unknown): SeatAlias[] {
  const seats = range(0, players - 1)
  const aliases = (wordings: (seat: number, name: string) => string[]): SeatAlias[] =>
    seats.flatMap((seat) => wordings(seat, names.at(seat) ?? '').map((words): SeatAlias => [tokenize(words), seat]))
  // An earlier group keeps its words: "seat 2" is always seat 2, but "player 2" may be the name of seat 1.
  return [
    aliases((seat) => [`seat ${seat}`]),
    aliases((seat, name) => [name, `${name} (seat ${seat})`, ...(seat === viewer ? ['me', 'my', 'mine'] : [])]),
    aliases((seat, name) => [`player ${seat}`, `merchant ${seat}`, `@${name}`, `${name}s`]),
  ].reduce((kept, group) => [...kept, ...group.filter(([words]) => words && !kept.some(([taken]) => taken === words))])
}
