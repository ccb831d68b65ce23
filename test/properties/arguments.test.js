import { createRecord, createRng, games, replay, RulesError, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, throughJson } from '../support/games.js'

const codeOf = (call) => errorOf(call).code
// prettier-ignore
const TAKE_A_STATE = [
  'legalActions', 'apply', 'whyIllegal', 'currentPlayer', 'isTerminal', 'scores', 'scoreBreakdown', 'result', 'violations',
  'step', 'view', 'chanceOutcomes', 'stateKey', 'legalActionIds', 'actionMask', 'clone', 'movers', 'arrange',
  'applyIdInPlace', 'playoutInPlace',
]

describe.each(EACH_GAME)('%s refuses', (id, game) => {
  const state = game.initialState(1)
  const view = game.view(state, 0)
  const another = Object.values(games).find((other) => other.id !== id)

  test('a bad seed', () => {
    const takers = [
      game.initialState,
      game.initialEvents,
      createRng,
      (seed) => game.sampleState(view, seed),
      (seed) => createRecord(game, seed, {}, []),
    ]
    for (const take of takers) {
      for (const seed of [undefined, null, 1.5, NaN, 2 ** 53, 1n, {}, ['a']])
        expect(codeOf(() => take(seed))).toBe('invalid-seed')
      expect(codeOf(() => take('x'.repeat(1001)))).toBe('too-large')
      expect(take('x'.repeat(1000))).toBeDefined()
    }
  })

  test('bad options, by name', () => {
    for (const [name, spec] of Object.entries(game.optionSpecs)) {
      const outside = 'max' in spec ? [spec.min - 1, spec.max + 1, spec.min + 0.5, String(spec.min)] : ['true', 99]
      for (const value of [...outside, null]) {
        const error = errorOf(() => game.initialState(1, { [name]: value }))
        expect(error).toMatchObject({ code: 'invalid-options', message: expect.stringContaining(name) })
      }
      expect(game.initialState('secret', { [name]: undefined }).options[name]).toEqual(spec.default)
    }
    for (const options of [null, [], 'players', new Map(), { colour: 1 }, JSON.parse('{"__proto__":{}}')]) {
      expect(codeOf(() => game.initialState(1, options))).toBe('invalid-options')
    }
    expect(game.optionSpecs).toStrictEqual(throughJson(game.optionSpecs))
  })

  test.each(TAKE_A_STATE)("a missing state, a view or another game's state in %s", (name) => {
    for (const given of [undefined, null, 'state', {}, view, another.initialState(1)]) {
      expect(codeOf(() => game[name](given, 0))).toBe('invalid-state')
    }
    expect(codeOf(() => game[name]({ ...state, version: state.version + 1 }, 0))).toBe('unsupported-version')
  })

  test.each(['whyIllegalInView', 'preview', 'sampleState', 'viewKey', 'observe', 'relativeView', 'relativeAction'])(
    'what is no view of its own in %s',
    (name) => {
      const second = name === 'sampleState' ? 0 : undefined
      for (const given of [
        undefined,
        {},
        state,
        another.view(another.initialState(1), 0),
        { ...view, options: null },
        { ...view, rulesVersion: 99 },
      ]) {
        expect(codeOf(() => game[name](given, second))).toBe('invalid-argument')
      }
    },
  )

  test('a frozen state in the functions that change a state in place', () => {
    const frozen = game.step(state, game.currentPlayer(state), game.legalActions(state).slice(0, 1)).state
    for (const given of [frozen, { ...frozen }, Object.freeze(game.clone(frozen))]) {
      const refusal = { code: 'invalid-state', message: expect.stringMatching(/frozen.*clone/) }
      expect(errorOf(() => game.playoutInPlace(given, createRng(1)))).toMatchObject(refusal)
      expect(errorOf(() => game.applyIdInPlace(given, game.legalActionIds(given)[0]))).toMatchObject(refusal)
      expect(given).toEqual(frozen)
    }
  })

  test('a bad viewer or seat', () => {
    for (const given of [undefined, -1, 6, 0.5, '0', 'Referee']) {
      expect(codeOf(() => game.view(state, given))).toBe('invalid-argument')
      expect(codeOf(() => game.viewEvents([], given))).toBe('invalid-argument')
      expect(codeOf(() => game.step(state, given, game.legalActions(state).slice(0, 1)))).toBe('invalid-argument')
    }
    expect(codeOf(() => game.view(state, 4))).toBe('invalid-argument')
  })

  test('a bad id, buffer, list of events or setting', () => {
    const calls = [
      ...[-1, 0.5, '0', 99_999, undefined].map((given) => () => game.actionFromId(given)),
      ...[[], new Uint8Array(1), new Float32Array(game.actionCount), null].map(
        (out) => () => game.actionMask(state, out),
      ),
      ...[[], new Float32Array(1), new Float64Array(game.observationSize)].map((out) => () => game.observe(view, out)),
      ...[undefined, [null], another.initialEvents(1)].map((events) => () => game.viewEvents(events, 0)),
      ...[null, { chance: 'dice' }, { luck: 1 }].map((settings) => () => game.sampleState(view, 0, settings)),
      () => createRecord(game, 1, {}, 'roll'),
      () => createRecord(id, 1, {}, []),
      () => replay(undefined, createRecord(game, 1, {}, [])),
    ]
    expect(new Set(calls.map(codeOf))).toEqual(new Set(['invalid-argument']))
  })

  test('what is no action of its own', () => {
    for (const given of [undefined, 'roll', { type: 'castle' }, { ...game.actionFromId(0), more: 1 }]) {
      for (const take of [game.actionId, game.formatAction]) expect(codeOf(() => take(given))).toBe('malformed-action')
    }
  })
})

test('a first Sheriff must be one of the players', () => {
  expect(errorOf(() => sheriff.initialState(1, { players: 3, firstSheriff: 3 })).message).toMatch(
    /firstSheriff.* 0 to 2/,
  )
})

test('a RulesError is an Error of that name, and a subclass of it tells its own from the rest', () => {
  class Mine extends RulesError {}
  const error = errorOf(() => createRng())
  expect(error).toBeInstanceOf(Error)
  expect(error.name).toBe('RulesError')
  expect([error instanceof Mine, new Mine('too-large', '') instanceof Mine, new Error() instanceof RulesError]).toEqual(
    [false, true, false],
  )
})
