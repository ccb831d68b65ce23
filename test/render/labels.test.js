import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describeAction } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { ALL_MODULES, EXTREMES, play, scripted } from './games.js'

const names = ['Owl', 'Fox', 'Hare']
const times = (count, action) => `${action},`.repeat(count)

/** Gives a function from a script and an action to the label that the mover then sees. */
const labelsOf =
  (game, options, opening) =>
  (script, action, settings = { names }) => {
    const state = scripted(game, options, `${opening}, ${script}`)
    return describeAction(game.view(state, game.currentPlayer(state)), game.parseAction(action), settings)
  }

describe('Sheriff of Nottingham', () => {
  const dealt = `${times(6, 'draw cheese')} ${times(4, 'draw apple')} draw silk, draw crossbow, ${times(6, 'draw chicken')}
    ${times(4, 'draw apple')} draw mead, ${times(5, 'draw pepper')}`
  const label = labelsOf(sheriff, { players: 3 }, dealt)
  const closed = 'refill, refill, load apple, load silk, close, load chicken, close'
  const atGate = `${closed}, declare apple, declare chicken, approach 1`
  const twice = `${atGate}, ${times(2, 'term 1 pass, offer-gold 8, propose')}`

  test.each([
    ['', 'refill', 'Keep your hand'],
    ['set-aside apple, set-aside apple', 'take 0', 'Take the mead from pile 0'],
    ['set-aside apple, set-aside apple, take 0', 'refill', 'Draw 1 card from the deck'],
    [closed, 'declare apple', 'Declare 2 apples (a lie)'],
    [`${closed}, declare apple`, 'declare chicken', 'Declare 1 chicken (the truth)'],
    [`${closed}, declare apple, declare chicken`, 'approach 1', 'Call Fox to the gate with “2 apples”'],
    [atGate, 'term 1 pass', 'Ask to let your bag pass'],
    [`${atGate}, term 1 pass`, 'offer-bag silk', 'Promise silk from your bag'],
    [`${atGate}, term 1 pass, offer-bag silk`, 'offer-bag silk', 'Promise silk from your bag (a bluff)'],
    [
      `${atGate}, term 1 pass, term 2 inspect, offer-gold 3`,
      'propose',
      "Propose 3 gold to let your bag pass and inspect Hare's bag",
    ],
    [twice, 'accept 1', "Take 8 gold and let Fox's bag pass"],
    [twice, 'accept 2', "Take 8 gold from Hare and let Fox's bag pass"],
    [twice, 'inspect', "Inspect Fox's bag, risking 4 gold"],
    [twice, 'demand 0', 'Demand a better offer'],
  ])('after %j, %s is "%s"', (script, action, expected) => {
    expect(label(script, action)).toBe(expected)
  })

  test.each([
    [['Owl', 'Bob', 'Bob'], 'Bob (seat 1)', 'Bob (seat 2)'],
    [['Owl', 'Seat 2'], 'Seat 2 (seat 1)', 'Seat 2'],
  ])('the names %j are told apart', (names, one, other) => {
    expect(label(atGate, 'approach 1', { names })).toContain(`Call ${one} to`)
    expect(label(atGate, 'approach 2', { names })).toContain(`Call ${other} to`)
  })
})

describe('Fiefdom', () => {
  const label = labelsOf(fiefdom, { players: 2 }, 'deal farm, deal mine, deal quarry, deal forester')
  const rolled = 'build farm 4, build quarry 30, build forester 31, build mine 1, roll, die 4, die 4, die 2'

  test.each([
    ['', 'build mine 3', 'Build a mine on hex 3'],
    [rolled, 'build port 3', 'Build a port on hex 3 for 1 food, 1 cloth and 1 metal'],
    [rolled, 'build mill 4', 'Upgrade the farm on hex 4 to a mill for 2 food and 3 metal'],
    [rolled, 'road curve 2 1', 'Lay a curve on hex 2 (south-east to west) for 2 stone and 2 wood'],
    [rolled, 'exchange wood food', 'Exchange 3 wood for 1 food'],
    [
      `${rolled}, road straight 2 1, end-turn, roll, die 3, die 4, die 1`,
      'highwayman 2',
      "Put the highwayman on Owl's road on hex 2, and steal a card",
    ],
  ])('after %j, %s is "%s"', (script, action, expected) => {
    expect(label(script, action)).toBe(expected)
  })
})

