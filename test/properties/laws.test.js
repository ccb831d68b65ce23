import fc from 'fast-check'
import { createRng, replay } from 'tabletop-rules'
import { arbitraryIllegalAction, checkLaws } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import {
  anyGame,
  anyOptions,
  DEPTH,
  EACH_GAME,
  forAll,
  partsOf,
  pick,
  refusalOf,
  reversedKeys,
  SEED,
  tally,
  turnsOf,
} from '../support/games.js'

describe.each(EACH_GAME)('%s', (_, game) => {
  test('obeys the laws of every game, under any options', () => {
    expect(() => checkLaws(game, { seed: SEED, numRuns: 8 * DEPTH, options: anyOptions(game) })).not.toThrow()
  })

  test('the same seed and actions give the same state, by reduce and by replay', () => {
    forAll(
      20,
      anyGame(game, 'simultaneous' in game.optionSpecs ? { simultaneous: false } : {}),
      ({ record, state }) => {
        const start = game.initialState(Number(record.seed), record.options)
        expect(record.actions.map(game.parseAction).reduce(game.apply, start)).toEqual(state)
        expect(replay(game, record)).toEqual(state)
      },
    )
  })

  test('apply throws just what whyIllegal says, and names the rule', () => {
    const stateAndAction = anyGame(game).chain(({ state }) =>
      fc.tuple(fc.constant(state), fc.array(arbitraryIllegalAction(game, state), { minLength: 20, maxLength: 20 })),
    )
    forAll(30, stateAndAction, ([state, actions]) => {
      const saved = JSON.stringify(state)
      for (const action of actions) {
        const refusal = game.whyIllegal(state, action)
        expect(refusalOf(() => game.apply(state, action))).toEqual(refusal)
        expect(refusal.message).not.toMatch(/undefined(?!$| \()|NaN|\[object|seat -1/)
        if (refusal.code === 'illegal-action') expect(refusal.reason).not.toBe('illegal-action')
      }
      expect(JSON.stringify(state)).toBe(saved)
    })
  })

  test('a clone and a view share nothing that can be changed with their state', () => {
    forAll(20, anyGame(game), ({ state }) => {
      const own = new Set(partsOf(state))
      for (const made of [game.clone(state), game.view(state, 'referee')]) {
        expect(partsOf(made).filter((part) => own.has(part))).toEqual([])
      }
    })
  })

  test('a playout on what apply gave leaves the state before it alone', () => {
    forAll(30, anyGame(game), ({ state }) => {
      fc.pre(!game.isTerminal(state))
      const saved = JSON.stringify(state)
      game.playoutInPlace(game.apply(state, game.legalActions(state)[0]), createRng(0))
      expect(JSON.stringify(state)).toBe(saved)
    })
  })

  test('a playout is the game in which each number of rng picks evenly among the legal actions, or by the odds', () => {
    forAll(15, anyGame(game, { chance: 'manual' }), ({ state }) => {
      const played = game.clone(state)
      const decisions = game.playoutInPlace(played, createRng('playout'))

      const rng = createRng('playout')
      const movers = []
      while (!game.isTerminal(state)) {
        const outcomes = game.chanceOutcomes(state)
        movers.push(outcomes.length > 0 ? 'chance' : 'player')
        let rest = outcomes.length > 0 ? rng() : 0
        const outcome = outcomes.find(({ probability }) => (rest -= probability) < 0)
        state = game.apply(state, outcome?.action ?? pick(game.legalActions(state), rng))
      }
      expect(played).toEqual(state)
      expect(decisions).toBe(tally(movers).player ?? 0)
    })
  })

  test('keys are equal exactly when states and views are, in whatever order their fields come', () => {
    forAll(8, anyGame(game), ({ record, state }) => {
      const view = game.view(state, 0)
      expect(game.stateKey(reversedKeys(state))).toBe(game.stateKey(state))
      expect(game.viewKey(reversedKeys(view))).toBe(game.viewKey(view))
      for (const { before, state: after } of turnsOf(game, { ...record, actions: record.actions.slice(0, 100) })) {
        const [was, is] = [before, after].map((each) => game.view(each, 'referee'))
        const isSame = JSON.stringify(was) === JSON.stringify(is)
        expect(game.stateKey(before) === game.stateKey(after)).toBe(isSame)
        expect(game.viewKey(was) === game.viewKey(is)).toBe(isSame)
      }
    })
    const [one, other] = ['one', 'other'].map((seed) => game.initialState(seed, { chance: 'manual' }))
    expect(game.stateKey(one)).toBe(game.stateKey(other))
  })

  test('a state is at most 8 KB as JSON', () => {
    forAll(40, anyGame(game), ({ state }) => expect(JSON.stringify(state).length).toBeLessThan(8000))
  })
})
