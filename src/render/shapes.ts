// What the shapes of views and events are made of. Checking a value in full before it is shown means that no stray
// string reaches a terminal or a page, and that no picture has a hole in it.
import * as v from 'valibot'
import type { BaseAction, BaseEvent, BaseOptions, BaseView, Result } from '../core/contract.js'
import { isRecord } from '../core/json.js'
import { range } from '../core/lists.js'
import { flag, integer, list, nullable, oneOf, satisfying, type FieldSchemas, type Schema } from '../core/schema.js'

/** The fields of each type of event. */
export type EventShapes<Event extends BaseEvent> = {
  [Type in Event['type']]: FieldSchemas<Omit<Extract<Event, { type: Type }>, keyof BaseEvent>>
}

/** What one game's views and events look like. */
export interface Shapes {
  options: Schema<BaseOptions>
  view(players: number): Schema
  events: Readonly<Record<string, Readonly<Record<string, Schema>>>>
}

/** Any count, score or round that a game can reach. */
export const amount = integer(0, 1_000_000)
/** The face of a die. */
export const die = integer(1, 6)

/** An object with these fields. It may have others, since a later release may add some. */
export function having<Shape>(fields: FieldSchemas<Shape>): Schema<Shape> {
  const schema: Schema = v.object(fields as v.ObjectEntries, 'an object')
  return schema as Schema<Shape>
}

/** The keys of a table that has a row for each of them. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[]
}

/** An object with the same kind of value under each key. */
export function eachOf<Key extends string, Value>(
  keys: readonly Key[],
  value: Schema<Value>,
): Schema<Record<Key, Value>> {
  return having(Object.fromEntries(keys.map((key) => [key, value])) as FieldSchemas<Record<Key, Value>>)
}

const MOST_ACTIONS = 10_000

/** The fields that every game's view has, but for `game` and `options`, which are checked first. */
export function headerFields<Action extends BaseAction, Reason extends string>(
  players: number,
  reason: Schema<Reason>,
): FieldSchemas<Omit<BaseView<Action, BaseOptions, Reason>, 'game' | 'options'>> {
  const seats = range(0, players - 1)
  return {
    viewer: oneOf([...seats, 'spectator', 'referee']),
    currentPlayer: nullable(oneOf([...seats, 'chance'])),
    // Actions are only compared with the board, to mark the choices. They are never shown.
    legalActions: list(satisfying<Action>(isRecord, 'an action'), 0, MOST_ACTIONS),
    result: nullable(
      having<Result<Reason>>({
        scores: list(amount, players),
        ranks: list(integer(1, players), players),
        winners: list(integer(0, players - 1), 1, players),
        reason,
        truncated: flag,
      }),
    ),
  }
}
