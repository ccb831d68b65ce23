import type { BaseView } from '../core/contract.js'
import { mapped, nameOrNull, namesOf, NONE, orNull, sum, untally, type Plain } from '../core/util/lists.js'
import type { ViewHeader } from '../core/rules/rules.js'
import {
  amount,
  bySeat,
  eachOf,
  either,
  flag,
  having,
  integer,
  list,
  nullable,
  oneOf,
  seat,
  type Shape,
} from '../core/util/schema.js'
import type { SheriffAction } from './actions.js'
import type { SheriffEndReason } from './events.js'
import { claimsOf, pilesLeft } from './modules/black-market.js'
import { MOST_HAGGLE_ROUNDS, type Options } from './options.js'
import { creditor, isForBooty } from './payments.js'
import { hasBag, isLoading } from './seating.js'
import { balance, copyRecord, MOST_CARDS, PHASES } from './state.js'
import type { Bargain, Choice, Claim, Deputies, Holding, Offer, State } from './state.js'
import {
  BAG_SIZE,
  BLACK_MARKET_GOODS,
  BLACK_MARKET_PILE,
  CARDS,
  DEPUTY_COUNT,
  GOODS,
  MOST_PLAYERS,
  PILE_COUNT,
  VERDICTS,
  type Verdict,
} from './tables.js'

const card = oneOf(CARDS)
const cards = list(card, 0, MOST_CARDS)
const count = integer(0, MOST_CARDS)
const terms = bySeat(nullable(oneOf(VERDICTS)))
const promises = list(card, 0, BAG_SIZE)

const HIDDEN = {
  /** The number of cards. */
  count,
  /** The cards, or `null` unless the viewer may look at them or all of them are `known`. */
  cards: nullable(cards),
  /** The cards that even a spectator can be sure are here. */
  known: cards,
}
/** Cards that lie face down, as far as the viewer knows them. */
export interface HiddenCards extends Plain<Shape<typeof HIDDEN>> {}
const hidden = having<HiddenCards>(HIDDEN)

const OFFER = {
  /** For each seat, the verdict that is wanted for its bag, or `null`. */
  terms,
  /** The gold that is offered. */
  gold: amount,
  /** The cards that are offered from the speaker's stand. They really are there. */
  stand: cards,
  /** The cards that are promised from the speaker's bag. They may not be there. */
  promises,
}
/** A bribe, proposed or being built. */
export interface SheriffOffer extends Plain<Shape<typeof OFFER>> {}
const offer = nullable(having<SheriffOffer>(OFFER))

const SEAT = {
  /** The seat's gold. */
  gold: amount,
  /** The hand. Until the bag is declared, other players see the bag's cards as part of it, and `known` covers both. */
  hand: hidden,
  /** The cards that are set aside at the market. */
  aside: hidden,
  /** The bag. Other players see it as empty until it is declared. */
  bag: hidden,
  /** Whether the seat has closed a bag that is not yet settled. */
  bagClosed: flag,
  /** The good that the bag is declared to hold. */
  declared: nullable(oneOf(GOODS)),
  /** The legal goods on the stand. */
  goods: eachOf(GOODS, count),
  /** The contraband on the stand. */
  contraband: hidden,
  /** The Black Market cards on the stand. */
  claimed: list(
    having({ card: oneOf(BLACK_MARKET_GOODS), value: amount }),
    0,
    BLACK_MARKET_GOODS.length * BLACK_MARKET_PILE,
  ),
  /** The seat's offer in this round of offers. For the speaker, it is the offer that is being built. */
  offer,
  /** How many of the seat's bags were honest or lies, opened or not, and how many promised cards it did and did not have. */
  record: eachOf(['honest', 'lied', 'promisesKept', 'promisesBroken'], amount),
}
/** One player's place at the table. */
export interface SheriffSeatView extends Plain<Shape<typeof SEAT>> {}

