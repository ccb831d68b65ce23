import { createRng, meeples, replay, sheriff } from 'tabletop-rules'
import { createEnv, passiveBot } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, throughJson, turnsOf } from '../../support/games.js'
import { hasEnded, legalIn, randomIds, SHORT, snapshot } from './tools.js'

function eventsOf(game, record, seat) {
  const setup = record.start ? [] : game.initialEvents(record.seed, record.options)
  return game.viewEvents([...setup, ...[...turnsOf(game, record)].flatMap(({ events }) => events)], seat)
}

function playFor(steps, env, seed = 1) {
  const rng = createRng(seed)
  return Array.from({ length: steps }, () => snapshot(env.step(randomIds(env, rng))).join())
}

describe.each(EACH_GAME)('%s', (id, game) => {
  const options = SHORT[id]

  test.each([
    { opponents: 'heuristic', skipForced: true, relative: true },
    { opponents: passiveBot(game) },
    { options: { ...options, chance: 'manual', ...(id !== 'meeples' && { simultaneous: true }) } },
  ])('under %j, the record replays to the game, and the events are those of the replay', (settings) => {
    const env = createEnv(game, { count: 2, seed: 1, options, record: true, ...settings })
    const rng = createRng(1)
    function expectHistory(which) {
      const record = env.record(1, which)
      expect(game.view(replay(game, record), 'referee')).toEqual(env.view(1, 'referee', which))
      expect(env.events(1, 2, which)).toEqual(eventsOf(game, record, 2))
    }
    for (let steps = 0; !hasEnded(env, 1); steps++) {
      if (steps % 10 === 0) expectHistory()
      env.step(randomIds(env, rng))
    }
    expectHistory({ final: true })
    expectHistory()
    expect(game.isTerminal(replay(game, env.record(1, { final: true })))).toBe(true)
  })

  test('a snapshot brings back the arrays and all that follows, as often as it is restored', () => {
    const env = createEnv(game, { count: 2, seed: 1, options, opponents: 'random', record: true })
    const rng = createRng(2)
    while (!hasEnded(env, 0)) env.step(randomIds(env, rng))
    const [saved, arrays, record] = [env.getState(), snapshot(env), env.record(0, { final: true })]
    const future = playFor(60, env)
    for (const restored of [saved, saved, throughJson(saved)]) {
      expect(snapshot(env.setState(restored))).toEqual(arrays)
      expect(env.record(0, { final: true })).toEqual(record)
      expect(playFor(60, env)).toEqual(future)
    }
  })

  test.each(['seeded', 'secure'])('samples of one view (%s) fill the games, and play on as apply plays', (chance) => {
    const env = createEnv(game, { count: 3, seed: 1, options, record: true })
    playFor(5, env)
    const view = env.view(0, env.currentPlayers[0])
    const samples = [0, 1, 2].map((seed) => game.sampleState(view, seed, { chance }))
    const untouched = throughJson(samples)
    const ids = randomIds(env.setState(samples), createRng(1))
    env.step(ids)
    for (const [index, sample] of samples.entries()) {
      const expected = game.view(game.apply(sample, game.actionFromId(ids[index])), 'referee')
      expect(env.view(index, 'referee')).toEqual(expected)
      expect(game.view(replay(game, env.record(index)), 'referee')).toEqual(expected)
      expect(env.events(index, 0)).toEqual(eventsOf(game, env.record(index), 0))
    }
    expect(samples).toEqual(untouched)
  })

  test("botActions gives the bot's choice as an id for step, and changes nothing", () => {
    const settings = { count: 2, seed: 1, options, opponents: 'random', relative: true }
    const [env, control] = [createEnv(game, settings), createEnv(game, settings)]
    const passive = passiveBot(game)
    for (let steps = 0; steps < 30; steps++) {
      const choiceIn = (index) => env.actionId(index, passive(env.view(index, env.currentPlayers[index]), createRng(0)))
      expect([...env.botActions('passive')]).toEqual([choiceIn(0), choiceIn(1)])
      const ids = env.botActions('heuristic')
      expect([...env.botActions('heuristic', [1])]).toEqual([ids[1]])
      expect(snapshot(env.step(ids))).toEqual(snapshot(control.step(ids)))
    }
  })
})

