import {
  integerOption,
  switchOption,
  tableOption,
  type HouseOf,
  type HouseRuleSpecs,
  type OptionsOf,
  type OptionSpecs,
} from '../core/rules/options.js'
import { MOST_PLAYERS, POOL_FACTS, POOL_PIECES, RESOURCES, SAFE_HAND, STARTING_RESOURCES } from './tables.js'

export const MOST_ROUNDS = 2000
export const MOST_OFFERS = 10
export const HIGHEST_TARGET = 15
export const HIGHEST_HAND_LIMIT = 50
/** The most of one resource in a cost, or in a first hand. */
export const MOST_OF_A_KIND = 9

export const OPTION_SPECS = {
  players: integerOption({ min: 2, max: MOST_PLAYERS, usual: 4 }, 'The number of players.'),
  regionFree: switchOption('Anyone may build anywhere, and the bonus goes with the longest road.'),
  upgrade: {
    type: 'choice',
    values: ['matching', 'any'],
    default: 'matching',
    description: 'Whether an improved producer must replace the basic one of the same resource, or may replace any.',
  },
  highwaymanStops: {
    type: 'choice',
    values: ['everyone', 'owner'],
    default: 'everyone',
    description: "Whether the highwayman stops his road on everyone's rolls, or only on its owner's.",
  },
  simultaneous: switchOption('After a 7, players discard at the same time.'),
  numbering: {
    type: 'permutation',
    values: [2, 3, 4, 5, 6, 8, 9, 10, 11, 12],
    default: [2, 5, 9, 4, 8, 10, 3, 6, 11, 12],
    description: 'The dice number of each place in a region.',
  },
  targetScore: integerOption({ min: 3, max: HIGHEST_TARGET, usual: 11 }, 'The points that win.'),
  maxOffers: integerOption({ min: 0, max: MOST_OFFERS, usual: 3 }, 'The most trade offers in a turn.'),
  maxRounds: integerOption({ min: 1, max: MOST_ROUNDS, usual: 500 }, 'The game is cut short after this many rounds.'),
} as const satisfies OptionSpecs

export const HOUSE_RULE_SPECS = {
  startingResources: integerOption(
    { min: 0, max: MOST_OF_A_KIND, usual: STARTING_RESOURCES },
    'How many of each resource everyone starts with.',
  ),
  handLimit: integerOption(
    { min: 1, max: HIGHEST_HAND_LIMIT, usual: SAFE_HAND },
    'On a 7, a player with more cards must discard.',
  ),
  costs: tableOption(
    POOL_PIECES,
    (piece) =>
      tableOption(
        RESOURCES,
        (resource) =>
          integerOption(
            { min: 0, max: MOST_OF_A_KIND, usual: POOL_FACTS[piece].cost[resource] ?? 0 },
            `The ${resource} that a ${piece} piece costs.`,
          ),
        `The whole cost of a ${piece} piece: at least one card, and none of a resource that is left out.`,
      ),
    'What pieces cost. A cost that is given replaces the whole of the usual one.',
  ),
} as const satisfies HouseRuleSpecs

/**
 * The house rules of Fiefdom, which go under the option `house`.
 *
 * @interface
 */
export type FiefdomHouseRules = HouseOf<typeof HOUSE_RULE_SPECS>
export type Options = OptionsOf<typeof OPTION_SPECS, FiefdomHouseRules>
/**
 * The options of Fiefdom. A state and a view have them all.
 *
 * @interface
 */
export type FiefdomOptions = Options
