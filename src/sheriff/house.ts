// The numbers in force: the published ones, or what a house rule puts in their place.
import { bitsAboveZero } from '../core/util/bits.js'
import { byName, numbersOf, sum } from '../core/util/lists.js'
import { cachedByHouse } from '../core/rules/options.js'
import { editionOf } from './modules/second-edition.js'
import type { Options, SheriffHouseRules } from './options.js'
import {
  BAG_SIZE,
  BLACK_MARKET_GOODS,
  BLACK_MARKET_VALUES,
  CARDS,
  FACTS,
  FEWEST_PLAYERS,
  GOODS,
  MOST_PLAYERS,
  MOST_SET_ASIDE,
  STARTING_GOLD,
  type BlackMarketGood,
  type Card,
} from './tables.js'

export interface Numbers {
  readonly startingGold: number
  readonly bagSize: number
  readonly maxSetAside: number
  readonly simpleBribes: boolean
  /** For each card: how many copies the deck begins with, and what one is worth. */
  readonly copies: readonly number[]
  readonly values: readonly number[]
  /** The cards that have any copies, as a set of bits. */
  readonly kinds: number
  /** The values of each Black Market pile, with the top card first. */
  readonly blackMarketValues: Readonly<Record<BlackMarketGood, readonly number[]>>
}

type Deciding = Pick<Options, 'players' | 'royalGoods' | 'house'>

function publishedCopies(card: Card, { players, royalGoods }: Deciding): number {
  const { copies, copiesForThree, countsAs } = FACTS[card]
  if (countsAs && !royalGoods) return 0
  return players === FEWEST_PLAYERS ? copiesForThree : copies
}

export function hasSimpleBribes({ house }: Pick<Options, 'house'>): boolean {
  return house?.simpleBribes === true
}

function workOut(house: SheriffHouseRules, options: Deciding): Numbers {
  const copies = numbersOf(CARDS, (card) => house.copies?.[card] ?? publishedCopies(card, options))
  return {
    startingGold: house.startingGold ?? STARTING_GOLD,
    bagSize: house.bagSize ?? BAG_SIZE,
    maxSetAside: house.maxSetAside ?? MOST_SET_ASIDE,
    simpleBribes: hasSimpleBribes({ house }),
    copies,
    values: numbersOf(CARDS, (card) => house.values?.[card] ?? FACTS[card].value),
    kinds: bitsAboveZero(copies),
    blackMarketValues: byName(BLACK_MARKET_GOODS, (card) => [
      ...(house.blackMarketValues?.[card] ?? BLACK_MARKET_VALUES[card]),
    ]),
  }
}

/** Besides the house rules, the deck depends on whether three play, and on the royal goods. */
const decksFor = (players: number) => ({
  standard: cachedByHouse<SheriffHouseRules, Numbers>((house) => workOut(house, { players, royalGoods: false })),
  advanced: cachedByHouse<SheriffHouseRules, Numbers>((house) => workOut(house, { players, royalGoods: true })),
})
const FOR_THREE = decksFor(FEWEST_PLAYERS)
const FOR_MORE = decksFor(MOST_PLAYERS)

export function inForce({ players, royalGoods, house }: Deciding): Numbers {
  const { standard, advanced } = players === FEWEST_PLAYERS ? FOR_THREE : FOR_MORE
  return royalGoods ? advanced(house) : standard(house)
}

/** Checks that the deck has a legal good, and enough cards for setup. */
export function deckProblem(options: Options): string | null {
  if (options.house === undefined) return null
  const { copies } = inForce(options)
  const { pileCount, pileSize } = editionOf(options)
  const drawn = options.removedCards + options.players * options.handSize + pileCount * pileSize
  if (sum(copies.slice(0, GOODS.length)) === 0) return 'house rule copies must leave the deck a legal good'
  if (sum(copies) >= drawn) return null
  return `house rule copies must leave the deck the ${drawn} cards that setup draws, not ${sum(copies)}`
}
