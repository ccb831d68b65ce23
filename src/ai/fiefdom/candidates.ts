// The moves that the search compares in Fiefdom.
import { inForce } from '../../fiefdom/house.js'
import * as numbers from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import type { Move } from '../bots/knowledge.js'
import { all } from '../bots/legal.js'
import { frequencyOf, freeHexes } from './race.js'

const { BUILDINGS, FEATURE, MARKET, PORT, RESOURCES, isBasic, isImproved } = numbers

/** The exchanges that let a hand pay a cost, each from the largest surplus, or `null` if there are not enough cards. */
function exchangesFor(hand: readonly number[], cost: readonly number[], rate: number): FiefdomAction[] | null {
  const spare = hand.map((cards, resource) => cards - cost[resource])
  const exchanges: FiefdomAction[] = []
  for (const get of spare.keys()) {
    for (; spare[get] < 0; spare[get]++) {
      const give = spare.indexOf(Math.max(...spare))
      if (spare[give] < rate) return null
      spare[give] -= rate
      exchanges.push({ type: 'exchange', give: RESOURCES[give], get: RESOURCES[get] })
    }
  }
  return exchanges
}

/** A producer goes on the likeliest hex, a building that gives nothing on the least likely, and a Market on a good one. */
function sitesFor(view: FiefdomView, seat: number, building: number): number[] {
  if (isImproved(building)) {
    const basic = BUILDINGS[numbers.resourceOf(building)]
    return view.pieces.filter(({ owner, piece }) => owner === seat && piece === basic).map(({ hex }) => hex)
  }
  const free = freeHexes(view, seat)
  if (isBasic(building)) return free.slice(0, 1)
  if (building !== MARKET) return building === PORT || building === FEATURE ? free.slice(-1) : []
  return free.filter((hex, at) => at === 0 || frequencyOf(view, hex) < frequencyOf(view, free[at - 1]))
}

/** Each building that the seat can pay for, with the exchanges that it needs. */
function purchases(view: FiefdomView, seat: number): Move<FiefdomAction>[] {
  const { hand, pool, activated } = view.seats[seat]
  const cards = numbers.unnamed(hand.cards ?? hand.known)
  const rate = pool.market > 0 ? Infinity : activated.market ? numbers.ACTIVATED_MARKET_RATE : numbers.MARKET_RATE
  return BUILDINGS.flatMap((building, index) => {
    const exchanges = pool[building] > 0 ? exchangesFor(cards, inForce(view.options).costs[index], rate) : null
    return exchanges
      ? sitesFor(view, seat, index).map((hex) => [...exchanges, { type: 'build', building, hex } as const])
      : []
  })
}

export function candidates(view: FiefdomView): Move<FiefdomAction>[] {
  const seat = Number(view.viewer)
  if (view.phase !== 'main') return view.legalActions.map((action) => [action])
  const worst = freeHexes(view, seat).at(-1)
  const road = all(view, 'road')
    .filter(({ hex }) => hex === worst)
    .slice(0, 1)
  const others = view.legalActions.filter(({ type }) => type !== 'build' && type !== 'road' && type !== 'offer')
  return [...purchases(view, seat), ...[...road, ...others].map((action) => [action])]
}
