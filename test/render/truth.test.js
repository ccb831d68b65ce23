// Each label is checked against what the rules then do.
import { describeAction, describeEvent, renderText } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { duel, owed, town } from '../meeples/positions.js'
import { gold, inspection } from '../sheriff/positions.js'

const names = ['Owl', 'Fox', 'Hare', 'Wolf', 'Lynx', 'Stag']
const label = (table, action) => describeAction(table.seenBy(table.mover), table.game.parseAction(action), { names })
const story = (table) => table.events.map((event) => describeEvent(event, { names }))

describe('with Owl and Wolf as Deputies, and five honest apples at the gate', () => {
  const atGate = () =>
    inspection({ players: 6, seats: { 1: { bag: 'apple x5' }, 2: { bag: 'silk' } } }).play('approach 1')
  const verdict = (term = 'inspect') =>
    atGate().play(`suspect, suspect, silent, term 1 ${term}, offer-gold 4, propose, silent x2`)

  test.each([
    {
      actions: ['inspect', 'agree'],
      labels: [
        "Inspect Fox's bag, risking 5 gold each; if Wolf objects, you do it alone and risk all 10",
        "Agree to inspect Fox's bag, risking 5 gold each",
      ],
      purses: [45, 45],
      told: "Owl and Wolf inspected Fox's bag and found 5 apples, as declared.",
    },
    {
      actions: ['inspect', 'object'],
      labels: [expect.any(String), "Object, and leave Owl to inspect Fox's bag alone"],
      purses: [40, 50],
      told: "Owl inspected Fox's bag alone and found 5 apples, as declared.",
    },
    {
      actions: ['wave', 'object'],
      labels: [
        "Let Fox's bag pass for free; if Wolf objects, Wolf inspects it alone",
        "Object, and inspect Fox's bag alone, risking 10 gold",
      ],
      purses: [50, 40],
      told: "Wolf inspected Fox's bag alone and found 5 apples, as declared.",
    },
    {
      actions: ['accept 2', 'object'],
      labels: [
        "Take 4 gold from Hare for the Booty and inspect Fox's bag, risking 5 gold each; if Wolf objects, you do it alone and risk all 10",
        "Object, and leave Owl to keep the bribe and inspect Fox's bag alone",
      ],
      purses: [44, 50],
      told: "Owl accepted Hare's offer.",
    },
  ])('$actions says who acts and who pays', ({ actions, labels, purses, told }) => {
    const table = verdict()
    expect([label(table, actions[0]), label(table.play(actions[0]), actions[1])]).toEqual(labels)
    table.play(actions[1])
    expect([gold(table)[0], gold(table)[3]]).toEqual(purses)
    expect(story(table)).toContain(told)
    expect(story(table).join()).not.toContain('Sheriff')
  })

  test.each([
    ['trust', 'trust', 'let it pass', 'approach', 0],
    ['trust', 'suspect', 'deal with it alone', 'offer', 3],
    ['suspect', 'trust', 'leave it to Owl', 'offer', 0],
  ])('after %s, the label of %s says what follows', (first, second, follows, phase, sheriff) => {
    const table = atGate().play(first)
    expect(label(table, second)).toContain(follows)
    expect(table.play(second).view).toMatchObject({ phase, sheriff })
  })

  test('an event that an earlier release stored, without the Deputies, still has a sentence', () => {
    const { deputies, ...stored } = verdict('pass').play('wave, agree').told('passed')[0]
    expect(deputies).toEqual([0, 3])
    expect(describeEvent(stored, { names })).toBe(
      "The Sheriff let Fox's bag pass, which brought 5 apples to the stand.",
    )
  })
})

test('a bribe to inspect names the risk of every bag that it opens', () => {
  const table = inspection({ seats: { 1: { bag: 'apple x2' }, 2: { bag: 'apple' } } })
  table.play('approach 1, silent x2, term 1 inspect, term 2 inspect, offer-gold 1, propose')
  expect(label(table, 'accept 3')).toMatch(/, risking 6 gold$/)
  expect(gold(table.play('accept 3'))[0]).toBe(50 + 1 - 6)
})

test('a broken promise is told', () => {
  const table = inspection({ seats: { 1: { bag: 'apple' }, 2: { bag: 'apple' } } })
  table.play('approach 1, term 1 pass, offer-bag crossbow, propose, silent x2, accept 1')
  expect(story(table)).toContain('Fox broke a promise: the promised crossbow was not in the bag.')
})

test.each([
  ['miner', 'die 2, die 5, pass', "Fox's Miner rolled 2 and Hare's Builder rolled 5, so Fox's Miner was shot."],
  ['miner', 'die 4, die 4, pass', "so Hare's Builder, who had less skill, was shot."],
  ['builder', 'die 4, die 4', 'so with equal skill both were shot.'],
])('a Showdown tells the dice and who fell: %s, %s', (west, script, told) => {
  const table = duel(west, 'builder').play(script)
  expect(story(table).join(' ')).toContain(told)
  expect(renderText(table.view)).toMatch(/Last duel +west \d, east \d/)
})

test.each([
  ['robber', 'miner', 'Send the Robber to rob building 4', [[0, 2]]],
  ['robber', 'builder', 'Send the Robber into building 4', []],
  ['deputy', 'robber', 'Send the Deputy to arrest the Robbers in building 4', [[0, 2]]],
  ['madame', 'miner', 'Send the Madame into building 4', []],
  ['miner', '', 'Send the Miner into building 4, to mine for Hare', [[2, 2]]],
])('a %s at a building with "%s" promises only what it will do', (meeple, inside, expected, draws) => {
  const table = town({ doorways: { 4: meeple }, inside: { 4: inside }, marquees: { 4: { owner: 2 } } })
  expect(label(table, 'resolve 4')).toBe(expected)
  expect(owed(table.play('resolve 4'))).toEqual(draws)
})

test('taking the Jail warns of the dynamite', () => {
  const table = town({ jail: 'robber' })
  expect(label(table, 'take jail')).toBe('Take a Robber from the Jail, and put 1 dynamite in the bag')
  expect(table.play('take jail').view.bag.dynamite).toBe(1)
})
