import * as fc from 'fast-check'
import { checkGame } from '../../core/arguments.js'
import type { BaseAction } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { requireFunctions, typeOf } from '../testable-game.js'
import { KnownActions, malformedActions } from '../util/actions.js'
import { fieldOf } from '../util/json.js'
import { groupByType } from '../util/random.js'

function differInOneField(one: unknown, other: unknown): boolean {
  if (typeOf(one) !== typeOf(other)) return false
  return Object.keys(Object(one) as object).filter((name) => fieldOf(one, name) !== fieldOf(other, name)).length === 1
}

/** Every type comes up equally often, however many actions it has. */
const anyOf = (actions: readonly unknown[]): fc.Arbitrary<unknown> =>
  fc.oneof(...groupByType(actions).map((group) => fc.constantFrom(...group)))

/**
 * Returns an arbitrary of values that `apply` refuses in a state. About half are one field away from a legal action,
 * if the state has such actions. Most others are real actions at the wrong time, and the rest are malformed.
 *
 * @example
 * ```ts
 * fc.assert(fc.property(arbitraryIllegalAction(sheriff, state), (action) => sheriff.whyIllegal(state, action) !== null))
 * ```
 */
export function arbitraryIllegalAction<State, Action extends BaseAction, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  state: NoInfer<State>,
): fc.Arbitrary<unknown> {
  checkGame(game)
  const [legal, legalIds] = [game.legalActions(state), new Set(game.legalActionIds(state))]
  const illegal = new KnownActions(requireFunctions(game)).byId.filter((_, id) => !legalIds.has(id))
  const near = illegal.filter((action) => legal.some((other) => differInOneField(action, other)))
  const toMalformed = (action: unknown): fc.Arbitrary<unknown> =>
    fc.constantFrom(...malformedActions(action), null, undefined)
  return fc.oneof(
    ...(near.length > 0 ? [{ weight: 5, arbitrary: anyOf(near) }] : []),
    ...(illegal.length > 0 ? [{ weight: 3, arbitrary: anyOf(illegal) }] : []),
    { weight: 2, arbitrary: anyOf(legal.length > 0 ? legal : illegal).chain(toMalformed) },
  )
}
