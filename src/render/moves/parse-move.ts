// Turns clauses into legal actions. Each clause must have exactly one legal meaning after the clauses before it.
import { uniqBy } from 'es-toolkit'
import { RulesError } from '../../core/errors.js'
import { listed, show } from '../../core/util/text.js'
import type { AnyAction, AnyView } from '../../games.js'
import type { ViewContext } from '../input.js'
import { CHAT_MESSAGE_LENGTH } from '../layout.js'
import { namer } from '../names.js'
import { MOST_ACTIONS, readClauses, TOO_MANY_ACTIONS, type Clause } from './clauses.js'
import { hint, wordsOf } from './describe-moves.js'
import type { Draft } from './grammar.js'
import { seatAliases } from './tokens.js'

const MOST_READINGS_SHOWN = 3

type Actions = readonly AnyAction[]

/** What is needed to try out a list of typed actions. */
interface Trial extends ViewContext {
  /** Returns the view after the typed actions and those that they imply. Throws if they are illegal. */
  preview(typed: Actions): AnyView | null
}

const malformed = (problem: string): RulesError => new RulesError('malformed-action', problem)

/** Returns the legal actions that a draft could be after the typed ones. Throws if there is none. */
function actionsFor(trial: Trial, typed: Actions, draft: Draft, clause: Clause): Actions {
  const { game, renderer, fields } = trial
  const ownFields = fields.get(draft.type) ?? []
  const given = [draft.type, ...ownFields.map(({ name }) => draft[name]?.toString())]
  const before = trial.preview(typed)
  let actions = (before?.legalActions ?? []).filter((action) =>
    wordsOf(game, action).every((word, at) => word === (given[at] ?? word)),
  )
  if (!given.includes(undefined) || !before?.legalActions.length) {
    // Here the rules can say what is wrong. If the seat cannot act at all, any value will do for a missing field.
    actions = [game.parseAction(given.map((word, at) => word ?? ownFields[at - 1].values[0]).join(' '))]
    trial.preview([...typed, ...actions])
  }
  const phrase = renderer.grammar.phrases[draft.type]
  const problems = actions.map((action) => before !== null && phrase.check?.(action, draft, before))
  const fitting = actions.filter((_, at) => !problems[at])
  if (fitting.length > 0) return fitting
  throw malformed(`${show(clause.text)} is not possible now${problems.length === 1 ? `: ${problems[0]}` : ''}`)
}

/** Returns the typed actions followed by those of one meaning. There are several lists if a draft leaves a choice. */
function listsFor(trial: Trial, typed: Actions, { type, drafts }: Clause['meanings'][number], clause: Clause) {
  const list = [...typed]
  const phrase = trial.renderer.grammar.phrases[type]
  for (const draft of phrase.expand?.(drafts, trial.preview(typed) ?? trial.view) ?? drafts) {
    if (draft.times === 0) throw malformed(`${show(clause.text)} needs a count of 1 or more`)
    for (let left = Number(draft.times ?? 1); left > 0; left--) {
      if (list.length === MOST_ACTIONS) throw malformed(TOO_MANY_ACTIONS)
      const actions = actionsFor(trial, list, draft, clause)
      if (actions.length > 1) return actions.map((action) => [...list, action])
      list.push(actions[0])
    }
  }
  return [list]
}

/** Returns the typed actions followed by those of a clause. */
function addClause(trial: Trial, typed: Actions, clause: Clause): Actions {
  const { game, view } = trial
  const errors: RulesError[] = []
  const lists = clause.meanings.flatMap((meaning) => {
    try {
      return listsFor(trial, typed, meaning, clause)
    } catch (error) {
      if (!(error instanceof RulesError)) throw error
      // If every meaning fails, the most useful error is that of a type of action that is legal now.
      errors[view.legalActions.some(({ type }) => type === meaning.type) ? 'unshift' : 'push'](error)
      return []
    }
  })
  const spell = (list: Actions): string => `"${list.slice(typed.length).map(game.formatAction).join(', ')}"`
  const readings = uniqBy(lists, spell)
  if (readings.length === 0) throw errors[0]
  if (readings.length === 1) return readings[0]
  const others = readings.length > MOST_READINGS_SHOWN ? ['something else'] : []
  const shown = [...readings.slice(0, MOST_READINGS_SHOWN).map(spell), ...others]
  throw malformed(`${show(clause.text)} could mean ${listed(shown, 'or')}`)
}

function interpret(context: ViewContext, text: unknown, names: readonly string[]): AnyAction[] {
  const { game, view } = context
  const { grammar } = context.renderer
  if (typeof text !== 'string') throw malformed(`a typed move is a string, not ${show(text)}`)
  if (text.length > CHAT_MESSAGE_LENGTH) throw malformed(`a typed move has at most ${CHAT_MESSAGE_LENGTH} characters`)
  const clauses = readClauses(context, text, seatAliases(names, view.options.players, view.viewer))
  if (typeof clauses === 'string') throw malformed(clauses)

  const isNotation = clauses.every((clause) => clause.isNotation)
  const prepared = (typed: Actions): Actions => grammar.prepare?.(typed, view, isNotation) ?? typed
  const preview = (typed: Actions) => (typed.length === 0 ? view : game.preview(view, prepared(typed)))
  const typed = clauses.reduce<Actions>((list, clause) => addClause({ ...context, preview }, list, clause), [])

  const move = [...prepared(typed)]
  const [last, after] = [move[move.length - 1], preview(typed)]
  const ending = after === null || game.endsMove(last, after) ? null : grammar.finish?.(last, after, namer(names))
  // The notation may stop at any action, so that a move can also be typed one action at a time.
  if (typeof ending === 'string' && !isNotation) throw malformed(ending)
  return ending && typeof ending !== 'string' ? [...move, ending] : move
}

/** Returns the legal actions that a text stands for. A `malformed-action` error also says what could be typed. */
export function readMove(context: ViewContext, text: unknown, names: readonly string[]): AnyAction[] {
  try {
    return interpret(context, text, names)
  } catch (error) {
    if (!(error instanceof RulesError) || error.code !== 'malformed-action') throw error
    throw malformed(`${error.message}. ${hint(context, namer(names))}`)
  }
}
