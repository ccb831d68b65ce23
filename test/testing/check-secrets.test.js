import { createRecord, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { checkSecrets } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { errorOf } from '../support/games.js'
import { failureOf } from './failure.js'
import { server } from './own-games.js'

const leakOf = (game, send, parameters) => failureOf(() => checkSecrets(game, send, { seed: 1, ...parameters }))
const tableOf = (game, state) => game.view(state, 'referee')

test.each([sheriff, fiefdom, meeples])('a server of $id that sends views and their events passes', (game) => {
  expect(() => checkSecrets(game, server(game), { seed: 1, numRuns: 1 })).not.toThrow()
})

describe('a server is caught that sends', () => {
  const handsOf = (game, state) => tableOf(game, state).seats.map(({ hand }) => hand.cards)
  test.each([
    ['the scores', sheriff, ({ state }) => sheriff.scores(state), /^more\[\d]$/],
    ['the state', sheriff, ({ state }) => state, /^more\./],
    ['the state of a game with no secret but its generator', meeples, ({ state }) => state, /^more\.rng/],
    ['raw events', sheriff, ({ events }) => events, /^more\[\d+]\.card$/],
    ['the raw events of a theft', fiefdom, ({ events }) => events, /^more\[\d]\.resource$/],
    ['the hands after a theft', fiefdom, ({ state }) => handsOf(fiefdom, state), /^more\[\d]\.\w+$/],
    ['the deck, as JSON text', sheriff, ({ state }) => JSON.stringify(tableOf(sheriff, state).deck), /cards/],
    ['the hands in a Map', sheriff, ({ state }) => new Map(handsOf(sheriff, state).entries()), /^more\[/],
    [
      "the bags to the Sheriff alone, once he is at one's gate",
      sheriff,
      ({ state }, viewer) => {
        const { sheriff: seat, gate, seats } = tableOf(sheriff, state)
        return viewer === seat ? seats[gate]?.bag.cards : undefined
      },
      /^more\[\d]$/,
    ],
    [
      'the next roll',
      fiefdom,
      ({ state }) =>
        fiefdom.whyIllegal(state, { type: 'roll' }) ??
        fiefdom.step(state, fiefdom.currentPlayer(state), [{ type: 'roll' }]).events,
      /^more\[\d]\.value$/,
    ],
  ])('%s', (_, game, more, path) => {
    const error = leakOf(game, server(game, more), { options: { players: 3 }, endOnFailure: true })
    expect(error.law).toBe('secrets')
    expect(error.path).toMatch(path)
    expect(error.message).toContain(error.path)
  })

  test('the raw events of a theft, and the game shrinks to a few decisions', () => {
    const send = server(fiefdom, ({ events }) => events)
    const { actions, message } = leakOf(fiefdom, send, { options: { players: 2, maxRounds: 30 } })
    expect(actions.filter((action) => fiefdom.actionId(action) < fiefdom.actionCount).length, message).toBeLessThan(40)
  })

  test.each([
    ['in the last round of Sheriff for five', sheriff, { players: 5 }, ({ round }) => round === 10],
    ['from round 60 of Fiefdom', fiefdom, { players: 4 }, ({ round }) => round >= 60],
  ])('the state, but only %s', (_, game, options, isLate) => {
    const send = server(game, ({ state }) => isLate(game.view(state, 'spectator')) && state)
    expect(leakOf(game, send, { options, numRuns: 10, endOnFailure: true }).path).toMatch(/^more\./)
  })

  test('an update for each card loaded, and the error has two games that can be replayed', () => {
    const always = ({ state }, viewer) => sheriff.view(state, viewer)
    const { path, seed, options, actions, twin, viewer, message } = leakOf(sheriff, always, { options: { players: 3 } })
    expect(path).toBe('')
    expect(actions.at(-1).type).toBe('load')
    expect(twin).toEqual({ seed, actions: actions.slice(0, -1) })
    expect(message).toMatch(/and nothing in its twin\n(.*\n){2}actions: .*"load \w+"]\n.*\ntwin's actions: .*"refill"]/)
    const [one, other] = [actions, twin.actions].map((each) =>
      replay(sheriff, createRecord(sheriff, seed, options, each)),
    )
    expect(sheriff.view(one, viewer)).toEqual(sheriff.view(other, viewer))
    expect(tableOf(sheriff, one)).not.toEqual(tableOf(sheriff, other))
  })
})

test("a wrapper's own leak is no excuse, but a wrapper may play with open cards", () => {
  const tellsAll = { ...sheriff, viewEvents: (events) => events }
  const showsAll = (state, viewer) => ({ ...sheriff.view(state, viewer), table: tableOf(sheriff, state).seats })
  expect(leakOf(tellsAll, server(tellsAll), { endOnFailure: true }).path).toMatch(/^events/)
  expect(leakOf(sheriff, server({ ...sheriff, view: showsAll }), { endOnFailure: true }).path).toMatch(/^view\.table/)
  const open = { ...tellsAll, view: (state, viewer) => ({ ...tableOf(sheriff, state), viewer }) }
  expect(() => checkSecrets(open, server(open), { seed: 1, numRuns: 1 })).not.toThrow()
})

test('send meets only the mode of chance that was asked for', () => {
  const met = new Set()
  const send = ({ state }) => void met.add(state.options.chance).add(typeof sheriff.currentPlayer(state))
  checkSecrets(sheriff, send, { seed: 1, numRuns: 1, options: { rounds: 1 } })
  expect(met).toEqual(new Set(['seeded', 'number', 'object']))
})

test('what cannot be checked is refused by name', () => {
  let sent = 0
  const refusal = (game, send, more) => errorOf(() => checkSecrets(game, send, { endOnFailure: true, ...more })).message
  expect(refusal({ ...sheriff, viewEvents: undefined }, server(sheriff))).toContain('viewEvents')
  expect(refusal(sheriff)).toContain('send must be a function')
  expect(refusal(sheriff, async () => 1)).toContain('promise')
  expect(refusal(sheriff, () => ({ number: sent++ }))).toMatch(/arguments alone.*at number/)
  const broken = () => null.field
  expect(() => checkSecrets(sheriff, broken, { endOnFailure: true })).toThrow(TypeError)
  expect(refusal(sheriff, server(sheriff), { numRun: 1 })).toContain('"numRun"')
})
