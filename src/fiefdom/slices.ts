// The slices of an observation, and what their numbers mean. `observe.ts` writes them.
import type { Slice } from '../core/rules/observation.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE, SIDE_COUNT } from './map.js'
import { HIGHEST_HAND_LIMIT, HIGHEST_TARGET, MOST_OF_A_KIND, MOST_OFFERS } from './options.js'
import { PHASES } from './state.js'
import { DICE, DIE_FACES, MOST_CARDS_A_SIDE, MOST_PLAYERS, PIECES, POOL_PIECES, RESOURCES } from './tables.js'

// Each amount is divided by one of these, so that it falls between 0 and 1.
export const OF_A_KIND = 10
export const HAND = 20
export const ROUNDS = 200

export const KINDS = RESOURCES.length
export const SEAT_WIDTH = 5 + REGION_COUNT
export const POOL_WIDTH = POOL_PIECES.length + KINDS
export const HEX_WIDTH = MOST_PLAYERS + PIECES.length + SIDE_COUNT

export const SLICES = {
  phase: { size: PHASES.length, description: `One-hot: ${PHASES.join(', ')}.` },
  turn: {
    size: MOST_PLAYERS + 3,
    description: `One-hot of the seat on turn; whether it has rolled, and built; the offers that it has left, over ${MOST_OFFERS}.`,
  },
  options: {
    size: 6,
    description: `Whether the game is region-free, and any producer can be upgraded; the target score over ${HIGHEST_TARGET}; then \`maxOffers\` over ${MOST_OFFERS}, whether the highwayman stops only the owner, simultaneous.`,
  },
  odds: {
    size: REGION_SIZE,
    description: `For each place in a region: the ways that two dice make its number, over ${DIE_FACES}.`,
  },
  progress: {
    size: 2,
    canPassOne: (index) => index === 0,
    description: `The round over ${ROUNDS}, and over the limit.`,
  },
  dice: { size: DICE.length, description: `White, white and blue, over ${DIE_FACES}.` },
  seats: {
    size: MOST_PLAYERS * SEAT_WIDTH,
    canPassOne: (index) => index % SEAT_WIDTH < 2,
    description: `For each seat: points over ${HIGHEST_TARGET}, cards to discard over ${OF_A_KIND}, whether its Market, Port and Sheriff are activated, one-hot of its region.`,
  },
  hands: {
    size: MOST_PLAYERS * (1 + KINDS),
    canPassOne: () => true,
    description: `For each seat: the number of cards over ${HAND}, then how many of each resource the viewer is sure of, over ${OF_A_KIND}.`,
  },
  issued: {
    size: KINDS,
    canPassOne: () => true,
    description: `How many of each resource are in all hands together, over ${HAND}.`,
  },
  pools: {
    size: MOST_PLAYERS * POOL_WIDTH,
    description:
      'For each seat: the share left of each piece, then 1 for each basic producer that was dealt and is not yet built.',
  },
  map: {
    size: HEX_COUNT * HEX_WIDTH,
    description:
      'For each hex, by id: one-hots of the owner and of the piece, then 1 for each side that a road connects.',
  },
  roads: {
    size: HEX_COUNT + MOST_PLAYERS,
    description: "One-hots of the highwayman's hex, and of the seat that has the bonus for roads.",
  },
  trade: {
    size: 2 * KINDS + MOST_PLAYERS,
    description: `What the open offer gives and what it asks for, over ${MOST_CARDS_A_SIDE}; one-hot of the partner.`,
  },
  exposed: {
    size: KINDS,
    canPassOne: () => true,
    description: `How many of each resource the others know the viewer to hold, over ${OF_A_KIND}.`,
  },
  house: {
    size: 1 + POOL_PIECES.length * KINDS,
    description: `All 0 without house rules. With them: \`handLimit\` over ${HIGHEST_HAND_LIMIT}, then each pool piece's cost over ${MOST_OF_A_KIND}.`,
  },
} satisfies Record<string, Slice>
