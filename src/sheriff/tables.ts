import { deepFreeze } from '../core/util/json.js'
import { numbersOf, type Index } from '../core/util/lists.js'

/** The legal goods. They come first among the cards. */
export const GOODS = ['apple', 'cheese', 'bread', 'chicken'] as const
/** A legal good: what a bag can be declared to hold. */
export type Good = (typeof GOODS)[number]

const CONTRABAND = ['pepper', 'mead', 'silk', 'crossbow'] as const
const ROYAL_GOODS = ['green-apples', 'golden-apples', 'gouda', 'bleu', 'rye', 'pumpernickel', 'rooster'] as const
/** Every card's name. A state holds a card as its index here. */
export const CARDS = [...GOODS, ...CONTRABAND, ...ROYAL_GOODS] as const
/** The name of a card. */
export type Card = (typeof CARDS)[number]
export type CardIndex = Index<Card>

/** What is printed on a card, and how many copies there are. */
export interface CardFacts {
  /** The number of copies with four to six players. */
  readonly copies: number
  /** The number of copies with three players. */
  readonly copiesForThree: number
  /** What it scores on a stand, and pays towards a debt. */
  readonly value: number
  /** What it costs whoever loses an inspection. */
  readonly penalty: number
  /** A royal good is contraband that counts as `amount` of a legal good, for King and Queen only. */
  readonly countsAs?: { readonly good: Good; readonly amount: number }
}

// prettier-ignore
export const FACTS: Readonly<Record<Card, CardFacts>> = {
  apple:           { copies: 48, copiesForThree: 48, value: 2, penalty: 2 },
  cheese:          { copies: 36, copiesForThree: 36, value: 3, penalty: 2 },
  bread:           { copies: 36, copiesForThree:  0, value: 3, penalty: 2 },
  chicken:         { copies: 24, copiesForThree: 24, value: 4, penalty: 2 },
  pepper:          { copies: 22, copiesForThree: 18, value: 6, penalty: 4 },
  mead:            { copies: 21, copiesForThree: 16, value: 7, penalty: 4 },
  silk:            { copies: 12, copiesForThree:  9, value: 8, penalty: 4 },
  crossbow:        { copies:  5, copiesForThree:  5, value: 9, penalty: 4 },
  'green-apples':  { copies:  2, copiesForThree:  2, value: 4, penalty: 3, countsAs: { good: 'apple',   amount: 2 } },
  'golden-apples': { copies:  2, copiesForThree:  1, value: 6, penalty: 4, countsAs: { good: 'apple',   amount: 3 } },
  gouda:           { copies:  2, copiesForThree:  2, value: 6, penalty: 4, countsAs: { good: 'cheese',  amount: 2 } },
  bleu:            { copies:  1, copiesForThree:  0, value: 9, penalty: 5, countsAs: { good: 'cheese',  amount: 3 } },
  rye:             { copies:  2, copiesForThree:  0, value: 6, penalty: 4, countsAs: { good: 'bread',   amount: 2 } },
  pumpernickel:    { copies:  1, copiesForThree:  0, value: 9, penalty: 5, countsAs: { good: 'bread',   amount: 3 } },
  rooster:         { copies:  2, copiesForThree:  1, value: 8, penalty: 4, countsAs: { good: 'chicken', amount: 2 } },
}

export const BONUSES: SheriffTables['bonuses'] = {
  apple: { king: 20, queen: 10 },
  cheese: { king: 15, queen: 10 },
  bread: { king: 15, queen: 10 },
  chicken: { king: 10, queen: 5 },
}

/** Each card's penalty. */
export const PENALTY = numbersOf(CARDS, (card) => FACTS[card].penalty)

export const FEWEST_PLAYERS = 3
export const MOST_PLAYERS = 6
export const DEPUTY_COUNT = 2
export const STARTING_GOLD = 50
/** The most gold that an offer or a demand can name. */
export const LARGEST_OFFER = 250
export const MOST_SET_ASIDE = 5
export const BAG_SIZE = 5
export const PILE_COUNT = 2
/** The cards that a pile starts with, and keeps through a reshuffle. */
export const PILE_SIZE = 5

export const BLACK_MARKET_GOODS = ['pepper', 'mead', 'silk'] as const
/** A contraband that the Black Market takes. */
export type BlackMarketGood = (typeof BLACK_MARKET_GOODS)[number]
/** The values of each pile's cards, with the top card first. */
export const BLACK_MARKET_VALUES = { pepper: [30, 27], mead: [32, 29], silk: [34, 31] }
export const BLACK_MARKET_PILE = 2
/** The cards of a kind that are given up for one of the Black Market's. */
export const BLACK_MARKET_PRICE = 3

export const VERDICTS = ['pass', 'inspect'] as const
/** What an offer wants done with a bag. */
export type Verdict = (typeof VERDICTS)[number]
export const PASS: Index<Verdict> = VERDICTS.indexOf('pass')
export const INSPECT: Index<Verdict> = VERDICTS.indexOf('inspect')

export function isLegalGood(card: CardIndex): boolean {
  return card < GOODS.length
}

/** The game's published numbers, for apps and bots. */
export interface SheriffTables {
  /** The facts of every card, by name. */
  readonly cards: Readonly<Record<Card, CardFacts>>
  /** The legal goods. Every other card is contraband. */
  readonly goods: readonly Good[]
  /** The bonuses for the King and the Queen of each legal good. */
  readonly bonuses: Readonly<Record<Good, { readonly king: number; readonly queen: number }>>
}

/** The game's published numbers, for apps and bots. House rules are in a game's `options.house`. */
export const tables: SheriffTables = deepFreeze({ cards: FACTS, goods: [...GOODS], bonuses: BONUSES })
