// Views come from the network. Nothing loops or allocates on a number of one that has not been checked.
import { checkViewer, damagedView, invalidArgument } from './arguments.js'
import { RulesError } from './errors.js'
import { isRecord } from './json.js'
import type { OptionReader } from './options.js'
import type { GameTypes, Rules } from './rules.js'
import {
  amount,
  bySeat,
  firstProblem,
  flag,
  having,
  list,
  nullable,
  oneOf,
  satisfying,
  seat,
  seatOr,
} from './schema.js'

export const DAMAGED = 'the view is damaged: '
const MOST_ACTIONS = 10_000
const MOST_SEATS = 100

/** For a game's `read`: a number of a view that is about to be looped on or used as an index. */
export function within(number: number, most: number): number {
  if (Number.isInteger(number) && number >= 0 && number <= most) return number
  throw new RangeError('a number of a view is out of range')
}

/** Both give the view in today's format. */
export interface ViewChecks<View> {
  /** Checks every field. */
  checkView: (view: View) => View
  /** For calls that are made by the million: checks the options, and the rest only if `use` fails. */
  withView: <Answer>(view: View, use: (view: View) => Answer) => Answer
}

export function createViewChecks<T extends GameTypes>(
  rules: Rules<T>,
  options: OptionReader<T['options']>,
): ViewChecks<T['view']> {
  const mover = seatOr('chance')
  const schema = having<object>({
    currentPlayer: nullable(mover),
    movers: list(mover, 0, MOST_SEATS),
    legalActions: list(satisfying(isRecord, 'an action'), 0, MOST_ACTIONS),
    result: nullable(
      having({
        scores: bySeat(amount),
        ranks: bySeat(amount),
        winners: list(seat, 1, MOST_SEATS),
        reason: oneOf(rules.endReasons),
        truncated: flag,
      }),
    ),
    ...rules.viewFields,
  })

  function refuse(problem: string | null): void {
    if (problem !== null) throw new RulesError('invalid-argument', DAMAGED + problem)
  }

  /** A client may be newer than its server. */
  function migrated(old: Record<string, unknown>): Record<string, unknown> {
    const movers = old.currentPlayer === null ? [] : [old.currentPlayer]
    return { ...(rules.migrateView?.(old) ?? old), options: options.complete(old.options), movers }
  }

  function checkHeader(given: unknown): T['view'] {
    if (!isRecord(given) || !('viewer' in given)) throw invalidArgument('the view', `a view of ${rules.id}`, given)
    if (given.game !== rules.id) throw invalidArgument("the view's game", `"${rules.id}"`, given.game)
    const view = (given.movers === undefined ? migrated(given) : given) as unknown as T['view']
    refuse(options.problem(view.options))
    checkViewer(view.viewer, view.options.players)
    return view
  }

  function checkView(given: T['view']): T['view'] {
    const view = checkHeader(given)
    refuse(firstProblem(schema, view, 'the view', view.options.players))
    return view
  }

  function withView<Answer>(given: T['view'], use: (view: T['view']) => Answer): Answer {
    const view = checkHeader(given)
    try {
      return use(view)
    } catch (cause) {
      if (cause instanceof RulesError) throw cause
      checkView(view)
      throw damagedView(rules.id, cause)
    }
  }

  return { checkView, withView }
}
