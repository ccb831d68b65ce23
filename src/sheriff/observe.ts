// Writes a seat's observation from the state. `slices.ts` says what the numbers mean.
import { copy, count, filled, indexOf, NONE, sum } from '../core/util/lists.js'
import type { ObservationWriter } from '../core/rules/observation-writer.js'
import { offsetsOf } from '../core/rules/observation.js'
import { inForce } from './house.js'
import { blackMarketPoints, claimsOf, valuesLeft } from './modules/black-market.js'
import { HIGHEST_VALUE, MOST_COPIES, MOST_HAGGLE_ROUNDS, MOST_ROUNDS, MOST_STARTING_GOLD } from './options.js'
import { hasBag, isLoading } from './seating.js'
import {
  BRIBE,
  CLAIMS,
  DECK,
  GOLD,
  HAND,
  HOLDING_WIDTH,
  KINDS,
  OFFER_WIDTH,
  PILE,
  PILE_WIDTH,
  RECORD_WIDTH,
  ROUND_WIDTH,
  SLICES,
  STAND,
  STAND_WIDTH,
  SUMMARY_WIDTH,
  TERMS,
} from './slices.js'
import { CHOICES, PHASES, type Deputies, type Holding, type Offer, type Seat, type State } from './state.js'
import {
  BAG_SIZE,
  BLACK_MARKET_GOODS,
  BLACK_MARKET_PILE,
  DEPUTY_COUNT,
  INSPECT,
  MOST_PLAYERS,
  MOST_SET_ASIDE,
  PASS,
  PILE_SIZE,
  VERDICTS,
} from './tables.js'

const AT = offsetsOf(SLICES)

const NO_COUNTS = filled(KINDS, 0)

function writeOptions({ options }: State, out: ObservationWriter): void {
  out.markIf(options.edition === 2, AT.options)
  out.markIf(options.royalGoods, AT.options + 1)
  out.markIf(options.handSize === HAND, AT.options + 2)
  out.share(AT.options + 3, options.removedCards, STAND)
  out.share(AT.options + 4, options.haggleRounds, MOST_HAGGLE_ROUNDS)
  out.share(AT.options + 5, options.maxGoldOffer, GOLD)
  out.share(AT.options + 6, options.handSize, HAND)
  out.markIf(options.blackMarket, AT.options + 7)
  out.markIf(options.simultaneous, AT.options + 8)
  if (options.house === undefined) return
  const { startingGold, bagSize, maxSetAside, simpleBribes, copies, values } = inForce(options)
  out.share(AT.house, startingGold, MOST_STARTING_GOLD)
  out.share(AT.house + 1, bagSize, BAG_SIZE)
  out.share(AT.house + 2, maxSetAside, MOST_SET_ASIDE)
  out.markIf(simpleBribes, AT.house + 3)
  out.shares(AT.house + 4, copies, MOST_COPIES)
  out.shares(AT.house + 4 + KINDS, values, HIGHEST_VALUE)
}

function writeRound(state: State, out: ObservationWriter): void {
  out.mark(AT.phase + indexOf(PHASES, state.phase))
  out.seat(AT.roles, state.sheriff)
  out.seat(AT.roles + MOST_PLAYERS, state.actor)
  out.seat(AT.roles + 2 * MOST_PLAYERS, state.gate)
  out.seat(AT.roles + 3 * MOST_PLAYERS, state.firstMerchant)
  out.share(AT.progress, state.round, state.options.rounds)
  out.share(AT.progress + 1, state.options.rounds - state.round, MOST_ROUNDS)
}

// The seats

function writeStand(state: State, seat: number, out: ObservationWriter): void {
  const { gold, goods, declared } = state.seats[seat]
  const row = out.slot(seat) * STAND_WIDTH
  out.share(AT.stands + row, gold, GOLD)
  out.shares(AT.stands + row + 1, goods, STAND)
  out.markIf(hasBag(state.seats[seat]) && !isLoading(state, seat), AT.declarations + row)
  out.oneHot(AT.declarations + row + 1, declared)

  const { honest, lied, promisesKept, promisesBroken } = state.records[seat]
  const index = AT.records + out.slot(seat) * RECORD_WIDTH
  out.share(index, honest, MOST_ROUNDS)
  out.share(index + 1, lied, MOST_ROUNDS)
  out.share(index + 2, promisesKept, MOST_ROUNDS)
  out.share(index + 3, promisesBroken, MOST_ROUNDS)
}

