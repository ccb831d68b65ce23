// Each event is declared with both its fields and who may see them, so that none is public by accident.
import { invalidArgument } from '../arguments.js'
import type { BaseEvent, Viewer } from '../contract.js'
import { isRecord, jsonCopy } from '../util/json.js'
import type { Plain } from '../util/lists.js'
import { show } from '../util/text.js'
import { firstProblem, having, type Fields, type Shape } from '../util/schema.js'

/** One type of event. */
export interface EventSpec<Declared extends Fields = Fields> {
  /** Its fields, besides `game` and `type`. */
  readonly fields: Declared
  /** Returns what a seat or a spectator is told: the event, a copy without its secret, or `null` for nothing. */
  tell(this: void, event: Shape<Declared>, viewer: number | 'spectator'): Shape<Declared> | null
}

export type EventSpecs = Readonly<Record<string, EventSpec>>

/** An event as the rules emit it. The core adds the name of the game. */
export type RuleEventOf<Specs extends EventSpecs> = {
  [Type in keyof Specs]: { type: Type } & Shape<Specs[Type]['fields']>
}[keyof Specs]

/** An event as callers get it. */
export type EventOf<Id, Specs extends EventSpecs> = Plain<{ game: Id } & RuleEventOf<Specs>>

/** Declares an event that everyone may see in full. */
export function open<Declared extends Fields>(fields: Declared): EventSpec<Declared> {
  return { fields, tell: (event) => event }
}

/**
 * Declares an event that holds a secret.
 *
 * @param tell - Returns what a seat or a spectator is told: the event, a copy without its secret, or `null` for nothing.
 */
export function secret<Declared extends Fields>(
  fields: Declared,
  tell: EventSpec<NoInfer<Declared>>['tell'],
): EventSpec<Declared> {
  return { fields, tell }
}

/** Returns what is wrong with an event, as a sentence, or `null`. */
export function eventProblem(
  game: string,
  specs: EventSpecs,
  event: Readonly<Record<string, unknown>>,
  mostPlayers: number,
): string | null {
  const { type } = event
  if (typeof type !== 'string' || !Object.hasOwn(specs, type)) {
    return `the event's type must be one that ${game} has, not ${show(type)}`
  }
  const problem = firstProblem(having<object>(specs[type].fields), event, 'the event', mostPlayers)
  return problem && `in the ${show(type)} event, ${problem}`
}

/** Each viewer gets copies, so that what an app adds to one viewer's events reaches no other's. */
function copyEvent<Event>(event: Event, at: number): Event {
  try {
    return jsonCopy(event)
  } catch {
    throw invalidArgument(`events[${at}]`, 'plain JSON', event)
  }
}

/** Returns what a viewer is told of a list of events. An event whose type an app added is passed on as it is. */
export function tellEvents(game: string, specs: EventSpecs, events: unknown, viewer: Viewer): BaseEvent[] {
  if (!Array.isArray(events)) throw invalidArgument('the events', 'a list', events)
  const seen: unknown[] = []
  for (const [at, event] of (events as unknown[]).entries()) {
    if (!isRecord(event) || event.game !== game || typeof event.type !== 'string') {
      throw invalidArgument(`events[${at}]`, `an event of ${game}`, event)
    }
    const isCensored = viewer !== 'referee' && Object.hasOwn(specs, event.type)
    const told = isCensored ? specs[event.type].tell(event, viewer) : event
    if (told) seen.push(copyEvent(told, at))
  }
  return seen as BaseEvent[]
}
