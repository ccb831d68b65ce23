import { createHmac } from 'node:crypto'
import { createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { botMove, heuristicBot, mergeSummaries, passiveBot, randomBot, simulate, tournament } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { kuhnPoker } from '../../../examples/kuhn-poker.ts'
import { seatingOf } from '../../../src/ai/runs/lineup.js'
import { summariseTournament } from '../../../src/ai/runs/tournament-summary.js'
import { errorOf, pick, sum, throughJson, turnsOf } from '../../support/games.js'

const TWO = { players: 2 }
const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds))
const never = () => new Promise(() => undefined)
const acting = (name, act) => ({ name, start: ({ rng }) => ({ act: (view) => act(view, rng) }) })
const duel = (agent, more) =>
  tournament(meeples, { agents: ['random', agent], games: 4, seed: 1, options: TWO, ...more })
const rejection = (promise) =>
  promise.then(
    () => expect.fail('the run was not stopped'),
    (error) => error,
  )

async function run(game, settings) {
  const played = []
  return { summary: await tournament(game, { seed: 'cup', ...settings, onGame: (each) => played.push(each) }), played }
}

const THREE = { agents: ['random', 'random', 'random'], games: 6, options: { players: 3, maxRounds: 3 } }

test('each game has its own deal, the seats rotate, and the seed repeats the run', async () => {
  const { summary, played } = await run(meeples, THREE)
  expect(played.map(({ seating }) => seating.join(''))).toEqual(['012', '201', '120', '012', '201', '120'])
  expect(played.map(({ deal }) => deal)).toEqual([0, 1, 2, 3, 4, 5])
  expect(new Set(played.map(({ record }) => record.seed)).size).toBe(6)
  expect(await run(meeples, THREE)).toEqual({ summary, played })
})

test.each([undefined, 'seeded', 'manual'])(
  'duplicate plays each deal in every rotation (chance: %s)',
  async (chance) => {
    const { summary, played } = await run(meeples, { ...THREE, duplicate: true, options: { ...THREE.options, chance } })
    expect(played.map(({ deal }) => deal)).toEqual([0, 0, 0, 1, 1, 1])
    expect(summary.deals).toBe(2)
    // Between equals, all of the luck cancels.
    expect(played[1].record).toEqual(played[0].record)
    expect(played[3].record.actions).not.toEqual(played[0].record.actions)
    for (const { record, result } of played) expect(meeples.result(replay(meeples, record))).toEqual(result)
  },
)

describe('under default settings an agent', () => {
  async function spyOn(games) {
    const seen = []
    const spy = {
      name: 'spy',
      start(...given) {
        const memory = { given, random: given[0].rng(), events: [] }
        seen.push(memory)
        return { hear: (events) => memory.events.push(...events), act: (view) => view.legalActions.at(-1) }
      },
    }
    const settings = { agents: [spy, 'random', 'random'], games, seed: 1, options: { players: 3, rounds: 1 } }
    return { seen, ...(await run(sheriff, settings)) }
  }

  test('cannot remember a hand from an earlier game, because no hand is dealt twice', async () => {
    const { played } = await spyOn(12)
    const draws = played.flatMap(({ record: { seed, options } }) => {
      const events = sheriff.initialEvents(seed, options).filter(({ type }) => type === 'drew')
      return [0, 1, 2].map((seat) => events.flatMap((event) => (event.seat === seat ? event.card : [])).join())
    })
    expect(new Set(draws).size).toBe(36)
  })

  test('faces secure chance, and is given only its seat and a generator of its own', async () => {
    const { seen, played, summary } = await spyOn(2)
    expect(summary.options.chance).toBe('secure')
    expect(seen[1].given).toEqual([{ seat: 1, rng: expect.any(Function) }])
    expect(JSON.stringify(seen)).not.toContain(played[0].record.seed)
  })

  test("can work out no other game from a finished game's record, and no deal from its generator", async () => {
    const { seen, played } = await spyOn(2)
    const hash = (key, text) => createHmac('sha256', key).update(text).digest('hex')
    expect(played.map(({ record }) => record.seed)).toEqual([hash('1', 'deal:0'), hash('1', 'deal:1')])
    expect(seen[1].random).toBe(createRng(hash(played[1].record.seed, 'seat:1'))())
  })
})

