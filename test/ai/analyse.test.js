import fc from 'fast-check'
import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { analyse, mctsBot } from 'tabletop-rules/ai'
import { expect, test } from 'vitest'
import { anyGame, EACH_GAME, errorOf, forAll, sum } from '../support/games.js'
import { fiefdomTurn, play } from './positions.js'
import { nim } from './small-games.js'

test.each(EACH_GAME)(
  "in %s, analyse gives distinct legal actions, best first, and the first is mctsBot's",
  (_, game) => {
    const iterations = 20
    const bot = mctsBot(game, { iterations })
    forAll(10, anyGame(game), fc.nat(), ({ state }, seed) => {
      const seat = game.movers(state).at(-1)
      fc.pre(typeof seat === 'number')
      const view = game.view(state, seat)
      const analysis = analyse(game, view, { iterations, seed })
      const actions = analysis.map(({ action }) => game.formatAction(action))
      const chances = analysis.map(({ winChance }) => winChance)
      expect(analysis[0].action).toEqual(bot(view, createRng(seed)))
      expect(view.legalActions.map(game.formatAction)).toEqual(expect.arrayContaining(actions))
      expect(new Set(actions).size).toBe(actions.length)
      expect(chances).toEqual(chances.toSorted((one, other) => other - one))
      expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true)
      // A last playout is left unused if two moves would have to share it.
      expect([iterations - 1, iterations]).toContain(sum(analysis.map(({ visits }) => visits)))
    })
  },
)

test('a win in one action has a chance of 1, and passing it up has less', () => {
  const state = fiefdomTurn({ targetScore: 4 }, { cards: { stone: 1, wood: 1 } })
  const analysis = analyse(fiefdom, fiefdom.view(state, 0), { iterations: 50 })
  expect(analysis[0]).toMatchObject({ action: { type: 'road' }, winChance: 1 })
  expect(analysis.find(({ action }) => action.type === 'end-turn').winChance).toBeLessThan(1)
})

test('a forced action is analysed too', () => {
  const game = nim(1)
  expect(analyse(game, game.view(game.initialState(1), 0), { iterations: 5 })).toEqual([
    { action: { type: 'take', count: 1 }, winChance: 1, visits: 5 },
  ])
})

test.each([
  [sheriff, sheriff.initialState(1), (table, seat) => (table.seats[seat].gold = 200)],
  [
    meeples,
    play(meeples, meeples.initialState(1), 'claim 0, claim 5, claim 6, claim 11'),
    (table, seat) => (table.seats[seat].bars = 4),
  ],
])('a seat that is far ahead is likely to win, and one that is far behind is not (%#)', (game, state, enrich) => {
  const seat = game.currentPlayer(state)
  const chanceIf = (rich) => {
    const position = game.arrange(state, (table) => {
      enrich(table, rich)
      if (table.bank.length) table.bank = table.bank.slice(4)
    })
    return analyse(game, game.view(position, seat), { iterations: 40 })[0].winChance
  }
  expect(chanceIf(seat)).toBeGreaterThan(0.9)
  expect(chanceIf(seat + 1)).toBeLessThan(0.05)
})

test('analyse refuses a view that has no move, and bad settings by name', () => {
  const state = meeples.initialState(1)
  const view = meeples.view(state, 3)
  expect(errorOf(() => analyse(meeples, meeples.view(state, 'spectator'))).code).toBe('not-your-turn')
  expect(errorOf(() => analyse(sheriff, view)).message).toContain('a view of sheriff')
  expect(errorOf(() => analyse(meeples, view, { iterations: 0 })).message).toContain('iterations')
  expect(errorOf(() => analyse(meeples, view, { playouts: 9 })).message).toContain('playouts')
  expect(errorOf(() => analyse(meeples, view, { seed: 1.5 })).code).toBe('invalid-seed')
})
