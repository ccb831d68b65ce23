import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { inspection } from '../sheriff/positions.js'
import { anyGame, EACH_GAME, errorOf, forAll, tally, turnsOf } from '../support/games.js'

const arranged = (game, edit, options) => game.view(game.arrange(game.initialState(1, options), edit), 'referee')
const start = (game) => game.view(game.initialState(1), 'referee')

test.each(EACH_GAME)('in %s an empty edit gives an equal state', (_, game) => {
  forAll(15, anyGame(game), ({ record }) => {
    const turns = [...turnsOf(game, record)].filter((_, at) => at % 11 === 0).slice(-30)
    for (const { state } of turns) expect(game.arrange(state, () => {})).toStrictEqual(state)
  })
})

describe('in Sheriff', () => {
  const edit = (table) => {
    table.seats[1].hand.cards = ['silk', 'apple', 'silk']
    table.seats[1].gold = 3
    table.seats[2].gold = 500
  }

  test('counts and order are worked out, and the deck and the bank take up the rest', () => {
    const [was, is] = [start(sheriff), arranged(sheriff, edit)]
    const inDeckOrHand = ({ deck, seats }) => tally([...deck.cards, ...seats[1].hand.cards])
    expect(is.seats[1]).toMatchObject({ gold: 3, hand: { count: 3, cards: ['apple', 'silk', 'silk'], known: [] } })
    expect([is.bank, is.deck.count]).toEqual([47 - 450, was.deck.count + 3])
    expect(inDeckOrHand(is)).toEqual(inDeckOrHand(was))
  })

  test('the position keeps its generator, and saves, loads and plays to its end', () => {
    const before = sheriff.initialState(1, { chance: 'secure' })
    const state = sheriff.parseState(JSON.stringify(sheriff.arrange(before, edit)))
    expect(state.rng).toEqual(before.rng)
    expect(sheriff.legalActions(state).map(sheriff.formatAction)).toEqual([
      'set-aside apple',
      'set-aside silk',
      'refill',
    ])
    sheriff.playoutInPlace(state, createRng(1))
    expect(sheriff.violations(state)).toEqual([])
  })

  test('contraband in an offer is known, as it is in play', () => {
    const table = inspection({ seats: { 1: { bag: 'apple' } } }).play('approach 1, term 1 pass')
    const offered = table.arrange(({ seats: [, seat] }) => {
      seat.contraband.cards = ['silk', 'mead']
      seat.offer.stand = ['silk']
    })
    expect(offered.play('propose').seenBy(0).seats[1].contraband).toEqual({ count: 2, cards: null, known: ['silk'] })
  })

  test('an edit may give a new table, as in immer', () => {
    expect(arranged(sheriff, (table) => ({ ...table, round: 5 })).round).toBe(5)
  })

  test('what is known stays for a holding that is unchanged, and is empty for one that is changed', () => {
    const first = sheriff.initialState(1)
    const took = [sheriff.legalActions(first)[0], { type: 'take', pile: 0 }].reduce(sheriff.apply, first)
    const known = (edit) => sheriff.view(sheriff.arrange(took, edit), 0).seats[1].hand.known
    expect(known((table) => table.seats[1].hand.cards.reverse())).toEqual([start(sheriff).piles[0].at(-1)])
    expect(known((table) => table.seats[1].hand.cards.shift())).toEqual([])
  })
})

test('in Fiefdom the supply and the pools take up an edit, and points and the bonus follow', () => {
  const view = arranged(fiefdom, (table) => {
    table.seats[1].hand.cards.metal = 9
    table.pieces.push({ hex: 12, owner: 1, piece: 'bend', side: 5 }, { hex: 10, owner: 1, piece: 'mill', side: null })
  })
  expect(view).toMatchObject({ issued: { metal: 12 }, roadBonus: 1, pieces: [{ hex: 10 }, { hex: 12 }] })
  expect(view.seats[1]).toMatchObject({
    points: 4,
    pool: { mill: 0, curved: 1 },
    hand: { count: 13, known: { food: 0 } },
  })
  expect(view.seats[0].hand.known.food).toBe(1)
})

