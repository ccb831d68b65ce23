import { expect, test } from 'vitest'
import { inspection } from './positions.js'

const atGate = (bag) => inspection({ seats: { 1: { bag }, 2: { bag: 'apple' } } }).play('approach 1')
const recordOf = (table) => table.seenBy('spectator').seats[1].record
const NOTHING = { honest: 0, lied: 0, promisesKept: 0, promisesBroken: 0 }

test.each([
  ['apple x2', 'inspect', 'honest'],
  ['apple x2', 'wave', 'honest'],
  ['apple, silk', 'inspect', 'lied'],
  ['apple, silk', 'wave', 'lied'],
  ['apple, bread', 'wave', 'lied'],
])('a bag of %s that is declared as apples counts after "%s" as %s', (bag, verdict, count) => {
  expect(recordOf(atGate(bag).play(`silent x3, ${verdict}`))).toEqual({ ...NOTHING, [count]: 1 })
})

test('each promised card counts as kept or broken, once the offer is accepted', () => {
  const offered = () =>
    atGate('apple, silk x2').play('term 1 pass, offer-bag apple x2, offer-bag silk, propose, silent x2')
  expect(recordOf(offered().play('accept 1'))).toEqual({ honest: 0, lied: 1, promisesKept: 2, promisesBroken: 1 })
  expect(recordOf(offered().play('wave'))).toEqual({ ...NOTHING, lied: 1 })
})

test('the offers that a demand has made lapse stay in view until the bag is settled', () => {
  const table = atGate('apple').play('term 1 pass, offer-gold 3, propose, silent x2, demand 7')
  const offer = { terms: [null, 'pass', null, null], gold: 3, stand: [], promises: [] }
  expect(table.seenBy('spectator').earlierOffers).toEqual([{ offers: [null, offer, null, null], demand: 7 }])
  expect(table.play('silent x3, wave').view.earlierOffers).toEqual([])
})
