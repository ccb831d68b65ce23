// An event is declared with its fields and with who is told of it. There is no way to leave out the second.
import { invalidArgument } from './arguments.js'
import type { BaseEvent, Viewer } from './contract.js'
import { isRecord, jsonCopy } from './json.js'
import type { Plain } from './lists.js'
import { having, type Fields, type Schema, type Shape } from './schema.js'

export interface EventSpec<Declared extends Fields = Fields> {
  readonly fields: Declared
  /** What a seat or a spectator is told: the event, a copy without its secret, or nothing. */
  tell(this: void, event: Shape<Declared>, viewer: number | 'spectator'): Shape<Declared> | null
}

export type EventSpecs = Readonly<Record<string, EventSpec>>

/** An event as the rules emit it. The core adds the name of the game. */
export type HappeningOf<Specs extends EventSpecs> = {
  [Type in keyof Specs]: { type: Type } & Shape<Specs[Type]['fields']>
}[keyof Specs]

/** An event as callers get it. */
export type EventOf<Id, Specs extends EventSpecs> = Plain<{ game: Id } & HappeningOf<Specs>>

/** An event that everyone is told whole. */
export function open<Declared extends Fields>(fields: Declared): EventSpec<Declared> {
  return { fields, tell: (event) => event }
}

/** An event that holds a secret. */
export function secret<Declared extends Fields>(
  fields: Declared,
  tell: EventSpec<NoInfer<Declared>>['tell'],
): EventSpec<Declared> {
  return { fields, tell }
}

/** The check of one type of event, if the game has it. */
export function eventSchema(specs: EventSpecs, type: string): Schema | undefined {
  return Object.hasOwn(specs, type) ? having<Shape<Fields>>(specs[type].fields) : undefined
}

/** Each viewer gets copies, so that what an app adds to one viewer's events reaches no other's. */
function copyEvent<Event>(event: Event, at: number): Event {
  try {
    return jsonCopy(event)
  } catch {
    throw invalidArgument(`events[${at}]`, 'plain JSON', event)
  }
}

/** What a viewer is told of a list of events. An event of an app's own type has no secret that we know of. */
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