const DEPUTIES = {
  /** The first Deputy and the second, as far as they have been appointed. Everyone else is a merchant. */
  pair: list(seat, 0, DEPUTY_COUNT),
  /** Those who cannot be appointed again until all have been. */
  served: list(seat, 0, MOST_PLAYERS),
  /** Whether each of the pair suspects the bag at the gate, as far as they have said. */
  suspicions: list(flag, 0, DEPUTY_COUNT),
  /** The first Deputy's verdict, while it waits for the second to agree or object. */
  choice: nullable(
    either(
      having({ type: oneOf(['accept']), merchant: seat }),
      having({ type: oneOf(['inspect', 'wave']) }),
      'a verdict',
    ),
  ),
  /** Whether both are dealing with the bag at the gate, so that what it brings goes to the Booty. */
  together: flag,
  /** The second Deputy's half of a debt, while the first is paying theirs. */
  secondOwes: amount,
  /** The gold and cards that the two have gained together, to be split at the end of the round. */
  booty: having({ gold: amount, cards }),
}
/** The two Deputies of a game of six. */
export interface SheriffDeputies extends Plain<Shape<typeof DEPUTIES>> {}

export const VIEW_FIELDS = {
  /** What the game is waiting for. */
  phase: oneOf(PHASES),
  /** The round, counted from 1. */
  round: amount,
  /** The Sheriff's seat. With Deputies it is the first Deputy, or the one who has the bag at the gate alone. */
  sheriff: seat,
  /** The seat that is at the market, or is loading, declaring, speaking, paying, sharing or drawing. */
  actor: nullable(seat),
  /** Each player's gold, cards and offer. */
  seats: bySeat(having<SheriffSeatView>(SEAT)),
  /** Gold that is out of play: odd coins from the Booty, less any gold that `arrange` added. */
  bank: balance,
  /** The deck. It has no order. */
  deck: hidden,
  /** The cards that were put away unseen before the deal. */
  removed: hidden,
  /** The discard piles, each listed from the bottom up. The second edition has only one. */
  piles: list(cards, 1, PILE_COUNT),
  /** During the market: the merchant who went first, and how many set-aside cards the actor has replaced. */
  market: nullable(having({ firstMerchant: seat, replaced: count })),
  /** The pile that the rest of the current discards must go on. */
  discardPile: nullable(integer(0, PILE_COUNT - 1)),
  /** The owner of the bag that is at the gate, or is being settled. */
  gate: nullable(seat),
  /** The number of rounds of offers for the bag at the gate, including the current one. */
  haggled: amount,
  /** The Sheriff's latest price for the bag at the gate. */
  demand: nullable(amount),
  /** The earlier rounds of offers for the bag at the gate: each seat's offer, and the demand that answered them. */
  earlierOffers: list(having({ offers: bySeat(offer), demand: amount }), 0, MOST_HAGGLE_ROUNDS - 1),
  /** What is left to carry out of the offer that the Sheriff accepted from `merchant`. */
  bargain: nullable(having({ merchant: seat, terms, promises })),
  /** A debt that is still to be paid in cards. If it goes `toBooty`, the `creditor` is the first Deputy. */
  debt: nullable(having({ debtor: seat, creditor: seat, amount, toBooty: flag })),
  /** The cards that were taken from a lying bag and are still to be discarded. */
  confiscated: list(card, 0, BAG_SIZE),
  /** The Deputies and their Booty, or `null` unless six play. */
  deputies: nullable(having<SheriffDeputies>(DEPUTIES)),
  /** What the cards left on each pile are worth, the top one first. `null` without the option. */
  blackMarket: nullable(eachOf(BLACK_MARKET_GOODS, list(amount, 0, BLACK_MARKET_PILE))),
}

