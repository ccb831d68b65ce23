import { createRng } from 'tabletop-rules'
import { createEnv, heuristicBot } from 'tabletop-rules/ai'
import {
  defineActions,
  defineGame,
  field,
  integer,
  integerOption,
  oneOf,
  open,
  OVER,
  phaseMakers,
} from 'tabletop-rules/define'
import { checkLaws } from 'tabletop-rules/testing'
import { expect, test } from 'vitest'
import { errorOf, reversedKeys } from '../support/games.js'

// Nim with one heap, and nothing that is optional. It has more actions than any game of the library's.
const HEAP = 5000
const counts = Array.from({ length: HEAP }, (_, at) => at + 1)
const fields = { phase: oneOf(['take', 'over']), left: integer(0, HEAP), turn: integer(0, 1) }
const parts = {
  id: 'nim',
  options: { players: integerOption({ min: 2, max: 2, usual: 2 }, 'The number of players.') },
  actions: defineActions({ take: [field('count', counts)] }, {}),
  events: { took: open({ count: integer(1, HEAP) }) },
  state: fields,
  view: fields,
}
const take = phaseMakers().decision({
  name: 'take',
  mover: (state) => state.turn,
  legal: (state, choices) => counts.slice(0, state.left).forEach((count) => choices.add(parts.actions.id.take(count))),
  run(state, { count }, seat, emit) {
    state.left -= count
    state.turn = 1 - seat
    emit?.({ type: 'took', count })
  },
})
const RULES = {
  parts,
  setup: (core) => ({ ...core, phase: 'take', left: HEAP, turn: 0 }),
  phases: [take],
  next: (state) => (state.left === 0 ? OVER : take),
  scoreBreakdown: ({ left, turn }) => [0, 1].map((seat) => ({ total: Number(left === 0 && seat !== turn) })),
  view: ({ phase, left, turn }, header) => ({ ...header, phase, left, turn }),
  read: ({ phase, left, turn }, core) => ({ ...core, phase, left, turn }),
}
const nim = defineGame(RULES)
const start = nim.initialState(1)

test('a game that leaves out all that is optional plays, saves, previews and can be arranged', () => {
  expect(nim.legalActions(start)).toHaveLength(HEAP)
  expect(nim.result(nim.apply(start, { type: 'take', count: HEAP })).winners).toEqual([0])
  expect(nim.stateKey(nim.parseState(JSON.stringify(reversedKeys(start))))).toBe(nim.stateKey(start))
  expect(nim.preview(nim.view(start, 0), [{ type: 'take', count: 1 }])).toMatchObject({ left: HEAP - 1, turn: 1 })
  expect(nim.legalActions(nim.arrange(start, (table) => void (table.left = 2)))).toHaveLength(2)
  expect(nim.playoutInPlace(nim.clone(start), createRng(1))).toBeGreaterThan(0)
  expect(nim).toMatchObject({
    title: 'nim',
    rulesVersion: 1,
    encodingVersion: 1,
    houseRuleSpecs: {},
    observationSize: 0,
  })
  expect(() => checkLaws(nim, { seed: 1, numRuns: 2 })).not.toThrow()
})

test('a tool that needs what the game left out says so', () => {
  expect(errorOf(() => nim.observe(nim.view(start, 0))).message).toMatch(/observation/)
  expect(errorOf(() => createEnv(nim, { count: 1, seed: 1 })).message).toMatch(/observation/)
  expect(errorOf(() => heuristicBot(nim)).message).toMatch(/nim/)
})

test.each([
  [undefined, /the rules must be an object/],
  [{ ...RULES, read: undefined }, /read must be a function/],
  [{ ...RULES, phases: { take } }, /phases must be a list/],
  [{ ...RULES, parts: { ...parts, id: 1 } }, /parts.id must be a string/],
  [{ ...RULES, parts: { ...parts, options: {} } }, /parts.options.players/],
  [{ ...RULES, parts: { ...parts, actions: { take: [] } } }, /defineActions/],
  [{ ...RULES, parts: { ...parts, state: {} } }, /parts.state.phase/],
  [{ ...RULES, parts: { ...parts, view: { result: fields.left } } }, /parts.view cannot have "result"/],
  [{ ...RULES, observation: [] }, /observation must be an object/],
  [{ ...RULES, observation: { slices: { seat: { size: 2 } } } }, /observation.slices cannot have "seat"/],
])('a definition with a mistake is refused, and the mistake is named: %#', (rules, message) => {
  expect(errorOf(() => defineGame(rules))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringMatching(message),
  })
})

test.each([
  [{ Take: [] }, /"Take" must be one word in lower case/],
  [{ play: [field('card', ['ace of spades'])] }, /"ace of spades" must be one word/],
  [{ play: [field('card', ['2', 'ace'])] }, /"2" must be one word/],
  [{ bid: [field('amount', [1, 2, 5])] }, /amount must be consecutive/],
])('an action that the notation could not spell is refused: %#', (actions, message) => {
  expect(errorOf(() => defineActions(actions, {})).message).toMatch(message)
})
