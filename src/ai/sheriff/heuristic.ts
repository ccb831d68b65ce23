// Sheriff of Nottingham by rules of thumb. Every choice that a rival could exploit is made at random, with odds that
// leave the rival little to gain. Those choices are in market.ts, bag.ts, offers.ts and verdict.ts.
import { pickFrom } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { Card, SheriffAction, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { all } from '../bots/legal.js'
import { declaring, loading } from './bag.js'
import { atMarket, discarding } from './market.js'
import { speaking } from './offers.js'
import { judging, seconding, suspecting } from './verdict.js'
import { valueOf, worthTo } from './worth.js'

function claiming(view: SheriffView): SheriffAction {
  const gain = (card: Card, top = 0): number => top - BLACK_MARKET_PRICE * valueOf(view, card)
  return best(view.legalActions, (action) =>
    action.type === 'claim' ? gain(action.card, view.blackMarket?.[action.card].at(0)) : 0,
  )
}

function sharing(view: SheriffView): SheriffAction {
  const worth = worthTo(view, Number(view.viewer))
  return best(all(view, 'share'), ({ card }) => worth(card))
}

/** No change is given, so pay with the card that loses least for what it covers. */
function paying(view: SheriffView): SheriffAction {
  const worth = worthTo(view, Number(view.viewer))
  const owed = view.debt?.amount ?? 0
  return best(all(view, 'pay'), ({ card }) => -worth(card) / Math.min(valueOf(view, card), owed))
}

/** In any other phase, the bot chooses at random. */
const BY_PHASE: Partial<Record<SheriffView['phase'], (view: SheriffView, rng: Rng) => SheriffAction | undefined>> = {
  market: atMarket,
  discard: discarding,
  load: loading,
  declare: declaring,
  offer: speaking,
  verdict: judging,
  pay: paying,
  confiscate: discarding,
  suspect: suspecting,
  agree: seconding,
  share: sharing,
  claim: claiming,
}

/** Chooses one of the view's legal actions. */
export function playSheriff(view: SheriffView, rng: Rng): SheriffAction {
  return BY_PHASE[view.phase]?.(view, rng) ?? pickFrom(view.legalActions, rng())
}