function writeHolding(
  out: ObservationWriter,
  slice: number,
  seat: number,
  { cards, known }: Holding,
  full: number,
): void {
  if (cards.length + known.length === 0) return
  const index = slice + out.slot(seat) * HOLDING_WIDTH
  out.share(index, cards.length, full)
  out.kinds(index + 1, out.mayLookAt(seat) ? cards : known, full)
}

function writeHoldings({ hand, aside, bag, contraband, declared }: Seat, seat: number, out: ObservationWriter): void {
  writeHolding(out, AT.contraband, seat, contraband, STAND)
  writeHolding(out, AT.hand, seat, hand, HAND)
  writeHolding(out, AT.aside, seat, aside, MOST_SET_ASIDE)
  // Until a bag is declared, others see its cards as part of the hand.
  if (declared !== NONE || out.mayLookAt(seat)) writeHolding(out, AT.bag, seat, bag, BAG_SIZE)
  else out.share(AT.hand + out.slot(seat) * HOLDING_WIDTH, hand.cards.length + bag.cards.length, HAND)
}

function writeExposed({ hand, contraband, bag, aside }: Seat, out: ObservationWriter): void {
  out.kinds(AT.exposed, hand.known, HAND)
  out.kinds(AT.exposed + KINDS, contraband.known, STAND)
  out.kinds(AT.exposed + 2 * KINDS, bag.known, BAG_SIZE)
  out.kinds(AT.exposed + 3 * KINDS, aside.known, BAG_SIZE)
}

// The market

function writePile(out: ObservationWriter, index: number, cards: readonly number[]): void {
  const counts = copy(NO_COUNTS)
  for (let at = 0; at < cards.length; at++) counts[cards[at]]++
  out.shares(index, counts, PILE)
  for (let depth = 1; depth <= PILE_SIZE && depth <= cards.length; depth++) {
    out.mark(index + depth * KINDS + cards[cards.length - depth])
  }
}

function writeMarket({ deck, deckKnown, piles, replaced, discardPile }: State, out: ObservationWriter): void {
  out.share(AT.deck, sum(deck), DECK)
  out.kinds(AT.deck + 1, deckKnown, PILE)
  for (let pile = 0; pile < piles.length; pile++) writePile(out, AT.piles + pile * PILE_WIDTH, piles[pile])
  out.share(AT.market, replaced, MOST_SET_ASIDE)
  out.oneHot(AT.market + 1, discardPile)
}

// The gate

function writeTerms(out: ObservationWriter, index: number, terms: readonly number[]): void {
  for (let seat = 0; seat < terms.length; seat++) out.oneHot(index + out.slot(seat) * VERDICTS.length, terms[seat])
}

function writeOffer(out: ObservationWriter, index: number, { terms, gold, stand, promises }: Offer): void {
  writeTerms(out, index, terms)
  out.share(index + TERMS, gold, BRIBE)
  out.kinds(index + TERMS + 1, stand, BAG_SIZE)
  out.kinds(index + TERMS + 1 + KINDS, promises, BAG_SIZE)
}

function worthOf(cards: readonly number[], values: readonly number[]): number {
  let worth = 0
  for (let at = 0; at < cards.length; at++) worth += values[cards[at]]
  return worth
}

function writeSummary(
  state: State,
  out: ObservationWriter,
  index: number,
  { terms, gold, stand, promises }: Offer,
): void {
  const { values } = inForce(state.options)
  const atGate = terms[state.gate]
  out.share(index, gold, GOLD)
  out.mark(index + (atGate === INSPECT ? 2 : 1))
  out.share(index + 3, count(terms, PASS) - +(atGate === PASS), MOST_PLAYERS)
  out.share(index + 4, count(terms, INSPECT) - +(atGate === INSPECT), MOST_PLAYERS)
  out.share(index + 5, worthOf(stand, values), GOLD)
  out.share(index + 6, worthOf(promises, values), GOLD)
}

