// Matches tokens against a pattern such as 'discard <discard+> [on pile <pile>]'. A pattern is made of:
//
//   word           That word, singular or plural. An article may stand before any word or slot.
//   (a|b)  [a|b]   One of these. In square brackets, one or none.
//   <hex>          A value of the field "hex" in the action table. A seat may be a number or a name.
//   <old:building> The same for the field "building", stored under another name.
//   <count>        A number in digits or words. `<times>` is a count that repeats the action.
//   <name>         A seat in words. Use it where a bare number could be a count.
//   <space=12>     Reads nothing, and stores that value.
//   <load+>        A list such as "2 apples and a silk", which gives one "load" action for each card.
import type { ActionFields, Field, Value } from '../../core/rules/actions.js'
import type { Draft } from './grammar.js'
import { formsOf, SEPARATOR, type SeatAlias } from './tokens.js'

/** One way to match a pattern so far. */
export interface Match {
  /** The tokens that are not yet read. */
  readonly rest: string
  readonly slots: Draft
  /** What the lists gave. */
  readonly items: readonly Draft[]
  /** How many articles were passed over. "My" is an article only where it cannot name the player's seat. */
  readonly skipped: number
}

/** Returns every way to read on from a match. */
type Matcher = (match: Match) => Match[]

const PATTERN_PART = /<[^>]+>|[[\]()|]|[^\s[\]()|]+/g
const ARTICLE = /^(?:a|an|the|my|your|his|her|their|this|that) /
const POSSESSIVE = /^(?:, )?'s /
const DIGITS = /^(?:0|[1-9]\d{0,8}) /
const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'

type Reading = readonly [tokens: string, value: Value]

const COUNTS = NUMBER_WORDS.split(' ').map((word, count): Reading => [`${word} `, count])

const readingsOf = (words: readonly string[]): Reading[] =>
  words.flatMap((word) => formsOf(word).map((form): Reading => [form, word]))
const digitsAt = (rest: string): Reading[] => [...(DIGITS.exec(rest) ?? [])].map((digits) => [digits, Number(digits)])

/** Matches patterns of one game, with one table's names. */
export class PatternReader {
  /** The shortest `rest` that any pattern has reached, which starts at the first word that none understood. */
  unread: string | undefined

  constructor(
    private readonly fields: ActionFields,
    private readonly seats: readonly SeatAlias[],
  ) {}

  /** Returns a function that finds every match of a pattern at the start of some tokens. */
  compile(type: string, pattern: string): (tokens: string) => Match[] {
    const matcher = this.alternatives(type, [...(pattern.match(PATTERN_PART) ?? [])])
    return (rest) => matcher({ rest, slots: { type }, items: [], skipped: 0 })
  }

  /** Compiles the parts up to the next closing bracket, and removes them from the list. */
  private alternatives(type: string, parts: string[]): Matcher {
    const sequences: Matcher[][] = [[]]
    for (let part = parts.shift(); part !== undefined && part !== ')' && part !== ']'; part = parts.shift()) {
      if (part === '|') sequences.push([])
      else sequences[sequences.length - 1].push(this.part(type, part, parts))
    }
    const options = sequences.map((steps) => steps.reduceRight((next, step) => (match) => step(match).flatMap(next)))
    return (match) => options.flatMap((option) => option(match))
  }

  private part(type: string, part: string, following: string[]): Matcher {
    if (part === '(' || part === '[') {
      const group = this.alternatives(type, following)
      return part === '(' ? group : (match) => [...group(match), match]
    }
    if (!part.startsWith('<')) return this.oneOf(null, readingsOf([part]))
    if (part.endsWith('+>')) return this.list(part.slice(1, -2))
    const [name, kind = name] = part.slice(1, -1).split(/[:=]/)
    if (!part.includes('=')) return this.slot(type, name, kind)
    return (match) => [{ ...match, slots: { ...match.slots, [name]: /^\d+$/.test(kind) ? Number(kind) : kind } }]
  }

  private slot(type: string, name: string, kind: string): Matcher {
    if (kind === 'count' || kind === 'times') return this.oneOf(name, COUNTS, true)
    const field = [this.fieldsOf(type), ...this.fields.values()].flat().find((each) => each.name === kind)
    if (!field || field.isSeat) {
      const seat = this.oneOf(name, this.seats, field !== undefined)
      return (match) => seat(match).map((found) => ({ ...found, rest: found.rest.replace(POSSESSIVE, '') }))
    }
    const words = field.values.filter((value) => typeof value === 'string')
    return this.oneOf(name, readingsOf(words), words.length < field.values.length)
  }

  private list(type: string): Matcher {
    const value = `<${this.fieldsOf(type)[0].name}> [card]`
    const item = this.compile(type, `[<times> [x|×]] ${value} | ${value} (x|×) <times>`)
    const list: Matcher = (match) =>
      item(match.rest).flatMap(({ rest, slots, skipped }) => {
        const longer = { ...match, rest, items: [...match.items, slots], skipped: match.skipped + skipped }
        return [longer, ...(rest.startsWith(SEPARATOR) ? list({ ...longer, rest: rest.slice(2) }) : [])]
      })
    return list
  }

  /** Reads one of some words or a number, with or without an article, and stores its value in a slot. */
  private oneOf(slot: string | null, readings: readonly Reading[], takesDigits = false): Matcher {
    const read: Matcher = (match) =>
      [
        ...readings.filter(([tokens]) => match.rest.startsWith(tokens)),
        ...(takesDigits ? digitsAt(match.rest) : []),
      ].map(([tokens, value]) => {
        const rest = match.rest.slice(tokens.length)
        if (rest.length < (this.unread?.length ?? Infinity)) this.unread = rest
        return { ...match, rest, slots: slot === null ? match.slots : { ...match.slots, [slot]: value } }
      })
    return (match) => {
      const rest = match.rest.replace(ARTICLE, '')
      return rest === match.rest
        ? read(match)
        : [...read(match), ...read({ ...match, rest, skipped: match.skipped + 1 })]
    }
  }

  private fieldsOf(type: string): readonly Field[] {
    return this.fields.get(type) ?? []
  }
}
