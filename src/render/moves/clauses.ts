// Splits typed text into clauses, each of which matches a pattern. Nothing here knows what is legal.
import { memoize, minBy } from 'es-toolkit'
import { show } from '../../core/util/text.js'
import type { ViewContext } from '../input.js'
import type { Draft } from './grammar.js'
import { compilePattern, type Search } from './patterns.js'
import { SEPARATOR, tokenize, type SeatAlias } from './tokens.js'

/** A verb and what follows it, such as "load 2 apples and a silk". */
export interface Clause {
  /** Its words, for a message. */
  readonly text: string
  /** Whether it is one action in the notation. If so, other wordings that match the same words are ignored. */
  readonly isNotation: boolean
  /** What it could mean: the type of each phrase that matched, and the actions that the phrase gave. */
  readonly meanings: readonly { readonly type: string; readonly drafts: readonly Draft[] }[]
}

/** This limits the work that one text can cause. */
export const MOST_ACTIONS = 200
export const TOO_MANY_ACTIONS = `a typed move has at most ${MOST_ACTIONS} actions`

/** Words that may start a clause and add nothing to it, if more words follow. */
const OPENING =
  /^(?:, )?(?:(?:ok|okay|please|now|first|also|finally) (?:, )?)*(?:(?:i'll|i will|i want to|i'd like to|i would like to|let 's|i) )?(?=.)/
const PLEASE = /^(?:, )?please (?=, |$)/
/** A clause ends at a separator, or where one such as "to let my bag pass" could start. */
const CLAUSE_END = /^(?:$|(?:,|to|if|for|so|in|please) )/

const readable = (tokens: string): string => tokens.replace(/ (?=,|'s )/g, '').replace(/^, |,? $/g, '')

function notUnderstood(clause: string, unread: string): string {
  const [word, next = word] = unread.replace(/^(?:a|an|the|my) (?!,|$)/, '').split(' ')
  const read = clause.slice(0, Math.max(0, clause.length - unread.length))
  if (word === '' || (word === SEPARATOR && next !== '')) return `${show(readable(read))} is not a whole action`
  return `${show(word)} is not understood ${read ? `after ${show(readable(read))}` : 'at the start of an action'}`
}

/** A game's notation and phrases, compiled when they are first needed. */
const wordingsOf = memoize(
  ({ renderer, fields }: ViewContext) =>
    Object.entries(renderer.grammar.phrases).flatMap(([type, { patterns }]) => {
      const notation = [...type.split('-'), ...(fields.get(type) ?? []).map(({ name }) => `<${name}>`)].join(' ')
      return [notation, ...patterns].map((pattern, at) => ({
        isNotation: at === 0,
        find: compilePattern(fields, type, pattern),
      }))
    }),
  { getCacheKey: ({ game }) => game.id },
)

/** Returns the clauses of a text, or why it has a part that no pattern matches. */
export function readClauses(context: ViewContext, text: string, seats: readonly SeatAlias[]): Clause[] | string {
  const search: Search = { seats, unread: '' }
  const matchesOf = (tokens: string) =>
    wordingsOf(context).flatMap(({ isNotation, find }) =>
      find(tokens, search).flatMap((match) => (CLAUSE_END.test(match.rest) ? { ...match, isNotation, tokens } : [])),
    )

  const clauses: Clause[] = []
  let verb = ''
  for (let rest = tokenize(text); rest !== '';) {
    if (clauses.length === MOST_ACTIONS) return TOO_MANY_ACTIONS
    const own = rest.replace(OPENING, '')
    search.unread = own
    // After a separator, the verb of the clause before may carry over: "place miner 4 and builder 5".
    const matches = [...matchesOf(own), ...(rest.startsWith(SEPARATOR) ? matchesOf(verb + own) : [])]
    const longest = minBy(matches, (match) => match.rest.length)
    if (!longest) return notUnderstood(own, search.unread)
    const whole = matches.filter((match) => match.rest === longest.rest)
    const notation = whole.filter((match) => match.isNotation)
    const best = notation.length > 0 ? notation : whole
    clauses.push({
      text: readable(best[0].tokens.slice(0, best[0].tokens.length - longest.rest.length)),
      isNotation: notation.length > 0,
      meanings: best.map(({ slots, items }) => ({
        type: slots.type,
        drafts: items.length > 0 ? items.map((item) => ({ ...slots, ...item })) : [slots],
      })),
    })
    verb = best[0].tokens.slice(0, best[0].tokens.indexOf(' ') + 1)
    rest = longest.rest.replace(PLEASE, '')
  }
  return clauses.length > 0 ? clauses : 'the text has no move'
}
