import { sheriff, tables } from 'tabletop-rules/sheriff'
import { describe, expect, test } from 'vitest'
import { errorOf, tally } from '../support/games.js'
import { gold, inspection, loading, market, newGame, stand } from './positions.js'

const deckOf = (copies) => ({ ...Object.fromEntries(Object.keys(tables.cards).map((card) => [card, 0])), ...copies })

describe('house rules', () => {
  test('startingGold', () => {
    expect(gold(newGame({ house: { startingGold: 60 } }))).toEqual([60, 60, 60, 60])
  })

  test('bagSize', () => {
    const table = loading({ house: { bagSize: 2 } }).play('load apple x2')
    expect(table.refuses('load apple', 'bag-full', /at most 2 cards/).legal()).toEqual(['close'])
  })

  test('maxSetAside', () => {
    const table = market({ house: { maxSetAside: 1 } }).play('set-aside apple')
    expect(table.refuses('set-aside apple', 'set-aside-limit', /1 card is set aside/).legal('set-aside')).toEqual([])
  })

  test.each([1, 2])('with maxSetAside 0 edition %i has no market, and no approach to open it', (edition) => {
    expect(sheriff.view(sheriff.initialState(1, { edition, house: { maxSetAside: 0 } }), 0).phase).toBe('load')
  })

  test('copies take the place of what players and royalGoods give, and decide what can be declared and promised', () => {
    const house = { copies: { bread: 3, gouda: 1, cheese: 0 } }
    const counts = tally(newGame({ players: 3, house }).view.deck.cards)
    expect([counts.bread, counts.gouda, counts.cheese, counts.pepper]).toEqual([3, 1, undefined, 18])
    const table = loading({ players: 3, house, piles: ['', ''] }).play('load apple, close, load apple, close')
    expect(table.legal()).toEqual(['declare apple', 'declare bread', 'declare chicken'])
    table.refuses('declare cheese', 'not-in-game', /this game's deck has none/)
    expect(table.play('declare apple x2, approach 1, term 1 pass').legal('offer-bag')).toContain('offer-bag gouda')
  })

  test('values count in the score and in paying a debt, and leave penalties alone', () => {
    const seats = { 1: { bag: 'silk', gold: 0, stand: 'bread x5' } }
    const table = inspection({ haggleRounds: 0, house: { values: { bread: 1, silk: 99 } }, seats })
    expect(table.breakdown[1].goods).toBe(5)
    expect(stand(table.play('approach 1, inspect, pay bread x4'), 0)).toHaveLength(4)
  })

  test('blackMarketValues', () => {
    const { view } = market({ blackMarket: true, house: { blackMarketValues: { mead: [5, 90] } } })
    expect(view.blackMarket).toEqual({ pepper: [30, 27], mead: [5, 90], silk: [34, 31] })
  })

  test('with simpleBribes only the owner speaks, and gold is at once proposed for letting the bag pass', () => {
    const seats = { 1: { bag: 'apple' }, 2: { bag: 'silk', gold: 2, stand: 'bread' } }
    const table = inspection({ house: { simpleBribes: true }, seats }).play('approach 2')
    expect(table.legal()).toEqual(['offer-gold 1', 'offer-gold 2', 'silent'])
    table.refuses('term 2 pass', 'simple-bribes', /only offer gold or stay silent/)
    table.play('2: silent, 0: demand 2, 2: offer-gold 2, 0: accept 2')
    expect([gold(table)[0], stand(table, 2)]).toEqual([52, ['bread', 'silk']])
  })

  test.each([
    [{ pepper: 60 }, /a legal good/],
    [{ apple: 33 }, /the 34 cards that setup draws, not 33/],
  ])('a deck of %j is refused', (copies, message) => {
    const error = errorOf(() => sheriff.initialState(1, { house: { copies: deckOf(copies) } }))
    expect(error).toMatchObject({ code: 'invalid-options', message: expect.stringMatching(message) })
  })
})

describe('the small Sheriff agrees with a separate model', () => {
  /** The finished histories, and each seat's mean score under uniform play. */
  function explore(size) {
    const house = { maxSetAside: 0, bagSize: size, simpleBribes: true, copies: deckOf({ apple: 6, pepper: 6 }) }
    const options = { players: 3, edition: 2, rounds: 1, handSize: size, haggleRounds: 1, maxGoldOffer: 2, house }
    const found = { histories: 0, means: [0, 0, 0] }
    function visit(state, reach) {
      const legal = sheriff.legalActions(state)
      const odds = sheriff.chanceOutcomes(state)
      legal.forEach((action, at) =>
        visit(sheriff.apply(state, action), reach * (odds[at]?.probability ?? 1 / legal.length)),
      )
      if (legal.length > 0) return
      found.histories++
      sheriff.scores(state).forEach((score, seat) => (found.means[seat] += reach * score))
    }
    visit(sheriff.initialState(0, { ...options, chance: 'manual' }), 1)
    return found
  }

  test('with two cards', () => {
    const { histories, means } = explore(2)
    expect([histories, ...means.map((mean) => mean.toFixed(4))]).toEqual([73_728, '52.2576', '63.9356', '63.9356'])
  })

  test('with one card', () => {
    expect(explore(1).histories).toBe(1024)
  })
})
