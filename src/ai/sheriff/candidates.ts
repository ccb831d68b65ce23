// The moves that the search compares in Sheriff: whole visits to the market, whole bags and whole offers.
import { inForce } from '../../sheriff/house.js'
import { CARDS, GOODS, isLegalGood } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import type { Move } from '../bots/knowledge.js'

type Moves = Move<SheriffAction>[]

/** The amounts of gold that are tried in an offer or a demand. */
const AMOUNTS = [1, 3, 5]

const isContraband = (card: Card): boolean => !isLegalGood(CARDS.indexOf(card))

/** The cards that are not `good`, the most valuable first. */
function othersThan({ options }: SheriffView, cards: readonly Card[], good: Good): Card[] {
  const valueOf = (card: Card): number => inForce(options).values[CARDS.indexOf(card)]
  return cards.filter((card) => card !== good).sort((one, other) => valueOf(other) - valueOf(one))
}

/** Takes from a pile down to each of the wanted cards that are within reach, or takes nothing. */
function digs(view: SheriffView, pile: number, good: Good, most: number): Moves {
  const cards = view.options.edition === 1 ? view.piles[pile].toReversed().slice(0, most) : []
  const depths = [...cards.keys()].filter((at) => cards[at] === good || (at === 0 && isContraband(cards[at])))
  return [[], ...depths.map((at) => cards.slice(0, at + 1).map(() => ({ type: 'take', pile }) as const))]
}

/** For each good: set aside all else but the best few contraband cards, dig in the piles for that good, and refill. */
function visits(view: SheriffView, seat: number): Moves {
  const { hand, aside } = view.seats[seat]
  const replaced = view.market?.replaced ?? 0
  const room = replaced > 0 ? 0 : inForce(view.options).maxSetAside - aside.count
  return GOODS.flatMap((good) => {
    const others = othersThan(view, hand.cards ?? [], good)
    const keptCounts = [0, 1, 2].filter((kept) => kept <= others.filter(isContraband).length)
    return keptCounts.flatMap((kept) => {
      const unwanted = others.slice(kept).reverse().slice(0, room)
      const takes = aside.count + unwanted.length - replaced
      const settingAside = unwanted.map((card) => ({ type: 'set-aside', card }) as const)
      const taking = digs(view, 0, good, takes).flatMap((first) =>
        digs(view, 1, good, takes - first.length).map((second) => [...first, ...second]),
      )
      const isHeld = others.length < hand.count
      return taking
        .filter((each) => isHeld || each.length > 0)
        .map((each) => [...settingAside, ...each, { type: 'refill' } as const])
    })
  })
}

/** For each good: all of it, and each number of the most valuable other cards. */
function bags(view: SheriffView, seat: number): Moves {
  const { hand, bag } = view.seats[seat]
  const held = hand.cards ?? []
  const room = inForce(view.options).bagSize - bag.count
  return GOODS.flatMap((good) => {
    const honest = held.filter((card) => card === good)
    const others = othersThan(view, held, good)
    return [...others.keys(), others.length].flatMap((lies) => {
      const cards = [...honest.slice(0, Math.max(0, room - lies)), ...others.slice(0, lies)]
      return lies > room
        ? []
        : [[...cards.map((card) => ({ type: 'load', card }) as const), { type: 'close' } as const]]
    })
  })
}

/** Silence, or gold for a pass of the speaker's own bag. An offer about another's bag is left to the policy. */
function offers(view: SheriffView, seat: number): Moves {
  const opening = view.seats[seat].offer ? [] : [{ type: 'term', merchant: seat, verdict: 'pass' } as const]
  const amounts = view.gate !== seat ? [] : view.demand ? [view.demand] : AMOUNTS
  const bribes = amounts.map((amount) => [
    ...opening,
    { type: 'offer-gold', amount } as const,
    { type: 'propose' } as const,
  ])
  return [[{ type: 'silent' }], [{ type: 'propose' }], ...bribes]
}

function movesOf(view: SheriffView, seat: number): Moves {
  if (view.phase === 'market') return visits(view, seat)
  if (view.phase === 'load') return bags(view, seat)
  if (view.phase === 'offer') return offers(view, seat)

  return view.legalActions
    .filter((action) => action.type !== 'demand' || AMOUNTS.includes(action.amount))
    .map((action) => [action])
}

export function candidates(view: SheriffView): Moves {
  const moves = movesOf(view, Number(view.viewer))
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()]
}