function writeHaggling(state: State, out: ObservationWriter): void {
  const { haggled, demand, earlierOffers } = state
  out.share(AT.haggling, haggled, MOST_HAGGLE_ROUNDS)
  out.markIf(demand !== NONE, AT.haggling + 1)
  out.share(AT.haggling + 2, demand, BRIBE)
  for (let age = 0; age < earlierOffers.length; age++) {
    const lapsed = earlierOffers[earlierOffers.length - 1 - age]
    const index = AT['earlier-offers'] + age * ROUND_WIDTH
    out.share(index, lapsed.demand, GOLD)
    for (let seat = 0; seat < lapsed.offers.length; seat++) {
      const offer = lapsed.offers[seat]
      if (offer) writeSummary(state, out, index + 1 + out.slot(seat) * SUMMARY_WIDTH, offer)
    }
  }
}

function writeSettling({ bargain, debt, confiscated }: State, out: ObservationWriter): void {
  out.share(AT.settling + TERMS, debt, BRIBE)
  out.kinds(AT.settling + TERMS + 1, confiscated, BAG_SIZE)
  if (bargain === null) return
  writeTerms(out, AT.settling, bargain.terms)
  out.seat(AT.settling + TERMS + 1 + KINDS, bargain.merchant)
  out.kinds(AT.settling + TERMS + 1 + KINDS + MOST_PLAYERS, bargain.promises, BAG_SIZE)
}

// The modules

function writeDeputies(deputies: Deputies, out: ObservationWriter): void {
  const { pair, served, suspicions, choice, booty } = deputies
  const said = AT.deputies + 3 * MOST_PLAYERS
  const chosen = said + 2 * DEPUTY_COUNT
  const rest = chosen + CHOICES.length + MOST_PLAYERS
  for (let at = 0; at < pair.length; at++) out.seat(AT.deputies + at * MOST_PLAYERS, pair[at])
  for (const seat of served) out.seat(AT.deputies + 2 * MOST_PLAYERS, seat)
  for (let at = 0; at < suspicions.length; at++) out.mark(said + 2 * at + +suspicions[at])
  if (choice) out.mark(chosen + CHOICES.indexOf(choice.type))
  if (choice) out.seat(chosen + CHOICES.length, choice.merchant)
  out.markIf(deputies.together, rest)
  out.share(rest + 1, deputies.secondOwes, BRIBE)
  out.share(AT.booty, booty.gold, GOLD)
  out.kinds(AT.booty + 1, booty.cards, STAND)
}

function writeBlackMarket(state: State, out: ObservationWriter): void {
  for (let pile = 0; pile < BLACK_MARKET_GOODS.length; pile++) {
    out.shares(AT['black-market'] + pile * BLACK_MARKET_PILE, valuesLeft(state, pile), HIGHEST_VALUE)
  }
  for (const { seat } of state.claims) {
    const index = AT['black-market'] + CLAIMS + 2 * out.slot(seat)
    out.share(index, claimsOf(state, seat).length, CLAIMS)
    out.share(index + 1, blackMarketPoints(state, seat), CLAIMS * HIGHEST_VALUE)
  }
}

export function writeObservation(state: State, out: ObservationWriter): void {
  const { seats, deputies } = state
  writeOptions(state, out)
  writeRound(state, out)
  for (let seat = 0; seat < seats.length; seat++) {
    const { offer } = seats[seat]
    writeStand(state, seat, out)
    writeHoldings(seats[seat], seat, out)
    if (offer) writeOffer(out, AT.offers + out.slot(seat) * OFFER_WIDTH, offer)
  }
  if (out.viewer !== NONE) writeExposed(seats[out.viewer], out)
  writeMarket(state, out)
  writeHaggling(state, out)
  writeSettling(state, out)
  if (deputies) writeDeputies(deputies, out)
  if (state.options.blackMarket) writeBlackMarket(state, out)
}
