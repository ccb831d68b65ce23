// The facts are from H. W. Kuhn, "A simplified two-person poker" (1950).
import { readFileSync } from 'node:fs'
import { createRecord, parseRecord, replay } from 'tabletop-rules'
import { createEnv, mctsBot, simulate, tournament } from 'tabletop-rules/ai'
import { checkLaws, checkSecrets } from 'tabletop-rules/testing'
import { expect, test } from 'vitest'
import { kuhnPoker as game } from '../../examples/kuhn-poker.ts'
import { errorOf, sum } from '../support/games.js'

const ROOT = game.initialState(0, { chance: 'manual' })
const play = (script) => script.split(', ').map(game.parseAction).reduce(game.apply, ROOT)
const keyOf = (state) => game.viewKey(game.view(state, game.currentPlayer(state)))

/** What seat 0 wins on average when `chanceOfBet` gives the strategy of both seats. */
function valueOf(state, chanceOfBet) {
  if (game.isTerminal(state)) return game.scores(state)[0]
  const bet = game.currentPlayer(state) === 'chance' ? null : chanceOfBet(state)
  const branches =
    bet === null
      ? game.chanceOutcomes(state)
      : game.legalActions(state).map((action) => ({ action, probability: action.type === 'bet' ? bet : 1 - bet }))
  return sum(branches.map(({ action, probability }) => probability * valueOf(game.apply(state, action), chanceOfBet)))
}

const informationStates = [new Set(), new Set()]
valueOf(ROOT, (state) => informationStates[game.currentPlayer(state)].add(keyOf(state)) && 0.5)

test('there are 12 information states, 6 for each player', () => {
  expect(informationStates.map(({ size }) => size)).toEqual([6, 6])
})

test("the value for the first player is -1/18: neither player can do better against the other's optimal strategy", () => {
  // The chance of a bet, by the bets so far and then by card.
  const OPTIMAL = {
    '': { jack: 0, queen: 0, king: 0 },
    'pass,bet': { jack: 0, queen: 1 / 3, king: 1 },
    pass: { jack: 1 / 3, queen: 0, king: 1 },
    bet: { jack: 0, queen: 1 / 3, king: 1 },
  }
  function optimal(state) {
    const { bets, cards, viewer } = game.view(state, game.currentPlayer(state))
    return OPTIMAL[bets.join()][cards[viewer]]
  }
  const valuesOfPureStrategies = (seat) =>
    Array.from({ length: 2 ** 6 }, (_, choices) => {
      const pure = (state) => (choices >> [...informationStates[seat]].indexOf(keyOf(state))) & 1
      return valueOf(ROOT, (state) => (game.currentPlayer(state) === seat ? pure(state) : optimal(state)))
    })
  expect(Math.max(...valuesOfPureStrategies(0))).toBeCloseTo(-1 / 18, 12)
  expect(Math.min(...valuesOfPureStrategies(1))).toBeCloseTo(-1 / 18, 12)
})

test('the example has at most 100 lines of code, and imports only the published entry', () => {
  const source = readFileSync('examples/kuhn-poker.ts', 'utf8')
  expect(source.split('\n').filter((line) => !/^\s*(\/\/|\/\*|$)/.test(line)).length).toBeLessThanOrEqual(100)
  expect(new Set(source.match(/(?<=from ').*(?=')/g))).toEqual(new Set(['tabletop-rules/define']))
})

test('it obeys the laws and keeps its secrets', () => {
  expect(() => checkLaws(game, { seed: 1, numRuns: 20 })).not.toThrow()
  const send = ({ state, events }, viewer) => ({
    view: game.view(state, viewer),
    events: game.viewEvents(events, viewer),
  })
  expect(() => checkSecrets(game, send, { seed: 1, numRuns: 20 })).not.toThrow()
})

test('a folded hand stays secret, and a view with a negative score is sound', () => {
  const view = game.view(play('deal king, deal jack, pass, bet, pass'), 1)
  expect(view).toMatchObject({
    cards: [null, 'jack'],
    result: { scores: [-1, 1], ranks: [2, 1], winners: [1], reason: 'finished', truncated: false },
  })
  expect(game.whyIllegalInView(view, { type: 'bet' }).code).toBe('game-over')
})

test('a refusal with no whyNot lists the legal actions', () => {
  expect(game.whyIllegal(play('deal king'), game.parseAction('deal king')).message).toBe(
    'cannot deal king: the legal actions are deal jack and deal queen',
  )
})

test('its records are read by parseRecord, given the game', () => {
  const text = JSON.stringify(createRecord(game, 3, {}, ['pass', 'pass']))
  expect(game.isTerminal(replay(game, parseRecord(text, game)))).toBe(true)
  expect(errorOf(() => parseRecord(text)).message).toMatch(/"kuhn-poker"/)
})

test('the tools play it', async () => {
  const search = mctsBot(game, { iterations: 50 })
  expect(simulate(game, { games: 20, seed: 1, bots: [search, 'random'] }).games).toBe(20)
  expect((await tournament(game, { games: 4, seed: 1, agents: [search, 'random'] })).games).toBe(4)

  const env = createEnv(game, { count: 1, seed: 1 })
  expect([...env.observations]).toEqual([...game.observe(env.view(0, 0))])
  const bet = game.actionId({ type: 'bet' })
  expect(env.step([bet]).step([bet]).terminated[0]).toBe(1)
})

test("the manual's walk-through quotes the example as it is", () => {
  const quoted = readFileSync('docs/own-game.md', 'utf8').match(/(?<=kuhn-poker.ts -->\n\n```typescript\n).*?(?=```)/gs)
  expect(quoted).toHaveLength(3)
  expect(readFileSync('examples/kuhn-poker.ts', 'utf8')).toContain(quoted.join('\n'))
})
