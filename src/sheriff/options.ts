import type { ChanceMode } from '../core/contract.js'
import { CHANCE_OPTION, switchOption, type OptionSpecs } from '../core/options.js'
import { ALL_GOLD, FEWEST_PLAYERS, MOST_PLAYERS } from './tables.js'

/** The options of Sheriff of Nottingham, resolved. */
export type SheriffOptions = {
  readonly players: number
  readonly edition: 1 | 2
  readonly royalGoods: boolean
  readonly handSize: 6 | 7
  readonly removedCards: number
  readonly firstSheriff: number
  readonly rounds: number
  readonly haggleRounds: number
  readonly maxGoldOffer: number
  readonly chance: ChanceMode
}

export const MOST_ROUNDS = 15
export const MOST_HAGGLE_ROUNDS = 5

export const OPTION_SPECS: OptionSpecs<SheriffOptions> = {
  players: {
    type: 'integer',
    min: FEWEST_PLAYERS,
    max: MOST_PLAYERS,
    default: 4,
    description: 'The number of players.',
  },
  edition: {
    type: 'choice',
    values: [1, 2],
    default: 1,
    description: 'The editions differ in the market and the discards.',
  },
  royalGoods: switchOption('The advanced game: contraband that counts towards King and Queen.'),
  handSize: { type: 'choice', values: [6, 7], default: 6, description: 'The cards in a full hand.' },
  removedCards: { type: 'integer', min: 0, max: 10, default: 0, description: 'Cards put away unseen before the deal.' },
  firstSheriff: {
    type: 'seat',
    min: 0,
    max: MOST_PLAYERS - 1,
    default: 0,
    description: 'The Sheriff of the first round.',
  },
  rounds: {
    type: 'integer',
    min: 1,
    max: MOST_ROUNDS,
    default: 8,
    defaultByPlayers: { 3: 9, 4: 8, 5: 10 },
    description: 'The length of the game. By default everyone is Sheriff twice, or three times with three players.',
  },
  haggleRounds: {
    type: 'integer',
    min: 0,
    max: MOST_HAGGLE_ROUNDS,
    default: 2,
    description: 'The most rounds of offers for one bag. With 0 there are no bribes.',
  },
  maxGoldOffer: {
    type: 'integer',
    min: 1,
    max: ALL_GOLD,
    default: ALL_GOLD,
    description: 'The most gold in an offer or a demand, to narrow the choice for search and learning.',
  },
  chance: CHANCE_OPTION,
}

export function cloneOptions(options: SheriffOptions): SheriffOptions {
  const { players, edition, royalGoods, handSize, removedCards } = options
  const { firstSheriff, rounds, haggleRounds, maxGoldOffer, chance } = options
  return {
    players,
    edition,
    royalGoods,
    handSize,
    removedCards,
    firstSheriff,
    rounds,
    haggleRounds,
    maxGoldOffer,
    chance,
  }
}
