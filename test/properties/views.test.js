// Clients get views from the network. A function that looped or allocated on a number in one would hang here.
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
      for (const part of partsOf(view)) {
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

  test('with a billion players is refused by every call, by name', () => {
    const view = game.view(game.initialState(1), 0)
    view.options.players = 1e9
    for (const use of usesOf(view, game.actionFromId(0))) expect(errorOf(use).message).toMatch(/players must be/)
  })
})
