import type { Held, Mutable } from '../core/contract.js'
import { copyGenerator } from '../core/chance/generator.js'
import { copy, mapped, NONE } from '../core/util/lists.js'
import { copyOptions } from '../core/rules/options.js'
import {
  amount,
  bySeat,
  flag,
  indexInto,
  indexOrNone,
  integer,
  list,
  multiset,
  nullable,
  object,
  oneOf,
  seat,
  seatOrNone,
  type Infer,
  type Schema,
  type Shape,
} from '../core/util/schema.js'
import { carry, fixed, type Copy, type CoreState, type DraftOf, type Frozen } from '../core/rules/state.js'
import { MOST_COPIES, MOST_HAGGLE_ROUNDS, MOST_ROUNDS, type Options } from './options.js'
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
  VERDICTS,
  type CardIndex,
} from './tables.js'

// prettier-ignore
export const PHASES = [
  'deal', 'appoint', 'open', 'market', 'refill', 'discard', 'load', 'declare', 'approach', 'suspect', 'offer',
  'verdict', 'agree', 'pay', 'confiscate', 'claim', 'share', 'replenish', 'over',
] as const
/** What the game is waiting for. `deal`, `appoint`, `refill` and `replenish` are chance steps. */
export type SheriffPhase = (typeof PHASES)[number]

export const CHOICES = ['accept', 'inspect', 'wave'] as const
/** The size of the largest deck that house rules can make. It only bounds the shape; the invariants count exactly. */
export const MOST_CARDS = MOST_COPIES * CARDS.length
/** The bank's gold. It is negative if `arrange` gave the players extra. The limit keeps each player's gold in range. */
export const balance = integer(-9_000_000, 9_000_000)

const card = indexInto(CARDS)
const cards = (most: number): Schema<CardIndex[]> => multiset(card, most)
/** By seat: the verdict wanted for that seat's bag. */
const terms = bySeat(indexOrNone(VERDICTS))

/** Secret cards, and those among them that a spectator can be sure of. */
export type Holding = Readonly<Record<'cards' | 'known', readonly CardIndex[]>>
const holding = (most: number): Schema<Holding> => object({ cards: cards(most), known: cards(most) })

const offer = object({
  terms,
  gold: amount,
  stand: cards(MOST_CARDS),
  /** Cards said to be in the speaker's own bag. */
  promises: cards(BAG_SIZE),
})
export type Offer = Frozen<Infer<typeof offer>>

const SEAT = {
  gold: amount,
  /** Until the bag is declared, what is known of the hand covers the bag as well. */
  hand: fixed(holding(MOST_CARDS)),
  aside: fixed(holding(MOST_SET_ASIDE)),
  /** A bag is unsettled for as long as it has cards. */
  bag: fixed(holding(BAG_SIZE)),
  declared: indexOrNone(GOODS),
  /** By legal good: how many are on the stand. */
  goods: list(amount, GOODS.length),
  contraband: fixed(holding(MOST_CARDS)),
  /** Proposed in this round of offers or, for the speaker, being built. */
  offer: nullable(offer),
}
export type Seat = Frozen<Shape<typeof SEAT>>

const record = object({ honest: amount, lied: amount, promisesKept: amount, promisesBroken: amount })
export type MerchantRecord = Frozen<Infer<typeof record>>

const bargain = object({ merchant: seat, terms, promises: cards(BAG_SIZE) })
export type Bargain = Frozen<Infer<typeof bargain>>

const lapsedRound = object({ offers: bySeat(nullable(offer)), demand: integer(0, LARGEST_OFFER) })
export type LapsedRound = Frozen<Infer<typeof lapsedRound>>

const claim = object({ seat, pile: indexInto(BLACK_MARKET_GOODS), value: amount })
export type Claim = Frozen<Infer<typeof claim>>

/** What is to be done with the bag at the gate. Only `accept` has a `merchant`. */
const choice = object({ type: oneOf(CHOICES), merchant: seatOrNone })
export type Choice = Frozen<Infer<typeof choice>>

const deputies = object({
  /** The first Deputy and the second, as far as they have been appointed. */
  pair: list(seat, 0, DEPUTY_COUNT),
  served: multiset(seat, MOST_PLAYERS),
  /** Whether each suspects the bag at the gate, as far as they have said. */
  suspicions: list(flag, 0, DEPUTY_COUNT),
  /** The first Deputy's verdict, while it waits for the second's answer. */
  choice: nullable(choice),
  together: flag,
  /** The second Deputy's half of a debt, while the first is paying theirs. */
  secondOwes: amount,
  booty: object({ gold: amount, cards: cards(MOST_CARDS) }),
})
export type Deputies = Frozen<Infer<typeof deputies>>

