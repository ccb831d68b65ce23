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
import type { ActionFields, Value } from '../../core/rules/actions.js'
import type { Draft } from './grammar.js'
import { formsOf, SEPARATOR, type SeatAlias } from './tokens.js'

/** What all the attempts to match one text share. */
export interface Search {
  readonly seats: readonly SeatAlias[]
  /** The shortest `rest` that any attempt has reached. It starts at the first word that no pattern understood. */
  unread: string
}

/** One way to match a pattern so far. */
interface Match {
  readonly search: Search
  /** The tokens that are not yet read. */
  readonly rest: string
  readonly slots: Draft
  /** What the lists gave. */
  readonly items: readonly Draft[]
}

/** Returns every way to read on from a match. */
type Matcher = (match: Match) => Match[]

const PATTERN_PART = /<[^>]+>|[[\]()|]|[^\s[\]()|]+/g
/** In "my bag" and "my road", "my" names a seat and is not an article. */
const ARTICLE = /^(?:a|an|another|the|my(?! bag | road )|your|his|her|their|this|that) /
const POSSESSIVE = /^(?:, )?'s /
const DIGITS = /^(?:0|[1-9]\d{0,8}) /
const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'

type Reading = readonly [tokens: string, value: Value]

const COUNTS = NUMBER_WORDS.split(' ').map((word, count): Reading => [`${word} `, count])

const readingsOf = (words: readonly string[]): Reading[] =>
  words.flatMap((word) => formsOf(word).map((form): Reading => [form, word]))
const digitsAt = (rest: string): Reading[] => [...(DIGITS.exec(rest) ?? [])].map((digits) => [digits, Number(digits)])

/** Matches one of the readings that apply, with or without an article, and stores its value in a slot. */
function oneOf(slot: string | null, readingsAt: (match: Match) => readonly Reading[]): Matcher {
  const read: Matcher = (match) =>
    readingsAt(match)
      .filter(([tokens]) => match.rest.startsWith(tokens))
      .map(([tokens, value]) => {
        const rest = match.rest.slice(tokens.length)
        if (rest.length < match.search.unread.length) match.search.unread = rest
        return { ...match, rest, slots: slot === null ? match.slots : { ...match.slots, [slot]: value } }
      })
  return (match) => {
    const rest = match.rest.replace(ARTICLE, '')
    return rest === match.rest ? read(match) : [...read(match), ...read({ ...match, rest })]
  }
}

function slotMatcher(fields: ActionFields, type: string, name: string, kind: string): Matcher {
  if (kind === 'count' || kind === 'times') return oneOf(name, ({ rest }) => [...COUNTS, ...digitsAt(rest)])
  const field = [fields.get(type) ?? [], ...fields.values()].flat().find((each) => each.name === kind)
  if (!field || field.isSeat) {
    const seat = oneOf(name, ({ rest, search }) => [...search.seats, ...(field ? digitsAt(rest) : [])])
    return (match) => seat(match).map((found) => ({ ...found, rest: found.rest.replace(POSSESSIVE, '') }))
  }
  // Any number is read, so that one out of range is refused with the range.
  const words = field.values.filter((value) => typeof value === 'string')
  const readings = readingsOf(words)
  const hasNumbers = words.length < field.values.length
  const value = oneOf(name, ({ rest }) => (hasNumbers ? [...readings, ...digitsAt(rest)] : readings))
  // "My apples" could be any number of cards. It gets a count of 0, so the player is asked for the number.
  const uncounted = words.flatMap((word) => [`the ${word}s `, `my ${word}s `])
  return (match) => {
    const isUncounted = uncounted.some((tokens) => match.rest.startsWith(tokens))
    return value(isUncounted ? { ...match, slots: { ...match.slots, times: 0 } } : match)
  }
}

function listMatcher(fields: ActionFields, type: string): Matcher {
  const value = `[(loaf|loaves|piece) of] <${fields.get(type)?.[0].name}> [card]`
  const item = compilePattern(fields, type, `[only|just] ([<times> [x|×]] ${value} | ${value} (x|×) <times>)`)
  const list: Matcher = (match) =>
    item(match.rest, match.search).flatMap(({ rest, slots }) => {
      const longer = { ...match, rest, items: [...match.items, slots] }
      return rest.startsWith(SEPARATOR)
        ? [longer, ...list({ ...longer, rest: rest.slice(`${SEPARATOR} `.length) })]
        : longer
    })
  return list
}

/** Returns a function that finds every match of a pattern, for one type of action, at the start of some tokens. */
export function compilePattern(fields: ActionFields, type: string, pattern: string) {
  const parts = [...(pattern.match(PATTERN_PART) ?? [])]

  /** Compiles the parts up to the next closing bracket, and removes them from the list. */
  function alternatives(): Matcher {
    const sequences: Matcher[][] = [[]]
    for (let part = parts.shift(); part !== undefined && part !== ')' && part !== ']'; part = parts.shift()) {
      if (part === '|') sequences.push([])
      else sequences[sequences.length - 1].push(compilePart(part))
    }
    const options = sequences.map((steps) => steps.reduceRight((next, step) => (match) => step(match).flatMap(next)))
    return (match) => options.flatMap((option) => option(match))
  }

  function compilePart(part: string): Matcher {
    if (part === '(' || part === '[') {
      const group = alternatives()
      return part === '(' ? group : (match) => [...group(match), match]
    }
    if (part.endsWith('+>')) return listMatcher(fields, part.slice(1, -2))
    if (!part.startsWith('<')) {
      const forms = readingsOf([part])
      return oneOf(null, () => forms)
    }
    const [name, kind = name] = part.slice(1, -1).split(/[:=]/)
    if (!part.includes('=')) return slotMatcher(fields, type, name, kind)
    return (match) => [{ ...match, slots: { ...match.slots, [name]: /^\d+$/.test(kind) ? Number(kind) : kind } }]
  }

  const matcher = alternatives()
  return (rest: string, search: Search): Match[] => matcher({ search, rest, slots: { type }, items: [] })
}
