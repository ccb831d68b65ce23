import fc from 'fast-check'
import { fiefdom, sheriff } from 'tabletop-rules'
import { arbitraryIllegalAction } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import {
  anyGame,
  EACH_GAME,
  errorOf,
  forAll,
  partsOf,
  refusalOf,
  seatsOf,
  throughJson,
  turnsOf,
} from '../support/games.js'

describe.each(EACH_GAME)('step in %s', (_, game) => {
  test('agrees with apply, and gives frozen states and events that are plain JSON', () => {
    forAll(6, anyGame(game), ({ record, state }) => {
      const turns = [...turnsOf(game, record)]
      fc.pre(turns.length > 0)
      expect(turns.at(-1).state).toStrictEqual(state)
      for (const { state: after, events } of turns.slice(-50)) {
        expect(partsOf(after).every(Object.isFrozen)).toBe(true)
        expect(events).toStrictEqual(throughJson(events))
        expect(partsOf(events).some(Object.isFrozen)).toBe(false)
      }
    })
  })

  test('shares every field that did not change with a state that it gave', () => {
    forAll(6, anyGame(game), ({ record }) => {
      for (const { before, state } of [...turnsOf(game, record)].slice(1).slice(-50)) {
        const unchanged = Object.keys(state).filter((key) => JSON.stringify(state[key]) === JSON.stringify(before[key]))
        expect(unchanged.filter((key) => state[key] !== before[key])).toEqual([])
      }
    })
  })

  test('can be taken twice from one state, which is how an app undoes', () => {
    forAll(6, anyGame(game), ({ record }) => {
      for (const { before, mover, action, state } of [...turnsOf(game, record)].slice(-20)) {
        expect(game.step(before, mover, [action]).state).toEqual(state)
        expect(game.apply(before, action)).toEqual(state)
      }
    })
  })

  test("reveals when it leads to chance or to the opening of another's bag or contraband, and only then", () => {
    forAll(15, anyGame(game, { chance: 'manual' }), ({ record }) => {
      for (const { before, mover, state, revealed } of turnsOf(game, record)) {
        const [was, is] = [before, state].map((each) => game.view(each, 'referee').seats)
        const opens = (seat) =>
          (was[seat].bag?.count > 0 && is[seat].bag.count === 0) ||
          (game.isTerminal(state) && is[seat].contraband?.count > 0)
        const opensAnother = seatsOf(state).some((seat) => seat !== mover && opens(seat))
        expect(revealed).toBe(game.currentPlayer(state) === 'chance' || opensAnother)
      }
    })
  })

  test('refuses each seat as whyIllegalInView says from its view alone', () => {
    const stateAndActions = anyGame(game).chain(({ state }) =>
      fc.tuple(fc.constant(state), fc.array(arbitraryIllegalAction(game, state), { minLength: 10, maxLength: 10 })),
    )
    forAll(30, stateAndActions, ([state, illegal]) => {
      for (const seat of seatsOf(state)) {
        const view = throughJson(game.view(state, seat))
        for (const action of [...illegal, ...game.legalActions(state).slice(0, 3)]) {
          expect(game.whyIllegalInView(view, action)).toEqual(refusalOf(() => game.step(state, seat, [action])))
        }
      }
    })
  })

  test('is foreseen by preview, unless it reveals', () => {
    forAll(6, anyGame(game), ({ record }) => {
      for (const { before, mover, action, state, revealed } of [...turnsOf(game, record)].slice(-60)) {
        if (mover === 'chance') continue
        expect(game.preview(game.view(before, mover), [action])).toStrictEqual(
          revealed ? null : game.view(state, mover),
        )
      }
    })
  })

  test('refuses a wrong seat, and a list that is empty, endless or none, and leaves the state alone', () => {
    const state = game.initialState(1)
    const saved = JSON.stringify(state)
    const mover = game.currentPlayer(state)
    const [action] = game.legalActions(state)
    for (const seat of [(mover + 1) % 4, 'chance'])
      expect(errorOf(() => game.step(state, seat, [action])).code).toBe('not-your-turn')
    const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: action }) }) }
    for (const list of [[], endless, new Array(2 ** 32 - 1), action, undefined]) {
      expect(errorOf(() => game.step(state, mover, list)).code).toBe('invalid-argument')
    }
    expect(errorOf(() => game.step(state, mover, [action, { type: 'cheat' }])).code).toBe('malformed-action')
    expect(JSON.stringify(state)).toBe(saved)
  })

  test('gives a state that nothing made from it can change, and each viewer events of their own', () => {
    const start = game.initialState(1)
    const { state, events } = game.step(start, game.currentPlayer(start), game.legalActions(start).slice(-1))
    const seen = game.view(state, 'referee')
    for (const part of partsOf(game.apply(state, game.legalActions(state)[0]))) for (const key in part) part[key] = null
    expect(game.view(state, 'referee')).toEqual(seen)
    const told = partsOf([events, game.viewEvents(events, 0), game.viewEvents(events, 'referee')])
    expect(new Set(told).size).toBe(told.length)
  })

  test('takes a state that is an instance of a class', () => {
    const state = Object.assign(new (class Row {})(), game.initialState(1))
    const [action] = game.legalActions(state)
    expect(game.step(state, game.currentPlayer(state), [action]).state).toStrictEqual(game.apply(state, action))
  })

  test('has nobody to hear when the game is over', () => {
    const state = game.clone(game.initialState(1))
    const [action] = game.legalActions(state)
    game.playoutInPlace(state, () => 0.99)
    expect(errorOf(() => game.step(state, 0, [action])).code).toBe('game-over')
    expect(game.whyIllegalInView(game.view(state, 'spectator'), action).code).toBe('game-over')
  })
})

