import { games, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, errorOf, forAll, partsOf, reversedKeys, throughJson, turnsOf } from '../support/games.js'

describe.each(EACH_GAME)('parseState in %s', (id, game) => {
  const state = game.initialState(1)

  test('lets a game that is saved and loaded at every step play on exactly as it would have', () => {
    forAll(4, anyGame(game), ({ record, state }) => {
      let loaded = game.initialState(record.seed, record.options)
      for (const { mover, action } of turnsOf(game, record))
        loaded = game.parseState(JSON.stringify(game.step(loaded, mover, [action]).state))
      expect(loaded).toEqual(state)
    })
  })

  test('reads a file as people keep it: a byte-order mark, CRLF, tabs, and keys in any order', () => {
    forAll(10, anyGame(game), ({ state }) => {
      const kept = `\ufeff${JSON.stringify(reversedKeys(state), null, '\t').replaceAll('\n', '\r\n')}\r\n`
      expect(game.stateKey(game.parseState(kept))).toBe(game.stateKey(state))
      expect(game.parseState(kept)).toEqual(state)
    })
  })

  test('gives nothing that is shared with its input', () => {
    const given = new Set(partsOf(state))
    expect(partsOf(game.parseState(state)).some((part) => given.has(part))).toBe(false)
  })

  const cyclic = throughJson(state)
  cyclic.seats[0] = cyclic
  const another = Object.values(games).find((other) => other.id !== id)
  test.each([
    ['nothing', undefined, 'invalid-state', /undefined/],
    ['an empty file', ' \n', 'invalid-state', /it is empty/],
    ['a word that JSON lacks', JSON.stringify(state).replace('"round":1', '"round":NaN'), 'invalid-state', /NaN/],
    ['a list', '[]', 'invalid-state', /a list/],
    ['a file that was cut short', JSON.stringify(state).slice(0, 200), 'invalid-state', /not JSON/],
    ['UTF-16 read as UTF-8', [...JSON.stringify(state)].join('\0'), 'invalid-state', /UTF-16/],
    ["another game's state", another.initialState(1), 'invalid-state', new RegExp(another.id)],
    ['a view', game.view(state, 0), 'invalid-state', /view/],
    ['a missing field', { ...state, round: undefined }, 'invalid-state', /round is missing/],
    ['an extra field', { ...state, cheat: 1 }, 'invalid-state', /"cheat"/],
    ['a number as text', { ...state, round: '1' }, 'invalid-state', /round must be/],
    ['an unknown phase', { ...state, phase: 'tea' }, 'invalid-state', /phase must be/],
    ['a phase that the table does not lead to', { ...state, phase: 'over' }, 'invalid-state', /phase/],
    ['an option out of range', { ...state, options: { ...state.options, players: 9 } }, 'invalid-state', /players/],
    ['a broken generator', { ...state, rng: { ...state.rng, s0: 1 } }, 'invalid-state', /rng\.s0/],
    ['a newer format', { ...state, version: 99 }, 'unsupported-version', /version 99/],
    ['newer rules', { ...state, rulesVersion: 99 }, 'unsupported-version', /rulesVersion 99/],
    ['a cycle', cyclic, 'invalid-state', /holds itself/],
    ['deep nesting', `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'invalid-state', /too deeply/],
    ['the key __proto__', JSON.stringify(state).replace('{', '{"__proto__":{"x":1},'), 'invalid-state', /__proto__/],
    ['a Map', { ...state, seats: new Map() }, 'invalid-state', /seats/],
    ['over 1 MB of text, though it is no JSON', '{'.repeat(1_000_001), 'too-large', /1 MB/],
    ['over 1 MB already parsed', { ...state, phase: 'x'.repeat(1_000_001) }, 'too-large', /1 MB/],
    ['a long string, which it does not echo', { ...state, phase: '\x1b[2J'.repeat(10_000) }, 'invalid-state', /phase/],
  ])('refuses %s', (_, input, code, cause) => {
    const error = errorOf(() => game.parseState(input))
    expect(error.code).toBe(code)
    expect(error.message).toMatch(cause)
    expect(error.message.length).toBeLessThan(600)
    expect(error.message).not.toContain('\x1b')
  })
})

test('a damaged state that skipped parseState gets a RulesError where it makes a call fail', () => {
  const damaged = { ...sheriff.initialState(1), seats: [] }
  expect(errorOf(() => sheriff.legalActions(damaged))).toMatchObject({
    code: 'invalid-state',
    message: expect.stringContaining('seats'),
  })
})
