import { defineObservation, perSeat, type Slice, type SliceWriter } from '../core/observation.js'
import { MOST_HAGGLE_ROUNDS, MOST_ROUNDS } from './options.js'
import { PHASES } from './state.js'
import {
  ALL_GOLD,
  BAG_SIZE,
  CARDS,
  GOODS,
  MOST_PLAYERS,
  MOST_SET_ASIDE,
  PILE_COUNT,
  PILE_SIZE,
  VERDICTS,
} from './tables.js'
import type { HiddenCards, SheriffOffer, SheriffView } from './view.js'

// The amounts that count as 1.
const HAND = 7
const STAND = 20
const PILE = 25
const DECK = 216
const BRIBE = 50

const KINDS = CARDS.length
const TERMS_WIDTH = MOST_PLAYERS * VERDICTS.length

function writeHidden({ count, cards, known }: HiddenCards, out: SliceWriter, index: number, full: number): void {
  out.add(index, count / full)
  out.names(CARDS, cards ?? known, index + 1, full)
}

function holding(name: 'hand' | 'aside' | 'bag' | 'contraband', full: number): Slice<SheriffView> {
  const description = `the number of cards, then how many of each card the viewer is sure of, over ${full}.`
  return perSeat(MOST_PLAYERS, { name, width: 1 + KINDS, description }, (seat, out, index) => {
    writeHidden(seat[name], out, index, full)
  })
}

function writeTerms(terms: SheriffOffer['terms'], out: SliceWriter, index: number): void {
  terms.forEach((verdict, seat) => {
    out.name(VERDICTS, verdict, index + out.slot(seat) * VERDICTS.length)
  })
}

export const OBSERVATION = defineObservation<SheriffView>(MOST_PLAYERS, PHASES, [
  {
    name: 'roles',
    size: 4 * MOST_PLAYERS,
    description:
      'One-hots: the Sheriff, the actor, the owner of the bag at the gate, the first merchant at the market.',
    write({ sheriff, actor, gate, market }, out) {
      out.seat(sheriff)
      out.seat(actor, MOST_PLAYERS)
      out.seat(gate, 2 * MOST_PLAYERS)
      out.seat(market?.firstMerchant ?? null, 3 * MOST_PLAYERS)
    },
  },
  {
    name: 'options',
    size: 6,
    description: `Second edition, royal goods, seven-card hands; removed cards over ${STAND}, \`haggleRounds\` over ${MOST_HAGGLE_ROUNDS}, \`maxGoldOffer\` over ${ALL_GOLD}.`,
    write({ options }, out) {
      out.row(0, options.edition === 2, options.royalGoods, options.handSize === HAND, options.removedCards / STAND)
      out.row(4, options.haggleRounds / MOST_HAGGLE_ROUNDS, options.maxGoldOffer / ALL_GOLD)
    },
  },
  {
    name: 'progress',
    size: 2,
    description: `The share of the rounds begun; the rounds left over ${MOST_ROUNDS}.`,
    write({ round, options: { rounds } }, out) {
      out.row(0, round / rounds, (rounds - round) / MOST_ROUNDS)
    },
  },
  perSeat(
    MOST_PLAYERS,
    {
      name: 'stands',
      width: 1 + GOODS.length,
      description: `gold over ${ALL_GOLD}, then each legal good over ${STAND}.`,
    },
    ({ gold, goods }, out, index) => {
      out.row(
        index,
        gold / ALL_GOLD,
        goods.apple / STAND,
        goods.cheese / STAND,
        goods.bread / STAND,
        goods.chicken / STAND,
      )
    },
  ),
  holding('contraband', STAND),
  holding('hand', HAND),
  holding('aside', MOST_SET_ASIDE),
  holding('bag', BAG_SIZE),
  perSeat(
    MOST_PLAYERS,
    {
      name: 'declarations',
      width: 1 + GOODS.length,
      description: 'whether its bag is closed, then one-hot of the good declared.',
    },
    ({ bagClosed, declared }, out, index) => {
      out.add(index, +bagClosed)
      out.name(GOODS, declared, index + 1)
    },
  ),
  {
    name: 'exposed',
    size: 2 * KINDS,
    description: `How many of each card the others know to be in the viewer's hand, over ${HAND}, and contraband, over ${STAND}.`,
    write({ viewer, seats }, out) {
      if (typeof viewer !== 'number') return
      out.names(CARDS, seats[viewer].hand.known, 0, HAND)
      out.names(CARDS, seats[viewer].contraband.known, KINDS, STAND)
    },
  },
  {
    name: 'deck',
    size: 1 + KINDS,
    description: `The number of cards over ${DECK}, then how many of each card are known to be in it, over ${PILE}.`,
    write({ deck }, out) {
      out.add(0, deck.count / DECK)
      out.names(CARDS, deck.known, 1, PILE)
    },
  },
  {
    name: 'piles',
    size: PILE_COUNT * (PILE_SIZE + 1) * KINDS,
    description: `For each pile: how many of each card over ${PILE}, then one-hots of its top ${PILE_SIZE} cards from the top down.`,
    write({ piles }, out) {
      piles.forEach((cards, pile) => {
        const index = pile * (PILE_SIZE + 1) * KINDS
        out.names(CARDS, cards, index, PILE)
        for (let depth = 1; depth <= PILE_SIZE; depth++)
          out.name(CARDS, cards.at(-depth) ?? null, index + depth * KINDS)
      })
    },
  },
  {
    name: 'market',
    size: 1 + PILE_COUNT,
    description: `The set-aside cards made up for, over ${MOST_SET_ASIDE}; one-hot of the pile that discards must go on.`,
    write({ market, discardPile }, out) {
      out.add(0, (market?.replaced ?? 0) / MOST_SET_ASIDE)
      if (discardPile !== null) out.add(1 + discardPile)
    },
  },
  perSeat(
    MOST_PLAYERS,
    {
      name: 'offers',
      width: TERMS_WIDTH + 1 + 2 * KINDS,
      description: `its offer: pass and inspect for each seat's bag, gold over ${BRIBE}, stand cards and promised cards over ${BAG_SIZE}.`,
    },
    ({ offer }, out, index) => {
      if (!offer) return
      writeTerms(offer.terms, out, index)
      out.add(index + TERMS_WIDTH, offer.gold / BRIBE)
      out.names(CARDS, offer.stand, index + TERMS_WIDTH + 1, BAG_SIZE)
      out.names(CARDS, offer.promises, index + TERMS_WIDTH + 1 + KINDS, BAG_SIZE)
    },
  ),
  {
    name: 'haggling',
    size: 3,
    description: `The rounds of offers held over ${MOST_HAGGLE_ROUNDS}; whether there is a demand, and its amount over ${BRIBE}.`,
    write({ haggled, demand }, out) {
      out.row(0, haggled / MOST_HAGGLE_ROUNDS, demand !== null, (demand ?? 0) / BRIBE)
    },
  },
  {
    name: 'settling',
    size: TERMS_WIDTH + 1 + KINDS,
    description: `The terms still to be carried out, the debt over ${BRIBE}, the confiscated cards over ${BAG_SIZE}.`,
    write({ bargain, debt, confiscated }, out) {
      if (bargain) writeTerms(bargain.terms, out, 0)
      out.add(TERMS_WIDTH, (debt?.amount ?? 0) / BRIBE)
      out.names(CARDS, confiscated, TERMS_WIDTH + 1, BAG_SIZE)
    },
  },
])
