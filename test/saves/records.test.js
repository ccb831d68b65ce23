import {
  createRecord,
  createRng,
  fiefdom,
  meeples,
  parseRecord,
  randomSeed,
  replay,
  replaySteps,
  sheriff,
} from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, errorOf, forAll, pick, reversedKeys } from '../support/games.js'

const record = createRecord(meeples, 42, { players: 2 }, [{ type: 'claim', building: 0 }, ' CLAIM  5'])

test('createRecord takes actions or their notation, and resolves every option', () => {
  const modules = { bosses: false, drifters: false, skip: false, ghostlyMadame: false, facades: false }
  expect(record).toStrictEqual({
    ...{ format: 'tabletop-rules/record', version: 1, game: 'meeples', rulesVersion: 1, seed: '42' },
    options: { players: 2, ...modules, maxRounds: 100, chance: 'seeded' },
    actions: ['claim 0', 'claim 5'],
  })
})

test.each(EACH_GAME)('a record of %s comes back from a file as people keep it', (_, game) => {
  forAll(10, anyGame(game), ({ record }) => {
    const kept = `\ufeff${JSON.stringify(reversedKeys(record), null, 3).replaceAll('\n', '\r\n')}`
    expect(parseRecord(kept)).toStrictEqual(record)
  })
})

test('a record typed by hand gives the same as a clean one', () => {
  const typed = { ...record, game: ' Meeples', seed: 42, options: { Players: 2 }, actions: ['Claim   0 ', '\tCLAIM 5'] }
  expect(parseRecord(typed)).toStrictEqual(record)
  expect(parseRecord({ ...record, options: undefined }).options.players).toBe(4)
})

test('replay stops after upTo actions, which is undo', () => {
  const owners = (upTo) => meeples.view(replay(meeples, record, upTo), 0).buildings.flatMap(({ owner }) => owner ?? [])
  expect([0, 1, 2, undefined].map(owners)).toEqual([[], [1], [1, 0], [1, 0]])
  for (const upTo of [-1, 3, 0.5, '1', null])
    expect(errorOf(() => replay(meeples, record, upTo)).code).toBe('invalid-argument')
})

test('a bad record names the number and text of the action, and the rule that it broke', () => {
  const error = errorOf(() => replay(meeples, { ...record, actions: ['claim 0', 'claim 0'] }))
  expect(error).toMatchObject({ code: 'invalid-record', reason: 'already-claimed' })
  expect(error.message).toMatch(/action 2, "claim 0".*seat 1 has claimed it/)
})

test('a record over ten times the usual length replays', () => {
  const options = {
    players: 6,
    maxRounds: 2000,
    targetScore: 15,
    house: {
      startingResources: 0,
      costs: {
        feature: {
          wood: 1,
        },
        port: { food: 1 },
        market: { cloth: 1 },
      },
    },
  }
  let state = fiefdom.initialState(1, options)
  const actions = []
  while (!fiefdom.isTerminal(state)) {
    const legal = fiefdom.legalActions(state)
    actions.push(legal.find(({ type }) => type === 'end-turn') ?? legal[0])
    state = fiefdom.apply(state, actions.at(-1))
  }
  expect(actions.length).toBeGreaterThan(24_000)
  expect(replay(fiefdom, JSON.stringify(createRecord(fiefdom, 1, options, actions)))).toEqual(state)
})

describe('a record is refused', () => {
  test.each([
    ['with another format', { format: 'pgn' }, 'invalid-record', /format/],
    ['of an unknown game', { game: 'chess' }, 'invalid-record', /"chess"/],
    ['with no seed', { seed: undefined }, 'invalid-record', /seed/],
    ['with a seed that JSON has rounded', { seed: 2 ** 60 }, 'invalid-record', /safe integer/],
    ['with a seed over 1,000 characters', { seed: 'x'.repeat(1001) }, 'too-large', /seed/],
    ['with an unknown option', { options: { colour: 'red' } }, 'invalid-record', /"colour"/],
    ['with an option in two spellings', { options: { players: 2, PLAYERS: 3 } }, 'invalid-record', /twice/],
    ['with an unknown field', { notes: '' }, 'invalid-record', /"notes"/],
    ['with an action that is no text', { actions: ['claim 0', 5] }, 'invalid-record', /action 2/],
    ['with a misspelt action', { actions: ['clam 0'] }, 'invalid-record', /action 1, "clam 0"/],
    ['of a newer format', { version: 2 }, 'unsupported-version', /version 2/],
    ['of newer rules', { rulesVersion: 2 }, 'unsupported-version', /rulesVersion 2/],
  ])('%s', (_, change, code, cause) => {
    for (const read of [parseRecord, (given) => replay(meeples, given)]) {
      expect(errorOf(() => read({ ...record, ...change }))).toMatchObject({
        code,
        message: expect.stringMatching(cause),
      })
    }
  })

  test('over 64 MB, before it is parsed', () => {
    expect(errorOf(() => parseRecord('['.repeat(64_000_001))).code).toBe('too-large')
  })

  test('by another game', () => {
    expect(errorOf(() => replay(sheriff, record))).toMatchObject({
      code: 'invalid-record',
      message: expect.stringContaining('meeples'),
    })
  })
})

