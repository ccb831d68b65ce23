import { copy, count, filled, NONE, sum } from '../core/util/lists.js'
import { phaseSlice, type Slice } from '../core/rules/observation.js'
import type { SliceWriter } from '../core/rules/slice-writer.js'
import { inForce } from './house.js'
import { blackMarketPoints, claimsOf, valuesLeft } from './modules/black-market.js'
import {
  HIGHEST_VALUE,
  LARGEST_HAND,
  MOST_COPIES,
  MOST_HAGGLE_ROUNDS,
  MOST_ROUNDS,
  MOST_STARTING_GOLD,
} from './options.js'
import { hasBag, isLoading } from './seating.js'
import { CHOICES, PHASES, type Holding, type Offer, type State } from './state.js'
import {
  BAG_SIZE,
  BLACK_MARKET_GOODS,
  BLACK_MARKET_PILE,
  CARDS,
  DEPUTY_COUNT,
  GOODS,
  INSPECT,
  LARGEST_OFFER,
  MOST_PLAYERS,
  MOST_SET_ASIDE,
  PASS,
  PILE_COUNT,
  PILE_SIZE,
  VERDICTS,
} from './tables.js'

// Each amount is divided by one of these, so that it falls between 0 and 1.
const HAND = LARGEST_HAND
const STAND = 20
const PILE = 25
const DECK = 216
const BRIBE = 50
const GOLD = LARGEST_OFFER

const KINDS = CARDS.length
const TERMS = MOST_PLAYERS * VERDICTS.length
const HOLDING_WIDTH = 1 + KINDS
const STAND_WIDTH = 1 + GOODS.length
const OFFER_WIDTH = TERMS + 1 + 2 * KINDS
const PILE_WIDTH = (1 + PILE_SIZE) * KINDS
const RECORD_WIDTH = 4
const SUMMARY_WIDTH = 7
const ROUND_WIDTH = 1 + MOST_PLAYERS * SUMMARY_WIDTH
const CLAIMS = BLACK_MARKET_GOODS.length * BLACK_MARKET_PILE

const NO_COUNTS = filled(KINDS, 0)

function holdings(name: string, full: number): Omit<Slice<State>, 'write'> {
  const description = `For each seat: the number of cards, then how many of each card the viewer is sure of, over ${full}.`
  return { name, size: MOST_PLAYERS * HOLDING_WIDTH, description }
}

function writeHolding(out: SliceWriter, seat: number, { cards, known }: Holding, size: number, full: number): void {
  if (size === 0) return
  const index = out.slot(seat) * HOLDING_WIDTH
  out.share(index, size, full)
  out.kinds(index + 1, out.mayLookAt(seat) ? cards : known, full)
}

/** Until a bag is declared, others see its cards as part of the hand. */
const isBagSecret = (state: State, seat: number, out: SliceWriter): boolean =>
  state.seats[seat].declared === NONE && !out.mayLookAt(seat)

function writeTerms(out: SliceWriter, index: number, terms: readonly number[]): void {
  for (let seat = 0; seat < terms.length; seat++) out.oneHot(index + out.slot(seat) * VERDICTS.length, terms[seat])
}

function worthOf(cards: readonly number[], values: readonly number[]): number {
  let worth = 0
  for (let at = 0; at < cards.length; at++) worth += values[cards[at]]
  return worth
}

function writeSummary(state: State, out: SliceWriter, index: number, { terms, gold, stand, promises }: Offer): void {
  const { values } = inForce(state.options)
  const atGate = terms[state.gate]
  out.share(index, gold, GOLD)
  out.mark(index + (atGate === INSPECT ? 2 : 1))
  out.share(index + 3, count(terms, PASS) - +(atGate === PASS), MOST_PLAYERS)
  out.share(index + 4, count(terms, INSPECT) - +(atGate === INSPECT), MOST_PLAYERS)
  out.share(index + 5, worthOf(stand, values), GOLD)
  out.share(index + 6, worthOf(promises, values), GOLD)
}

