// At the market: collect one good, from the piles where possible. Dear contraband is sometimes kept, so the number of
// cards set aside does not tell exactly how many of that good are in the hand.
import type { Rng } from '../../core/contract.js'
import { inForce } from '../../sheriff/house.js'
import { GOODS } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { first } from '../bots/legal.js'
import { logistic } from './suspicion.js'
import { countOf, isGood, profitOf, shareOf, valueOf, worthTo, type Worth } from './worth.js'

/** What a draw from the deck is worth, in wanted cards. It may also start a better set, or bring contraband unseen. */
const DRAW = 0.26
/** Contraband is kept half of the time if its profit is this much more than a draw is worth. */
const WORTH_KEEPING = 4.2
/** How much each further point adds to the log odds of keeping it. */
const KEEPING_PER_POINT = 1.3
/** How many cards at the top of a pile the next merchant is likely to take. */
const WITHIN_REACH = 2

/** How many more wanted cards the best number of takes from a pile brings than as many draws from the deck. */
function gainFromPile(pile: readonly Card[], good: Good, takes: number): number {
  let gain = 0
  let most = 0
  for (let depth = 1; depth <= takes && depth <= pile.length; depth++) {
    gain += Number(pile[pile.length - depth] === good) - DRAW
    most = Math.max(most, gain)
  }
  return most
}

/** The good that the hand is expected to hold the most points of after the market. */
function wantedGood(view: SheriffView, held: readonly Card[], setAside: number, worth: Worth): Good {
  const { maxSetAside } = inForce(view.options)
  const replaced = view.market?.replaced ?? 0
  return best(GOODS, (good) => {
    const have = countOf(held, good)
    const takes = replaced > 0 ? setAside - replaced : Math.min(maxSetAside, held.length + setAside - have)
    let fromPiles = 0
    if (view.options.edition === 1) for (const pile of view.piles) fromPiles += gainFromPile(pile, good, takes)
    return have + fromPiles > 0 ? (have + Math.min(fromPiles, takes) + shareOf(view, good) * takes) * worth(good) : 0
  })
}

export function atMarket(view: SheriffView, rng: Rng): SheriffAction | undefined {
  const seat = Number(view.viewer)
  const { hand, aside } = view.seats[seat]
  const held = hand.cards ?? []
  const worth = worthTo(view, seat)
  const wanted = wantedGood(view, held, aside.count, worth)

  // The legal goods come first among the actions, and then contraband from the cheapest up.
  const spare = first(view, 'set-aside', ({ card }) => card !== wanted)
  if (spare?.type === 'set-aside') {
    const margin = profitOf(view, spare.card) - DRAW * worth(wanted) - WORTH_KEEPING
    if (isGood(spare.card) || rng() >= logistic(KEEPING_PER_POINT * margin)) return spare
  }
  const takes = aside.count - (view.market?.replaced ?? 0)
  const gains = view.piles.map((pile) => gainFromPile(pile, wanted, takes))
  const most = Math.max(...gains)
  return (most > 0 ? first(view, 'take', ({ pile }) => gains[pile] === most) : undefined) ?? first(view, 'refill')
}

/** Buries the legal goods, which the next merchant may want: the dearest first, on the pile that shows the most. */
export function discarding(view: SheriffView): SheriffAction {
  const shown = view.piles.map((pile) => pile.slice(-WITHIN_REACH).filter(isGood).length / (WITHIN_REACH + 1))
  return best(view.legalActions, (action) =>
    action.type === 'discard' ? (isGood(action.card) ? valueOf(view, action.card) : 0) + shown[action.pile] : 0,
  )
}
