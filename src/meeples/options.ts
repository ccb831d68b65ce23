import {
  integerOption,
  switchOption,
  type HouseOf,
  type HouseRuleSpecs,
  type OptionsOf,
  type OptionSpecs,
} from '../core/rules/options.js'
import { GOLD_COUNT, MOST_PLAYERS, PRICES, STONE_COUNT } from './tables.js'

export const MOST_ROUNDS = 10_000
export const MOST_PIECES = 99
export const HIGHEST_PRICE = 20

export const OPTION_SPECS = {
  players: integerOption({ min: 2, max: MOST_PLAYERS, usual: 4 }, 'The number of players.'),
  bosses: switchOption('The Sheriff and his Badge, the Baron and his Loot Bag, the Tycoon and the Freemason.'),
  drifters: switchOption('Two meeples that act as whichever kind is declared.'),
  skip: switchOption('Skip the dog, who blocks a doorway and can cross the street.'),
  ghostlyMadame: switchOption('The Madame is a Ghost, who drives everyone out of the building that she enters.'),
  facades: switchOption('Four facades that add points to an upgraded marquee.'),
  maxRounds: integerOption({ min: 1, max: MOST_ROUNDS, usual: 100 }, 'The game is cut short after this many rounds.'),
} as const satisfies OptionSpecs

export const HOUSE_RULE_SPECS = {
  gold: integerOption({ min: 0, max: MOST_PIECES, usual: GOLD_COUNT }, 'The gold pieces in the mining bag.'),
  stone: integerOption({ min: 0, max: MOST_PIECES, usual: STONE_COUNT }, 'The stone pieces in the mining bag.'),
  barPrices: {
    type: 'list',
    length: PRICES.length,
    min: 1,
    max: HIGHEST_PRICE,
    rising: true,
    default: [...PRICES],
    description: 'What the gold bars cost, cheapest first.',
  },
} as const satisfies HouseRuleSpecs

/**
 * The house rules of A Fistful of Meeples, which go under the option `house`.
 *
 * @interface
 */
export type MeeplesHouseRules = HouseOf<typeof HOUSE_RULE_SPECS>
export type Options = OptionsOf<typeof OPTION_SPECS, MeeplesHouseRules>
/**
 * The options of A Fistful of Meeples. The five switches are the modules of A Few Meeples More.
 *
 * @interface
 */
export type MeeplesOptions = Options
