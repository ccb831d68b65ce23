// The moves that the search compares in Fiefdom: whole trade offers, and a sample of the other actions.
import { range, sum } from '../../core/util/lists.js'
import { RESOURCES, unnamed } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import type { Move } from '../bots/knowledge.js'
import { first } from '../bots/legal.js'
import { estateOf, oddsOf, type Cards } from './estate.js'
import { gainOf, planOf } from './plan.js'
import { isPartner } from './trade.js'

/** The most cards on either side of a trade that is tried. */
const MOST_CARDS = 3
const MOST_TRADES = 10

interface Trade {
  readonly partner: number
  readonly give: Cards
  readonly get: Cards
  /** The rounds that it saves each side. */
  readonly gain: number
  readonly partnerGain: number
}

/** Every choice of one to `MOST_CARDS` cards from a hand that includes the cards `chosen`. */
function choicesFrom(hand: Cards, chosen: Cards): Cards[] {
  let choices: Cards[] = [[]]
  for (const [resource, held] of hand.entries()) {
    choices = choices.flatMap((choice) =>
      range(chosen[resource], Math.min(held, MOST_CARDS - sum(choice))).map((cards) => [...choice, cards]),
    )
  }
  return choices.filter((choice) => sum(choice) > 0)
}

/**
 * The trades with one partner that help both sides, without any that another trade beats for both. They run from the
 * greediest to the most generous, and the playouts show which of them would be accepted.
 */
function tradesWith(view: FiefdomView, partner: number): Trade[] {
  const [own, theirs] = [view.turn, partner].map((seat) => planOf(estateOf(view, seat)))
  const gifts = choicesFrom(own.estate.hand, unnamed(view.trade?.give ?? {}))
  const trades: Trade[] = []
  for (const get of choicesFrom(theirs.estate.hand, unnamed(view.trade?.get ?? {}))) {
    for (const give of gifts) {
      if (give.some((cards, resource) => cards > 0 && get[resource] > 0)) continue
      const handAfter = (hand: Cards, sign: number): Cards =>
        hand.map((cards, at) => cards + sign * (get[at] - give[at]))
      const gain = gainOf(own, handAfter(own.estate.hand, 1))
      const partnerGain = gain > 0 ? gainOf(theirs, handAfter(theirs.estate.hand, -1)) : 0
      if (partnerGain > 0) trades.push({ partner, give, get, gain, partnerGain })
    }
  }
  trades.sort((one, other) => other.gain - one.gain || other.partnerGain - one.partnerGain)
  return trades.filter(({ partnerGain }, at) => trades.slice(0, at).every((other) => other.partnerGain < partnerGain))
}

/** The actions that are still needed to propose a trade. */
function proposal({ trade }: FiefdomView, { partner, give, get }: Trade): Move<FiefdomAction> {
  const adding = (type: 'offer' | 'request', cards: Cards, done: Cards): FiefdomAction[] =>
    RESOURCES.flatMap((resource, at) => range(done[at] + 1, cards[at]).map(() => ({ type, resource })))
  return [
    ...adding('offer', give, unnamed(trade?.give ?? {})),
    ...adding('request', get, unnamed(trade?.get ?? {})),
    { type: 'propose', player: partner },
  ]
}

/** Only a turn's first offer is the search's own. A bot has no memory, so it would repeat an offer that was declined. */
function proposals(view: FiefdomView): Move<FiefdomAction>[] {
  const mayOffer = view.phase === 'offer' ? view.offersMade === 1 : view.offersMade === 0 && first(view, 'offer')
  const partners = [...view.seats.keys()].filter((seat) => mayOffer && isPartner(view, seat))
  return partners
    .flatMap((partner) => tradesWith(view, partner))
    .sort((one, other) => other.gain + other.partnerGain - one.gain - one.partnerGain)
    .slice(0, MOST_TRADES)
    .map((trade) => proposal(view, trade))
}

/** One action for each piece: a building on the best hex, and a road on the worst. Trades are left to `proposals`. */
function otherActions(view: FiefdomView): FiefdomAction[] {
  const byKind = new Map<string, { action: FiefdomAction; worth: number }>()
  for (const action of view.legalActions) {
    if (action.type === 'offer' || action.type === 'request') continue
    const kind = action.type === 'build' ? action.building : action.type === 'road' ? 'road' : JSON.stringify(action)
    const worth = 'hex' in action ? oddsOf(view, action.hex) * (action.type === 'road' ? -1 : 1) : 0
    if (worth > (byKind.get(kind)?.worth ?? -Infinity)) byKind.set(kind, { action, worth })
  }
  return [...byKind.values()].map(({ action }) => action)
}

export function candidates(view: FiefdomView): Move<FiefdomAction>[] {
  return [...proposals(view), ...otherActions(view).map((action) => [action])]
}
