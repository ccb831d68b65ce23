// Checks the callers' arguments. A view or an event is checked in full before it is shown, so that no stray string
// reaches a terminal or a page.
import { checkKeys, damagedView, invalidArgument } from '../core/arguments.js'
import { RulesError } from '../core/errors.js'
import { internalsOf } from '../core/internals.js'
import type { ActionFields } from '../core/rules/actions.js'
import { isRecord } from '../core/util/json.js'
import { listed, show } from '../core/util/text.js'
import { games, type AnyGame, type AnyView } from '../games.js'
import { cleanName } from './names.js'
import { RENDERERS, type Renderer } from './renderers.js'

/** A checked view, with its game and that game's renderer and action table. */
export interface ViewContext {
  readonly view: AnyView
  readonly game: AnyGame
  readonly renderer: Renderer
  readonly fields: ActionFields
}

const refused = (problem: string): RulesError => new RulesError('invalid-argument', problem)

function lookUp(noun: 'view' | 'event', given: unknown) {
  const id = Object.values(games).find((each) => each.id === given)?.id
  const game: AnyGame | undefined = id && games[id]
  const internals = game && internalsOf(game)
  if (id && game && internals) return { game, internals, renderer: RENDERERS[id] }
  const known = listed(Object.keys(RENDERERS).map(show), 'or')
  if (typeof given !== 'string') throw invalidArgument(`the ${noun}'s game`, known, given)
  throw refused(`the game ${show(given)} has no renderer: the ${noun}'s game must be ${known}`)
}

/** Throws unless the value is a whole view of a game that has a renderer. */
export function readView(view: unknown): ViewContext {
  if (!isRecord(view)) throw invalidArgument('the view', 'what view(state, viewer) gives', view)
  const { game, internals, renderer } = lookUp('view', view.game)
  if ('viewer' in view) return { view: internals.checkView(view), game, renderer, fields: internals.actionFields }
  const given = 'rulesVersion' in view ? 'a state or a record' : 'an object with no viewer'
  throw refused(`the view must be what view(state, viewer) gives, not ${given}`)
}

/** The same, for the functions that read the view's legal actions and not only their types. */
export function readViewAndActions(given: unknown): ViewContext {
  const context = readView(given)
  const { game, view } = context
  try {
    if (view.legalActions.every((action) => game.actionId(action) < game.actionCount)) return context
  } catch (cause) {
    throw damagedView(game.id, cause)
  }
  throw refused("the view is damaged: one of its legal actions is chance's")
}

/** Returns the renderer for an event. Throws unless the value is a whole event of a game that has one. */
export function rendererOfEvent(event: unknown): Renderer {
  if (!isRecord(event)) throw invalidArgument('the event', 'one event of a game', event)
  const { internals, renderer } = lookUp('event', event.game)
  const problem = internals.eventProblem(event)
  if (problem !== null) throw refused(problem)
  return renderer
}

/** Checks a caller's settings, and makes the names safe to print. */
export function readSettings(settings: unknown = {}): { names: string[]; compact: boolean } {
  const { names = [], compact = false } = checkKeys('the settings', settings, ['names', 'compact'])
  if (typeof compact !== 'boolean') throw invalidArgument('compact', 'true or false', compact)
  if (!Array.isArray(names)) throw invalidArgument('names', 'a list of strings', names)
  const cleaned = Array.from(names, (name: unknown = '', seat) => {
    if (typeof name !== 'string') throw invalidArgument(`names[${seat}]`, 'a string', name)
    return cleanName(name)
  })
  return { names: cleaned, compact }
}
