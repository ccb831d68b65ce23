// The numbers in force: the published ones, or what a house rule puts in their place.
import { copy } from '../core/lists.js'
import { remembered } from '../core/options.js'
import type { MeeplesOptions } from './options.js'
import { GOLD_COUNT, PRICES, STONE_COUNT } from './tables.js'

export interface Numbers {
  readonly gold: number
  readonly stone: number
  readonly barPrices: readonly number[]
}

type Deciding = Pick<MeeplesOptions, 'house'>

function workOut({ house = {} }: Deciding): Numbers {
  return {
    gold: house.gold ?? GOLD_COUNT,
    stone: house.stone ?? STONE_COUNT,
    barPrices: copy(house.barPrices ?? PRICES),
  }
}

const PUBLISHED = workOut({})
const underHouseRules = remembered(workOut)

export function inForce(options: Deciding): Numbers {
  return options.house === undefined ? PUBLISHED : underHouseRules(options)
}
