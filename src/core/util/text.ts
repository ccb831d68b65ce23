const LONGEST_QUOTE = 40
const LONGEST_MESSAGE = 300
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Escapes control characters, which a terminal would obey, and invisible characters. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => found.split('').map(escaped).join(''))
}

/** Describes any value in a few escaped characters, for an error message. */
export function show(value: unknown): string {
  switch (typeof value) {
    case 'string': {
      const text = printable(value.slice(0, LONGEST_QUOTE + 1))
      return `"${text.length > LONGEST_QUOTE ? `${printable(text.slice(0, LONGEST_QUOTE))}…` : text}"`
    }
    case 'object':
      if (value === null) return 'null'
      return Array.isArray(value) ? `a list of ${value.length}` : 'an object'
    case 'number':
    case 'boolean':
    case 'undefined':
      return String(value)
    default:
      return `a ${typeof value}`
  }
}

/** Describes what a caller's code threw, as one escaped line. */
export function explain(thrown: unknown): string {
  const message = typeof thrown === 'object' && thrown !== null && 'message' in thrown ? thrown.message : thrown
  return typeof message === 'string' ? printable(message.slice(0, LONGEST_MESSAGE)) : show(message)
}

/** "a, b or c". */
export function listed(items: readonly (string | number | boolean)[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${String(items.at(-1))}`
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** "none", "only 2". */
export function only(count: number): string {
  return count === 0 ? 'none' : `only ${count}`
}
