// The slices of an observation, and what their numbers mean. `observe.ts` writes them.
import type { Slice } from '../core/rules/observation.js'
import { HIGHEST_PRICE } from './options.js'
import { PHASES } from './state.js'
import {
  BAR_COUNT,
  BUILDER,
  BUILDING_COUNT,
  DIE_FACES,
  DYNAMITE,
  DYNAMITE_COUNT,
  FACADES,
  GOLD_COUNT,
  LOOT_DRAWS,
  MEEPLES,
  MOST_PLAYERS,
  PIECES,
  ROLES,
  SPACES,
  STONE_COUNT,
} from './tables.js'

// Each amount is divided by one of these, so that it falls between 0 and 1.
export const CROWD = 8
export const PURSE = 12
export const SCORE = 100
export const ROUNDS = 25

export const KINDS = MEEPLES.length
export const SEAT_WIDTH = 5
export const MARQUEE_WIDTH = MOST_PLAYERS + 1 + FACADES.length

/** The Builders are the only meeples that can outnumber `CROWD`. */
const countsBuilders = (index: number): boolean => index % KINDS === BUILDER

const COUNTS = `How many of each meeple, over ${CROWD}.`

export const SLICES = {
  phase: { size: PHASES.length, description: `One-hot: ${PHASES.join(', ')}.` },
  turn: { size: MOST_PLAYERS, description: 'One-hot: the seat on turn.' },
  modules: { size: 5, description: 'Whether Bosses, Drifters, Skip, the Ghostly Madame and Facades are in play.' },
  progress: {
    size: 5,
    canPassOne: (index) => index === 0,
    description: `The round over ${ROUNDS} and over the limit; the share of bars sold and of graves filled; the next bar's price over ${PURSE}.`,
  },
  seats: {
    size: MOST_PLAYERS * SEAT_WIDTH,
    canPassOne: (index) => index % SEAT_WIDTH < 2,
    description: `For each seat: gold and stone over ${PURSE}, the share of bars and of marquees left, score over ${SCORE}.`,
  },
  buildings: {
    size: BUILDING_COUNT * KINDS,
    canPassOne: countsBuilders,
    description: `For each building: how many of each meeple are inside, over ${CROWD}.`,
  },
  marquees: {
    size: BUILDING_COUNT * MARQUEE_WIDTH,
    description: 'For each building: one-hot of its owner, whether it is upgraded, one-hot of its facade.',
  },
  spaces: { size: SPACES.length * KINDS, description: 'For each space: one-hot of the meeple on it.' },
  showdown: {
    size: 2 * (MOST_PLAYERS + 1),
    description: `For spaces 12 and 13: one-hot of the controller, and the die over ${DIE_FACES}.`,
  },
  hand: { size: KINDS, canPassOne: countsBuilders, description: COUNTS },
  saloon: { size: KINDS, canPassOne: countsBuilders, description: COUNTS },
  jail: { size: KINDS, description: COUNTS },
  graves: { size: KINDS, description: COUNTS },
  placing: {
    size: SPACES.length + 2,
    description: 'One-hot of the space where placing stands; whether the direction is clockwise, or counter-clockwise.',
  },
  resolving: {
    size: BUILDING_COUNT + ROLES.length + FACADES.length,
    description: "One-hots: the doorway being resolved, a Drifter's role, the facade that waits for a discount.",
  },
  draws: {
    size: MOST_PLAYERS + PIECES.length,
    canPassOne: (index) => index < MOST_PLAYERS,
    description: `The pieces that each seat has yet to draw, over ${PURSE}; the Loot Bag's gold, stone and dynamite over ${LOOT_DRAWS}.`,
  },
  bag: {
    size: PIECES.length,
    canPassOne: (index) => index !== DYNAMITE,
    description: `The gold in the bag over ${GOLD_COUNT}, the stone over ${STONE_COUNT} and the dynamite over ${DYNAMITE_COUNT}.`,
  },
  dynamite: { size: 3, description: 'The share of it in the Jail, lit, and exploded.' },
  bosses: {
    size: 2 * MOST_PLAYERS + 3,
    canPassOne: (index) => index > 2 * MOST_PLAYERS,
    description: `One-hots of who has the Badge and the Loot Bag; whether the Badge is face down; the Poster's gold and stone over ${PURSE}.`,
  },
  house: {
    size: BAR_COUNT,
    description: `All 0 without house rules. With them: the price of each bar over ${HIGHEST_PRICE}.`,
  },
} satisfies Record<string, Slice>
