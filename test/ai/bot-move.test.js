import fc from 'fast-check'
import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { botMove, heuristicBot, passiveBot, randomBot } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, errorOf, forAll } from '../support/games.js'
import { list } from '../support/table.js'
import { atTheGate, fiefdomTurn, play } from './positions.js'
import { longTurn } from './small-games.js'

/** The move of a bot that would play the whole script if it were asked to. */
function scriptedMove(game, state, script) {
  const actions = list(script).map(game.parseAction)
  const view = game.view(state, game.currentPlayer(state))
  return botMove(game, () => actions.shift(), view, createRng(1))
    .map(game.formatAction)
    .join(', ')
}

describe('a move is', () => {
  const dealt = sheriff.arrange(sheriff.initialState(1), ({ seats }) => {
    for (const seat of seats) seat.hand.cards = list('apple x3, silk x3')
  })
  const loading = play(sheriff, dealt, 'refill x3')
  const setup = play(
    fiefdom,
    fiefdom.initialState(0, { players: 2, chance: 'manual' }),
    'deal farm, deal mine, deal farm, deal mine',
  )
  const settling = play(fiefdom, setup, 'build farm 4')
  const rich = fiefdomTurn({}, { cards: { metal: 2, cloth: 2, food: 2 } })
  const claiming = play(meeples, meeples.initialState(1), 'claim 0, claim 5, claim 6')

  test.each([
    ['a visit to the market, up to the draw', sheriff, dealt, 'set-aside silk, refill', 'discard silk 0'],
    [
      'a visit with no draw, with its discards',
      sheriff,
      dealt,
      'set-aside silk, take 0, refill, discard silk 0',
      'refill',
    ],
    ['a bag', sheriff, loading, 'load apple, load silk, close', 'load apple'],
    [
      'a declaration',
      sheriff,
      play(sheriff, loading, 'load apple, close, load apple, close, load apple, close'),
      'declare apple',
      'declare apple',
    ],
    ['an offer', sheriff, atTheGate({ offers: 'term 1 pass' }), 'offer-gold 3, propose', 'silent'],
    ['a verdict, though the Sheriff acts next', sheriff, atTheGate(), 'wave', 'approach 2'],
    ['a pick in setup, though the same seat picks next', fiefdom, settling, 'build farm 34', 'build mine 37'],
    ['a roll', fiefdom, play(fiefdom, settling, 'build farm 34, build mine 37, build mine 7'), 'roll', 'end-turn'],
    ['the rest of a turn', fiefdom, rich, 'build market 0, build port 1, end-turn', 'roll'],
    ['a claim, though the same seat takes next', meeples, claiming, 'claim 11', 'take 3'],
  ])('%s', (_, game, state, move, next) => {
    expect(scriptedMove(game, state, `${move}, ${next}`)).toBe(move)
  })
})

test.each(EACH_GAME)("in %s, step takes every bot's move, and only its last action may reveal", (_, game) => {
  const bots = [randomBot, passiveBot, heuristicBot].map((make) => make(game))
  forAll(8, anyGame(game), ({ state }) => {
    const seat = game.movers(state).at(-1)
    fc.pre(typeof seat === 'number')
    for (const bot of bots) {
      const move = botMove(game, bot, game.view(state, seat), createRng(1))
      expect(() => game.step(state, seat, move)).not.toThrow()
      if (move.length > 1) expect(game.step(state, seat, move.slice(0, -1)).revealed).toBe(false)
    }
  })
})

test('a move that would go on stops at the 1,000 actions that step takes', () => {
  const game = longTurn(1500)
  const state = game.initialState(1)
  const move = botMove(game, (view) => view.legalActions[0], game.view(state, 0), createRng(1))
  expect(move).toHaveLength(1000)
  expect(game.view(game.step(state, 0, move).state, 0).sticks).toBe(500)
})

test("botMove refuses an illegal action by its place in the move, and another seat's view", () => {
  const state = atTheGate({ offers: 'term 1 pass' })
  expect(errorOf(() => scriptedMove(sheriff, state, 'offer-gold 3, wave'))).toMatchObject({
    code: 'illegal-action',
    index: 1,
  })
  expect(
    errorOf(() => botMove(sheriff, (view) => view.legalActions[0], sheriff.view(state, 0), createRng(1))).code,
  ).toBe('not-your-turn')
})
