// The numbers in force: the published ones, or what a house rule puts in their place.
import { mapped, sum } from '../core/util/lists.js'
import { cachedByHouse } from '../core/rules/options.js'
import type { FiefdomHouseRules, FiefdomOptions } from './options.js'
import { PIECES, POOL_FACTS, POOL_PIECES, poolPieceOf, SAFE_HAND, STARTING_RESOURCES, unnamed } from './tables.js'

/** A run of pieces that cost the same, so that the hand is checked only once for all of them. */
interface PriceBand {
  readonly first: number
  readonly last: number
  readonly cost: readonly number[]
}

export interface Numbers {
  readonly startingResources: number
  readonly handLimit: number
  /** For each piece, the number of each resource that it costs. */
  readonly costs: readonly (readonly number[])[]
  readonly bands: readonly PriceBand[]
}

type Deciding = Pick<FiefdomOptions, 'house'>

function bandsOf(costs: Numbers['costs']): PriceBand[] {
  const firsts = [...costs.keys()].filter((piece) => piece === 0 || costs[piece].join() !== costs[piece - 1].join())
  return mapped(firsts, (first, at) => ({ first, last: (firsts.at(at + 1) ?? costs.length) - 1, cost: costs[first] }))
}

function workOut(house: FiefdomHouseRules): Numbers {
  const costs = mapped(PIECES.map(poolPieceOf), (piece) => unnamed(house.costs?.[piece] ?? POOL_FACTS[piece].cost))
  return {
    startingResources: house.startingResources ?? STARTING_RESOURCES,
    handLimit: house.handLimit ?? SAFE_HAND,
    costs,
    bands: bandsOf(costs),
  }
}

const numbersUnder = cachedByHouse<FiefdomHouseRules, Numbers>(workOut)

export function inForce(options: Deciding): Numbers {
  return numbersUnder(options.house)
}

export function costProblem({ house }: Deciding): string | null {
  if (house === undefined) return null
  const free = POOL_PIECES.find((piece) => sum(unnamed(house.costs?.[piece] ?? POOL_FACTS[piece].cost)) === 0)
  return free ? `house rule costs.${free} must come to at least one card` : null
}
