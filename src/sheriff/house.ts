// The numbers in force: the published ones, or what a house rule puts in their place.
import { bitsAboveZero } from '../core/bits.js'
import { byName, numbersOf, sum } from '../core/lists.js'
import { remembered } from '../core/options.js'
import { editionOf } from './modules/second-edition.js'
import type { Options, SheriffOptions } from './options.js'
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
  /** By card: how many the deck begins with, and what each is worth. */
  readonly copies: readonly number[]
  readonly values: readonly number[]
  /** The cards that have any copies, as a set of bits. */
  readonly kinds: number
  /** The top card's first. */
  readonly blackMarketValues: Readonly<Record<BlackMarketGood, readonly number[]>>
}

type Deciding = Pick<SheriffOptions, 'players' | 'royalGoods' | 'house'>

function publishedCopies(card: Card, { players, royalGoods }: Deciding): number {
  const { copies, copiesForThree, countsAs } = FACTS[card]
  if (countsAs && !royalGoods) return 0
  return players === FEWEST_PLAYERS ? copiesForThree : copies
}

export function hasSimpleBribes({ house }: Deciding): boolean {
  return house?.simpleBribes === true
}

function workOut(options: Deciding): Numbers {
  const { house = {} } = options
  const copies = numbersOf(CARDS, (card) => house.copies?.[card] ?? publishedCopies(card, options))
  return {
    startingGold: house.startingGold ?? STARTING_GOLD,
    bagSize: house.bagSize ?? BAG_SIZE,
    maxSetAside: house.maxSetAside ?? MOST_SET_ASIDE,
    simpleBribes: hasSimpleBribes(options),
    copies,
    values: numbersOf(CARDS, (card) => house.values?.[card] ?? FACTS[card].value),
    kinds: bitsAboveZero(copies),
    blackMarketValues: byName(
      BLACK_MARKET_GOODS,
      (card) => house.blackMarketValues?.[card] ?? BLACK_MARKET_VALUES[card],
    ),
  }
}

const publishedFor = (players: number): Record<'standard' | 'advanced', Numbers> => ({
  standard: workOut({ players, royalGoods: false }),
  advanced: workOut({ players, royalGoods: true }),
})
const FOR_THREE = publishedFor(FEWEST_PLAYERS)
const FOR_MORE = publishedFor(MOST_PLAYERS)
const underHouseRules = remembered(workOut)

export function inForce(options: Deciding): Numbers {
  if (options.house !== undefined) return underHouseRules(options)
  const published = options.players === FEWEST_PLAYERS ? FOR_THREE : FOR_MORE
  return options.royalGoods ? published.advanced : published.standard
}

/** A deck needs a legal good, and the cards that setup draws. */
export function deckProblem(options: Options): string | null {
  const { copies } = workOut(options)
  const { pileCount, pileSize } = editionOf(options)
  const drawn = options.removedCards + options.players * options.handSize + pileCount * pileSize
  if (sum(copies.slice(0, GOODS.length)) === 0) return 'house rule copies must leave the deck a legal good'
  if (sum(copies) >= drawn) return null
  return `house rule copies must leave the deck the ${drawn} cards that setup draws, not ${sum(copies)}`
}
