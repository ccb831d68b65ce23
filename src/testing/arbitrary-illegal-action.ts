import * as fc from 'fast-check'
import { checkGame } from '../core/arguments.js'
import type { BaseAction } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { JUNK, misspellings, NOTHING, type Fields } from './mistakes.js'
import { allActions, byType, subjectOf } from './subject.js'

function differInOneField(one: Fields, other: Fields): boolean {
  return Object.keys(one).filter((field) => one[field] !== other[field]).length === 1
}

/** One type as often as another, however many actions each has. */
function anyOf(actions: readonly Fields[]): fc.Arbitrary<Fields> {
  return fc.oneof(...[...byType(actions).values()].map((group) => fc.constantFrom(...group)))
}

/**
 * Values that `apply` refuses in this state. Most are real actions, above all those one field away from a legal one;
 * the rest are misspelt, or junk.
 */
export function arbitraryIllegalAction<State, Action extends BaseAction, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  state: NoInfer<State>,
): fc.Arbitrary<unknown> {
  checkGame(game)
  const all = allActions(subjectOf(game)) as Fields[]
  const legal = game.legalActionIds(state).map((id) => all[id])
  const legalIds = new Set(game.legalActionIds(state))
  const legalByType = byType(legal)
  const illegal = all.filter((_, id) => !legalIds.has(id))
  const near = illegal.filter((action) =>
    legalByType.get(action.type)?.some((other) => differInOneField(action, other)),
  )
  const misspelt = anyOf(legal.length > 0 ? legal : all).chain((action) => fc.constantFrom(...misspellings(action)))
  return fc.oneof(
    ...(near.length > 0 ? [{ weight: 10, arbitrary: anyOf(near) }] : []),
    ...(illegal.length > 0 ? [{ weight: 6, arbitrary: anyOf(illegal) }] : []),
    { weight: 3, arbitrary: misspelt },
    { weight: 1, arbitrary: fc.constantFrom<unknown>(...NOTHING, ...JUNK) },
  )
}
