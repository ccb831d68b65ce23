import { createRecord, fiefdom, replay } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { Table } from '../support/table.js'
import { beforeRoll, IDLE_TURN, ROLL_NOTHING } from './positions.js'

// Every cost needs stone and wood, or metal and food. These producers make neither pair.
const STUCK = [{ pieces: 'farm 0, pasture 1, quarry 2' }, { pieces: 'mine 30, forester 31' }]
const ROUND = `${IDLE_TURN}, ${IDLE_TURN}`

const position = (first = {}, options = {}) =>
  beforeRoll({ players: 2, seats: [{ ...STUCK[0], ...first }, STUCK[1]], ...options })
const reasonAfterRound = (...given) => position(...given).play(ROUND).result?.reason

test('when a round is complete and nobody can ever place a piece, the game ends, ranked by points', () => {
  const table = position().play(IDLE_TURN)
  expect(table.result).toBeNull()
  expect(table.play(IDLE_TURN).result).toEqual({
    scores: [3, 2],
    ranks: [1, 2],
    winners: [0],
    reason: 'stalemate',
    truncated: false,
  })
  expect(table.told('ended')).toMatchObject([{ reason: 'stalemate' }])
})

test('the last round ends as round-limit, even in a stalemate', () => {
  expect(reasonAfterRound({}, { maxRounds: 1 })).toBe('round-limit')
})

test.each([
  ['a card in hand that completes a cost', { hand: 'wood' }],
  ['a producer that completes a cost', { pieces: 'quarry 0, forester 1' }],
  ['an improved producer that completes a cost', { pieces: 'mason 0, carpenter 1' }],
  ['an upgrade that can be paid', { pieces: 'farm 0, mine 1' }],
  ['a road', { pieces: 'farm 0, straight 1 0' }],
  ['a Market', { pieces: 'farm 0, market 1' }],
  ['a Port', { pieces: 'farm 0, port 1' }],
])('the game goes on if anyone has %s', (_, seat) => {
  expect(reasonAfterRound(seat)).toBeUndefined()
})

test('a resource with no producer counts only if the hand has enough of it', () => {
  expect(reasonAfterRound({ pieces: 'farm 0', hand: 'metal x2' })).toBe('stalemate')
  expect(reasonAfterRound({ pieces: 'farm 0', hand: 'metal x3' })).toBeUndefined()
})

test('an improved producer needs a basic one that it may replace', () => {
  const improved = { pieces: 'mill 0, blacksmith 1, farm 2' }
  expect(reasonAfterRound(improved)).toBe('stalemate')
  expect(reasonAfterRound(improved, { upgrade: 'any' })).toBeUndefined()
})

test('house rules set the costs', () => {
  expect(reasonAfterRound({}, { house: { costs: { feature: { food: 9 } } } })).toBeUndefined()
})

test('full regions with nothing to upgrade are a stalemate, though every cost is payable', () => {
  const pieces = 'feature, feature, feature, feature, market, port, sheriff, straight 0, straight 0, curve 0'.split(
    ', ',
  )
  const region = (first) => ({ pieces: pieces.map((each, at) => each.replace(/^\w+/, `$& ${first + at}`)).join() })
  const seats = [region(0), region(30)]
  const after = (options) => beforeRoll({ players: 2, roadBonus: 0, seats, ...options }).play(ROUND).result?.reason
  expect(after({})).toBe('stalemate')
  expect(after({ regionFree: true })).toBeUndefined()
})

test('a player who has the target score wins at the start of their turn instead', () => {
  const table = position({}, { turn: 1, targetScore: 3 }).play(IDLE_TURN)
  expect(table.result).toMatchObject({ reason: 'target', winners: [0] })
})

test('a game of rulesVersion 1 plays on: as a state, in a preview, as a sample and as a record', () => {
  const start = fiefdom.parseState({ ...position().state, rulesVersion: 1 })
  const table = new Table(fiefdom, start).play(`${IDLE_TURN}, ${ROLL_NOTHING}`)
  const endTurn = { type: 'end-turn' }
  expect(fiefdom.preview(table.seenBy(1), [endTurn]).result).toBeNull()
  expect(fiefdom.result(fiefdom.apply(fiefdom.sampleState(table.seenBy(1), 0), endTurn))).toBeNull()
  expect(table.play('end-turn').view).toMatchObject({ round: 2, result: null })
  expect(fiefdom.result(replay(fiefdom, createRecord(fiefdom, 0, undefined, ROUND.split(', '), { start })))).toBeNull()
})

test('a save cannot claim a stalemate that is none', () => {
  const { state } = position({ hand: 'wood' }, { turn: 1 })
  expect(fiefdom.violations({ ...state, phase: 'over' })).toEqual([expect.stringContaining('stalemate')])
})
