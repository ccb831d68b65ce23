import { NONE } from '../core/lists.js'
import type { StateFields } from '../core/rules.js'
import { integer, list, multiset, nullable, object, oneOf, type Schema } from '../core/schema.js'
import { MOST_HAGGLE_ROUNDS, MOST_ROUNDS } from './options.js'
import { PHASES, type Holding, type State } from './state.js'
import { ALL_GOLD, BAG_SIZE, CARDS, GOODS, MOST_PLAYERS, MOST_SET_ASIDE, PILE_COUNT, VERDICTS } from './tables.js'

/** More than there are of any cards in the box. The invariants count exactly. */
const PLENTY = 250

const amount = integer(0, PLENTY)
const gold = integer(0, ALL_GOLD)
const cards = (most: number): Schema<number[]> => multiset(CARDS.length, most)
const seat = integer(0, MOST_PLAYERS - 1)
const seatOrNone = integer(NONE, MOST_PLAYERS - 1)
const terms = list(integer(NONE, VERDICTS.length - 1), 1, MOST_PLAYERS)
const holding = (most: number): Schema<Holding> => object({ cards: cards(most), known: cards(most) })

export const STATE_FIELDS: StateFields<State> = {
  phase: oneOf(PHASES),
  round: integer(1, MOST_ROUNDS),
  sheriff: seat,
  actor: seatOrNone,
  seats: list(
    object({
      gold,
      hand: holding(PLENTY),
      aside: holding(MOST_SET_ASIDE),
      bag: holding(BAG_SIZE),
      declared: integer(NONE, GOODS.length - 1),
      goods: list(amount, GOODS.length),
      contraband: holding(PLENTY),
      offer: nullable(object({ terms, gold, stand: cards(PLENTY), promises: cards(BAG_SIZE) })),
    }),
    1,
    MOST_PLAYERS,
  ),
  deck: list(amount, CARDS.length),
  deckKnown: cards(PLENTY),
  removed: cards(PLENTY),
  piles: list(list(integer(0, CARDS.length - 1), 0, PLENTY), 1, PILE_COUNT),
  firstMerchant: seatOrNone,
  replaced: integer(0, MOST_SET_ASIDE),
  discardPile: integer(NONE, PILE_COUNT - 1),
  gate: seatOrNone,
  haggled: integer(0, MOST_HAGGLE_ROUNDS),
  demand: integer(NONE, ALL_GOLD),
  bargain: nullable(object({ merchant: seat, terms, promises: cards(BAG_SIZE) })),
  debt: amount,
  confiscated: cards(BAG_SIZE),
}
