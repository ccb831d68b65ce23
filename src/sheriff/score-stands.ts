import { checkInteger, checkKeys, invalidArgument } from '../core/arguments.js'
import { scoreEstates, type Estate, type SheriffScore } from './score.js'
import { CARDS, FACTS, type Card } from './tables.js'

/** What a player has at the end of a game: gold, and the number of each card on their stand, contraband included. */
export interface Stand {
  readonly gold: number
  readonly goods: { readonly [Name in Card]?: number | undefined }
  /** What their claimed Black Market cards are worth. If any stand has it, every score does. */
  readonly blackMarket?: number | undefined
}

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
 * @example
 * `scoreStands([{ gold: 42, goods: { apple: 4, silk: 1 } }])` gives `[{ goods: 16, gold: 42, bonuses: 20, total: 78 }]`.
 */
export function scoreStands(stands: readonly Stand[]): SheriffScore[] {
  const given: unknown = stands
  if (!Array.isArray(given)) throw invalidArgument('the stands', 'a list', given)
  const estates = Array.from(stands, readStand)
  const none = estates.some(({ blackMarket }) => blackMarket !== undefined) ? 0 : undefined
  return scoreEstates(
    estates.map((estate) => ({ ...estate, blackMarket: estate.blackMarket ?? none })),
    CARDS.map((card) => FACTS[card].value),
  )
}
