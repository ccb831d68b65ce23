// What the bots know of each game beyond its contract. A game that has no line here still gets the random bot and the search.
import { checkGame, damagedView, invalidArgument } from '../../core/arguments.js'
import type { Rng, Viewer } from '../../core/contract.js'
import { listed } from '../../core/util/text.js'
import type { Bot } from './bot.js'
import { fiefdomLore } from '../fiefdom/knowledge.js'
import { meeplesLore } from '../meeples/knowledge.js'
import { sheriffLore } from '../sheriff/knowledge.js'

/** The ids of the actions that a seat means to take, in order. Those that turn out not to be legal are skipped. */
export type Plan = readonly number[]

/** For a game whose turn is many actions, all of which can be chosen from one view. Each gives `null` if this is no such view. */
export interface Planner<View> {
  /** The plans that are worth a search, the most promising first. */
  readonly candidates: (view: View) => Plan[] | null
  /** One guess at what the view's seat will do. A rival need not play as well as the advice. */
  readonly predict: (view: View, isRival: boolean, rng: Rng) => Plan | null
}

/** What the bots know of one game. */
export interface Lore<View, Action> {
  /** Plays by rules of thumb. */
  readonly advise: Bot<View, Action>
  readonly passive: Bot<View, Action>
  /** Whether one action could end the game. It errs towards yes. */
  readonly mayEnd: (view: View) => boolean
  /** The types of action that meet no chance and no secret, so that their seat can tell its next view and its value. */
  readonly quiet: readonly string[]
  /** Whether a playout has gone far enough to show what the decision at `start` was worth. */
  readonly isSettled: (start: View, now: View) => boolean
  /** The value to the seat of `start` of the world that `now` is some seat's view of. `look` gives anyone's. */
  readonly appraise: (start: View, now: View, look: (viewer: Viewer) => View) => number
  /** The least lead in that value for which the search overrules the advice. */
  readonly margin: number
  /**
   * Gives copies of a view in which secrets are guessed at, or `null` if there is nothing to go by. `look` gives the
   * referee's view of one world behind it.
   */
  readonly believe?: (view: View, look: () => View) => ((rng: Rng) => View) | null
  readonly planner?: Planner<View>
}

const LORE = new Map<string, unknown>([
  ['sheriff', sheriffLore],
  ['fiefdom', fiefdomLore],
  ['meeples', meeplesLore],
])

export function findLore<View, Action>({ id }: { readonly id: string }): Lore<View, Action> | undefined {
  // The id picks the lore that is written for this game's views.
  return LORE.get(id) as Lore<View, Action> | undefined
}

/** The lore that a kind of bot cannot do without. */
export function needLore<View, Action>(game: { readonly id: string }, kind: string): Lore<View, Action> {
  checkGame(game)
  const lore = findLore<View, Action>(game)
  if (!lore) throw invalidArgument(`the game of a ${kind} bot`, listed([...LORE.keys()], 'or'), game.id)
  return lore
}

/** Lore trusts a view, which is faster than checking it, so damage is reported where it shows. */
export function trusting<Answer>({ id }: { readonly id: string }, read: () => Answer): Answer {
  try {
    return read()
  } catch (cause) {
    throw cause instanceof TypeError || cause instanceof RangeError ? damagedView(id, cause) : cause
  }
}
