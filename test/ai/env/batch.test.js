// What the Python package uses beyond createEnv.
import { meeples } from 'tabletop-rules'
import { createEnv } from 'tabletop-rules/ai'
import { expect, test } from 'vitest'
import { createBatch } from '../../../src/ai/env/batch.js'

test('a game that is reset with a seed of its own plays as an environment of one game would', () => {
  const settings = { opponents: 'random' }
  const batch = createBatch(meeples, { count: 4, seed: 0, ...settings })
  batch.reset([0, 1, 2, 3].map((seed) => ({ seed, place: 0 })))
  for (const seed of [0, 1, 2, 3]) {
    expect(batch.view(seed, 'referee')).toEqual(createEnv(meeples, { count: 1, seed, ...settings }).view(0, 'referee'))
  }
  expect([0, 1, 2, 3].map(batch.mover).sort()).toEqual([0, 1, 2, 3])
})

test('a waiting game stays as it is, and an illegal action can forfeit a game', () => {
  const batch = createBatch(meeples, { count: 3, seed: 0 })
  const [waiting, seat] = [batch.view(0, 'referee'), batch.mover(1)]
  batch.step([NaN, meeples.actionId({ type: 'claim', building: 1 }), 0], { waiting: [0], forfeit: true })
  expect(batch.view(0, 'referee')).toEqual(waiting)
  batch.setState(batch.getState())
  expect([0, 1, 2].map(batch.ending)).toMatchObject([null, { seat, result: null }, null])
})