/** A game of Sheriff of Nottingham as one viewer may know it. */
export interface SheriffView
  extends BaseView<SheriffAction, Options, SheriffEndReason>, Plain<Shape<typeof VIEW_FIELDS>> {
  /** The game's id. */
  game: 'sheriff'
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

function viewOffer(offer: Offer | null): SheriffOffer | null {
  if (offer === null) return null
  const { terms, gold, stand, promises } = offer
  return { terms: viewTerms(terms), gold, stand: namesOf(CARDS, stand), promises: namesOf(CARDS, promises) }
}

function viewBargain({ merchant, terms, promises }: Bargain): SheriffView['bargain'] {
  return { merchant, terms: viewTerms(terms), promises: namesOf(CARDS, promises) }
}

function viewDebt(state: State): SheriffView['debt'] {
  const to = creditor(state)
  return { debtor: state.actor, creditor: to, amount: state.debt, toBooty: isForBooty(state, to) }
}

const viewChoice = ({ type, merchant }: Choice): SheriffDeputies['choice'] =>
  type === 'accept' ? { type, merchant } : { type }

function viewDeputies({ pair, served, suspicions, choice, together, secondOwes, booty }: Deputies): SheriffDeputies {
  return {
    pair: [...pair],
    served: [...served],
    suspicions: [...suspicions],
    choice: choice && viewChoice(choice),
    together,
    secondOwes,
    booty: { gold: booty.gold, cards: namesOf(CARDS, booty.cards) },
  }
}

const viewClaim = ({ pile, value }: Claim): SheriffSeatView['claimed'][number] => ({
  card: BLACK_MARKET_GOODS[pile],
  value,
})

function viewSeat(state: State, index: number, mayLook: boolean): SheriffSeatView {
  const seat = state.seats[index]
  const { hand, bag, goods } = seat
  const bagIsSecret = !mayLook && seat.declared === NONE
  return {
    gold: seat.gold,
    hand: bagIsSecret ? faceDown(hand.cards.length + bag.cards.length, hand.known) : viewHolding(hand, mayLook),
    aside: viewHolding(seat.aside, mayLook),
    bag: bagIsSecret ? faceDown(0, []) : viewHolding(bag, mayLook),
    bagClosed: hasBag(seat) && !isLoading(state, index),
    declared: nameOrNull(GOODS, seat.declared),
    goods: { apple: goods[0], cheese: goods[1], bread: goods[2], chicken: goods[3] },
    contraband: viewHolding(seat.contraband, mayLook),
    claimed: state.claims.length === 0 ? [] : claimsOf(state, index).map(viewClaim),
    offer: viewOffer(seat.offer),
    record: copyRecord(state.records[index]),
  }
}

export function view(
  state: State,
  header: ViewHeader<'sheriff', SheriffAction, Options, SheriffEndReason>,
): SheriffView {
  const { viewer } = header
  const isReferee = viewer === 'referee'
  return {
    game: header.game,
    rulesVersion: header.rulesVersion,
    viewer,
    options: header.options,
    currentPlayer: header.currentPlayer,
    movers: header.movers,
    legalActions: header.legalActions,
    result: header.result,
    phase: state.phase,
    round: state.round,
    sheriff: state.sheriff,
    actor: orNull(state.actor),
    seats: state.seats.map((_, seat) => viewSeat(state, seat, isReferee || viewer === seat)),
    bank: state.bank,
    deck: isReferee ? faceUp(untally(state.deck), state.deckKnown) : faceDown(sum(state.deck), state.deckKnown),
    removed: viewHolding({ cards: state.removed, known: [] }, isReferee),
    piles: state.piles.map((pile) => namesOf(CARDS, pile)),
    market: state.firstMerchant === NONE ? null : { firstMerchant: state.firstMerchant, replaced: state.replaced },
    discardPile: orNull(state.discardPile),
    gate: orNull(state.gate),
    haggled: state.haggled,
    demand: orNull(state.demand),
    earlierOffers: mapped(state.earlierOffers, ({ offers, demand }) => ({ offers: offers.map(viewOffer), demand })),
    bargain: state.bargain && viewBargain(state.bargain),
    debt: state.debt === 0 ? null : viewDebt(state),
    confiscated: namesOf(CARDS, state.confiscated),
    deputies: state.deputies && viewDeputies(state.deputies),
    blackMarket: state.options.blackMarket ? pilesLeft(state) : null,
  }
}
