import fc from 'fast-check'
import { fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { mergeSummaries, randomBot, simulate } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { kuhnPoker } from '../../../examples/kuhn-poker.ts'
import { EACH_GAME, errorOf, forAll, reversedKeys, sum, tally, throughJson } from '../../support/games.js'

function run(game, settings) {
  const played = []
  return { summary: simulate(game, { seed: 'run', ...settings, onGame: (each) => played.push(each) }), played }
}

// In three rounds the idle bots build nothing, so they share the win whenever the third does not either.
const idle = ({ legalActions }) => legalActions.find(({ type }) => type === 'end-turn') ?? legalActions[0]
const fickle = (view, rng) => (rng() < 0.3 ? view.legalActions[0] : idle(view))
const SHORT_GAMES = { sheriff: { rounds: 2 }, fiefdom: { maxRounds: 8 }, meeples: { maxRounds: 3 } }
const SHORT = { options: { maxRounds: 3, players: 3 }, bots: [idle, fickle, idle] }

test.each(EACH_GAME)("each record of a run of %s replays to that game's result, under manual chance too", (_, game) => {
  for (const chance of ['seeded', 'manual']) {
    const { played } = run(game, { games: 2, bots: 'heuristic', options: { chance } })
    expect(played.map(({ record }) => game.result(replay(game, record)))).toEqual(played.map(({ result }) => result))
  }
})

test.each(EACH_GAME)('a wrapper of %s that replaces nothing plays the very same games', (id, game) => {
  const settings = { games: 2, bots: ['heuristic', 'random', 'passive', 'mcts:4'], options: SHORT_GAMES[id] }
  expect(run({ ...game }, settings)).toEqual(run(game, settings))
})

test('chance is seeded unless the options say otherwise, whatever the seed', () => {
  const { summary, played } = run(meeples, { games: 1, seed: 'a seed that could be a secret' })
  expect([summary.options.chance, played[0].record.options.chance]).toEqual(['seeded', 'seeded'])
  expect(run(meeples, { games: 1, options: { chance: 'secure' } }).summary.options.chance).toBe('secure')
})

test.each(['seeded', 'manual'])('with simultaneous and %s chance, a record names the seat of each action', (chance) => {
  const [{ record, result }] = run(sheriff, { games: 1, options: { simultaneous: true, rounds: 2, chance } }).played
  expect(record.actions.filter((text) => !/^(\d|chance): /.test(text))).toEqual([])
  expect(sheriff.result(replay(sheriff, record))).toEqual(result)
})

test("a game of one's own is simulated, and its negative scores merge", () => {
  const bets = () => ({ type: 'bet' })
  const passes = () => ({ type: 'pass' })
  const part = (firstGame) => simulate(kuhnPoker, { games: 10, firstGame, seed: 1, bots: [bets, passes] })
  // Whoever always passes folds to every bet, and loses one chip in each game.
  expect(mergeSummaries([part(0), part(10)]).bots).toMatchObject([
    { winRate: 1, totalScore: 20 },
    { winRate: 0, totalScore: -20 },
  ])
})

test('a summary is plain JSON that adds up its games, and a win shared by k counts 1/k', () => {
  const { summary, played } = run(fiefdom, { ...SHORT, games: 60 })
  const lengths = played.map(({ record }) => record.actions.length)
  expect(summary).toStrictEqual(throughJson(summary))
  expect(summary.games).toBe(60)
  expect(summary.length).toEqual({
    mean: sum(lengths) / 60,
    min: Math.min(...lengths),
    max: Math.max(...lengths),
    total: sum(lengths),
  })
  expect(summary.endReasons).toEqual(tally(played.map(({ result }) => result.reason)))
  expect(summary.bots.map(({ name }) => name)).toEqual(['idle', 'fickle', 'idle'])
  expect(played.some(({ result }) => result.winners.length > 1)).toBe(true)

  function expectStanding(standing, seatIn) {
    const shares = played.map((each) => Number(each.result.winners.includes(seatIn(each))) / each.result.winners.length)
    expect(standing.winRate).toBeCloseTo(sum(shares) / 60, 12)
    expect(standing.meanScore).toBeCloseTo(sum(played.map((each) => each.result.scores[seatIn(each)])) / 60, 12)
  }
  for (const at of [0, 1, 2]) {
    expectStanding(summary.seats[at], () => at)
    expectStanding(summary.bots[at], ({ seating }) => seating.indexOf(at))
  }
})

test("the interval is Wilson's", () => {
  const { bots, seats } = simulate(meeples, {
    games: 10,
    seed: 1,
    options: { players: 2 },
    bots: ['heuristic', 'random'],
  })
  const rounded = ({ winRate, interval }) => [winRate, ...interval.map((end) => Number(end.toFixed(4)))]
  expect([bots[0], bots[1], seats[0]].map(rounded)).toEqual([
    [1, 0.7225, 1],
    [0, 0, 0.2775],
    [0.5, 0.2366, 0.7634],
  ])
})

test('bots move one seat on with each game, and are given their own view only', () => {
  const seats = new Set()
  function spy(view, rng, ...more) {
    expect(more).toEqual([])
    expect(view.seats.filter(({ hand }) => hand.cards?.length > hand.known.length).length).toBeLessThanOrEqual(1)
    seats.add(view.viewer)
    return view.legalActions.at(-1)
  }
  const summary = simulate(sheriff, {
    games: 3,
    firstGame: 5,
    seed: 1,
    options: { rounds: 1 },
    bots: [spy, 'random', 'random', 'random'],
  })
  expect([...seats]).toEqual([1, 2, 3])
  expect(summary.bots[0].name).toBe('spy')
})

test("each seat has its own generator: a bot that wastes numbers changes nobody else's play", () => {
  const first = (view) => view.legalActions[0]
  const wasteful = (view, rng) => (rng(), first(view))
  const [one, other] = [first, wasteful].map(
    (bot) => run(meeples, { games: 2, bots: [bot, 'random', 'random', 'random'] }).played,
  )
  expect(one).toEqual(other)
})

test('progress is told after every game, and the longest seed will do', () => {
  const told = []
  simulate(meeples, { games: 3, seed: 'x'.repeat(1000), onProgress: (...progress) => told.push(progress) })
  expect(told).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ])
})