/** Cards and verdicts are indices into their lists, and -1 is none. */
export const STATE_FIELDS = {
  phase: oneOf(PHASES),
  round: integer(1, MOST_ROUNDS),
  sheriff: seat,
  /** Who is at the market, loading, declaring, speaking, paying, sharing or drawing. */
  actor: seatOrNone,
  seats: bySeat(object(SEAT)),
  /** By seat: how its settled bags and its promises turned out. */
  records: fixed(bySeat(record)),
  bank: balance,

  /** By card: how many the deck holds. It has no order. */
  deck: list(amount, CARDS.length),
  /** The cards that a spectator can be sure are in the deck, having seen them shuffled in. */
  deckKnown: fixed(cards(MOST_CARDS)),
  removed: fixed(cards(MOST_CARDS)),
  /** Each pile is listed from the bottom up. */
  piles: fixed(list(list(card, 0, MOST_CARDS), 1, PILE_COUNT)),

  /** The merchant who went first at this market. */
  firstMerchant: seatOrNone,
  /** How many of the actor's set-aside cards have been replaced, from a pile or from the deck. */
  replaced: integer(0, MOST_SET_ASIDE),
  /** The pile that the discards under way must all go on. */
  discardPile: integer(NONE, PILE_COUNT - 1),
  /** The merchants after the actor who have closed their bags, when all load at once. */
  closedEarly: fixed(multiset(seat, MOST_PLAYERS)),

  /** The owner of the bag that is at the gate, or is being settled. */
  gate: seatOrNone,
  /** The rounds of offers held for that bag, the present one included. */
  haggled: integer(0, MOST_HAGGLE_ROUNDS),
  /** The Sheriff's latest price for that bag. */
  demand: integer(NONE, LARGEST_OFFER),
  earlierOffers: fixed(list(lapsedRound, 0, MOST_HAGGLE_ROUNDS - 1)),
  /** What is left to carry out of an accepted offer. */
  bargain: nullable(bargain),
  /** What the actor still owes. */
  debt: amount,
  confiscated: cards(BAG_SIZE),

  deputies: nullable(deputies),
  /** The Black Market's cards that have been claimed. */
  claims: fixed(list(claim, 0, BLACK_MARKET_GOODS.length * BLACK_MARKET_PILE)),
}

export interface State extends CoreState<Options>, Frozen<Shape<typeof STATE_FIELDS>> {
  readonly game: 'sheriff'
}
export type Draft = DraftOf<State>

/**
 * A game of Sheriff of Nottingham, as plain JSON. Only `game`, `version`, `rulesVersion` and `options` are public: read
 * the rest through `view`.
 */
export interface SheriffState extends Held<State> {}

export function newRecord(): MerchantRecord {
  return { honest: 0, lied: 0, promisesKept: 0, promisesBroken: 0 }
}

export function copyRecord({ honest, lied, promisesKept, promisesBroken }: MerchantRecord): Mutable<MerchantRecord> {
  return { honest, lied, promisesKept, promisesBroken }
}

const copyHolding = ({ cards, known }: Holding): Copy<Holding> => ({ cards: copy(cards), known: copy(known) })
const copyPiles = (piles: State['piles']): number[][] => mapped(piles, copy)
const copyRecords = (records: State['records']): MerchantRecord[] => mapped(records, copyRecord)
const copyClaims = (claims: State['claims']): Claim[] =>
  mapped(claims, ({ seat, pile, value }) => ({ seat, pile, value }))

function copyOffer(offer: Offer | null): Copy<Offer> | null {
  return (
    offer && { terms: copy(offer.terms), gold: offer.gold, stand: copy(offer.stand), promises: copy(offer.promises) }
  )
}

function copyRounds(rounds: State['earlierOffers']): Copy<LapsedRound>[] {
  return mapped(rounds, ({ offers, demand }) => ({ offers: mapped(offers, copyOffer), demand }))
}

function copyBargain({ merchant, terms, promises }: Bargain): Copy<Bargain> {
  return { merchant, terms: copy(terms), promises: copy(promises) }
}

function copyDeputies({ pair, served, suspicions, choice, together, secondOwes, booty }: Deputies): Copy<Deputies> {
  return {
    pair: copy(pair),
    served: copy(served),
    suspicions: [...suspicions],
    choice: choice && { type: choice.type, merchant: choice.merchant },
    together,
    secondOwes,
    booty: { gold: booty.gold, cards: copy(booty.cards) },
  }
}

function copySeats(seats: readonly Seat[], deep: boolean): Copy<Seat>[] {
  const copies = new Array<Copy<Seat>>(seats.length)
  for (let at = 0; at < seats.length; at++) {
    const seat = seats[at]
    copies[at] = {
      gold: seat.gold,
      hand: carry(seat.hand, copyHolding, deep),
      aside: carry(seat.aside, copyHolding, deep),
      bag: carry(seat.bag, copyHolding, deep),
      declared: seat.declared,
      goods: copy(seat.goods),
      contraband: carry(seat.contraband, copyHolding, deep),
      offer: seat.offer && copyOffer(seat.offer),
    }
  }
  return copies
}

export function copyState(state: State, deep: boolean): Copy<State> {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: carry(state.options, copyOptions, deep),
    rng: copyGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    sheriff: state.sheriff,
    actor: state.actor,
    seats: copySeats(state.seats, deep),
    records: carry(state.records, copyRecords, deep),
    bank: state.bank,
    deck: copy(state.deck),
    deckKnown: carry(state.deckKnown, copy, deep),
    removed: carry(state.removed, copy, deep),
    piles: carry(state.piles, copyPiles, deep),
    firstMerchant: state.firstMerchant,
    replaced: state.replaced,
    discardPile: state.discardPile,
    closedEarly: carry(state.closedEarly, copy, deep),
    gate: state.gate,
    haggled: state.haggled,
    demand: state.demand,
    earlierOffers: carry(state.earlierOffers, copyRounds, deep),
    bargain: state.bargain && copyBargain(state.bargain),
    debt: state.debt,
    confiscated: copy(state.confiscated),
    deputies: state.deputies && copyDeputies(state.deputies),
    claims: carry(state.claims, copyClaims, deep),
  }
}
