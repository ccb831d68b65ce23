// The Black Market: three of a contraband on a stand can be given up for a card that is worth more.
import type { Expect } from '../../core/rules/invariants.js'
import { byName, count, sumOf, type Index, type SeatIndex } from '../../core/util/lists.js'
import { only } from '../../core/util/text.js'
import { id } from '../actions.js'
import { takeFromStand } from '../holdings.js'
import { inForce } from '../house.js'
import { decision, objection } from '../phase.js'
import type { Claim, State } from '../state.js'
import {
  BLACK_MARKET_GOODS,
  BLACK_MARKET_PILE,
  BLACK_MARKET_PRICE,
  CARDS,
  type BlackMarketGood,
  type CardIndex,
} from '../tables.js'

type Pile = Index<BlackMarketGood>

const cardOf = (pile: Pile): CardIndex => CARDS.indexOf(BLACK_MARKET_GOODS[pile])
const claimsOn = (state: State, pile: Pile): Claim[] => state.claims.filter((claim) => claim.pile === pile)
const allValues = (state: State, pile: Pile): readonly number[] =>
  inForce(state.options).blackMarketValues[BLACK_MARKET_GOODS[pile]]
const heldOf = (state: State, seat: SeatIndex, pile: Pile): number =>
  count(state.seats[seat].contraband.cards, cardOf(pile))

/** What the cards left on a pile are worth, the top one first. */
export function valuesLeft(state: State, pile: Pile): number[] {
  return allValues(state, pile).slice(claimsOn(state, pile).length)
}

export function pilesLeft(state: State): Record<BlackMarketGood, number[]> {
  return byName(BLACK_MARKET_GOODS, (_, pile) => valuesLeft(state, pile))
}

export function claimsOf(state: State, seat: SeatIndex): Claim[] {
  return state.claims.filter((claim) => claim.seat === seat)
}

export function blackMarketPoints(state: State, seat: SeatIndex): number {
  return sumOf(claimsOf(state, seat), ({ value }) => value)
}

/** Ruling: the cards that are given up leave the game. */
export function cardsGivenUp(state: State): CardIndex[] {
  return state.claims.flatMap(({ pile }) => new Array<CardIndex>(BLACK_MARKET_PRICE).fill(cardOf(pile)))
}

/** Sorts claims, so that two tables with the same claims have equal states. */
export function inOrder(claims: readonly Claim[]): Claim[] {
  return claims.toSorted((one, other) => one.seat - other.seat || one.pile - other.pile || other.value - one.value)
}

/** Ruling: this depends only on the public number of contraband cards, so being asked gives no secret away. */
export function isAskedToClaim(state: State): boolean {
  return (
    state.options.blackMarket &&
    state.seats[state.gate].contraband.cards.length >= BLACK_MARKET_PRICE &&
    state.claims.length < BLACK_MARKET_GOODS.length * BLACK_MARKET_PILE
  )
}

/** When a bag has been settled, its owner may claim the top card of a pile. Ruling: whether it passed or was opened. */
export const claim = decision<'claim' | 'keep'>({
  name: 'claim',
  mover: (state) => state.gate,
  legal(state, choices, seat) {
    for (let pile = 0; pile < BLACK_MARKET_GOODS.length; pile++) {
      choices.addIf(
        valuesLeft(state, pile).length > 0 && heldOf(state, seat, pile) >= BLACK_MARKET_PRICE,
        id.claim(pile),
      )
    }
    choices.add(id.keep())
  },
  whyNot(state, action, seat) {
    if (action.type !== 'claim') {
      return objection(
        'must-claim-or-keep',
        `seat ${seat} must first claim a Black Market card, or keep their contraband`,
      )
    }
    if (valuesLeft(state, action.card).length === 0)
      return objection('empty-pile', 'both of those cards have been claimed')
    const held = only(heldOf(state, seat, action.card))
    return objection('cannot-afford', `it takes ${BLACK_MARKET_PRICE} from the stand, and seat ${seat} has ${held}`)
  },
  run(state, action, seat, emit) {
    if (action.type === 'keep') {
      emit?.({ type: 'kept', seat })
      return
    }
    const pile = action.card
    const [value] = valuesLeft(state, pile)
    for (let given = 0; given < BLACK_MARKET_PRICE; given++) takeFromStand(state.seats[seat], cardOf(pile))
    state.claims = inOrder([...state.claims, { seat, pile, value }])
    emit?.({ type: 'claimed', seat, card: BLACK_MARKET_GOODS[pile], value })
  },
})

export function blackMarketInvariants(state: State, expect: Expect): void {
  const { claims } = state
  expect(state.options.blackMarket || claims.length === 0, 'a card is claimed in a game with no Black Market')
  expect(
    inOrder(claims).every((claim, at) => claim === claims[at]),
    'claims are out of order',
  )
  const sorted = (values: readonly number[]): string => values.toSorted().join()
  BLACK_MARKET_GOODS.forEach((name, pile) => {
    const claimed = claimsOn(state, pile).map(({ value }) => value)
    const fromTop = allValues(state, pile).slice(0, claimed.length)
    expect(sorted(claimed) === sorted(fromTop), `the claimed ${name} cards are not those from the top of their pile`)
  })
}