describe('mergeSummaries', () => {
  const part = (firstGame, games, more) => simulate(fiefdom, { ...SHORT, seed: 'run', firstGame, games, ...more })

  test('of any split of a run, in any order and through JSON, is exactly the whole run', () => {
    const whole = JSON.stringify(part(0, 30))
    forAll(15, fc.uniqueArray(fc.integer({ min: 1, max: 29 }), { maxLength: 6 }), (cuts) => {
      const ends = [0, ...cuts, 30]
      const after = (start) => Math.min(...ends.filter((end) => end > start))
      const parts = [...cuts, 0].map((start) => throughJson(part(start, after(start) - start)))
      expect(JSON.stringify(mergeSummaries(parts))).toBe(whole)
      expect(mergeSummaries([mergeSummaries(parts.slice(0, 1)), ...parts.slice(1).map(reversedKeys)])).toEqual(
        JSON.parse(whole),
      )
    })
  })

  test('adds up runs of different seeds, and says which games they were', () => {
    expect(mergeSummaries([part(4, 2), part(0, 2), part(0, 3, { seed: 'other' })]).ranges).toEqual([
      { seed: 'other', firstGame: 0, games: 3 },
      { seed: 'run', firstGame: 0, games: 2 },
      { seed: 'run', firstGame: 4, games: 2 },
    ])
  })

  test.each([
    ['nothing', [], /1 or more/],
    ['what is no summary', [part(0, 1), null], /summary 1/],
    ['a damaged summary', [{ ...part(0, 1), length: 5 }], /length/],
    ['totals that are not those of its games', [{ ...part(0, 2), ranges: part(0, 1).ranges }], /totals/],
    ['a game that is counted twice', [part(0, 3), part(2, 3)], /game 2 of seed "run"/],
    ['other options', [part(0, 1), part(1, 1, { options: { players: 3 } })], /options/],
    ['other bots', [part(0, 1), part(1, 1, { bots: 'random' })], /bots/],
    ['another game', [part(0, 1), simulate(meeples, { games: 1, seed: 1 })], /game/],
  ])('refuses %s', (_, summaries, cause) => {
    expect(errorOf(() => mergeSummaries(summaries))).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(cause),
    })
  })
})

describe('a run stops, naming the bot and carrying the record so far, when a bot', () => {
  const play = randomBot(meeples)
  const stop = (bot) =>
    errorOf(() => simulate(meeples, { games: 1, seed: 1, bots: ['random', bot, 'random', 'random'] }))

  test('throws', () => {
    const cause = new Error('out of ideas')
    const error = stop(function quitter(view, rng) {
      if (view.phase === 'take') throw cause
      return play(view, rng)
    })
    expect(error.message).toMatch(/bot 1 \("quitter"\), in seat 1 of game 0, threw: out of ideas/)
    expect(error.cause).toBe(cause)
    expect(meeples.view(replay(meeples, error.record), 1)).toMatchObject({ phase: 'take', currentPlayer: 1 })
  })

  test('plays an illegal action, though it wrote that into its view', () => {
    const error = stop((view) => (view.legalActions[0] = { type: 'claim', building: 1 }))
    expect(error).toMatchObject({ code: 'illegal-action', reason: 'not-a-corner' })
    expect(error.record.actions).toHaveLength(2)
  })

  test('gives no action', () => {
    expect(stop(() => undefined).code).toBe('malformed-action')
  })
})

test.each([
  [{ games: 0 }, /games/],
  [{ seed: undefined }, /seed/],
  [{ firstGame: -1 }, /firstGame/],
  [{ bots: ['random', 'random'] }, /list of 4/],
  [{ bots: 'genius' }, /"genius"/],
  [{ bots: 'mcts:0' }, /"mcts:0"/],
  [{ options: { players: 9 } }, /players/],
  [{ onGame: 'log' }, /onGame/],
  [{ workers: 2 }, /"workers"/],
])('simulate refuses %o', (settings, cause) => {
  expect(errorOf(() => simulate(meeples, { games: 1, seed: 1, ...settings })).message).toMatch(cause)
})
