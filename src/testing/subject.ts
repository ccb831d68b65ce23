import { invalidArgument } from '../core/arguments.js'
import type { BaseOptions, BaseView } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { isRecord } from '../core/util/json.js'
import { range } from '../core/util/lists.js'
import { groupBy } from './values.js'

/** The least that the laws need of a game. Any other member of the contract is checked where it is present. */
export interface TestableGame<State = unknown, Action = unknown, Options = never> {
  initialState(this: void, seed: string, options?: Options): State
  legalActions(this: void, state: State): readonly Action[]
  apply(this: void, state: State, action: Action): State
}

/** A view of a game under test. */
export type Seen = BaseView<unknown>

type WholeGame = Required<Game<object, unknown, Seen, unknown, BaseOptions>>

export type Member = keyof WholeGame

/** A game under test, whose own types no longer matter. */
export type Subject = Partial<WholeGame> & Pick<WholeGame, keyof TestableGame>

/** A game that is known to have these members. */
export type Having<Name extends Member> = Subject & Pick<WholeGame, Name>

export function has<Name extends Member>(game: Subject, ...names: Name[]): game is Having<Name> {
  return names.every((name) => game[name] !== undefined)
}

/** Refuses what lacks the three functions that every game has, or any of `more`. */
export function subjectOf<Name extends Member = never>(game: unknown, ...more: Name[]): Having<Name> {
  const missing = ['initialState', 'legalActions', 'apply', ...more].find(
    (name) => !isRecord(game) || typeof game[name] !== 'function',
  )
  if (missing === undefined) return game as Having<Name>
  throw invalidArgument('the game', `an object with a function ${missing}`, game)
}

/** The seats of a state, as far as the options tell. */
export function seatsOf(game: Subject, state: object): number[] {
  const { options }: { options?: unknown } = game.view?.(state, 'spectator') ?? state
  const players = isRecord(options) ? options.players : undefined
  return typeof players === 'number' ? range(0, players - 1) : []
}

/** An action's type. The actions of a user's game may be bare numbers or strings, which are all of one type. */
export function typeOf(action: unknown): unknown {
  return isRecord(action) ? action.type : undefined
}

export function offersManualChance({ optionSpecs }: Subject): boolean {
  const spec = optionSpecs?.chance
  return spec?.type === 'choice' && spec.values.includes('manual')
}

/** The actions of each type, in their order. */
export function byType<Action>(actions: readonly Action[]): Map<unknown, Action[]> {
  return groupBy(actions, typeOf)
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
