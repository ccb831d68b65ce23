// The moves that the search compares in Sheriff: whole visits to the market, whole bags, and single actions at the gate.
import { inForce } from '../../sheriff/house.js'
import { GOODS } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import type { Move } from '../bots/knowledge.js'
import { isGood, valueOf } from './worth.js'

type Moves = Move<SheriffAction>[]

/** The amounts of gold that are tried in a demand. */
const AMOUNTS = [1, 3, 5]

/** The cards that are not `good`, the most valuable first. */
function othersThan(view: SheriffView, cards: readonly Card[], good: Good): Card[] {
  return cards.filter((card) => card !== good).sort((one, other) => valueOf(view, other) - valueOf(view, one))
}

/** Takes from a pile down to each of the wanted cards that are within reach, or takes nothing. */
function digs(view: SheriffView, pile: number, good: Good, most: number): Moves {
  const cards = view.options.edition === 1 ? view.piles[pile].toReversed().slice(0, most) : []
  const depths = [...cards.keys()].filter((at) => cards[at] === good || (at === 0 && !isGood(cards[at])))
  return [[], ...depths.map((at) => cards.slice(0, at + 1).map(() => ({ type: 'take', pile }) as const))]
}

/** For each good: set aside all else but the best few contraband cards, dig in the piles for that good, and refill. */
function visits(view: SheriffView, seat: number): Moves {
  const { hand, aside } = view.seats[seat]
  const replaced = view.market?.replaced ?? 0
  const room = replaced > 0 ? 0 : inForce(view.options).maxSetAside - aside.count
  return GOODS.flatMap((good) => {
    const others = othersThan(view, hand.cards ?? [], good)
    const keptCounts = [0, 1, 2].filter((kept) => kept <= others.filter((card) => !isGood(card)).length)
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

function movesOf(view: SheriffView, seat: number): Moves {
  if (view.phase === 'market') return visits(view, seat)
  if (view.phase === 'load') return bags(view, seat)
  // The search makes no offers of its own, but it may drop one of the policy's.
  if (view.phase === 'offer') return [[{ type: 'silent' }], [{ type: 'propose' }]]

  return view.legalActions
    .filter((action) => action.type !== 'demand' || AMOUNTS.includes(action.amount))
    .map((action) => [action])
}

export function candidates(view: SheriffView): Moves {
  const moves = movesOf(view, Number(view.viewer))
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()]
}