describe('a list of actions', () => {
  const parse = (game, ...texts) => texts.map(game.parseAction)
  const play = (game, state, ...texts) => parse(game, ...texts).reduce(game.apply, state)
  const atLoading = play(sheriff, sheriff.initialState(1, { players: 3 }), 'refill', 'refill')
  const bag = sheriff
    .view(atLoading, 1)
    .seats[1].hand.cards.slice(0, 3)
    .map((card) => `load ${card}`)

  test('loads and closes a whole bag in one call', () => {
    const { state, revealed } = sheriff.step(atLoading, 1, parse(sheriff, ...bag, 'close'))
    expect(state).toEqual(play(sheriff, atLoading, ...bag, 'close'))
    expect(revealed).toBe(false)
  })

  test('that fails halfway changes nothing', () => {
    const before = throughJson(atLoading)
    expect(errorOf(() => sheriff.step(before, 1, parse(sheriff, bag[0], 'load bread'))).reason).toBe('not-in-hand')
    expect(before).toEqual(atLoading)
  })

  test('says by its index which action is at fault', () => {
    const indexOf = (...actions) => errorOf(() => sheriff.step(atLoading, 1, actions)).index
    const [first, second] = parse(sheriff, ...bag)
    expect(indexOf({ type: 'close' }, first)).toBe(0)
    expect(indexOf(first, second, { type: 'wave' })).toBe(2)
    expect(indexOf(first, { type: 'cheat' })).toBe(1)
    expect(indexOf(first, { type: 'close' }, second)).toBe(2)
    expect(errorOf(() => sheriff.apply(atLoading, { type: 'close' }))).not.toHaveProperty('index')
  })

  test('can be previewed from the view, and taken back in part', () => {
    const view = sheriff.view(atLoading, 1)
    for (const length of [0, 1, 2, 3, 4]) {
      const list = parse(sheriff, ...bag, 'close').slice(0, length)
      expect(sheriff.preview(view, list)).toEqual(sheriff.view(list.reduce(sheriff.apply, atLoading), 1))
    }
    const spectator = sheriff.view(atLoading, 'spectator')
    expect(errorOf(() => sheriff.preview(spectator, parse(sheriff, 'close'))).code).toBe('not-your-turn')
  })

  test("cannot run on into another seat's turn", () => {
    expect(errorOf(() => sheriff.step(atLoading, 1, parse(sheriff, bag[0], 'close', 'close'))).code).toBe(
      'not-your-turn',
    )
  })

  test('cannot go on after a roll, in the same words whatever the dice would show', () => {
    const refusals = Array.from({ length: 30 }, (_, seed) => {
      let state = fiefdom.initialState(seed)
      while (fiefdom.legalActions(state)[0].type === 'build')
        state = fiefdom.apply(state, fiefdom.legalActions(state)[0])
      return refusalOf(() => fiefdom.step(state, 0, parse(fiefdom, 'roll', 'end-turn')))
    })
    expect(refusals[0]).toMatchObject({ code: 'illegal-action', reason: 'action-after-reveal' })
    expect(new Set(refusals.map(({ message }) => message)).size).toBe(1)
  })

  test("of chance's ends at the first outcome that leads to more chance", () => {
    const state = fiefdom.initialState(1, { chance: 'manual' })
    expect(errorOf(() => fiefdom.step(state, 'chance', parse(fiefdom, 'deal farm', 'deal mine'))).reason).toBe(
      'action-after-reveal',
    )
  })
})
