import type { HouseRuleSpec } from '../core/contract.js'
import { range } from '../core/util/lists.js'
import {
  integerOption,
  switchOption,
  tableOption,
  type HouseOf,
  type HouseRuleSpecs,
  type OptionsOf,
  type OptionSpecs,
} from '../core/rules/options.js'
import {
  BAG_SIZE,
  BLACK_MARKET_GOODS,
  BLACK_MARKET_PILE,
  BLACK_MARKET_VALUES,
  CARDS,
  FACTS,
  FEWEST_PLAYERS,
  LARGEST_OFFER,
  MOST_PLAYERS,
  MOST_SET_ASIDE,
  STARTING_GOLD,
  type BlackMarketGood,
} from './tables.js'

export const LARGEST_HAND = 7
export const MOST_ROUNDS = 15
export const MOST_HAGGLE_ROUNDS = 5
export const MOST_STARTING_GOLD = 200
export const MOST_COPIES = 60
export const HIGHEST_VALUE = 99

export const OPTION_SPECS = {
  players: integerOption(
    { min: FEWEST_PLAYERS, max: MOST_PLAYERS, usual: 4 },
    'The number of players. Six play with Deputies.',
  ),
  edition: {
    type: 'choice',
    values: [1, 2],
    default: 1,
    description: 'The editions differ in the market and the discards.',
  },
  royalGoods: switchOption('The advanced game: contraband that counts towards King and Queen.'),
  blackMarket: switchOption('Three of a contraband can be given up for a card that is worth more.'),
  simultaneous: switchOption('Bags are loaded at the same time.'),
  handSize: {
    type: 'choice',
    values: range(1, LARGEST_HAND),
    default: 6,
    description: 'The cards in a full hand. 6 and 7 are published.',
  },
  removedCards: integerOption({ min: 0, max: 10, usual: 0 }, 'Cards put away unseen before the deal.'),
  firstSheriff: {
    type: 'seat',
    min: 0,
    max: MOST_PLAYERS - 1,
    default: 0,
    description: 'The Sheriff of the first round. It has no effect with six players.',
  },
  rounds: {
    ...integerOption(
      { min: 1, max: MOST_ROUNDS, usual: 8 },
      'The length of the game. By default everyone is Sheriff twice, or three times with three or six players.',
    ),
    defaultByPlayers: { 3: 9, 4: 8, 5: 10, 6: 9 },
  },
  haggleRounds: integerOption(
    { min: 0, max: MOST_HAGGLE_ROUNDS, usual: 2 },
    'The most rounds of offers for one bag. With 0 there are no bribes.',
  ),
  maxGoldOffer: integerOption(
    { min: 1, max: LARGEST_OFFER, usual: LARGEST_OFFER },
    'The most gold in an offer or a demand, to narrow the choice for search and learning.',
  ),
} as const satisfies OptionSpecs

const blackMarketPile = (card: BlackMarketGood): Extract<HouseRuleSpec, { type: 'list' }> => ({
  type: 'list',
  length: BLACK_MARKET_PILE,
  min: 1,
  max: HIGHEST_VALUE,
  rising: false,
  default: [...BLACK_MARKET_VALUES[card]],
  description: `What the two ${card} cards are worth, the top one first.`,
})

export const HOUSE_RULE_SPECS = {
  startingGold: integerOption(
    { min: 0, max: MOST_STARTING_GOLD, usual: STARTING_GOLD },
    "Each player's gold at the start.",
  ),
  bagSize: integerOption({ min: 1, max: BAG_SIZE, usual: BAG_SIZE }, 'The most cards in a bag.'),
  maxSetAside: integerOption(
    { min: 0, max: MOST_SET_ASIDE, usual: MOST_SET_ASIDE },
    'The most cards set aside at the market. With 0 there is no market.',
  ),
  simpleBribes: switchOption("Only a bag's owner speaks, and can offer only gold for letting it pass."),
  copies: tableOption(
    CARDS,
    (card) =>
      integerOption(
        { min: 0, max: MOST_COPIES, usual: FACTS[card].countsAs ? 0 : FACTS[card].copies },
        `The ${card} cards in the deck.`,
      ),
    'How many of a card the deck has, in place of what the players and royal goods give. The defaults are for four.',
  ),
  values: tableOption(
    CARDS,
    (card) => integerOption({ min: 1, max: HIGHEST_VALUE, usual: FACTS[card].value }, `What a ${card} card is worth.`),
    'What a card is worth on a stand, and in paying a debt.',
  ),
  blackMarketValues: tableOption(BLACK_MARKET_GOODS, blackMarketPile, "What the Black Market's cards are worth."),
} as const satisfies HouseRuleSpecs

/**
 * The house rules of Sheriff of Nottingham, which go under the option `house`.
 *
 * @interface
 */
export type SheriffHouseRules = HouseOf<typeof HOUSE_RULE_SPECS>
export type Options = OptionsOf<typeof OPTION_SPECS, SheriffHouseRules>
/**
 * The options of Sheriff of Nottingham. A state and a view have them all.
 *
 * @interface
 */
export type SheriffOptions = Options
