import { createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { mergeSummaries, randomBot, simulate, tournament } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { addDeal, blankSpreads, summariseDeals } from '../../../src/ai/runs/deals.js'
import { seatingOf } from '../../../src/ai/runs/lineup.js'
import { addGame, blankTotals, summarise } from '../../../src/ai/runs/summary.js'
import { errorOf, pick, sum, throughJson, turnsOf } from '../../support/games.js'

const TWO = { players: 2 }
const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds))
const never = () => new Promise(() => undefined)
const acting = (name, act) => ({ name, start: ({ rng }) => ({ act: (view) => act(view, rng) }) })
const duel = (agent, more) =>
  tournament(meeples, { agents: ['random', agent], deals: 2, seed: 1, options: TWO, ...more })
const rejection = (promise) =>
  promise.then(
    () => expect.fail('the run was not stopped'),
    (error) => error,
  )

async function run(game, settings) {
  const played = []
  return { summary: await tournament(game, { seed: 'cup', ...settings, onGame: (each) => played.push(each) }), played }
}

test.each(['seeded', 'manual'])(
  'with %s chance, each deal is played from one seed in every rotation',
  async (chance) => {
    const options = { players: 3, chance }
    const { played } = await run(meeples, { agents: ['random', 'random', 'random'], deals: 2, options })
    expect(played.map(({ index, deal, record, seating }) => [index, deal, record.seed, seating.join('')])).toEqual([
      [0, 0, 'cup/0', '012'],
      [1, 0, 'cup/0', '201'],
      [2, 0, 'cup/0', '120'],
      [3, 1, 'cup/1', '012'],
      [4, 1, 'cup/1', '201'],
      [5, 1, 'cup/1', '120'],
    ])
    // Between equals, all of the luck cancels.
    expect(played[1].record).toEqual(played[0].record)
    for (const { record, result } of played) expect(meeples.result(replay(meeples, record))).toEqual(result)
  },
)

test("the summary is plain JSON with simulate's fields, and says how often each agent ranks above each other", async () => {
  const options = { players: 3, maxRounds: 6 }
  const { summary, played } = await run(fiefdom, { agents: ['passive', 'random', 'passive'], deals: 5, options })
  expect(summary).toStrictEqual(throughJson(summary))
  expect(Object.keys(summary)).toEqual([...Object.keys(simulate(meeples, { games: 1, seed: 1 })), 'deals', 'pairs'])
  expect(summary).toMatchObject({ games: 15, deals: 5 })
  expect(summary.length.total).toBe(sum(played.map(({ record }) => record.actions.length)))
  expect(summary.pairs.map(({ agents }) => agents.join())).toEqual(['0,1', '0,2', '1,2'])
  for (const { agents, above, below, tied, rate } of summary.pairs) {
    const ranks = played.map(({ result, seating }) => agents.map((place) => result.ranks[seating.indexOf(place)]))
    expect(above).toBe(ranks.filter(([first, second]) => first < second).length)
    expect(below).toBe(ranks.filter(([first, second]) => first > second).length)
    expect(above + below + tied).toBe(15)
    expect(rate).toBe((above + tied / 2) / 15)
  }
  expect(summary.pairs[1].tied).toBe(15)
  expect(errorOf(() => mergeSummaries([summary])).message).toContain('tournament')
})

test("an agent starts afresh for each game, and has heard just its seat's events whenever it acts", async () => {
  const memories = []
  class Listener {
    name = 'listener'
    start({ seat, rng }) {
      const memory = { seat, events: [], heardBeforeActing: [] }
      memories.push(memory)
      return {
        async hear(events) {
          expect(events).not.toEqual([])
          await null
          memory.events.push(...events)
        },
        act(view) {
          memory.heardBeforeActing.push(memory.events.length)
          return pick(view.legalActions, rng)
        },
      }
    }
  }
  const options = { players: 3, rounds: 2 }
  const { played } = await run(sheriff, { agents: [new Listener(), 'random', 'heuristic'], deals: 1, options })
  expect(memories).toEqual(
    played.map(({ record }, seat) => {
      const events = sheriff.viewEvents(sheriff.initialEvents(record.seed, options), seat)
      const heardBeforeActing = []
      for (const turn of turnsOf(sheriff, record)) {
        if (turn.mover === seat) heardBeforeActing.push(events.length)
        events.push(...sheriff.viewEvents(turn.events, seat))
      }
      return { seat, events, heardBeforeActing }
    }),
  )
})

test('as many games wait at once as concurrency allows, and nothing that is reported depends on it', async () => {
  async function runWith(concurrency) {
    const waiting = []
    let widest = 0
    function answerAll() {
      widest = Math.max(widest, waiting.length)
      for (const answer of waiting.splice(0).reverse()) answer()
    }
    const batched = (view, rng) =>
      new Promise((answer) => {
        if (waiting.push(() => answer(pick(view.legalActions, rng))) === 1) setImmediate(answerAll)
      })
    const progress = []
    const onProgress = (...told) => progress.push(told)
    const found = await run(meeples, { agents: [batched, 'random'], deals: 4, options: TWO, concurrency, onProgress })
    expect(widest).toBe(Math.min(concurrency, 8))
    expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((done) => [done, 8]))
    return found
  }
  const alone = await runWith(1)
  expect(await runWith(3)).toEqual(alone)
  expect(await runWith(50)).toEqual(alone)
})

