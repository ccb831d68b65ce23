// What the bots know about each game beyond its rules. A game that is not listed here can still use the random bot and
// the search.
import type { Rng, ScoreBreakdown } from '../../core/contract.js'
import type { Ending } from '../../core/rules/rules.js'
import type { GameId, games } from '../../games.js'
import { fiefdomKnowledge } from '../fiefdom/knowledge.js'
import { meeplesKnowledge } from '../meeples/knowledge.js'
import { sheriffKnowledge } from '../sheriff/knowledge.js'
import type { Bot } from './bot.js'

/** One seat's actions, in order. A playout skips any that turn out not to be legal. */
export type Move<Action> = readonly Action[]

/** Everything that the search asks about a game. `root` is the view that the search started from. */
export interface SearchGuide<State, Action, View> {
  /** The moves that are worth comparing with the policy's, the most promising first. */
  readonly candidates: (root: View, rng: Rng) => Move<Action>[]
  /** What a seat does in a playout. If this is left out, the policy is asked for one action at a time. */
  readonly playoutMove?: (view: View, rng: Rng, root: View) => Move<Action>
  /** How many decisions of a playout may be chosen by the search tree, before the policy takes over. */
  readonly treeDepth: number
  /** Whether a playout has gone far enough to be evaluated. `now` is the view of the seat that is to move in `state`. */
  readonly isHorizon: (root: View, now: View, state: State, rng: Rng) => boolean
  /** Estimates a seat's chance to win an unfinished game. `table` is the referee's view of `state`. */
  readonly winChance: (table: View, seat: number, state: State) => number
  /** A small amount that is added to the chance to win, to choose between moves that win equally often. */
  readonly tieBreak?: (state: State, seat: number) => number
  /** The smallest gain in the chance to win for which a move replaces the policy's. It covers the errors of `winChance`. */
  readonly margin: (move: Move<Action>) => number
  /**
   * Returns a function that copies `root` and fills in likely values for some of its secrets. `table` is the referee's
   * view of one state that could be behind `root`.
   */
  readonly believe?: (root: View, table: View) => (rng: Rng) => View
}

/** What the bots know about one game. */
export interface Knowledge<State, Action, View> {
  readonly heuristic: Bot<View, Action>
  readonly passive: Bot<View, Action>
  /** Whether one action could end the game. A wrong `true` only costs time. */
  readonly mayEnd: (view: View) => boolean
  /** The number of sampled states in which an action must win to count as a sure win. */
  readonly sureWinSamples: number
  /** The scoring rules that `guide` was written for. */
  readonly scoring: {
    readonly scoreBreakdown: (state: State) => ScoreBreakdown[]
    readonly ending: (state: State) => Ending<string>
  }
  readonly guide: SearchGuide<State, Action, View>
}

type Returned<Id extends GameId, Member extends 'initialState' | 'parseAction' | 'view'> = ReturnType<
  (typeof games)[Id][Member]
>
export type KnowledgeOf<Id extends GameId> = Knowledge<
  Returned<Id, 'initialState'>,
  Returned<Id, 'parseAction'>,
  Returned<Id, 'view'>
>

export const KNOWLEDGE: { readonly [Id in GameId]: KnowledgeOf<Id> } = {
  sheriff: sheriffKnowledge,
  fiefdom: fiefdomKnowledge,
  meeples: meeplesKnowledge,
}

export function findKnowledge<State, Action, View>(id: string): Knowledge<State, Action, View> | undefined {
  // A game's id decides its types, which the compiler cannot follow through a string.
  return Object.entries<unknown>(KNOWLEDGE).find(([known]) => known === id)?.[1] as
    Knowledge<State, Action, View> | undefined
}
