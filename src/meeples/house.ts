// The numbers in force: the published ones, or what a house rule puts in their place.
import { copy } from '../core/util/lists.js'
import { cachedByHouse } from '../core/rules/options.js'
import type { MeeplesHouseRules, MeeplesOptions } from './options.js'
import { GOLD_COUNT, PRICES, STONE_COUNT } from './tables.js'

export interface Numbers {
  readonly gold: number
  readonly stone: number
  readonly barPrices: readonly number[]
}

type Deciding = Pick<MeeplesOptions, 'house'>

function workOut(house: MeeplesHouseRules): Numbers {
  return {
    gold: house.gold ?? GOLD_COUNT,
    stone: house.stone ?? STONE_COUNT,
    barPrices: copy(house.barPrices ?? PRICES),
  }
}

const numbersUnder = cachedByHouse<MeeplesHouseRules, Numbers>(workOut)

export function inForce(options: Deciding): Numbers {
  return numbersUnder(options.house)
}