describe('the intervals hold the true rate in about 95% of tournaments', () => {
  const rng = createRng('coverage')
  const ROWS = {
    'when games are independent': { players: 4, rate: 0.4, wins: () => () => rng() < 0.4 },
    'when a win is rare': { players: 4, rate: 0.05, wins: () => () => rng() < 0.05 },
    'when the deal decides all its games': { players: 4, rate: 0.3, wins: (luck) => () => luck < 0.3 },
    'when the deal tilts its games': { players: 2, rate: 0.5, wins: (luck) => () => rng() < luck },
    'when the seat mostly decides': { players: 2, rate: 0.55, wins: (luck) => (game) => game === 0 || luck < 0.1 },
  }

  function isCovered({ players, rate, wins }, deals) {
    const [totals, spreads] = [blankTotals('made-up', {}, Array(players).fill('')), blankSpreads(players)]
    for (let deal = 0; deal < deals; deal++) {
      const isWon = wins(rng())
      const games = Array.from({ length: players }, (_, game) => {
        const seating = seatingOf(game, players)
        const winner = seating.indexOf(isWon(game) ? 0 : 1)
        const ranks = seating.map((_, seat) => (seat === winner ? 1 : 2))
        return { ranks, scores: ranks, winners: [winner], reason: 'end', seating }
      })
      for (const game of games) addGame(totals, game, 1, game.seating)
      addDeal(spreads, games)
    }
    totals.ranges.push({ games: deals * players })
    const { bots, pairs } = summariseDeals(summarise(totals), spreads)
    return [bots[0], pairs[0]].every(({ interval: [low, high] }) => low <= rate && rate <= high)
  }

  test.each(Object.entries(ROWS))('%s', (_, row) => {
    for (const deals of [5, 20, 100]) {
      const coverage = sum(Array.from({ length: 500 }, () => Number(isCovered(row, deals)))) / 500
      expect(coverage, `${deals} deals`).toBeGreaterThan(0.9)
      if (deals === 100) expect(coverage).toBeLessThan(0.99)
    }
  })
})

describe('a run stops, naming the agent and carrying the record so far, when an agent', () => {
  const cause = new Error('out of tokens')
  const fail = () => {
    throw cause
  }
  const random = randomBot(meeples)

  test.each([
    ['throws', acting('oracle', fail)],
    ['rejects', acting('oracle', async () => fail())],
    ['fails to start', { name: 'oracle', start: fail }],
    ['fails to hear', { name: 'oracle', start: () => ({ act: never, hear: async () => fail() }) }],
  ])('%s', async (_, agent) => {
    const error = await rejection(duel(agent))
    expect(error.message).toBe('agent 1 ("oracle"), in seat 1 of game 0, threw: out of tokens')
    expect(error).toMatchObject({ reason: 'bot-threw', cause, record: { seed: '1/0', actions: [] } })
  })

  test('starts with no way to act', async () => {
    expect((await rejection(duel({ name: 'mute', start: () => ({}) }))).message).toMatch(/"mute".*function act/)
  })

  test('plays an illegal action', async () => {
    const error = await rejection(duel(acting('stubborn', async () => ({ type: 'claim', building: 0 }))))
    expect(error).toMatchObject({ code: 'illegal-action', message: expect.stringContaining('"stubborn"') })
    expect(meeples.view(replay(meeples, error.record), 1)).toMatchObject({ phase: 'take', currentPlayer: 1 })
  })

  test('fails while other games wait, and then nobody is asked again', async () => {
    let calls = 0
    const flaky = acting('flaky', async (view, rng) => {
      const call = ++calls
      await (call === 1 ? never() : pause())
      return call === 6 ? fail() : random(view, rng)
    })
    expect((await rejection(duel(flaky, { concurrency: 4 }))).cause).toBe(cause)
    const asked = calls
    await pause(20)
    expect(calls).toBe(asked)
  })
})

test('the signal stops a run at once, whether its agents wait for ever or never wait', async () => {
  for (const agent of [never, 'random']) {
    const signal = AbortSignal.timeout(10)
    expect(await rejection(duel(agent, { deals: 1e9, signal }))).toBe(signal.reason)
  }
  expect(await rejection(duel(expect.fail, { signal: AbortSignal.abort('no time') }))).toBe('no time')
})

test('what onGame throws stops the run', async () => {
  expect(await rejection(duel('random', { onGame: () => Promise.reject('disk full') }))).toBe('disk full')
})

test('simulate tells a bot that gives a promise to use tournament', () => {
  const error = errorOf(() => simulate(meeples, { games: 1, seed: 1, bots: () => Promise.reject(new Error('late')) }))
  expect(error.message).toContain('use tournament')
})

test.each([
  [{ agents: ['random'] }, /list of 2/],
  [{ agents: ['random', 'genius'] }, /"genius"/],
  [{ agents: ['random', { start: never }] }, /an agent/],
  [{ agents: ['random', null] }, /an agent/],
  [{ deals: 0 }, /deals/],
  [{ seed: undefined }, /seed/],
  [{ concurrency: 0 }, /concurrency/],
  [{ signal: {} }, /signal/],
  [{ onProgress: 1 }, /onProgress/],
  [{ games: 2 }, /"games"/],
])('tournament refuses %o', async (settings, cause) => {
  expect(await rejection(duel('random', settings))).toMatchObject({
    name: 'RulesError',
    message: expect.stringMatching(cause),
  })
})