describe('in Meeples', () => {
  test('the bag and the bank take up an edit, and missing meeples are out of the game', () => {
    const view = arranged(meeples, (table) => {
      Object.assign(table.seats[0], { gold: 5, bars: 2 })
      table.buildings[3].meeples = []
      table.buildings[3].owner = 0
    })
    expect(view).toMatchObject({ bag: { gold: 31 }, bank: [7, 7, 8, 8], removed: start(meeples).buildings[3].meeples })
    expect(view.seats[0]).toMatchObject({ marquees: 7, score: 30 })
  })

  test('a town in which nothing is left to take is cut short', () => {
    const state = meeples.arrange(meeples.initialState(1), (table) => {
      for (const building of table.buildings) building.meeples = []
      Object.assign(table, { phase: 'take', turn: 0, saloon: ['builder'] })
    })
    const end = ['take saloon', 'place builder 12'].map(meeples.parseAction).reduce(meeples.apply, state)
    expect([meeples.result(end).truncated, meeples.violations(end)]).toEqual([true, []])
  })
})

const farm = (hex, owner = 0, side = null) => ({ hex, owner, piece: 'farm', side })

test.each([
  [sheriff, (table) => (table.seats[1].hand.count = 2), /seats.1.hand.count is worked out/],
  [sheriff, (table) => (table.seats[1].hand.known = ['apple']), /seats.1.hand.known is worked out/],
  [sheriff, (table) => table.deck.cards.pop(), /deck.cards is worked out/],
  [sheriff, (table) => (table.currentPlayer = 2), /currentPlayer is worked out/],
  [sheriff, (table) => (table.seats[1].gld = 3), /there is no field "seats.1.gld"/],
  [sheriff, (table) => (table.seats[1].gold = -1), /seats.1.gold must be a whole number/],
  [sheriff, (table) => (table.seats[1].hand.cards = ['wood']), /seats.1.hand.cards.0 must be "apple"/],
  [sheriff, (table) => (table.seats[1].hand.cards = Array(6).fill('crossbow')), /crossbow cards, and the game has 5/],
  [sheriff, (table) => table.seats[1].hand.cards.push('apple'), /seat 1's hand comes to 7 cards/],
  [sheriff, (table) => (table.seats[1].contraband.cards = ['apple']), /contraband has a legal good/],
  [sheriff, (table) => table.seats.pop(), /seats must be a list of 4/],
  [sheriff, (table) => (table.options.chance = 'secure'), /options.chance cannot change/],
  [fiefdom, (table) => (table.seats[0].points = 9), /seats.0.points is worked out/],
  [fiefdom, (table) => table.pieces.push(farm(0), farm(1)), /seat 0 has 2 farm pieces on the map, and a pool has 1/],
  [fiefdom, (table) => table.pieces.push(farm(0), farm(0, 1)), /hex 0 has two pieces/],
  [fiefdom, (table) => table.pieces.push(farm(59)), /seat 0 owns hex 59, outside its region/],
  [fiefdom, (table) => table.pieces.push(farm(0, 0, 2)), /the side of the farm on hex 0/],
  [meeples, (table) => (table.seats[0].score = 9), /seats.0.score is worked out/],
  [meeples, (table) => (table.seats[0].stone = 19), /1 more stone than the game has/],
  [meeples, (table) => table.jail.push('robber'), /1 more robber meeples than the game has/],
  [meeples, (table) => table.saloon.push('madame'), /more madame meeples than the game has/],
  [meeples, (table) => (table.phase = 'resolve'), /the phase is resolve, which needs a meeple in a doorway/],
  [meeples, (table) => (table.buildings[0].upgraded = true), /upgraded, and has no owner/],
  [
    fiefdom,
    (table) => table.pieces.push({ ...farm(10, 1), piece: 'port', colour: 1 }, { ...farm(0), piece: 'port' }),
    /no field "pieces.0.colour"/,
  ],
])('a position is refused in the words of the view: %#', (game, edit, message) => {
  expect(errorOf(() => arranged(game, edit))).toMatchObject({
    code: 'invalid-state',
    message: expect.stringMatching(message),
  })
})

test('an edit is a function that finishes at once, and its own error is not hidden', () => {
  for (const edit of [undefined, {}, async () => {}])
    expect(errorOf(() => arranged(sheriff, edit)).code).toBe('invalid-argument')
  expect(() => arranged(sheriff, (table) => table.seats[9].gold++)).toThrow(TypeError)
})
