import type { BaseAction } from '../../core/contract.js'

export type OfType<Action, Type> = Extract<Action, { type: Type }>

interface Choice<Action> {
  readonly legalActions: readonly Action[]
}

/** The legal actions of one type. */
export function all<Action extends BaseAction, Type extends Action['type']>(
  { legalActions }: Choice<Action>,
  type: Type,
): OfType<Action, Type>[] {
  return legalActions.filter((action): action is OfType<Action, Type> => action.type === type)
}

/** The first legal action of one type. If `fits` is given, the action must also pass that test. */
export function first<Action extends BaseAction, Type extends Action['type']>(
  { legalActions }: Choice<Action>,
  type: Type,
  fits?: (action: OfType<Action, Type>) => boolean,
): Action | undefined {
  const isOfType = (action: Action): action is OfType<Action, Type> => action.type === type
  return legalActions.find((action) => isOfType(action) && (!fits || fits(action)))
}