describe('an answer', () => {
  const options = { players: 3, rounds: 2 }
  const heuristic = heuristicBot(sheriff)
  const wholeMove = (view, rng) => botMove(sheriff, heuristic, view, rng)
  const listener = (heard, answer) => ({
    name: 'listener',
    start: ({ rng }) => ({ hear: (events) => heard.push(...events), act: (view) => answer(view, rng) }),
  })

  test.each([false, true])('may be a list, which plays as its actions do (simultaneous: %s)', async (simultaneous) => {
    const playWith = (agent) =>
      run(sheriff, { agents: [agent, agent, agent], games: 1, options: { ...options, simultaneous } })
    const passive = passiveBot(sheriff)
    const lists = await playWith((view, rng) => botMove(sheriff, passive, view, rng))
    const single = await playWith(passive)
    expect(lists.played).toEqual(single.played)
    expect(lists.summary.length).toEqual(single.summary.length)
    expect(sheriff.result(replay(sheriff, lists.played[0].record))).toEqual(lists.played[0].result)
  })

  test('may have talk, which every agent hears just before the move, and onGame gets', async () => {
    const heard = [[], [], []]
    const talker = (view, rng) => ({ actions: wholeMove(view, rng), say: view.phase === 'declare' ? 'Honest!' : '' })
    const agents = [listener(heard[0], wholeMove), listener(heard[1], wholeMove), listener(heard[2], talker)]
    const [{ talk, record }] = (await run(sheriff, { agents, games: 1, options })).played
    const said = { type: 'said', seat: 2, text: 'Honest!' }
    for (const events of heard) {
      const withNext = events.flatMap((event, at) => (event.type === 'said' ? [[event, events[at + 1].type]] : []))
      expect(withNext).toEqual(Array(2).fill([said, 'declared']))
    }
    expect(talk).toMatchObject([said, said])
    for (const { at } of talk) expect(record.actions[at]).toMatch(/^declare/)
    expect(JSON.stringify(record)).not.toContain('Honest')
  })

  test('is heard up to 500 characters, and no character is cut in two', async () => {
    const talker = (view, rng) => ({ actions: wholeMove(view, rng), say: `!${'🍎'.repeat(1000)}` })
    const { played } = await run(sheriff, { agents: [talker, 'random', 'random'], games: 1, options })
    expect(played[0].talk[0].text).toBe(`!${'🍎'.repeat(249)}`)
  })

  test.each([
    [[], /list of 1 to/],
    [{ actions: [{ type: 'claim', building: 5 }], say: 5 }, /say must be a string/],
    [{ actions: [], shout: 'hey' }, /"shout"/],
    [undefined, /"odd".*refused/],
  ])('of %j stops the run', async (answer, cause) => {
    expect((await rejection(duel(acting('odd', () => answer)))).message).toMatch(cause)
  })
})

test("a game of one's own can be played", async () => {
  const agents = [async () => ({ actions: [{ type: 'bet' }], say: 'A king!' }), () => ({ type: 'pass' })]
  const { summary } = await run(kuhnPoker, { agents, games: 6 })
  expect(summary.bots.map(({ meanScore }) => meanScore)).toEqual([1, -1])
})

test("the summary is plain JSON with simulate's fields, and says how often each agent ranks above each other", async () => {
  const options = { players: 3, maxRounds: 6 }
  const { summary, played } = await run(fiefdom, { agents: ['passive', 'random', 'passive'], games: 15, options })
  expect(summary).toStrictEqual(throughJson(summary))
  expect(Object.keys(summary)).toEqual([...Object.keys(simulate(meeples, { games: 1, seed: 1 })), 'deals', 'pairs'])
  expect(summary).toMatchObject({ games: 15, deals: 15 })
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
  expect(summary.bots.map(({ invalidAnswers }) => invalidAnswers)).toEqual([0, 0, 0])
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
  const { played } = await run(sheriff, { agents: [new Listener(), 'random', 'heuristic'], games: 3, options })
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
    const found = await run(meeples, { agents: [batched, 'random'], games: 8, options: TWO, concurrency, onProgress })
    expect(widest).toBe(Math.min(concurrency, 8))
    expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((done) => [done, 8]))
    return found
  }
  const alone = await runWith(1)
  expect(await runWith(3)).toEqual(alone)
  expect(await runWith(50)).toEqual(alone)
})

