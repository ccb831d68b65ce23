// The moves that the search compares in Sheriff: whole bags, and single actions everywhere else.
import { inForce } from '../../sheriff/house.js'
import { GOODS } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import type { Move } from '../bots/knowledge.js'
import { valueOf } from './worth.js'

type Moves = Move<SheriffAction>[]

/** The amounts of gold that are tried in a demand. */
const AMOUNTS = [1, 3, 5]

/** The cards that are not `good`, the most valuable first. */
function othersThan(view: SheriffView, cards: readonly Card[], good: Good): Card[] {
  return cards.filter((card) => card !== good).sort((one, other) => valueOf(view, other) - valueOf(view, one))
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
