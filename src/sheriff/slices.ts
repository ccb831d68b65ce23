// The slices of an observation, and what their numbers mean. `observe.ts` writes them.
import type { Slice } from '../core/rules/observation.js'
import {
  HIGHEST_VALUE,
  LARGEST_HAND,
  MOST_COPIES,
  MOST_HAGGLE_ROUNDS,
  MOST_ROUNDS,
  MOST_STARTING_GOLD,
} from './options.js'
import { CHOICES, PHASES } from './state.js'
import {
  BAG_SIZE,
  BLACK_MARKET_GOODS,
  BLACK_MARKET_PILE,
  CARDS,
  DEPUTY_COUNT,
  GOODS,
  LARGEST_OFFER,
  MOST_PLAYERS,
  MOST_SET_ASIDE,
  PILE_COUNT,
  PILE_SIZE,
  VERDICTS,
} from './tables.js'

// Each amount is divided by one of these, so that it falls between 0 and 1.
export const HAND = LARGEST_HAND
export const STAND = 20
export const PILE = 25
export const DECK = 216
export const BRIBE = 50
export const GOLD = LARGEST_OFFER

export const KINDS = CARDS.length
export const TERMS = MOST_PLAYERS * VERDICTS.length
export const HOLDING_WIDTH = 1 + KINDS
export const STAND_WIDTH = 1 + GOODS.length
export const OFFER_WIDTH = TERMS + 1 + 2 * KINDS
export const PILE_WIDTH = (1 + PILE_SIZE) * KINDS
export const RECORD_WIDTH = 4
export const SUMMARY_WIDTH = 7
export const ROUND_WIDTH = 1 + MOST_PLAYERS * SUMMARY_WIDTH
export const CLAIMS = BLACK_MARKET_GOODS.length * BLACK_MARKET_PILE

function holdings(full: number): Slice {
  const description = `For each seat: the number of cards, then how many of each card the viewer is sure of, over ${full}.`
  return { size: MOST_PLAYERS * HOLDING_WIDTH, description }
}

export const SLICES = {
  phase: { size: PHASES.length, description: `One-hot: ${PHASES.join(', ')}.` },
  roles: {
    size: 4 * MOST_PLAYERS,
    description:
      'One-hots: the Sheriff, the actor, the owner of the bag at the gate, the first merchant at the market.',
  },
  options: {
    size: 9,
    description: `Second edition, royal goods, seven-card hands; removed cards over ${STAND}, \`haggleRounds\` over ${MOST_HAGGLE_ROUNDS}, \`maxGoldOffer\` over ${GOLD}; then \`handSize\` over ${HAND}, Black Market, simultaneous.`,
  },
  progress: { size: 2, description: `The share of the rounds begun; the rounds left over ${MOST_ROUNDS}.` },
  stands: {
    size: MOST_PLAYERS * STAND_WIDTH,
    canPassOne: () => true,
    description: `For each seat: gold over ${GOLD}, then each legal good over ${STAND}.`,
  },
  contraband: { ...holdings(STAND), canPassOne: (index) => index % HOLDING_WIDTH === 0 },
  hand: holdings(HAND),
  aside: holdings(MOST_SET_ASIDE),
  bag: holdings(BAG_SIZE),
  declarations: {
    size: MOST_PLAYERS * STAND_WIDTH,
    description: 'For each seat: whether its bag is closed, then one-hot of the good declared.',
  },
  exposed: {
    size: 4 * KINDS,
    description: `How many of each card the others know to be in the viewer's hand, over ${HAND}, and contraband, over ${STAND}; then in its bag and set aside, over ${BAG_SIZE}.`,
  },
  deck: {
    size: 1 + KINDS,
    canPassOne: () => true,
    description: `The number of cards over ${DECK}, then how many of each card are known to be in it, over ${PILE}.`,
  },
  piles: {
    size: PILE_COUNT * PILE_WIDTH,
    canPassOne: (index) => index % PILE_WIDTH < KINDS,
    description: `For each pile: how many of each card over ${PILE}, then one-hots of its top ${PILE_SIZE} cards from the top down.`,
  },
  market: {
    size: 1 + PILE_COUNT,
    description: `How many set-aside cards have been replaced, over ${MOST_SET_ASIDE}; one-hot of the pile that discards must go on.`,
  },
  offers: {
    size: MOST_PLAYERS * OFFER_WIDTH,
    canPassOne: (index) => index % OFFER_WIDTH >= TERMS && index % OFFER_WIDTH <= TERMS + GOODS.length,
    description: `For each seat: its offer: pass and inspect for each seat's bag, gold over ${BRIBE}, stand cards and promised cards over ${BAG_SIZE}.`,
  },
  haggling: {
    size: 3,
    canPassOne: (index) => index === 2,
    description: `The rounds of offers held over ${MOST_HAGGLE_ROUNDS}; whether there is a demand, and its amount over ${BRIBE}.`,
  },
  settling: {
    size: TERMS + 1 + KINDS + MOST_PLAYERS + KINDS,
    description: `The terms still to be carried out, the debt over ${BRIBE}, the confiscated cards over ${BAG_SIZE}; then one-hot of who made the deal, and the promises still to be kept over ${BAG_SIZE}.`,
  },
  records: {
    size: MOST_PLAYERS * RECORD_WIDTH,
    canPassOne: (index) => index % RECORD_WIDTH >= 2,
    description: `For each seat: its honest bags and its lying ones, its kept promises and its broken ones, over ${MOST_ROUNDS}.`,
  },
  'earlier-offers': {
    size: (MOST_HAGGLE_ROUNDS - 1) * ROUND_WIDTH,
    description: `For each earlier round of offers, the latest first: the demand over ${GOLD}; then for each seat its gold over ${GOLD}, pass and inspect for the bag at the gate, its other pass and inspect terms over ${MOST_PLAYERS}, and the worth of its stand cards and promises over ${GOLD}.`,
  },
  deputies: {
    size: 4 * MOST_PLAYERS + 2 * DEPUTY_COUNT + CHOICES.length + 2,
    description: `One-hots of the first and the second Deputy; 1 for each seat that has served; for each Deputy, trust and suspect; one-hots of the verdict that waits for an answer, and of whose offer it accepts; whether they act together; the second's debt over ${BRIBE}.`,
  },
  booty: {
    size: 1 + KINDS,
    canPassOne: (index) => index === 0,
    description: `Its gold over ${GOLD}, then how many of each card over ${STAND}.`,
  },
  'black-market': {
    size: CLAIMS + 2 * MOST_PLAYERS,
    description: `For each pile, what the cards left are worth over ${HIGHEST_VALUE}; for each seat, its claimed cards over ${CLAIMS}, and their worth over ${CLAIMS * HIGHEST_VALUE}.`,
  },
  house: {
    size: 4 + 2 * KINDS,
    description: `All 0 without house rules. With them: \`startingGold\` over ${MOST_STARTING_GOLD}, \`bagSize\` and \`maxSetAside\` over ${BAG_SIZE}, \`simpleBribes\`, each card's copies over ${MOST_COPIES}, and its value over ${HIGHEST_VALUE}.`,
  },
} satisfies Record<string, Slice>
