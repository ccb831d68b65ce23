// Clients get views from the network. A function that looped or allocated on a number in one would hang here.
import { sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, errorOf, forAll, partsOf, refusalOf, throughJson } from '../support/games.js'

describe.each(EACH_GAME)('a view of %s', (_, game) => {
  const usesOf = (view, action) => [
    () => game.whyIllegalInView(view, action),
    () => game.preview(view, [action]),
    () => game.observe(view),
    () => game.sampleState(view, 1),
    () => game.viewKey(view),
  ]

  test('with any one number made huge is refused by a client’s calls, and gets an answer or a RulesError from the rest', () => {
    forAll(5, anyGame(game), ({ state }) => {
      const mover = game.currentPlayer(state)
      const view = throughJson(game.view(state, typeof mover === 'number' ? mover : 0))
      const [action = game.actionFromId(0)] = view.legalActions.splice(0)
      // A final score may be any number, and nothing loops on it.
      for (const part of partsOf(view).filter((each) => each !== view.result?.scores)) {
        for (const [key, was] of Object.entries(part).filter(([, value]) => typeof value === 'number')) {
          for (const huge of [1e9, -1e9]) {
            part[key] = huge
            const [why, preview] = usesOf(view, action).map(refusalOf)
            expect([why?.code, preview?.code], key).toEqual(['invalid-argument', 'invalid-argument'])
          }
          part[key] = was
        }
      }
    })
  })

  test('with any one list made endless gets an answer or a RulesError', () => {
    forAll(5, anyGame(game), ({ state }) => {
      const view = throughJson(game.view(state, 0))
      for (const part of partsOf(view)) {
        for (const [key, was] of Object.entries(part).filter(([, value]) => Array.isArray(value))) {
          part[key] = { length: 1e9 }
          expect(usesOf(view, game.actionFromId(0)).map(refusalOf)[0]?.code, key).toBe('invalid-argument')
          part[key] = was
        }
      }
    })
  })

  test('with a billion players is refused by every call, by name', () => {
    const view = game.view(game.initialState(1), 0)
    view.options.players = 1e9
    for (const use of usesOf(view, game.actionFromId(0))) expect(errorOf(use).message).toMatch(/players must be/)
  })
})

test('preview does not run the rules on a table that breaks an invariant', () => {
  const view = sheriff.view(sheriff.initialState(1, { players: 6 }), 2)
  Object.assign(view, { phase: 'confiscate', actor: null, market: null, gate: 0, confiscated: ['silk'] })
  view.deputies.pair = [2, 2]
  expect(errorOf(() => sheriff.preview(view, [sheriff.parseAction('discard silk 0')])).message).toMatch(/deputies.pair/)
})
