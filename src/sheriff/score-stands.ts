import { checkInteger, checkKeys, invalidArgument } from '../core/arguments.js'
import { rank } from '../core/rules/ranks.js'
import { meritsOf, scoreEstates, titlesFor, type Estate, type SheriffScore, type Title } from './score.js'
import { BLACK_MARKET_VALUES, CARDS, FACTS, GOODS, type Card, type Good } from './tables.js'

/** What one player has at the end of a game. */
export interface Stand {
  /** Their gold. */
  readonly gold: number
  /** The number of each card on their stand, contraband included. */
  readonly goods: { readonly [Name in Card]?: number | undefined }
  /** What their claimed Black Market cards are worth. If any stand has it, every score does. */
  readonly blackMarket?: number | undefined
}

/** One stand's score, place and titles. */
export type StandScore = SheriffScore & {
  /** Its place, from 1. Equal scores go to more legal cards, and then to more contraband. Ties share a place. */
  rank: number
  /** The goods that it is King of. */
  kings: Good[]
  /** The goods that it is Queen of. */
  queens: Good[]
}

/** The Black Market's cards are so close in value that a total tells how many of them there are. */
const DEAREST_CLAIM = Math.max(...Object.values(BLACK_MARKET_VALUES).flat())

/** High enough for any table, and low enough that every total is exact. */
const LARGEST_COUNT = 1e12

function readStand(stand: unknown, player: number): Estate {
  const name = `stands[${player}]`
  const { gold, goods, blackMarket } = checkKeys(name, stand, ['gold', 'goods', 'blackMarket'])
  const counts = checkKeys(`${name}.goods`, goods, CARDS)
  return {
    gold: checkInteger(`${name}.gold`, gold, 0, LARGEST_COUNT),
    cards: CARDS.map((card) =>
      counts[card] === undefined ? 0 : checkInteger(`${name}.goods.${card}`, counts[card], 0, LARGEST_COUNT),
    ),
    blackMarket:
      blackMarket === undefined ? undefined : checkInteger(`${name}.blackMarket`, blackMarket, 0, LARGEST_COUNT),
  }
}

/**
 * Scores the end of a game that was played at a real table, for any number of players and cards.
 *
 * @throws `invalid-argument` for an unknown card, or a count that is not a whole number.
 * @example
 * ```ts
 * scoreStands([{ gold: 42, goods: { apple: 4, silk: 1 } }])
 * // [{ goods: 16, gold: 42, bonuses: 20, total: 78, rank: 1, kings: ['apple'], queens: [] }]
 * ```
 */
export function scoreStands(stands: readonly Stand[]): StandScore[] {
  const given: unknown = stands
  if (!Array.isArray(given)) throw invalidArgument('the stands', 'a list', given)
  const estates = Array.from(stands, readStand)
  const none = estates.some(({ blackMarket }) => blackMarket !== undefined) ? 0 : undefined
  const scores = scoreEstates(
    estates.map((estate) => ({ ...estate, blackMarket: estate.blackMarket ?? none })),
    CARDS.map((card) => FACTS[card].value),
  )
  const claimedCards = estates.map(({ blackMarket = 0 }) => Math.ceil(blackMarket / DEAREST_CLAIM))
  const ranks = rank(scores.map(({ total }, at) => meritsOf(total, estates[at], claimedCards[at])))
  const titles = GOODS.map((_, good) => titlesFor(estates, good))
  const goodsOf = (title: Title, at: number): Good[] => GOODS.filter((_, good) => titles[good][at] === title)
  return scores.map((score, at) => ({
    ...score,
    rank: ranks[at],
    kings: goodsOf('king', at),
    queens: goodsOf('queen', at),
  }))
}
