// How to search a game that we know nothing about: try its legal actions, grow a tree, and go by its own scores.
import { pickBelow } from '../../core/chance/rng.js'
import type { BaseAction, BaseView } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { softmaxShare } from '../bots/softmax.js'
import type { SearchGuide } from '../bots/knowledge.js'

/** The mean length of a playout, in actions for each player, in a game whose scores change along the way. */
const ACTIONS_PER_PLAYER = 12
/** A lead of this share of the highest score makes a seat about three times as likely to win as another. */
const DECISIVE_LEAD = 0.25
/** What a lead as large as the highest score is worth, as a chance to win. */
const LEAD_WORTH = 0.1

export function defaultGuide<State, Action extends BaseAction, View extends BaseView<Action>>(
  scoresOf: (state: State) => number[],
): SearchGuide<State, Action, View> {
  function scaledScores(state: State): number[] {
    const scores = scoresOf(state)
    const scale = 1 + Math.max(...scores.map(Math.abs))
    return scores.map((score) => score / scale)
  }

  return {
    /** In random order, because there may not be time to try them all. */
    candidates({ legalActions }, rng) {
      const left = [...legalActions]
      return legalActions.map(() => left.splice(pickBelow(left.length, rng()), 1))
    },
    treeDepth: Infinity,
    /** Stopping at random makes an early gain count for more than a late one. While nobody has a score, play goes on. */
    isHorizon: ({ options }, _, state, rng) =>
      rng() * ACTIONS_PER_PLAYER * options.players < 1 && scoresOf(state).some((score) => score !== 0),
    winChance: (_, seat, state) => softmaxShare(scaledScores(state), seat, DECISIVE_LEAD),
    tieBreak(state, seat) {
      const scores = scaledScores(state)
      return (LEAD_WORTH * sumOf(scores, (score) => scores[seat] - score)) / scores.length
    },
    margin: () => 0,
  }
}
