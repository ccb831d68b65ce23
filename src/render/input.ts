// Refuses whatever is not a view or an event, and says why.
import * as v from 'valibot'
import { invalidArgument } from '../core/arguments.js'
import { RulesError } from '../core/errors.js'
import { isRecord } from '../core/json.js'
import { firstProblem, type Schema } from '../core/schema.js'
import { listed, show } from '../core/text.js'
import type { GameId } from '../games.js'
import { fiefdomShapes } from './fiefdom/shape.js'
import { meeplesShapes } from './meeples/shape.js'
import { having, keysOf, type Shapes } from './shapes.js'
import { sheriffShapes } from './sheriff/shape.js'

const SHAPES: Record<GameId, Shapes> = { sheriff: sheriffShapes, fiefdom: fiefdomShapes, meeples: meeplesShapes }
const GAMES = keysOf(SHAPES)

const refused = (problem: string): RulesError => new RulesError('invalid-argument', problem)

function gameOf(noun: 'view' | 'event', { game }: Record<string, unknown>): GameId {
  const found = GAMES.find((id) => id === game)
  if (found) return found
  throw invalidArgument(`the ${noun}'s game`, listed(GAMES.map(show), 'or'), game)
}

function checkShape<Shape>(what: string, schema: Schema<Shape>, value: unknown): asserts value is Shape {
  if (!v.is(schema, value)) throw refused(`in the ${what}, ${String(firstProblem(schema, value))}`)
}

/** Throws unless the value is a whole view of one of the games. */
export function checkView(view: unknown): void {
  if (!isRecord(view)) throw invalidArgument('the view', 'what view(state, viewer) gives', view)
  const shapes = SHAPES[gameOf('view', view)]
  if (!('viewer' in view)) {
    const given = 'rulesVersion' in view ? 'a state or a record' : 'an object with no viewer'
    throw refused(`the view must be what view(state, viewer) gives, not ${given}`)
  }
  checkShape('view', having({ options: shapes.options }), view)
  checkShape('view', shapes.view(view.options.players), view)
}

/** Throws unless the value is a whole event of one of the games. */
export function checkEvent(event: unknown): void {
  if (!isRecord(event)) throw invalidArgument('the event', 'one event of a game', event)
  const game = gameOf('event', event)
  const { events } = SHAPES[game]
  const { type } = event
  if (typeof type !== 'string' || !Object.hasOwn(events, type)) {
    throw invalidArgument("the event's type", `one that ${game} has`, type)
  }
  checkShape(`${show(type)} event`, having(events[type]), event)
}