export const OBSERVATION = Object.freeze<Slice<State>[]>([
  phaseSlice(PHASES),
  {
    name: 'roles',
    size: 4 * MOST_PLAYERS,
    description:
      'One-hots: the Sheriff, the actor, the owner of the bag at the gate, the first merchant at the market.',
    write({ sheriff, actor, gate, firstMerchant }, out) {
      out.seat(0, sheriff)
      out.seat(MOST_PLAYERS, actor)
      out.seat(2 * MOST_PLAYERS, gate)
      out.seat(3 * MOST_PLAYERS, firstMerchant)
    },
  },
  {
    name: 'options',
    size: 9,
    description: `Second edition, royal goods, seven-card hands; removed cards over ${STAND}, \`haggleRounds\` over ${MOST_HAGGLE_ROUNDS}, \`maxGoldOffer\` over ${GOLD}; then \`handSize\` over ${HAND}, Black Market, simultaneous.`,
    write({ options }, out) {
      out.markIf(options.edition === 2, 0)
      out.markIf(options.royalGoods, 1)
      out.markIf(options.handSize === HAND, 2)
      out.share(3, options.removedCards, STAND)
      out.share(4, options.haggleRounds, MOST_HAGGLE_ROUNDS)
      out.share(5, options.maxGoldOffer, GOLD)
      out.share(6, options.handSize, HAND)
      out.markIf(options.blackMarket, 7)
      out.markIf(options.simultaneous, 8)
    },
  },
  {
    name: 'progress',
    size: 2,
    description: `The share of the rounds begun; the rounds left over ${MOST_ROUNDS}.`,
    write({ round, options: { rounds } }, out) {
      out.share(0, round, rounds)
      out.share(1, rounds - round, MOST_ROUNDS)
    },
  },
  {
    name: 'stands',
    size: MOST_PLAYERS * STAND_WIDTH,
    canPassOne: () => true,
    description: `For each seat: gold over ${GOLD}, then each legal good over ${STAND}.`,
    write({ seats }, out) {
      for (let seat = 0; seat < seats.length; seat++) {
        const index = out.slot(seat) * STAND_WIDTH
        out.share(index, seats[seat].gold, GOLD)
        out.shares(index + 1, seats[seat].goods, STAND)
      }
    },
  },
  {
    ...holdings('contraband', STAND),
    canPassOne: (index) => index % HOLDING_WIDTH === 0,
    write({ seats }, out) {
      for (let seat = 0; seat < seats.length; seat++) {
        const { contraband } = seats[seat]
        writeHolding(out, seat, contraband, contraband.cards.length, STAND)
      }
    },
  },
  {
    ...holdings('hand', HAND),
    write(state, out) {
      for (let seat = 0; seat < state.seats.length; seat++) {
        const { hand, bag } = state.seats[seat]
        writeHolding(out, seat, hand, hand.cards.length + (isBagSecret(state, seat, out) ? bag.cards.length : 0), HAND)
      }
    },
  },
  {
    ...holdings('aside', MOST_SET_ASIDE),
    write({ seats }, out) {
      for (let seat = 0; seat < seats.length; seat++) {
        const { aside } = seats[seat]
        writeHolding(out, seat, aside, aside.cards.length, MOST_SET_ASIDE)
      }
    },
  },
  {
    ...holdings('bag', BAG_SIZE),
    write(state, out) {
      for (let seat = 0; seat < state.seats.length; seat++) {
        const { bag } = state.seats[seat]
        if (!isBagSecret(state, seat, out)) writeHolding(out, seat, bag, bag.cards.length, BAG_SIZE)
      }
    },
  },
  {
    name: 'declarations',
    size: MOST_PLAYERS * STAND_WIDTH,
    description: 'For each seat: whether its bag is closed, then one-hot of the good declared.',
    write(state, out) {
      for (let seat = 0; seat < state.seats.length; seat++) {
        const index = out.slot(seat) * STAND_WIDTH
        out.markIf(hasBag(state.seats[seat]) && !isLoading(state, seat), index)
        out.oneHot(index + 1, state.seats[seat].declared)
      }
    },
  },
  {
    name: 'exposed',
    size: 4 * KINDS,
    description: `How many of each card the others know to be in the viewer's hand, over ${HAND}, and contraband, over ${STAND}; then in its bag and set aside, over ${BAG_SIZE}.`,
    write({ seats }, out) {
      if (out.viewer === NONE) return
      const { hand, contraband, bag, aside } = seats[out.viewer]
      out.kinds(0, hand.known, HAND)
      out.kinds(KINDS, contraband.known, STAND)
      out.kinds(2 * KINDS, bag.known, BAG_SIZE)
      out.kinds(3 * KINDS, aside.known, BAG_SIZE)
    },
  },
  {
    name: 'deck',
    size: 1 + KINDS,
    canPassOne: () => true,
    description: `The number of cards over ${DECK}, then how many of each card are known to be in it, over ${PILE}.`,
    write({ deck, deckKnown }, out) {
      out.share(0, sum(deck), DECK)
      out.kinds(1, deckKnown, PILE)
    },
  },
  {
    name: 'piles',
    size: PILE_COUNT * PILE_WIDTH,
    canPassOne: (index) => index % PILE_WIDTH < KINDS,
    description: `For each pile: how many of each card over ${PILE}, then one-hots of its top ${PILE_SIZE} cards from the top down.`,
    write({ piles }, out) {
      for (let pile = 0; pile < piles.length; pile++) {
        const cards = piles[pile]
        const counts = copy(NO_COUNTS)
        for (let at = 0; at < cards.length; at++) counts[cards[at]]++
        out.shares(pile * PILE_WIDTH, counts, PILE)
        for (let depth = 1; depth <= PILE_SIZE && depth <= cards.length; depth++) {
          out.mark(pile * PILE_WIDTH + depth * KINDS + cards[cards.length - depth])
        }
      }
    },
  },
  {
    name: 'market',
    size: 1 + PILE_COUNT,
    description: `The set-aside cards made up for, over ${MOST_SET_ASIDE}; one-hot of the pile that discards must go on.`,
    write({ replaced, discardPile }, out) {
      out.share(0, replaced, MOST_SET_ASIDE)
      out.oneHot(1, discardPile)
    },
  },
  {
    name: 'offers',
    size: MOST_PLAYERS * OFFER_WIDTH,
    canPassOne: (index) => index % OFFER_WIDTH >= TERMS && index % OFFER_WIDTH <= TERMS + GOODS.length,
    description: `For each seat: its offer: pass and inspect for each seat's bag, gold over ${BRIBE}, stand cards and promised cards over ${BAG_SIZE}.`,
    write({ seats }, out) {
      for (let seat = 0; seat < seats.length; seat++) {
        const { offer } = seats[seat]
        if (offer === null) continue
        const index = out.slot(seat) * OFFER_WIDTH
        writeTerms(out, index, offer.terms)
        out.share(index + TERMS, offer.gold, BRIBE)
        out.kinds(index + TERMS + 1, offer.stand, BAG_SIZE)
        out.kinds(index + TERMS + 1 + KINDS, offer.promises, BAG_SIZE)
      }
    },
  },
  {
    name: 'haggling',
    size: 3,
    canPassOne: (index) => index === 2,
    description: `The rounds of offers held over ${MOST_HAGGLE_ROUNDS}; whether there is a demand, and its amount over ${BRIBE}.`,
    write({ haggled, demand }, out) {
      out.share(0, haggled, MOST_HAGGLE_ROUNDS)
      out.markIf(demand !== NONE, 1)
      out.share(2, demand, BRIBE)
    },
  },
  {
    name: 'settling',
    size: TERMS + 1 + KINDS + MOST_PLAYERS + KINDS,
    description: `The terms still to be carried out, the debt over ${BRIBE}, the confiscated cards over ${BAG_SIZE}; then one-hot of who made the deal, and the promises still to be kept over ${BAG_SIZE}.`,
    write({ bargain, debt, confiscated }, out) {
      out.share(TERMS, debt, BRIBE)
      out.kinds(TERMS + 1, confiscated, BAG_SIZE)
      if (bargain === null) return
      writeTerms(out, 0, bargain.terms)
      out.seat(TERMS + 1 + KINDS, bargain.merchant)
      out.kinds(TERMS + 1 + KINDS + MOST_PLAYERS, bargain.promises, BAG_SIZE)
    },
  },
  {
    name: 'records',
    size: MOST_PLAYERS * RECORD_WIDTH,
    canPassOne: (index) => index % RECORD_WIDTH >= 2,
    description: `For each seat: its honest bags and its lying ones, its kept promises and its broken ones, over ${MOST_ROUNDS}.`,
    write({ records }, out) {
      for (let seat = 0; seat < records.length; seat++) {
        const index = out.slot(seat) * RECORD_WIDTH
        out.share(index, records[seat].honest, MOST_ROUNDS)
        out.share(index + 1, records[seat].lied, MOST_ROUNDS)
        out.share(index + 2, records[seat].promisesKept, MOST_ROUNDS)
        out.share(index + 3, records[seat].promisesBroken, MOST_ROUNDS)
      }
    },
  },
  {
    name: 'earlier-offers',
    size: (MOST_HAGGLE_ROUNDS - 1) * ROUND_WIDTH,
    description: `For each lapsed round of offers, the latest first: the demand over ${GOLD}; then for each seat its gold over ${GOLD}, pass and inspect for the bag at the gate, its other pass and inspect terms over ${MOST_PLAYERS}, and the worth of its stand cards and promises over ${GOLD}.`,
    write(state, out) {
      const { earlierOffers } = state
      for (let age = 0; age < earlierOffers.length; age++) {
        const { offers, demand } = earlierOffers[earlierOffers.length - 1 - age]
        out.share(age * ROUND_WIDTH, demand, GOLD)
        for (let seat = 0; seat < offers.length; seat++) {
          const offer = offers[seat]
          if (offer) writeSummary(state, out, age * ROUND_WIDTH + 1 + out.slot(seat) * SUMMARY_WIDTH, offer)
        }
      }
    },
  },
  {
    name: 'deputies',
    size: 4 * MOST_PLAYERS + 2 * DEPUTY_COUNT + CHOICES.length + 2,
    description: `One-hots of the first and the second Deputy; 1 for each seat that has served; for each Deputy, trust and suspect; one-hots of the verdict that waits for an answer, and of whose offer it accepts; whether they act together; the second's debt over ${BRIBE}.`,
    write({ deputies }, out) {
      if (deputies === null) return
      const { pair, served, suspicions, choice } = deputies
      const said = 3 * MOST_PLAYERS
      const chosen = said + 2 * DEPUTY_COUNT
      const rest = chosen + CHOICES.length + MOST_PLAYERS
      for (let at = 0; at < pair.length; at++) out.seat(at * MOST_PLAYERS, pair[at])
      for (const seat of served) out.seat(2 * MOST_PLAYERS, seat)
      for (let at = 0; at < suspicions.length; at++) out.mark(said + 2 * at + +suspicions[at])
      if (choice) out.mark(chosen + CHOICES.indexOf(choice.type))
      if (choice) out.seat(chosen + CHOICES.length, choice.merchant)
      out.markIf(deputies.together, rest)
      out.share(rest + 1, deputies.secondOwes, BRIBE)
    },
  },
  {
    name: 'booty',
    size: 1 + KINDS,
    canPassOne: (index) => index === 0,
    description: `Its gold over ${GOLD}, then how many of each card over ${STAND}.`,
    write({ deputies }, out) {
      if (deputies === null) return
      out.share(0, deputies.booty.gold, GOLD)
      out.kinds(1, deputies.booty.cards, STAND)
    },
  },
  {
    name: 'black-market',
    size: CLAIMS + 2 * MOST_PLAYERS,
    description: `For each pile, what the cards left are worth over ${HIGHEST_VALUE}; for each seat, its claimed cards over ${CLAIMS}, and their worth over ${CLAIMS * HIGHEST_VALUE}.`,
    write(state, out) {
      if (!state.options.blackMarket) return
      for (let pile = 0; pile < BLACK_MARKET_GOODS.length; pile++) {
        out.shares(pile * BLACK_MARKET_PILE, valuesLeft(state, pile), HIGHEST_VALUE)
      }
      for (const { seat } of state.claims) {
        out.share(CLAIMS + 2 * out.slot(seat), claimsOf(state, seat).length, CLAIMS)
        out.share(CLAIMS + 2 * out.slot(seat) + 1, blackMarketPoints(state, seat), CLAIMS * HIGHEST_VALUE)
      }
    },
  },
  {
    name: 'house',
    size: 4 + 2 * KINDS,
    description: `All 0 with no house rules. Else \`startingGold\` over ${MOST_STARTING_GOLD}, \`bagSize\` and \`maxSetAside\` over ${BAG_SIZE}, \`simpleBribes\`, each card's copies over ${MOST_COPIES}, and its value over ${HIGHEST_VALUE}.`,
    write({ options }, out) {
      if (options.house === undefined) return
      const { startingGold, bagSize, maxSetAside, simpleBribes, copies, values } = inForce(options)
      out.share(0, startingGold, MOST_STARTING_GOLD)
      out.share(1, bagSize, BAG_SIZE)
      out.share(2, maxSetAside, MOST_SET_ASIDE)
      out.markIf(simpleBribes, 3)
      out.shares(4, copies, MOST_COPIES)
      out.shares(4 + KINDS, values, HIGHEST_VALUE)
    },
  },
])
