import { fiefdom, meeples, RulesError, sheriff } from 'tabletop-rules'
import { describeEvent, describeMoves, describeRules, renderSvg, renderText } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { ALL_MODULES, play } from './games.js'

const state = sheriff.initialState(1)
const view = sheriff.view(state, 0)
const event = { game: 'sheriff', type: 'drew', seat: 0, card: 'silk' }
const HOSTILE = '<b>\u001b[2J\n\u202e'

function refusalOf(call) {
  try {
    call()
  } catch (error) {
    if (error instanceof RulesError && error.code === 'invalid-argument') return error.message
    throw error
  }
  return null
}

describe.each([renderText, renderSvg, describeMoves, describeRules])('$name', (draw) => {
  test.each([
    ['nothing', undefined, 'the view must be what view(state, viewer) gives, not undefined'],
    ['null', null, 'not null'],
    ['JSON text', JSON.stringify(view), 'the view must be'],
    ['a state', state, 'not a state'],
    ['an event', event, 'no viewer'],
    ['an unknown game', { ...view, game: 'chess' }, 'the game "chess" has no renderer'],
    ['a game that every object has', { ...view, game: 'constructor' }, '"constructor" has no renderer'],
    ["another game's view", { ...view, game: 'meeples' }, 'meeples has no option "edition"'],
    ['a missing field', { ...view, piles: undefined }, 'the view is damaged: piles is missing'],
    ['a seat that is not in the game', { ...view, gate: 4 }, 'gate must be a seat from 0 to 3, not 4'],
    ['an unknown card', { ...view, confiscated: ['tea'] }, 'confiscated.0 must be "apple"'],
  ])('refuses %s', (_, given, message) => {
    expect(refusalOf(() => draw(given))).toContain(message)
  })

  test('ignores a field that a later release added', () => {
    expect(draw({ ...view, weather: HOSTILE })).toBe(draw(view))
  })
})

test.each([
  ['nothing', undefined, 'the event must be one event of a game, not undefined'],
  ['a list of events', [event], 'not a list of 1'],
  ['an action', { type: 'close' }, "the event's game must be"],
  ['a view', view, "the event's type must be one that sheriff has, not undefined"],
  ["another game's type", { ...event, type: 'rolled' }, 'not "rolled"'],
  ['a type that every object has', { ...event, type: 'toString' }, 'not "toString"'],
  ['a missing field', { ...event, seat: undefined }, 'in the "drew" event, seat is missing'],
])('describeEvent refuses %s', (_, given, message) => {
  expect(refusalOf(() => describeEvent(given))).toContain(message)
})

test.each([
  [null, 'the settings must be an object, not null'],
  [['Fox'], 'the settings must be an object, not a list of 1'],
  [{ name: ['Fox'] }, 'the settings cannot have "name", only names and compact'],
  [{ compact: 'yes' }, 'compact must be true or false, not "yes"'],
  [{ names: 'Fox' }, 'names must be a list of strings, not "Fox"'],
  [{ names: ['Fox', 7] }, 'names[1] must be a string, not 7'],
])('the settings %j are refused', (settings, message) => {
  expect(refusalOf(() => renderText(view, settings))).toBe(message)
  expect(refusalOf(() => renderSvg(view, settings))).toBe(message)
  expect(refusalOf(() => describeEvent(event, settings))).toBe(message)
})

/** Copies of a value, each with one part replaced. Only the first item of a list is visited. */
function* damaged(value, replacement) {
  yield replacement
  if (typeof value !== 'object' || value === null) return
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 1 : Infinity)) {
    for (const part of damaged(value[key], replacement)) {
      yield Array.isArray(value) ? value.with(0, part) : { ...value, [key]: part }
    }
  }
}

describe.each([
  { game: sheriff, options: { players: 6, blackMarket: true, rounds: 2, house: { values: { apple: 3 } } } },
  { game: fiefdom, options: { maxRounds: 12 } },
  { game: meeples, options: { ...ALL_MODULES, maxRounds: 3 } },
])('damage anywhere in $game.id is refused or unseen', ({ game, options }) => {
  const steps = [...play(game, 1, options)]

  function check(show, value) {
    for (const replacement of [HOSTILE, undefined, -1, {}]) {
      for (const given of damaged(value, replacement)) {
        let output
        const refusal = refusalOf(() => (output = show(given)))
        if (refusal === null) expect(output).not.toMatch(/<b>|\[2J|undefined|NaN|\[object/)
        else expect(refusal).not.toMatch(/[\p{Cc}\p{Cf}]/u)
      }
    }
  }

  test('in a view', () => {
    const { state } = steps[Math.floor(steps.length * 0.9)]
    check(renderText, game.view(state, game.currentPlayer(state)))
    check(describeMoves, game.view(state, game.currentPlayer(state)))
    check(renderSvg, game.view(steps.at(-1).state, 0))
  })

  test('in an event', () => {
    const byType = new Map(steps.flatMap(({ events }) => events).map((event) => [event.type, event]))
    for (const event of byType.values()) check(describeEvent, event)
  })
})
