import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Knowledge } from './knowledge.js'
import { checkedSample, likelySampler, randomSample, type Sample, type Searchable } from './samples.js'

/**
 * Returns an action that ends the game with the view's seat among the winners in every one of a number of sampled
 * states, if there is such an action. A win alone is preferred to a shared one.
 */
export function sureWin<State, Action extends BaseAction, View extends BaseView<Action>>(
  game: Searchable<State, Action, View>,
  { mayEnd, sureWinSamples, guide }: Knowledge<State, Action, View>,
  view: View,
  rng: Rng,
): Action | undefined {
  // The game cannot end while other seats are moving too.
  if (!mayEnd(view) || view.viewer !== view.currentPlayer) return undefined
  const seat = view.viewer
  const samples = [checkedSample(game, view, rng)]
  let likelySample: ((rng: Rng) => Sample<State>) | undefined

  /** Every other sample follows the belief, so that both the likely and the unlikely ways to lose are met. */
  function sampleAt(index: number): Sample<State> {
    if (index % 2 === 0) return (samples[index] ??= randomSample(game, view, rng))
    likelySample ??= likelySampler(game, guide, view, samples[0])
    return (samples[index] ??= likelySample(rng))
  }

  /** The smallest share of the win that an action gets in any sample. */
  function shareOf(action: Action): number {
    let share = 1
    for (let index = 0; index < sureWinSamples; index++) {
      const winners = game.result(game.apply(sampleAt(index), action))?.winners
      if (!winners?.includes(seat)) return 0
      share = Math.min(share, 1 / winners.length)
    }
    return share
  }

  let found: Action | undefined
  let largest = 0
  for (const action of view.legalActions) {
    const share = shareOf(action)
    if (share === 1) return action
    if (share > largest) found = action
    largest = Math.max(largest, share)
  }
  return found
}
