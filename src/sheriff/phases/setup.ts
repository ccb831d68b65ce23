// Setup, with the options that change it alone: `removedCards` and `handSize`.
import { filled, mapped, NONE, range, sum } from '../../core/util/lists.js'
import { withOne } from '../../core/util/multiset.js'
import type { CoreState } from '../../core/rules/state.js'
import { id } from '../actions.js'
import { drawInto, notInDeck, putOnPile, theDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { noCards } from '../holdings.js'
import { inForce } from '../house.js'
import { newDeputies } from '../modules/deputies.js'
import { editionOf } from '../modules/second-edition.js'
import type { Options } from '../options.js'
import { chanceStep } from '../phase.js'
import { newRecord, type Seat, type State } from '../state.js'
import { CARDS, GOODS } from '../tables.js'

export function setup({ version, rulesVersion, options, rng }: CoreState<Options>, emit?: Emit): State {
  const { players } = options
  const { startingGold: gold, copies: deck } = inForce(options)
  const deputies = newDeputies(players)
  const seat: Seat = {
    gold,
    hand: noCards(),
    aside: noCards(),
    bag: noCards(),
    declared: NONE,
    goods: filled(GOODS.length, 0),
    contraband: noCards(),
    offer: null,
  }
  emit?.({ type: 'started', players, gold, cards: sum(deck) })
  return {
    game: 'sheriff',
    version,
    rulesVersion,
    options,
    rng,
    phase: 'deal',
    round: 1,
    sheriff: deputies ? 0 : options.firstSheriff,
    actor: NONE,
    seats: mapped(range(1, players), () => seat),
    records: mapped(range(1, players), newRecord),
    bank: 0,
    deck,
    deckKnown: [],
    removed: [],
    piles: mapped(range(1, editionOf(options).pileCount), () => []),
    firstMerchant: NONE,
    replaced: 0,
    discardPile: NONE,
    closedEarly: [],
    gate: NONE,
    haggled: 0,
    demand: NONE,
    earlierOffers: [],
    bargain: null,
    debt: 0,
    confiscated: [],
    deputies,
    claims: [],
  }
}

function shortHand({ seats, options }: State): number {
  for (let seat = 0; seat < seats.length; seat++) if (seats[seat].hand.cards.length < options.handSize) return seat
  return NONE
}

function shortPile({ piles, options }: State): number {
  for (let pile = 0; pile < piles.length; pile++) if (piles[pile].length < editionOf(options).pileSize) return pile
  return NONE
}

export function isDealt(state: State): boolean {
  return shortPile(state) === NONE && shortHand(state) === NONE
}

/** First the removed cards, then a full hand for each seat, then five cards face up on each pile. */
export const deal = chanceStep<'draw'>({
  name: 'deal',
  first: id.draw(0),
  task: 'deal a card',
  weights: theDeck,
  whyNot: notInDeck,
  run(state, { card }, emit) {
    const seat = shortHand(state)
    if (state.removed.length < state.options.removedCards) {
      state.deck[card]--
      state.removed = withOne(state.removed, card)
      emit?.({ type: 'removed', card: CARDS[card] })
    } else if (seat !== NONE) {
      drawInto(state, seat, card, emit)
    } else {
      const pile = shortPile(state)
      state.deck[card]--
      putOnPile(state, pile, card)
      emit?.({ type: 'turned-up', pile, card: CARDS[card] })
    }
  },
})
