import { sheriff } from 'tabletop-rules'
import { checkLaws } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { failureOf } from './failure.js'
import { FAULTS } from './faults.js'

test('every member of the contract has at least two faults', () => {
  expect(Object.keys(sheriff).filter((member) => !(FAULTS[member]?.length >= 2))).toEqual([])
})

describe.each(Object.entries(FAULTS))('a wrapper whose %s', (member, faults) => {
  test.for(faults)('%s breaks the law %j', ([, law, game, replace, options]) => {
    const wrapper = { ...game, [member]: replace(game[member], game) }
    const error = failureOf(() => checkLaws(wrapper, { seed: 1, options, endOnFailure: true }))
    expect(error.law, error.message).toBe(law)
  })
})
