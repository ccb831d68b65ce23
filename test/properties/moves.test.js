import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { afterRoll, PLENTY } from '../fiefdom/positions.js'
import { inspection } from '../sheriff/positions.js'
import { errorOf } from '../support/games.js'

/** Plays actions, and returns for each whether it ended a move. */
function endings(game, state, count, choose = (legal) => legal[0]) {
  return Array.from({ length: count }, (_, at) => {
    const view = game.view(state, game.currentPlayer(state))
    const action = choose(view.legalActions, at)
    state = game.apply(state, action)
    return game.endsMove(action, game.preview(view, [action]))
  })
}
const scripted = (game, { state }, script) => {
  const actions = script.split(', ').map(game.parseAction)
  return endings(game, state, actions.length, (_, at) => actions[at])
}

test('each pick in setup is a move, even when the same seat acts next', () => {
  expect(endings(fiefdom, fiefdom.initialState(1, { players: 2 }), 4)).toEqual([true, true, true, true])
  expect(endings(meeples, meeples.initialState(1, { players: 2 }), 3)).toEqual([true, true, false])
})

test('a turn of Fiefdom goes on after a build', () => {
  const table = afterRoll({ seats: [{ hand: PLENTY }] })
  expect(scripted(fiefdom, table, 'build farm 0, road straight 1 0, end-turn, roll')).toEqual([
    false,
    false,
    true,
    true,
  ])
})

test('an offer is one move, and so is an approach with its verdict when there are no bribes', () => {
  const seats = { 1: { bag: 'apple' }, 2: { bag: 'silk' } }
  const offer = 'approach 1, term 1 pass, offer-gold 1, propose'
  expect(scripted(sheriff, inspection({ seats }), offer)).toEqual([true, false, false, true])
  expect(scripted(sheriff, inspection({ seats, haggleRounds: 0 }), 'approach 1, wave')).toEqual([false, true])
})

test('a bag ends at its close, even when its owner is the next to declare', () => {
  let state = sheriff.initialState(1, { players: 3, simultaneous: true, house: { maxSetAside: 0 } })
  state = sheriff.step(state, 2, [sheriff.view(state, 2).legalActions[0], { type: 'close' }]).state
  expect(endings(sheriff, state, 3, (legal) => legal.at(-1))).toEqual([false, true, true])
})

test('endsMove refuses what is no action, or no view', () => {
  expect(errorOf(() => sheriff.endsMove({ type: 'roll' }, null)).code).toBe('malformed-action')
  expect(errorOf(() => sheriff.endsMove({ type: 'close' })).code).toBe('invalid-argument')
})
