import type { ChanceMode, Mutable } from '../core/contract.js'
import { copy } from '../core/lists.js'
import { CHANCE_OPTION, switchOption, type OptionSpecs } from '../core/options.js'
import { MOST_PLAYERS } from './tables.js'

/** The options of Fiefdom, resolved. */
export type FiefdomOptions = {
  readonly players: number
  readonly regionFree: boolean
  readonly upgrade: 'matching' | 'any'
  readonly numbering: readonly number[]
  readonly targetScore: number
  readonly maxOffers: number
  readonly maxRounds: number
  readonly chance: ChanceMode
}

export const MOST_ROUNDS = 2000
export const MOST_OFFERS = 10
export const HIGHEST_TARGET = 15

export const OPTION_SPECS: OptionSpecs<FiefdomOptions> = {
  players: { type: 'integer', min: 2, max: MOST_PLAYERS, default: 4, description: 'The number of players.' },
  regionFree: switchOption('Anyone may build anywhere, and the bonus goes with the longest road.'),
  upgrade: {
    type: 'choice',
    values: ['matching', 'any'],
    default: 'matching',
    description: 'Whether an improved producer must replace the basic one of the same resource, or may replace any.',
  },
  numbering: {
    type: 'permutation',
    values: [2, 3, 4, 5, 6, 8, 9, 10, 11, 12],
    default: [2, 5, 9, 4, 8, 10, 3, 6, 11, 12],
    description: 'The dice number of each place in a region.',
  },
  targetScore: { type: 'integer', min: 3, max: HIGHEST_TARGET, default: 11, description: 'The points that win.' },
  maxOffers: { type: 'integer', min: 0, max: MOST_OFFERS, default: 3, description: 'The most trade offers in a turn.' },
  maxRounds: {
    type: 'integer',
    min: 1,
    max: MOST_ROUNDS,
    default: 500,
    description: 'The game is cut short after this many rounds.',
  },
  chance: CHANCE_OPTION,
}

export function cloneOptions(options: FiefdomOptions): Mutable<FiefdomOptions> {
  const { players, regionFree, upgrade, numbering, targetScore, maxOffers, maxRounds, chance } = options
  return { players, regionFree, upgrade, numbering: copy(numbering), targetScore, maxOffers, maxRounds, chance }
}
