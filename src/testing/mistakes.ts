// Values that are no legal action: real actions at the wrong time, misspelt ones, and junk.
import { canonicalJson, isRecord } from '../core/util/json.js'
import { pickFrom } from '../core/chance/rng.js'
import type { Moment } from './law.js'
import { byType, has, typeOf } from './subject.js'
import { groupBy, someOf } from './values.js'

export type Fields = Readonly<Record<string, unknown>>

export const NOTHING = [null, undefined]
export const JUNK = [0, 'pass', [], {}, { type: 'no-such-action' }, { type: 'constructor' }]

/** The mistakes that a client makes in writing an action. */
export function misspellings(action: Fields): unknown[] {
  const { type, ...fields } = action
  const wrongValues = (value: unknown): unknown[] =>
    typeof value === 'number' ? [String(value), value + 0.5, -1 - value, null] : [String(value).toUpperCase(), null]
  return [
    fields,
    [action],
    Object.values(action).join(' '),
    { ...action, extra: true },
    { ...action, type: String(type).toUpperCase() },
    ...Object.entries(fields).flatMap(([name, value]) => [
      Object.fromEntries(Object.entries(action).filter(([key]) => key !== name)),
      ...wrongValues(value).map((wrong) => ({ ...action, [name]: wrong })),
    ]),
  ]
}

/** An action, and those whose numbers are one more or one less. */
function withNeighbours(action: unknown): unknown[] {
  if (typeof action === 'number') return [action, action - 1, action + 1]
  if (!isRecord(action)) return [action]
  const numbers = Object.entries(action).filter(([, value]) => typeof value === 'number')
  return [
    action,
    ...[-1, 1].flatMap((by) => numbers.map(([name, value]) => ({ ...action, [name]: Number(value) + by }))),
  ]
}

/** Every action of a game or, if it has no ids, those that were met and their neighbours; and which are among `legal`. */
export function knownActions(
  { game, allActions, met }: Moment,
  legal: readonly unknown[],
): { known: readonly unknown[]; isListed: (at: number) => boolean } {
  if (allActions.length > 0 && has(game, 'actionId')) {
    const ids = new Set(legal.map((action) => game.actionId(action)))
    return { known: allActions, isListed: (at) => ids.has(at) }
  }
  const known = allActions.length > 0 ? allActions : [...legal, ...met()].flatMap(withNeighbours)
  const listed = new Set(legal.map(canonicalJson))
  return { known, isListed: (at) => at in known && listed.has(canonicalJson(known[at])) }
}

/** Actions that are not among `legal`: up to `near` of each type that is, first those beside a legal one, and `far` others. */
export function illegalActions(moment: Moment, legal: readonly unknown[], near: number, far: number): unknown[] {
  const { rng } = moment
  const { known, isListed } = knownActions(moment, legal)
  const legalTypes = new Set(legal.map(typeOf))
  const groups = [...groupBy([...known.keys()], (at) => typeOf(known[at]))]
  const nearOnes = groups.flatMap(([type, places]) => {
    const illegal = legalTypes.has(type) ? places.filter((at) => !isListed(at)) : []
    const atEdge = illegal.filter((at) => isListed(at - 1) || isListed(at + 1))
    return [...new Set([...someOf(atEdge, near, rng), ...someOf(illegal, near, rng)])].slice(0, near)
  })
  const farGroups = someOf(
    groups.filter(([type]) => !legalTypes.has(type)),
    far,
    rng,
  )
  return [...nearOnes, ...farGroups.map(([, places]) => pickFrom(places, rng()))].map((at) => known[at])
}

/** A legal action, one type as often as another. */
export function anyOf({ rng }: Moment, legal: readonly unknown[]): unknown {
  return pickFrom(pickFrom([...byType(legal).values()], rng()), rng())
}

/** A few values that are no action at all, though a wrapper can read a `type` of them. Only the library's games say how an action is spelt. */
export function malformedActions(moment: Moment, count: number): unknown[] {
  const { stock, legal, rng } = moment
  const action = legal.length > 0 ? anyOf(moment, legal) : undefined
  return stock ? someOf([...JUNK, ...(isRecord(action) ? misspellings(action) : [])], count, rng) : []
}