test("the random bot's actions vary from step to step", () => {
  const env = createEnv(meeples, { count: 1, seed: 1 })
  const places = new Set()
  for (let steps = 0; steps < 100; steps++) {
    const [[id], legal] = [env.botActions('random'), legalIn(env, 0)]
    if (legal.length > 3) places.add(Math.floor((3 * legal.indexOf(id)) / legal.length))
    env.step([id])
  }
  expect([...places].sort()).toEqual([0, 1, 2])
})

test('without record: true, a record and events are refused with the reason', () => {
  const env = createEnv(sheriff, { count: 1, seed: 1 })
  for (const ask of [() => env.record(0), () => env.events(0, 0)])
    expect(errorOf(ask).message).toContain('record: true')
})

test('some games can be saved and restored, and the others stay', () => {
  const env = createEnv(meeples, { count: 3, seed: 1 })
  const views = () => [0, 1, 2].map((index) => env.view(index, 'referee'))
  const [before, saved] = [views(), env.getState([2, 0])]
  playFor(9, env)
  const after = views()
  env.setState(saved)
  expect(views()).toEqual([before[0], after[1], before[2]])
})

test('one snapshot can be copied to every index, and different games then follow it', () => {
  const env = createEnv(sheriff, { count: 2, seed: 1 })
  const [saved] = env.getState([0])
  env.setState([saved, saved], [0, 1])
  expect(env.view(1, 'referee')).toEqual(env.view(0, 'referee'))
  env.reset().reset()
  expect(env.view(1, 'referee')).not.toEqual(env.view(0, 'referee'))
})

test("against opponents, the learner takes a state's current player, unless its seat is fixed", () => {
  const state = sheriff.initialState(1)
  const seatAfter = (settings) =>
    createEnv(sheriff, { count: 1, seed: 1, opponents: 'random', ...settings }).setState([state]).currentPlayers[0]
  expect([seatAfter({}), seatAfter({ seat: 3 })]).toEqual([sheriff.currentPlayer(state), 3])
})

describe('setState refuses, and changes nothing,', () => {
  const env = createEnv(meeples, { count: 2, seed: 1 })
  const fine = meeples.initialState(7)
  const over = meeples.clone(fine)
  meeples.playoutInPlace(over, createRng(1))
  const [saved] = env.getState()

  test.each([
    ['what is no list', [saved], /a list of snapshots or of states/],
    ['too few states', [[fine]], /a list of 2, one for each game/],
    ['too few indices', [[fine, fine], [0]], /one for each index/],
    ['an index that is not there', [[fine], [2]], /index/],
    ['two snapshots for one game', [[saved, saved]], /same game/],
    ['a finished game', [[fine, over]], /game 1 is over/],
    ['other options', [[fine, meeples.initialState(7, { players: 2 })]], /game 1.*"players"/],
    ["another game's state", [[fine, sheriff.initialState(7)]], /must be "meeples"/],
    ["another game's snapshot", [createEnv(sheriff, { count: 2, seed: 1 }).getState()], /must be "meeples"/],
    ['a damaged snapshot', [[{ ...saved, current: { ...saved.current, generators: 1 } }]], /damaged: current.gen/],
    ['a snapshot with a part missing', [[{ index: 0, current: saved.current }]], /damaged: ended is missing/],
    ['a view', [[fine, meeples.view(fine, 0)]], /sampleState/],
  ])('%s', (_, given, cause) => {
    const before = env.getState()
    expect(errorOf(() => env.setState(...given)).message).toMatch(cause)
    expect(env.getState()).toEqual(before)
  })
})

test("asking for events after every step replays each action once, against one's own opponents too", () => {
  let replayed = 0
  const counting = { ...sheriff, step: (...given) => (replayed++, sheriff.step(...given)) }
  const env = createEnv(counting, { count: 1, seed: 1, opponents: passiveBot(sheriff), record: true })
  for (let step = 0; step < 10; step++) env.step(env.botActions('random')).events(0, 0)
  expect(replayed).toBe(env.record(0).actions.length)
})

test('reset does not keep the copies of a new game that were restored at other indices', () => {
  const env = createEnv(sheriff, { count: 3, seed: 1, record: true })
  env.setState(Array(3).fill(env.getState([0])[0]), [0, 1, 2]).reset()
  expect(new Set([0, 1, 2].map((index) => env.record(index).seed)).size).toBe(3)
})