describe('seats in a record', () => {
  const options = { players: 3, simultaneous: true, rounds: 1 }
  const atLoading = replay(sheriff, createRecord(sheriff, 1, options, ['1: refill', '2: refill']))
  const load = (seat) => sheriff.formatAction(sheriff.view(atLoading, seat).legalActions[0])
  const actions = ['1:refill', '2: refill', ` 2 :${load(2).toUpperCase()}`, { seat: 1, actions: [load(1)] }, '2: close']

  test('are kept, in one spelling, and let a later mover go first', () => {
    const made = parseRecord(JSON.stringify(createRecord(sheriff, 1, options, actions)))
    expect(made.actions).toEqual(['1: refill', '2: refill', `2: ${load(2)}`, `1: ${load(1)}`, '2: close'])
    const { seats, movers } = sheriff.view(replay(sheriff, made), 'referee')
    expect([movers, seats[1].bag.count, seats[2].bagClosed]).toEqual([[1], 1, true])
  })

  test("must be named with simultaneous on, but a stored record may leave out currentPlayer's", () => {
    for (const unnamed of ['refill', { type: 'refill' }]) {
      expect(errorOf(() => createRecord(sheriff, 1, options, ['1: refill', unnamed]))).toMatchObject({
        code: 'invalid-argument',
        message: expect.stringMatching(/"refill" must name its seat/),
      })
    }
    const stored = { ...createRecord(sheriff, 1, options, []), actions: ['refill', 'refill'] }
    expect(replay(sheriff, parseRecord(stored))).toEqual(atLoading)
  })

  test('let a server replay what it gave to step, in whatever order the movers came', () => {
    const rng = createRng('movers')
    for (let played = 0; played < 10; played++) {
      const seed = randomSeed()
      const log = []
      let state = sheriff.initialState(seed, options)
      while (!sheriff.isTerminal(state)) {
        const seat = pick(sheriff.movers(state), rng)
        log.push({ seat, actions: [pick(sheriff.view(state, seat).legalActions, rng)] })
        state = sheriff.step(state, seat, log.at(-1).actions).state
      }
      expect(replay(sheriff, JSON.stringify(createRecord(sheriff, seed, options, log)))).toEqual(state)
    }
  })

  test.each([{ actions: ['refill'] }, { seat: '1', actions: [] }, { seat: 1, actions: 'refill' }])(
    'are refused in the entry %o',
    (entry) => expect(errorOf(() => createRecord(sheriff, 1, {}, [entry])).code).toBe('invalid-argument'),
  )

  test.each([
    ['2: refill', 'not-your-turn'],
    ['chance: refill', 'not-your-turn'],
    ['7: refill', 'invalid-argument'],
  ])('are checked: %s', (action, reason) => {
    const error = errorOf(() => replay(sheriff, createRecord(sheriff, 1, options, [action])))
    expect(error).toMatchObject({ code: 'invalid-record', reason, message: expect.stringContaining(action) })
  })
})

describe('a record with a start', () => {
  const start = meeples.arrange(meeples.initialState(7, { players: 2 }), (table) => (table.seats[0].gold = 5))
  const made = createRecord(meeples, 7, undefined, ['claim 0'], { start })

  test('begins at that state, with its options, also when it comes from a file', () => {
    expect(made).toMatchObject({ options: start.options, start })
    expect(replay(meeples, JSON.stringify(made), 0)).toEqual(start)
    expect(replay(meeples, parseRecord(JSON.stringify(made)))).toEqual(
      meeples.apply(start, { type: 'claim', building: 0 }),
    )
  })

  test('takes the options that made the start', () => {
    const options = { players: 3, house: { startingGold: 60, bagSize: undefined } }
    expect(createRecord(sheriff, 1, options, [], { start: sheriff.initialState(1, options) }).options.players).toBe(3)
  })

  test('must have the seed of a secure start, and the refusal does not give that seed away', () => {
    const secure = meeples.initialState('the real seed')
    const error = errorOf(() => createRecord(meeples, 'another', undefined, [], { start: secure }))
    expect(error).toMatchObject({ code: 'invalid-argument', message: expect.stringMatching(/seed must be/) })
    expect(error.message).not.toContain('real')
    const right = createRecord(meeples, 'the real seed', undefined, [], { start: secure })
    // Release 0.2.0 made records with any seed, and they must still open.
    expect(replay(meeples, { ...right, seed: 'another' })).toEqual(secure)
  })

  test('is refused if its options or its state do not fit', () => {
    expect(errorOf(() => createRecord(meeples, 7, { players: 3 }, [], { start })).message).toMatch(/"players"/)
    expect(errorOf(() => createRecord(sheriff, 7, {}, [], { start })).code).toBe('invalid-state')
    for (const damaged of [{ ...start, round: 0 }, JSON.stringify(start), null]) {
      const error = errorOf(() => parseRecord({ ...made, start: damaged }))
      expect(error).toMatchObject({ code: 'invalid-record', message: expect.stringContaining('start') })
    }
  })
})

