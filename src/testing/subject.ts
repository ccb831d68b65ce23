import { invalidArgument } from '../core/arguments.js'
import type { BaseOptions, BaseView, Game } from '../core/contract.js'
import { isRecord } from '../core/json.js'

/** The least that the laws need of a game. Any other member of the contract is checked where it is present. */
export interface TestableGame<State = unknown, Action = unknown, Options = never> {
  initialState(this: void, seed: string, options?: Options): State
  legalActions(this: void, state: State): readonly Action[]
  apply(this: void, state: State, action: Action): State
}

type WholeGame = Game<object, unknown, BaseView<unknown>, unknown, BaseOptions>

/** A game under test, whose own types no longer matter. */
export type Subject = Partial<WholeGame> & Pick<WholeGame, keyof TestableGame>

export function subjectOf(game: unknown): Subject {
  const missing = ['initialState', 'legalActions', 'apply'].find(
    (name) => !isRecord(game) || typeof game[name] !== 'function',
  )
  if (missing === undefined) return game as Subject
  throw invalidArgument('the game', `an object with a function ${missing}`, game)
}

/** An action's type. The actions of a user's game may be bare numbers or strings, which are all of one type. */
export function typeOf(action: unknown): unknown {
  return isRecord(action) ? action.type : undefined
}

/** The actions of each type, in their order. */
export function byType<Action>(actions: readonly Action[]): Map<unknown, Action[]> {
  const groups = new Map<unknown, Action[]>()
  for (const action of actions) {
    const group = groups.get(typeOf(action))
    if (group) group.push(action)
    else groups.set(typeOf(action), [action])
  }
  return groups
}

/** What kind of moment it is, as far as the contract tells: the types of action that are legal. */
export function situationOf(legal: readonly unknown[]): string {
  return [...new Set(legal.map(typeOf))].join(' ')
}

/** Every action of a game that has ids, chance's too. */
export function allActions({ actionFromId, actionCount }: Subject): unknown[] {
  const actions: unknown[] = []
  if (!actionFromId || actionCount === undefined) return actions
  try {
    // The contract does not count chance's ids: they end where `actionFromId` refuses one.
    for (let id = 0; id < 2 * actionCount + 1000; id++) actions.push(actionFromId(id))
  } catch {
    return actions
  }
  return actions.slice(0, actionCount)
}
