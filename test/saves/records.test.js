import { createRecord, fiefdom, meeples, parseRecord, replay, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, errorOf, forAll, reversedKeys } from '../support/games.js'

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
    expect(JSON.stringify(parseRecord(kept))).toBe(JSON.stringify(record))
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
  const options = { players: 6, maxRounds: 2000, targetScore: 15 }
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
