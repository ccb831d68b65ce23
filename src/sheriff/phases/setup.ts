// Setup, with the options that change it alone: `removedCards` and `handSize`.
import { filled, NONE, range, sum } from '../../core/lists.js'
import { withOne } from '../../core/multiset.js'
import type { GeneratorState } from '../../core/rng.js'
import { id } from '../actions.js'
import { drawInto, fullDeck, notInDeck, putOnPile, theDeck } from '../deck.js'
import type { Emit } from '../events.js'
import { noCards } from '../holdings.js'
import type { SheriffOptions } from '../options.js'
import { chanceStep } from '../phase.js'
import { clone, RULES_VERSION, VERSION, type Draft, type Seat, type State } from '../state.js'
import { CARDS, GOODS, PILE_SIZE, STARTING_GOLD } from '../tables.js'
import { startRound } from './round.js'

const NEW_SEAT: Seat = {
  gold: STARTING_GOLD,
  hand: noCards(),
  aside: noCards(),
  bag: noCards(),
  declared: NONE,
  goods: filled(GOODS.length, 0),
  contraband: noCards(),
  offer: null,
}

export function setup(options: SheriffOptions, rng: GeneratorState, emit?: Emit): Draft {
  const deck = fullDeck(options)
  emit?.({ type: 'started', players: options.players, gold: STARTING_GOLD, cards: sum(deck) })
  return clone({
    game: 'sheriff',
    version: VERSION,
    rulesVersion: RULES_VERSION,
    options,
    rng,
    phase: 'deal',
    round: 1,
    sheriff: options.firstSheriff,
    actor: NONE,
    seats: range(1, options.players).map(() => NEW_SEAT),
    deck,
    deckKnown: [],
    removed: [],
    piles: options.edition === 1 ? [[], []] : [[]],
    firstMerchant: NONE,
    replaced: 0,
    discardPile: NONE,
    gate: NONE,
    haggled: 0,
    demand: NONE,
    bargain: null,
    debt: 0,
    confiscated: [],
  })
}

const shortHand = ({ seats, options }: State): number =>
  seats.findIndex(({ hand }) => hand.cards.length < options.handSize)

/** The second edition's pile starts empty. */
const shortPile = ({ piles, options }: State): number =>
  options.edition === 1 ? piles.findIndex((pile) => pile.length < PILE_SIZE) : NONE

export function isDealt(state: State): boolean {
  return shortPile(state) === NONE && shortHand(state) === NONE
}

/** First the removed cards, then a full hand for each seat, then five cards face up on each pile. */
export const deal = chanceStep<'draw'>({
  first: id.draw(),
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
    if (isDealt(state)) startRound(state, emit)
  },
})
