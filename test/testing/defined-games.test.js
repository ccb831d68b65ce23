import { checkLaws, checkSecrets } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { kuhnPoker } from '../../examples/kuhn-poker.ts'
import { failureOf } from './failure.js'
import { secretDice, server } from './own-games.js'

const PARAMETERS = { seed: 1, numRuns: 6 }

describe.each([
  ['checkLaws', (game) => checkLaws(game, PARAMETERS)],
  ['checkSecrets', (game) => checkSecrets(game, server(game), PARAMETERS)],
])('%s, on a game from defineGame,', (_, check) => {
  test.each([
    ['Kuhn poker', kuhnPoker],
    ['a game with no observation, a peek, and a result that depends on secrets', secretDice()],
    ["a stateObservation of the viewer's own die", secretDice({ observesSeat: (viewer) => viewer })],
    ['a game whose events and views both show everything', secretDice({ tellsRoll: true, showsDice: () => true })],
  ])('passes %s', (_, game) => {
    expect(() => check(game)).not.toThrow()
  })

  test.each([
    ['an event', { tellsRoll: true }, /events/],
    ['a view', { showsDice: () => true }, /view.*dice/],
    ['a view, late in the game', { showsDice: ({ turns }) => turns > 25 }, /view.*dice/],
    ['a stateObservation', { observesSeat: (viewer) => 1 - viewer }, /slice die of stateObservation/],
  ])('finds a leak in %s', (_, leak, words) => {
    const error = failureOf(() => check(secretDice(leak)))
    expect(error.law, error.message).toBe('secrets')
    expect(error.message).toMatch(words)
  })
})
