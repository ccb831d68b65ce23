// Sheriff of Nottingham by rules of thumb. Every choice that a rival could exploit is made at random, with odds that
// leave the rival little to gain. Those choices are in market.ts, bag.ts, offers.ts and verdict.ts.
import { pickFrom } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { Card, SheriffAction, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { all, first } from '../bots/legal.js'
import { declaring, loading } from './bag.js'
import { atMarket, discarding } from './market.js'
import { speaking } from './offers.js'
import { judging, seconding, suspecting } from './verdict.js'
import { valueOf, worthTo } from './worth.js'

type Choice = SheriffAction | undefined

function claiming(view: SheriffView): Choice {
  const gain = (card: Card, top = 0): number => top - BLACK_MARKET_PRICE * valueOf(view, card)
  return best(view.legalActions, (action) =>
    action.type === 'claim' ? gain(action.card, view.blackMarket?.[action.card].at(0)) : 0,
  )
}

function sharing(view: SheriffView, seat: number): Choice {
  const worth = worthTo(view, seat)
  return best(all(view, 'share'), ({ card }) => worth(card))
}

/** No change is given, so pay with the card that loses least for what it covers. */
function paying(view: SheriffView, seat: number): Choice {
  const worth = worthTo(view, seat)
  const owed = view.debt?.amount ?? 0
  return best(all(view, 'pay'), ({ card }) => -worth(card) / Math.min(valueOf(view, card), owed))
}

function choose(view: SheriffView, seat: number, rng: Rng): Choice {
  switch (view.phase) {
    case 'market':
      return atMarket(view, seat, rng)
    case 'discard':
    case 'confiscate':
      return discarding(view)
    case 'load':
      return loading(view, seat, rng)
    case 'declare':
      return declaring(view, seat)
    case 'offer':
      return speaking(view, seat, Number(view.gate), rng) ?? first(view, 'silent')
    case 'verdict':
      return judging(view, Number(view.gate), rng)
    case 'pay':
      return paying(view, seat)
    case 'suspect':
      return suspecting(view, Number(view.gate), rng)
    case 'agree':
      return seconding(view, Number(view.gate))
    case 'share':
      return sharing(view, seat)
    case 'claim':
      return claiming(view)
    default:
      return undefined
  }
}

/** Chooses one of the view's legal actions. */
export function playSheriff(view: SheriffView, rng: Rng): SheriffAction {
  return choose(view, Number(view.viewer), rng) ?? pickFrom(view.legalActions, rng())
}
