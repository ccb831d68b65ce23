// A law is made of checks. Each check says where in a playthrough it is made, how often, and which members it needs.
import type { Mover, Rng } from '../../core/contract.js'
import type { Playthrough } from '../playthroughs/playthrough.js'
import type { GameWith, Member } from '../testable-game.js'
import type { KnownActions } from '../util/actions.js'
import type { LawName } from '../util/assertions.js'

/** The members that only read a state. */
export const STATE_READERS: readonly Member[] = [
  ...(['legalActions', 'currentPlayer', 'movers', 'isTerminal', 'scores', 'scoreBreakdown', 'result'] as const),
  ...(['violations', 'chanceOutcomes', 'stateKey', 'legalActionIds', 'actionMask', 'clone', 'parseState'] as const),
]

/** Every member. A check of the library's conventions, such as error codes, needs all: a partial game may have its own. */
export const WHOLE_GAME: readonly Member[] = [
  ...STATE_READERS,
  ...(['id', 'title', 'rulesVersion', 'optionSpecs', 'houseRuleSpecs', 'bounds', 'whyIllegal', 'arrange'] as const),
  ...(['step', 'initialEvents', 'view', 'viewEvents', 'whyIllegalInView', 'preview', 'endsMove', 'viewKey'] as const),
  ...(['formatAction', 'parseAction', 'actionCount', 'actionId', 'actionFromId', 'relativeAction'] as const),
  ...(['encodingVersion', 'observe', 'observationSize', 'observationLayout', 'relativeView'] as const),
  ...(['initialState', 'apply', 'sampleState', 'applyIdInPlace', 'playoutInPlace'] as const),
]

/** One state of a playthrough. */
export interface Position {
  readonly state: object
  readonly legal: readonly unknown[]
  /** What `currentPlayer` returns, or `null` if the game has no such member. */
  readonly mover: Mover | null
  readonly hasOtherMovers: boolean
  /** The state as JSON text, from before any function was given it. */
  readonly snapshot: string | undefined
}

/** What a check is given. */
export interface Context<Name extends Member = never> extends Position {
  readonly game: GameWith<Name>
  readonly playthrough: Playthrough
  readonly positions: readonly Position[]
  /** The number of actions before `state`. */
  readonly at: number
  /** The action that was taken in `state`, and the state that it led to. Only checks at `'action'` may use these. */
  readonly action: unknown
  readonly next: object
  /** The seats at the table. The list is empty if the game does not say how many players it has. */
  readonly seats: readonly number[]
  readonly known: KnownActions
  readonly rng: Rng
}

/** Where a check is made: at the first state, at the last, at a sample of the states, or at a sample of the actions. */
export type Place = 'first' | 'last' | 'state' | 'action'

export interface Check {
  readonly law: LawName
  readonly place: Place
  /** How many times it is made in each game. 0.1 means in the first game, and then in every tenth. */
  readonly times: number
  /** It is left out for a game that lacks one of these members. */
  readonly needs: readonly Member[]
  /** Throws if the law is broken, with a message that says how. */
  readonly run: (context: Context) => void
}

type Run<Name extends Member> = (context: Context<NoInfer<Name>>) => void

/** Returns the function that defines the checks of one law. */
export function checksOf(law: LawName) {
  return <Name extends Member = never>(place: Place, times: number, needs: readonly Name[], run: Run<Name>): Check =>
    ({ law, place, times, needs, run }) as Check
}
