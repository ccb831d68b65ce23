// The game under test. It may have anything from three functions to every member of `Game`.
import { invalidArgument } from '../core/arguments.js'
import type { BaseOptions, BaseView, Mover, Viewer } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { fieldOf } from './util/json.js'

/** The least that `checkLaws` needs of a game. It also checks any other member of `Game` that is present. */
export interface TestableGame<State = unknown, Action = unknown, Options = never> {
  /** Starts a game. The same seed and options must give the same state. */
  initialState(this: void, seed: string, options?: Options): State
  /** Returns every action that `apply` accepts. The list is empty when the game is over. */
  legalActions(this: void, state: State): readonly Action[]
  /** Returns the state after an action, and throws if the action is not legal. */
  apply(this: void, state: State, action: Action): State
}

/** A game with every member. Its own types do not matter here. */
export type WholeGame = Game<object, unknown, BaseView<unknown>, unknown, BaseOptions>

export type Member = keyof WholeGame

/** A game that is known to have the three required functions and the members in `Name`. */
export type GameWith<Name extends Member = never> = Partial<WholeGame> & Pick<WholeGame, keyof TestableGame | Name>

export const hasAll = (game: GameWith, names: readonly Member[]): boolean =>
  names.every((name) => game[name] !== undefined)

/** Refuses a value that lacks one of the three required functions, or one of `more`. */
export function requireFunctions<Name extends Member = never>(game: unknown, ...more: Name[]): GameWith<Name> {
  const names = ['initialState', 'legalActions', 'apply', ...more]
  const missing = names.find((name) => typeof fieldOf(game, name) !== 'function')
  if (missing === undefined) return game as GameWith<Name>
  throw invalidArgument('the game', `an object with a function ${missing}`, game)
}

export const moverOf = (game: GameWith, state: object): Mover | null => game.currentPlayer?.(state) ?? null

/** The legal actions of `currentPlayer` or of any other seat. */
export function legalFor(game: GameWith, state: object, seat: Mover | null): readonly unknown[] {
  if (seat === moverOf(game, state)) return game.legalActions(state)
  return typeof seat === 'number' && game.view ? game.view(state, seat).legalActions : []
}

/** An action's type. Actions that are bare numbers or strings all have the empty type. */
export function typeOf(action: unknown): string {
  const type = fieldOf(action, 'type')
  return typeof type === 'string' ? type : ''
}

/** What a viewer sees of a state, without the options, so that states with different modes of chance can be compared. */
export function tableOf(game: GameWith, state: object, viewer: Viewer = 'referee'): object {
  if (game.view) return { ...game.view(state, viewer), options: null }
  return { legalActions: game.legalActions(state), scores: game.scores?.(state) }
}

export function offersManualChance({ optionSpecs }: GameWith): boolean {
  const spec = optionSpecs?.chance
  return spec?.type === 'choice' && spec.values.includes('manual')
}
