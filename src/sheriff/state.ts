import type { Fixed, Mutable } from '../core/contract.js'
import { copy, mapped } from '../core/lists.js'
import { cloneGenerator } from '../core/rng.js'
import type { CoreState } from '../core/rules.js'
import { cloneOptions, type SheriffOptions } from './options.js'

export const VERSION = 1
export const RULES_VERSION = 1

// prettier-ignore
export const PHASES = [
  'deal', 'open', 'market', 'refill', 'discard', 'load', 'declare', 'approach', 'offer', 'verdict', 'pay', 'confiscate',
  'replenish', 'over',
] as const
/** What the game is waiting for. `deal`, `refill` and `replenish` are chance steps. */
export type SheriffPhase = (typeof PHASES)[number]

/** Secret cards, and those among them that a spectator can be sure of. */
export interface Holding {
  readonly cards: readonly number[]
  readonly known: readonly number[]
}

export interface Offer {
  /** By seat: the verdict wanted for that seat's bag. */
  readonly terms: readonly number[]
  readonly gold: number
  readonly stand: readonly number[]
  /** Cards said to be in the speaker's own bag. */
  readonly promises: readonly number[]
}

/** What is left to carry out of an accepted offer. */
export interface Bargain {
  readonly merchant: number
  readonly terms: readonly number[]
  readonly promises: readonly number[]
}

export interface Seat {
  readonly gold: number
  /** Until the bag is declared, what is known of the hand covers the bag as well. */
  readonly hand: Fixed<Holding>
  readonly aside: Fixed<Holding>
  /** A bag is unsettled for as long as it has cards. */
  readonly bag: Fixed<Holding>
  readonly declared: number
  /** By legal good: how many are on the stand. */
  readonly goods: readonly number[]
  readonly contraband: Fixed<Holding>
  /** Proposed in this round of offers or, for the speaker, being built. */
  readonly offer: Offer | null
}

/**
 * A game of Sheriff of Nottingham, as plain JSON. Only `game`, `version`, `rulesVersion` and `options` are public: read
 * the rest through `view`. Cards and verdicts are indices into their lists, and -1 is none.
 */
export interface SheriffState extends CoreState<SheriffOptions> {
  readonly game: 'sheriff'
  readonly options: Fixed<SheriffOptions>
  readonly phase: SheriffPhase
  readonly round: number
  readonly sheriff: number
  /** Who is at the market, loading, declaring, speaking, paying or drawing. */
  readonly actor: number
  readonly seats: readonly Seat[]

  /** By card: how many the deck holds. It has no order. */
  readonly deck: readonly number[]
  /** The cards that a spectator can be sure are in the deck, having seen them shuffled in. */
  readonly deckKnown: Fixed<readonly number[]>
  readonly removed: Fixed<readonly number[]>
  /** Each from its bottom to its top. */
  readonly piles: Fixed<readonly (readonly number[])[]>

  /** The merchant who went first at this market. */
  readonly firstMerchant: number
  /** How many of the actor's set-aside cards have been made up for, by taking or drawing. */
  readonly replaced: number
  /** The pile that the discards under way must all go on. */
  readonly discardPile: number

  /** The owner of the bag that is at the gate, or is being settled. */
  readonly gate: number
  /** The rounds of offers held for that bag, the present one included. */
  readonly haggled: number
  /** The Sheriff's latest price for that bag. */
  readonly demand: number
  readonly bargain: Bargain | null
  /** What the actor still owes. */
  readonly debt: number
  readonly confiscated: readonly number[]
}

export type State = SheriffState
export type Draft = Mutable<SheriffState>

function cloneHolding({ cards, known }: Holding): Mutable<Holding> {
  return { cards: copy(cards), known: copy(known) }
}

function cloneOffer({ terms, gold, stand, promises }: Offer): Mutable<Offer> {
  return { terms: copy(terms), gold, stand: copy(stand), promises: copy(promises) }
}

function cloneBargain({ merchant, terms, promises }: Bargain): Mutable<Bargain> {
  return { merchant, terms: copy(terms), promises: copy(promises) }
}

function forkSeat(seat: Seat): Mutable<Seat> {
  return {
    gold: seat.gold,
    hand: seat.hand,
    aside: seat.aside,
    bag: seat.bag,
    declared: seat.declared,
    goods: copy(seat.goods),
    contraband: seat.contraband,
    offer: seat.offer && cloneOffer(seat.offer),
  }
}

export function fork(state: State): Draft {
  return {
    game: state.game,
    version: state.version,
    rulesVersion: state.rulesVersion,
    options: state.options,
    rng: cloneGenerator(state.rng),
    phase: state.phase,
    round: state.round,
    sheriff: state.sheriff,
    actor: state.actor,
    seats: mapped(state.seats, forkSeat),
    deck: copy(state.deck),
    deckKnown: state.deckKnown,
    removed: state.removed,
    piles: state.piles,
    firstMerchant: state.firstMerchant,
    replaced: state.replaced,
    discardPile: state.discardPile,
    gate: state.gate,
    haggled: state.haggled,
    demand: state.demand,
    bargain: state.bargain && cloneBargain(state.bargain),
    debt: state.debt,
    confiscated: copy(state.confiscated),
  }
}

export function clone(state: State): Draft {
  const own = fork(state)
  own.options = cloneOptions(state.options)
  own.deckKnown = copy(state.deckKnown)
  own.removed = copy(state.removed)
  own.piles = mapped(state.piles, copy)
  for (const seat of own.seats) {
    seat.hand = cloneHolding(seat.hand)
    seat.aside = cloneHolding(seat.aside)
    seat.bag = cloneHolding(seat.bag)
    seat.contraband = cloneHolding(seat.contraband)
  }
  return own
}
