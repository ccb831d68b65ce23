import type { BaseView } from '../core/contract.js'
import { nameOrNull, namesOf, NONE, orNull, sum, untally } from '../core/lists.js'
import type { ViewHeader } from '../core/rules.js'
import type { SheriffAction } from './actions.js'
import type { SheriffEndReason } from './events.js'
import { cloneOptions, type SheriffOptions } from './options.js'
import { creditor } from './phases/pay.js'
import { hasBag } from './seating.js'
import type { Bargain, Holding, Offer, SheriffPhase, State } from './state.js'
import { CARDS, GOODS, VERDICTS, type Card, type Good, type Verdict } from './tables.js'

/** Cards that lie face down, as far as the viewer knows them. */
export interface HiddenCards {
  count: number
  /** `null` unless the viewer may look at them, or all of them are `known`. */
  cards: Card[] | null
  /** Those among them that even a spectator can be sure of. */
  known: Card[]
}

/** A bribe, proposed or being built. */
export interface SheriffOffer {
  /** By seat: the verdict wanted for that seat's bag. */
  terms: (Verdict | null)[]
  gold: number
  /** Cards that really are on the speaker's stand. */
  stand: Card[]
  /** Cards said to be in the speaker's bag. */
  promises: Card[]
}

/** One player's place at the table. */
export interface SheriffSeatView {
  gold: number
  /** Until the bag is declared, others see its cards as part of the hand, and the hand's `known` covers both. */
  hand: HiddenCards
  aside: HiddenCards
  bag: HiddenCards
  /** Whether the seat has closed a bag that is not yet settled. */
  bagClosed: boolean
  declared: Good | null
  /** The legal goods on the stand. */
  goods: Record<Good, number>
  /** The contraband on the stand. */
  contraband: HiddenCards
  /** Proposed in this round of offers or, for the speaker, being built. */
  offer: SheriffOffer | null
}

/** A game of Sheriff of Nottingham as one viewer may know it. */
export interface SheriffView extends BaseView<SheriffAction, SheriffOptions, SheriffEndReason> {
  game: 'sheriff'
  phase: SheriffPhase
  /** From 1. */
  round: number
  sheriff: number
  /** Who is at the market, loading, declaring, speaking, paying or drawing. */
  actor: number | null
  seats: SheriffSeatView[]
  deck: HiddenCards
  removed: HiddenCards
  /** Each from its bottom to its top. The second edition has one. */
  piles: Card[][]
  /** Who went first, and how many set-aside cards the actor has made up for by taking or drawing. */
  market: { firstMerchant: number; replaced: number } | null
  /** The pile that the discards under way must all go on. */
  discardPile: number | null
  /** The owner of the bag that is at the gate, or is being settled. */
  gate: number | null
  /** The rounds of offers held for that bag, the present one included. */
  haggled: number
  /** The Sheriff's latest price for that bag. */
  demand: number | null
  /** What is left to carry out of the offer that the Sheriff accepted from `merchant`. */
  bargain: { merchant: number; terms: (Verdict | null)[]; promises: Card[] } | null
  /** What is still to be paid in cards. */
  debt: { debtor: number; creditor: number; amount: number } | null
  confiscated: Card[]
}

/** Built from public facts alone. */
function faceDown(count: number, known: readonly number[]): HiddenCards {
  return { count, cards: known.length === count ? namesOf(CARDS, known) : null, known: namesOf(CARDS, known) }
}

function faceUp(cards: readonly number[], known: readonly number[]): HiddenCards {
  return { count: cards.length, cards: namesOf(CARDS, cards), known: namesOf(CARDS, known) }
}

function viewHolding({ cards, known }: Holding, mayLook: boolean): HiddenCards {
  return mayLook ? faceUp(cards, known) : faceDown(cards.length, known)
}

const viewTerms = (terms: readonly number[]): (Verdict | null)[] => terms.map((term) => nameOrNull(VERDICTS, term))

function viewOffer({ terms, gold, stand, promises }: Offer): SheriffOffer {
  return { terms: viewTerms(terms), gold, stand: namesOf(CARDS, stand), promises: namesOf(CARDS, promises) }
}

function viewBargain({ merchant, terms, promises }: Bargain): SheriffView['bargain'] {
  return { merchant, terms: viewTerms(terms), promises: namesOf(CARDS, promises) }
}

function viewSeat(state: State, index: number, mayLook: boolean): SheriffSeatView {
  const seat = state.seats[index]
  const { hand, bag, goods } = seat
  const bagIsSecret = !mayLook && seat.declared === NONE
  const isLoading = state.phase === 'load' && state.actor === index
  return {
    gold: seat.gold,
    hand: bagIsSecret ? faceDown(hand.cards.length + bag.cards.length, hand.known) : viewHolding(hand, mayLook),
    aside: viewHolding(seat.aside, mayLook),
    bag: bagIsSecret ? faceDown(0, []) : viewHolding(bag, mayLook),
    bagClosed: !isLoading && hasBag(seat),
    declared: nameOrNull(GOODS, seat.declared),
    goods: { apple: goods[0], cheese: goods[1], bread: goods[2], chicken: goods[3] },
    contraband: viewHolding(seat.contraband, mayLook),
    offer: seat.offer && viewOffer(seat.offer),
  }
}

export function view(state: State, header: ViewHeader<SheriffAction, SheriffEndReason>): SheriffView {
  const { viewer } = header
  const isReferee = viewer === 'referee'
  return {
    game: 'sheriff',
    viewer,
    options: cloneOptions(state.options),
    currentPlayer: header.currentPlayer,
    legalActions: header.legalActions,
    result: header.result,
    phase: state.phase,
    round: state.round,
    sheriff: state.sheriff,
    actor: orNull(state.actor),
    seats: state.seats.map((_, seat) => viewSeat(state, seat, isReferee || viewer === seat)),
    deck: isReferee ? faceUp(untally(state.deck), state.deckKnown) : faceDown(sum(state.deck), state.deckKnown),
    removed: viewHolding({ cards: state.removed, known: [] }, isReferee),
    piles: state.piles.map((pile) => namesOf(CARDS, pile)),
    market: state.firstMerchant === NONE ? null : { firstMerchant: state.firstMerchant, replaced: state.replaced },
    discardPile: orNull(state.discardPile),
    gate: orNull(state.gate),
    haggled: state.haggled,
    demand: orNull(state.demand),
    bargain: state.bargain && viewBargain(state.bargain),
    debt: state.debt === 0 ? null : { debtor: state.actor, creditor: creditor(state), amount: state.debt },
    confiscated: namesOf(CARDS, state.confiscated),
  }
}