describe('with duplicate, the intervals hold the true rate in about 95% of tournaments', () => {
  const rng = createRng('coverage')
  const ROWS = {
    'when games are independent': { players: 4, rate: 0.4, wins: () => () => rng() < 0.4 },
    'when a win is rare': { players: 4, rate: 0.05, wins: () => () => rng() < 0.05 },
    'when the deal decides all its games': { players: 4, rate: 0.3, wins: (luck) => () => luck < 0.3 },
    'when the deal tilts its games': { players: 2, rate: 0.5, wins: (luck) => () => rng() < luck },
    'when the seat mostly decides': { players: 2, rate: 0.55, wins: (luck) => (game) => game === 0 || luck < 0.1 },
  }

  function isCovered({ players, rate, wins }, deals) {
    const outcomes = Array.from({ length: deals }, () => wins(rng())).flatMap((isWon) =>
      Array.from({ length: players }, (_, game) => {
        const seating = seatingOf(game, players)
        const winner = seating.indexOf(isWon(game) ? 0 : 1)
        const ranks = seating.map((_, seat) => (seat === winner ? 1 : 2))
        return { result: { ranks, scores: ranks, winners: [winner], reason: 'end' }, seating, invalidAnswers: ranks }
      }),
    )
    const { bots, pairs } = summariseTournament({ agents: Array(players).fill({ name: '' }) }, outcomes, players)
    return [bots[0], pairs[0]].every(({ interval: [low, high] }) => low <= rate && rate <= high)
  }

  test.each(Object.entries(ROWS))('%s', (_, row) => {
    for (const deals of [5, 100]) {
      const coverage = sum(Array.from({ length: 300 }, () => Number(isCovered(row, deals)))) / 300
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
    expect(error).toMatchObject({ reason: 'bot-threw', cause, record: { actions: [] } })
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

test('when an agent fails, onGame still gets the games that had finished behind a slower one', async () => {
  let starts = 0
  const flaky = {
    name: 'flaky',
    start({ seat }) {
      const isFirst = seat === 1 && starts++ === 0
      return { act: (view) => (isFirst ? pause().then(() => Promise.reject('no reply')) : view.legalActions[0]) }
    },
  }
  const saved = []
  const error = await rejection(duel(flaky, { concurrency: 2, onGame: ({ index }) => saved.push(index) }))
  expect(error.cause).toBe('no reply')
  expect(saved).toEqual([1, 2, 3])
})

test('one game at a time, the next game starts only when onGame is done with the last', async () => {
  const calls = []
  const agent = { name: 'learner', start: () => calls.push('start') && { act: (view) => view.legalActions[0] } }
  await duel(agent, { games: 2, onGame: () => pause().then(() => calls.push('learn')) })
  expect(calls).toEqual(['start', 'learn', 'start', 'learn'])
})

test('the signal stops a run at once, whether its agents wait for ever or never wait', async () => {
  for (const agent of [never, 'random']) {
    const signal = AbortSignal.timeout(10)
    expect(await rejection(duel(agent, { games: 1e9, signal }))).toBe(signal.reason)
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
  [{ games: 0 }, /games/],
  [{ games: 3, duplicate: true }, /multiple of 2/],
  [{ duplicate: 'yes' }, /duplicate/],
  [{ seed: undefined }, /seed/],
  [{ concurrency: 0 }, /concurrency/],
  [{ signal: {} }, /signal/],
  [{ onProgress: 1 }, /onProgress/],
  [{ deals: 2 }, /"deals".*games.*duplicate/],
])('tournament refuses %o', async (settings, cause) => {
  expect(await rejection(duel('random', settings))).toMatchObject({
    name: 'RulesError',
    message: expect.stringMatching(cause),
  })
})
