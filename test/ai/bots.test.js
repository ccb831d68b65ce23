import fc from 'fast-check'
import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { heuristicBot, mctsBot, randomBot, simulate } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { anyGame, anyOptions, EACH_GAME, errorOf, forAll, tally, throughJson, turnsOf } from '../support/games.js'
import { nim } from './small-games.js'

const against = (bot, others) => [bot, others, others, others]

describe.each(EACH_GAME)('in %s', (_, game) => {
  const bots = [
    randomBot(game),
    heuristicBot(game),
    mctsBot(game, { iterations: 1 }),
    mctsBot(game, { iterations: 12 }),
  ]

  test('every bot plays a legal action from any view, leaves the view alone, and repeats itself from a seed', () => {
    forAll(15, anyGame(game), ({ state }) => {
      const seat = game.currentPlayer(state)
      fc.pre(typeof seat === 'number')
      const view = game.view(state, seat)
      const before = throughJson(view)
      for (const bot of bots) {
        const action = bot(view, createRng(1))
        expect(game.whyIllegal(state, action)).toBeNull()
        expect(bot(before, createRng(1))).toEqual(action)
      }
      expect(view).toEqual(before)
    })
  })

  test('the heuristic bot finishes games under any options', () => {
    forAll(8, anyOptions(game), (options) =>
      expect(simulate(game, { games: 1, seed: 1, options, bots: 'heuristic' }).games).toBe(1),
    )
  })

  test('the heuristic bot wins at least 80% against three random bots', () => {
    expect(
      simulate(game, { games: 20, seed: 1, bots: against('heuristic', 'random') }).bots[0].winRate,
    ).toBeGreaterThanOrEqual(0.8)
  })

  test('a bot refuses a view in which it has no move, and bad arguments', () => {
    const state = game.initialState(1)
    const mover = game.currentPlayer(state)
    const over = game.clone(state)
    game.playoutInPlace(over, createRng(1))
    for (const bot of bots) {
      expect(errorOf(() => bot(game.view(state, (mover + 1) % 4), createRng(1))).code).toBe('not-your-turn')
      expect(errorOf(() => bot(game.view(over, 0), createRng(1))).code).toBe('game-over')
      expect(errorOf(() => bot(state, createRng(1))).code).toBe('invalid-argument')
      expect(errorOf(() => bot(game.view(state, mover))).code).toBe('invalid-argument')
    }
    const damaged = {
      ...game.view(state, mover),
      seats: undefined,
      phase: 'market',
      legalActions: [game.actionFromId(12), game.actionFromId(13)],
    }
    expect(errorOf(() => heuristicBot(game)(damaged, createRng(1))).message).toContain('damaged')
  })
})

test('the random bot takes each action equally often', () => {
  const view = meeples.view(meeples.initialState(1), 3)
  const claims = [0, 0.24, 0.25, 0.5, 0.75, 0.99].map((random) => randomBot(meeples)(view, () => random).building)
  expect(claims).toEqual([0, 0, 5, 6, 11, 11])
})

test("Sheriff's heuristic bots tell the truth and lie, bribe, inspect and wave, each a good part of the time", () => {
  const events = []
  const onGame = ({ record }) => events.push(...[...turnsOf(sheriff, record)].flatMap((turn) => turn.events))
  simulate(sheriff, { games: 10, seed: 1, bots: 'heuristic', onGame })
  const kindOf = (event) =>
    event.type === 'inspected' ? (event.confiscated.length > 0 ? 'caught' : 'honest') : event.type
  const found = tally(events.map(kindOf))
  for (const kind of ['caught', 'honest', 'passed', 'proposed', 'accepted', 'demanded']) {
    expect(found[kind] / found.declared, kind).toBeGreaterThan(0.05)
  }
})

test("Fiefdom's heuristic bots reach the target score, not the round limit", () => {
  for (const options of [{}, { players: 2 }, { players: 6, regionFree: true, upgrade: 'any' }]) {
    expect(simulate(fiefdom, { games: 10, seed: 1, options, bots: 'heuristic' }).endReasons).toEqual({ target: 10 })
  }
})

describe('search', () => {
  test('overrules a policy that would pass up a win', () => {
    const script =
      'deal farm,deal mine,deal farm,deal mine,build farm 0,build farm 30,build mine 31,build mine 1,roll,die 6,die 6,die 1'
    const start = fiefdom.initialState(0, { players: 2, targetScore: 4, chance: 'manual' })
    const state = script.split(',').map(fiefdom.parseAction).reduce(fiefdom.apply, start)
    const idle = ({ legalActions }) => legalActions.find(({ type }) => type === 'end-turn') ?? legalActions[0]
    const action = mctsBot(fiefdom, { iterations: 100, policy: idle })(fiefdom.view(state, 0), createRng(1))
    expect(fiefdom.result(fiefdom.apply(state, action))?.winners).toEqual([0])
  })

  test('makes no more playouts than its iterations, in a game that it knows nothing of', () => {
    let playouts = 0
    const game = nim(10)
    const mine = { ...game, clone: (state) => (playouts++, game.clone(state)) }
    for (const iterations of [2, 7, 50]) {
      playouts = 0
      mctsBot(mine, { iterations })(mine.view(mine.initialState(1), 0), createRng(1))
      expect(playouts).toBeGreaterThan(0)
      expect(playouts).toBeLessThanOrEqual(iterations)
    }
    expect(errorOf(() => heuristicBot(mine)).message).toContain('"nim"')
  })

  test('refuses bad settings by name', () => {
    for (const settings of [{}, { iterations: 0 }, { iterations: 1.5 }])
      expect(errorOf(() => mctsBot(meeples, settings)).message).toContain('iterations')
    expect(errorOf(() => mctsBot(meeples, { iterations: 1, policy: 'random' })).message).toContain('policy')
  })
})