describe('A Fistful of Meeples', () => {
  const claimed = `deal deputy, deal robber, deal miner, ${times(21, 'deal builder')}
    ${times(5, 'deal miner')} ${times(4, 'deal robber')} ${times(3, 'deal deputy')} claim 0, claim 6`
  const label = labelsOf(meeples, { players: 2 }, claimed)
  const placed = 'take 0, place deputy 12, place miner 11, place robber 10'
  const set = `${placed}, resolve 11, resolve 10, take 5, place builder 13, place builder 6, place builder 7`

  test.each([
    ['', 'take 1', 'Take 3 Builders from building 1'],
    ['take 0', 'place deputy 12', 'Place a Deputy on the west Showdown space'],
    [placed, 'resolve 10', 'Send the Robber into building 10'],
    [set, 'showdown', 'Fight the Showdown: Deputy against Builder'],
    [`${set}, showdown, die 2, die 5`, 'reroll', 'Reroll your 2 against their 5'],
    [`${set}, showdown, die 2, die 5`, 'pass', 'Keep your 2 against their 5'],
  ])('after %j, %s is "%s"', (script, action, expected) => {
    expect(label(script, action)).toBe(expected)
  })
})

describe.each([
  { game: sheriff, options: { players: 5, rounds: 2, royalGoods: true, maxGoldOffer: 4 } },
  { game: sheriff, options: { players: 3, rounds: 2, edition: 2, maxGoldOffer: 4, chance: 'manual' } },
  {
    game: sheriff,
    options: {
      players: 6,
      rounds: 3,
      maxGoldOffer: 2,
      blackMarket: true,
      simultaneous: true,
      chance: 'manual',
      house: { copies: { silk: 60 } },
    },
  },
  { game: sheriff, options: { ...EXTREMES.poorSheriff, rounds: 3 } },
  { game: fiefdom, options: { players: 3, maxRounds: 25, upgrade: 'any', chance: 'manual' } },
  { game: meeples, options: { ...ALL_MODULES, maxRounds: 4, chance: 'manual' } },
])('in $game.id with $options', ({ game, options }) => {
  const states = [...play(game, 'labels', options)].map(({ state }) => state)
  const isWhole = (label) => /^[A-Z].*[^.\s,]$/.test(label) && !/undefined|NaN|null|false|nobody/.test(label)
  const viewOf = (state) =>
    game.view(state, Number.isInteger(game.currentPlayer(state)) ? game.currentPlayer(state) : 0)

  test('no two legal actions share a label, even when all players share a name', () => {
    const settings = { names: Array(6).fill('Bob') }
    for (const state of states) {
      const view = viewOf(state)
      const labels = game.legalActions(state).map((action) => describeAction(view, action, settings))
      expect([...new Set(labels)]).toEqual(labels)
      expect(labels.filter((label) => !isWhole(label))).toEqual([])
    }
  })

  test('an action that is not legal has a label too, for a button that is off', () => {
    const all = Array.from({ length: game.actionCount }, (_, id) => game.actionFromId(id))
    const lastOfEachType = [...new Map(all.map((action) => [action.type, action])).values()]
    const onePerPhase = new Map(states.map((state) => [viewOf(state).phase, state]))
    for (const state of onePerPhase.values()) {
      for (const view of [viewOf(state), game.view(state, 'spectator')]) {
        expect(lastOfEachType.map((action) => describeAction(view, action)).filter((label) => !isWhole(label))).toEqual(
          [],
        )
      }
    }
  })
})

test.each([undefined, 'close', { type: 'roll' }, { type: 'load', card: '<b>' }, { type: 'take', pile: '0' }])(
  '%j is refused as no action of the game',
  (action) => {
    const view = sheriff.view(sheriff.initialState(1), 0)
    expect(() => describeAction(view, action)).toThrow(expect.objectContaining({ code: 'malformed-action' }))
  },
)

test('a state in place of the view is refused', () => {
  expect(() => describeAction(sheriff.initialState(1), { type: 'close' })).toThrow('not a state')
})
