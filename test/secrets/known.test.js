import { fiefdom, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, forAll, tally, turnsOf } from '../support/games.js'

const isWithin = (known, truth) => Object.entries(known).every(([name, count]) => count <= (truth[name] ?? 0))

describe('in Sheriff, what is known', () => {
  test('is never above the truth', () => {
    forAll(25, anyGame(sheriff), ({ record }) => {
      for (const { state } of turnsOf(sheriff, record)) {
        const { seats, deck } = sheriff.view(state, 'referee')
        const holdings = seats.flatMap(({ hand, aside, bag, contraband, declared }) => [
          { known: hand.known, cards: declared ? hand.cards : [...hand.cards, ...bag.cards] },
          ...[aside, bag, contraband],
        ])
        expect([...holdings, deck].every(({ known, cards }) => isWithin(tally(known), tally(cards)))).toBe(true)
      }
    })
  })

  test('is exact for cards set aside face up, for a deck just made of the piles, and for contraband at the end', () => {
    const met = new Set()
    forAll(25, anyGame(sheriff, { edition: 2, chance: 'manual', rounds: 15, haggleRounds: 0 }), ({ record }) => {
      for (const { state, events } of turnsOf(sheriff, record)) {
        const { seats, deck, result } = sheriff.view(state, 'referee')
        const open = {
          aside: seats.map(({ aside }) => aside),
          deck: events.at(-1).type === 'reshuffled' ? [deck] : [],
          contraband: result ? seats.map(({ contraband }) => contraband) : [],
        }
        for (const [place, holdings] of Object.entries(open)) {
          for (const { known, cards } of holdings.filter(({ count }) => count > 0)) {
            expect(known).toEqual(cards)
            met.add(place)
          }
        }
      }
    })
    expect(met).toEqual(new Set(['aside', 'deck', 'contraband']))
  })

  test('gains a card taken from a pile, and loses one of every kind when a card leaves unseen', () => {
    const play = (state, ...texts) => texts.map(sheriff.parseAction).reduce(sheriff.apply, state)
    const draws = (card, count) => Array(count).fill(`draw ${card}`)
    const known = (state) => sheriff.view(state, 'spectator').seats[1].hand.known
    let state = sheriff.initialState(0, { players: 3, chance: 'manual' })
    state = play(state, ...draws('apple', 18), ...draws('silk', 5), ...draws('mead', 5))
    state = play(state, ...Array(3).fill('set-aside apple'), 'take 0', 'take 0', 'take 1')
    expect(known(state)).toEqual(['mead', 'silk', 'silk'])
    state = play(
      state,
      'refill',
      ...Array(3).fill('discard apple 0'),
      'refill',
      'load apple',
      'close',
      'load apple',
      'close',
    )
    expect(known(state)).toEqual(['mead', 'silk', 'silk'])
    expect(known(play(state, 'declare apple'))).toEqual(['silk'])
  })
})

test('in Fiefdom, what is known is never above the truth, and is exact until a seat is party to a theft', () => {
  forAll(25, anyGame(fiefdom), ({ record }) => {
    const inThefts = new Set()
    for (const { state, events } of turnsOf(fiefdom, record)) {
      for (const { type, seat, victim } of events) if (type === 'stole') inThefts.add(seat).add(victim)
      const holds = ({ hand }, seat) =>
        isWithin(hand.known, hand.cards) && (inThefts.has(seat) || isWithin(hand.cards, hand.known))
      expect(fiefdom.view(state, 'referee').seats.every(holds)).toBe(true)
    }
  })
})
