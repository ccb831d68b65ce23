import { createRng, meeples } from 'tabletop-rules'
import { heuristicBot, mctsBot, randomBot, simulate } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { planner } from '../../src/ai/meeples/plans.js'
import { play, shareOf } from './positions.js'

const MODULES = { bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true }
const opening = (seed = 1) => play(meeples, meeples.initialState(seed), 'claim 0, claim 5, claim 6, claim 11')
const actionsOf = (plan) => plan.map((id) => meeples.actionFromId(id))
const placementsOf = (plan) => actionsOf(plan).filter(({ type }) => type === 'place')

/** The one round of a game of two. Seat 0 leads by 7 to 5, and seat 1 has the stone for a corner. Corner 0 is free. */
function lastRound(inside) {
  const start = play(meeples, meeples.initialState(1, { players: 2, maxRounds: 1 }), 'claim 5, claim 6')
  return meeples.arrange(start, (view) => {
    for (const [at, building] of view.buildings.entries()) building.meeples = inside[at] ?? []
    view.saloon = []
    view.seats[0].gold = 2
    view.seats[1].stone = 3
  })
}

describe('the search in Meeples', () => {
  // Robbing the Miner brings seat 0 to 9 at most. The Builder would then bring seat 1 to 10, unless it is moved out of reach.
  const threat = lastRound({ 1: ['builder'], 8: ['robber'], 9: ['miner'] })
  const takes = (game, bot, building) => shareOf(game, bot, threat, ({ from }) => from === building, 10)

  test('gives up the richest hand to spoil the turn of a rival', () => {
    expect(takes(meeples, heuristicBot(meeples), 8)).toBe(1)
    const bot = mctsBot(meeples, { iterations: 200 })
    expect(takes(meeples, bot, 1)).toBe(1)
    expect(shareOf(meeples, bot, play(meeples, threat, 'take 1'), ({ space }) => space === 2, 10)).toBe(1)
  })

  test('does so for a wrapper that has ids of its own', () => {
    const flip = (id) => meeples.actionCount - 1 - id
    const flipped = {
      ...meeples,
      actionId: (action) => flip(meeples.actionId(action)),
      actionFromId: (id) => meeples.actionFromId(flip(id)),
      legalActionIds: (state) => meeples.legalActionIds(state).map(flip).reverse(),
      applyIdInPlace: (state, id) => meeples.applyIdInPlace(state, flip(id)),
    }
    expect(takes(flipped, mctsBot(flipped, { iterations: 200 }), 1)).toBe(1)
  })

  test('keeps to the actions that its view offers', () => {
    const view = meeples.view(threat, 0)
    const legalActions = view.legalActions.filter(({ from }) => from !== 1)
    expect(legalActions).toContainEqual(mctsBot(meeples, { iterations: 200 })({ ...view, legalActions }, createRng(1)))
  })

  test.each([
    ['our advice', undefined],
    ['a policy', randomBot(meeples)],
  ])("by %s values a take after the seat's next turn", (_, policy) => {
    const stops = new Set()
    const evaluate = (state) => {
      const { round, turn, phase } = meeples.view(state, 0)
      stops.add(`${phase} ${round} ${turn}`)
      return meeples.scores(state)
    }
    mctsBot(meeples, { iterations: 30, policy, evaluate })(meeples.view(opening(), 0), createRng(1))
    expect([...stops]).toEqual(['take 2 1'])
  })

  test.each([2, 5, 20])('plays only legal actions with every module, in at most %d playouts', (iterations) => {
    let playouts = 0
    const watched = {
      ...meeples,
      clone: (state) => (playouts++, meeples.clone(state)),
      applyIdInPlace(state, id) {
        if (!meeples.legalActionIds(state).includes(id)) throw new Error(`${id} is not legal`)
        meeples.applyIdInPlace(state, id)
      },
    }
    const search = mctsBot(watched, { iterations })
    const counts = []
    const bot = (view, rng) => {
      playouts = 0
      const action = search(view, rng)
      counts.push(playouts)
      return action
    }
    simulate(meeples, { games: 2, seed: iterations, options: { players: 3, ...MODULES }, bots: bot })
    expect(Math.max(...counts)).toBeGreaterThan(iterations / 2)
    expect(Math.max(...counts)).toBeLessThanOrEqual(iterations)
  })
})

describe('plans', () => {
  test('try each order of a hand, both ways round', () => {
    const state = play(meeples, lastRound({ 2: ['builder', 'miner'] }), 'take 2')
    const ways = planner.candidates(meeples.view(state, 0)).map((plan) => placementsOf(plan).map(meeples.formatAction))
    expect(ways.map(String).sort()).toEqual([
      'place builder 1,place miner 0',
      'place builder 3,place miner 4',
      'place miner 1,place builder 0',
      'place miner 3,place builder 4',
    ])
  })

  test('draw before they build, also with a meeple that is placed already', () => {
    const state = play(meeples, lastRound({ 2: ['builder', 'robber'] }), 'take 2, place robber 1')
    const [plan] = planner.candidates(meeples.view(state, 0))
    const steps = actionsOf(plan).filter(({ type }) => type !== 'showdown')
    expect(steps.map(meeples.formatAction)).toEqual(['place builder 0', 'resolve 1', 'resolve 0', 'build'])
  })

  test('place the whole hand by the rules, and resolve each doorway that they fill', () => {
    const rng = createRng(1)
    const bot = heuristicBot(meeples)
    for (let state = opening(2); !meeples.isTerminal(state);) {
      const view = meeples.view(state, meeples.currentPlayer(state))
      const guesses = view.phase === 'take' ? [true, false].map((isRival) => planner.predict(view, isRival, rng)) : []
      for (const plan of [...guesses, ...(view.phase === 'take' ? planner.candidates(view) : [])]) {
        let placed = state
        for (const action of [actionsOf(plan)[0], ...placementsOf(plan)]) {
          placed = meeples.apply(placed, action)
          if (placed.phase === 'challenge') placed = meeples.apply(placed, meeples.legalActions(placed)[0])
        }
        expect(placed.phase).not.toBe('place')
        if (placed.phase === 'resolve')
          expect(actionsOf(plan)).toEqual(expect.arrayContaining(meeples.legalActions(placed)))
      }
      state = meeples.apply(state, bot(view, rng))
    }
  })
})
