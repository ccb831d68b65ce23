// Views come over the network, so nothing may loop or allocate on a number from a view until it has been checked.
import { checkViewer, damagedView, invalidArgument } from '../arguments.js'
import { RulesError } from '../errors.js'
import type { OptionReader } from '../rules/options.js'
import { FINISHED, type GameTypes, type Rules } from '../rules/rules.js'
import { isRecord } from '../util/json.js'
import {
  amount,
  bySeat,
  firstProblem,
  flag,
  having,
  isInteger,
  list,
  nullable,
  oneOf,
  satisfying,
  seat,
  seatOr,
} from '../util/schema.js'
import { show } from '../util/text.js'

export const DAMAGED = 'the view is damaged: '

/** For a game's `read`: checks a number from a view that is about to be a loop's limit or an index. */
export function within(number: number, most: number): number {
  if (Number.isInteger(number) && number >= 0 && number <= most) return number
  throw new RangeError('a number of a view is out of range')
}

export interface ViewChecks<View> {
  checkOptions: (view: View) => void
  /** Checks every field. */
  checkView: (view: View) => View
  /** For calls that are made by the million: checks the game, the players and the viewer, and the rest only if `use` fails. */
  withView: <Answer>(view: View, use: (view: View) => Answer) => Answer
}

export function createViewChecks<T extends GameTypes>(
  { parts, rulesVersion = 1 }: Rules<T>,
  options: OptionReader<T['options']>,
): ViewChecks<T['view']> {
  const mover = seatOr('chance')
  const schema = having<object>({
    currentPlayer: nullable(mover),
    movers: list(mover, 0, options.mostPlayers),
    legalActions: list(satisfying(isRecord, 'an action'), 0, parts.actions.playerCount),
    result: nullable(
      having({
        scores: bySeat(satisfying(Number.isFinite, 'a number')),
        ranks: bySeat(amount),
        winners: list(seat, 1, options.mostPlayers),
        reason: oneOf(parts.endReasons ?? [FINISHED]),
        truncated: flag,
      }),
    ),
    ...parts.view,
  })

  function refuse(problem: string | null): void {
    if (problem !== null) throw new RulesError('invalid-argument', DAMAGED + problem)
  }

  function checkOptions(view: T['view']): void {
    refuse(options.problem(view.options))
  }

  function checkHeader(view: T['view']): void {
    const given: unknown = view
    if (!isRecord(given) || !('viewer' in given)) throw invalidArgument('the view', `a view of ${parts.id}`, given)
    if (given.game !== parts.id) throw invalidArgument("the view's game", `"${parts.id}"`, given.game)
    if (!isInteger(given.rulesVersion, 1, rulesVersion)) {
      refuse(`rulesVersion must be a whole number from 1 to ${rulesVersion}, not ${show(given.rulesVersion)}`)
    }
    if (!isRecord(given.options) || !isInteger(given.options.players, 1, options.mostPlayers)) checkOptions(view)
    checkViewer(view.viewer, view.options.players)
  }

  function checkView(view: T['view']): T['view'] {
    checkHeader(view)
    checkOptions(view)
    refuse(firstProblem(schema, view, 'the view', view.options.players))
    return view
  }

  function withView<Answer>(view: T['view'], use: (view: T['view']) => Answer): Answer {
    checkHeader(view)
    try {
      return use(view)
    } catch (cause) {
      if (cause instanceof RulesError) throw cause
      checkView(view)
      throw damagedView(parts.id, cause)
    }
  }

  return { checkOptions, checkView, withView }
}