test('a record that leaves chance out was played with seeded chance, whatever its seed', () => {
  const made = createRecord(meeples, 'a secret', { players: 2 }, [])
  expect(made.options.chance).toBe('secure')
  expect(replay(meeples, { ...made, options: { players: 2 } })).toEqual(
    meeples.initialState('a secret', { players: 2, chance: 'seeded' }),
  )
})

test("meta keeps an app's own data, and changes nothing in the game", () => {
  const meta = { seat: 1, names: ['Ann', 'Bo'] }
  const made = createRecord(meeples, 42, { players: 2 }, record.actions, { meta })
  expect(parseRecord(JSON.stringify(made))).toEqual({ ...record, meta })
  expect(replay(meeples, made)).toEqual(replay(meeples, record))
  const codeWith = (meta) => errorOf(() => createRecord(meeples, 1, {}, [], { meta })).code
  expect([[], { when: new Date(0) }, { chat: 'x'.repeat(40_000) }].map(codeWith)).toEqual([
    'invalid-argument',
    'invalid-record',
    'too-large',
  ])
})

describe('replaySteps', () => {
  test('yields each action with its seat, its events and the state after it', () => {
    expect([...replaySteps(meeples, JSON.stringify(record))]).toMatchObject([
      {
        seat: 1,
        action: { type: 'claim', building: 0 },
        events: [{ type: 'claimed' }],
        state: replay(meeples, record, 1),
      },
      { seat: 0, events: [{ type: 'claimed' }, { type: 'turn-started' }], state: replay(meeples, record) },
    ])
  })

  test.each(EACH_GAME)('ends a game of %s where it ended', (_, game) => {
    forAll(5, anyGame(game), ({ record, state }) => {
      const steps = [...replaySteps(game, record)]
      expect(steps).toHaveLength(record.actions.length)
      expect(steps.at(-1)?.state ?? replay(game, record)).toEqual(state)
    })
  })

  test('refuses a bad record at once, and an illegal action when it comes to it', () => {
    expect(errorOf(() => replaySteps(meeples, '{}')).code).toBe('invalid-record')
    const steps = replaySteps(meeples, { ...record, actions: ['claim 0', 'claim 0'] })
    expect(steps.next().value.seat).toBe(1)
    expect(errorOf(() => steps.next())).toMatchObject({ code: 'invalid-record', reason: 'already-claimed' })
  })
})

describe('a long record', () => {
  const withActions = (text) => JSON.stringify({ ...record, actions: [] }).replace('[]', `[${text}]`)
  const CLAIMS = '"claim 0",\n'.repeat(300_000)

  test('is read whole', () => {
    const { actions } = parseRecord(withActions(`${CLAIMS} "CLAIM 5"`))
    expect([actions.length, actions[0], actions.at(-1)]).toEqual([300_001, 'claim 0', 'claim 5'])
  })

  test.each([
    ['of objects', withActions(`${'{},'.repeat(1_000_000)}{}`), 'invalid-record', /too many lists and objects/],
    ['of nested brackets', '['.repeat(3_000_000), 'invalid-record', /too deeply/],
    ['with one huge action', withActions(`[${'0,'.repeat(6_000_000)}0]`), 'too-large', /5000000 items/],
    ['with a late mistake', withActions(`${CLAIMS} "claim \\"]"`), 'invalid-record', /action 300001/],
    ['with a comma too many', withActions(CLAIMS), 'invalid-record', /not JSON/],
    ['that was cut short', withActions(CLAIMS).slice(0, -50), 'invalid-record', /not JSON/],
    ['of too many actions', withActions(`${'"pass",'.repeat(5_000_000)}"pass"`), 'too-large', /5000000 items/],
  ])('%s is refused', (_, text, code, cause) => {
    expect(errorOf(() => parseRecord(text))).toMatchObject({ code, message: expect.stringMatching(cause) })
  })
})
