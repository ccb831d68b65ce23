// A state that a store owns is read like any other, and never frozen or changed. These are the real libraries.
import { types } from 'node:util'
import { configureStore, createSlice } from '@reduxjs/toolkit'
import * as immer from 'immer'
import * as immer9 from 'immer9'
import { observable, runInAction } from 'mobx'
import { createRng } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { computed, reactive, ref } from 'vue'
import { EACH_GAME, partsOf, pick, throughJson } from '../support/games.js'

const MOVES = 60

/** Each holds a state, and replaces it by what `change` makes of it as the store hands it out. */
const STORES = {
  vue(state) {
    const held = ref(state)
    return { read: () => held.value, update: (change) => (held.value = change(held.value)) }
  },
  mobx(game) {
    const held = observable({ game })
    return { read: () => held.game, update: (change) => runInAction(() => (held.game = change(held.game))) }
  },
  'redux toolkit'(game) {
    let change
    const reducers = { move: (draft) => void (draft.game = change(draft.game)) }
    const slice = createSlice({ name: 'table', initialState: { game }, reducers })
    const store = configureStore({ reducer: slice.reducer })
    return {
      read: () => store.getState().game,
      update: (given) => ((change = given), store.dispatch(slice.actions.move())),
    }
  },
  'immer 9'(game) {
    let held = { game }
    return {
      read: () => held.game,
      update: (change) => (held = immer9.produce(held, (draft) => void (draft.game = change(draft.game)))),
    }
  },
}

describe.each(EACH_GAME)('%s', (_, game) => {
  const stepped = (state, action) => game.step(state, game.currentPlayer(state), [action]).state

  test.each(Object.keys(STORES))('plays in %s, by apply and by step', (name) => {
    const rng = createRng(name)
    const store = STORES[name](game.initialState(1))
    let plain = game.initialState(1)
    for (let move = 0; move < MOVES; move++) {
      const action = pick(game.legalActions(store.read()), rng)
      const next = pick([game.apply, stepped], rng)
      store.update((state) => next(state, action))
      plain = game.apply(plain, action)
      expect(throughJson(store.read())).toEqual(plain)
    }
  })

  function everythingFrom(state) {
    const [action] = game.legalActions(state)
    const view = game.view(state, game.currentPlayer(state))
    const arranged = game.arrange(state, () => {})
    return [
      game.apply(state, action),
      stepped(state, action),
      game.clone(state),
      game.parseState(state),
      arranged,
      view,
    ]
  }

  test('gives nothing that holds a part of a proxy or a draft', () => {
    const start = () => game.initialState(1, { house: {} })
    const made = [
      everythingFrom(reactive(start())),
      everythingFrom(observable(start())),
      everythingFrom({ ...reactive(start()) }),
    ]
    for (const { produce } of [immer, immer9]) produce(start(), (draft) => void made.push(everythingFrom(draft)))
    const view = reactive(game.view(start(), 0))
    made.push([game.sampleState(view, 1), game.preview(view, []), game.initialState(1, reactive(start().options))])
    expect(partsOf(made).filter(types.isProxy)).toEqual([])
    expect(made[3]).toEqual(everythingFrom(start()))
  })

  test('neither freezes nor changes what it is given', () => {
    for (const state of [game.initialState(1), throughJson(game.initialState(1))]) {
      everythingFrom(state)
      expect(partsOf(state).filter(Object.isFrozen)).toEqual([])
      expect(state).toStrictEqual(game.initialState(1))
    }
  })

  test('does not write to its input, not even the value that is there', () => {
    const state = game.initialState(1)
    const writes = []
    for (const part of partsOf(state).filter((each) => !Array.isArray(each))) {
      for (const [key, value] of Object.entries(part)) {
        Object.defineProperty(part, key, {
          get: () => value,
          set() {
            writes.push(key)
          },
        })
      }
    }
    everythingFrom(state)
    expect(writes).toEqual([])
  })

  test('keeps no part of a state that an app has frozen, or that shares with one', () => {
    const first = game.initialState(1)
    const [action] = game.legalActions(first)
    const frozen = immer.freeze(game.apply(first, action), true)
    const later = [game.apply(frozen, game.legalActions(frozen)[0]), game.apply(first, action), game.initialState(1)]
    expect(partsOf(later).filter(Object.isFrozen)).toEqual([])
  })

  test('lets Vue see what a view depends on', () => {
    const state = reactive(game.initialState(1))
    const key = computed(() => game.viewKey(game.view(state, 'referee')))
    const before = key.value
    Object.assign(state, game.apply(state, game.legalActions(state)[0]))
    expect(key.value).not.toBe(before)
  })
})
