// Refuses whatever is not a view or an event, and says why. Checking a value in full before it is shown means that no
// stray string reaches a terminal or a page, and that no picture has a hole in it.
import { invalidArgument } from '../core/arguments.js'
import { RulesError } from '../core/errors.js'
import { internalsOf, type Internals } from '../core/internals.js'
import { isRecord } from '../core/util/json.js'
import { listed, show } from '../core/util/text.js'
import { games, type AnyGame, type AnyState, type AnyView } from '../games.js'

const refused = (problem: string): RulesError => new RulesError('invalid-argument', problem)

function checksOf(noun: 'view' | 'event', { game }: Record<string, unknown>): Internals<AnyState, AnyView> {
  const found = Object.values<AnyGame>(games).find(({ id }) => id === game)
  const internals = found && internalsOf(found)
  if (internals) return internals
  throw invalidArgument(`the ${noun}'s game`, listed(Object.keys(games).map(show), 'or'), game)
}

/** Throws unless the value is a whole view of one of the games. Gives it in today's format. */
export function checkView(view: unknown): AnyView {
  if (!isRecord(view)) throw invalidArgument('the view', 'what view(state, viewer) gives', view)
  const checks = checksOf('view', view)
  if ('viewer' in view) return checks.checkView(view)
  const given = 'rulesVersion' in view ? 'a state or a record' : 'an object with no viewer'
  throw refused(`the view must be what view(state, viewer) gives, not ${given}`)
}

/** Throws unless the value is a whole event of one of the games. */
export function checkEvent(event: unknown): void {
  if (!isRecord(event)) throw invalidArgument('the event', 'one event of a game', event)
  const problem = checksOf('event', event).eventProblem(event)
  if (problem !== null) throw refused(problem)
}
