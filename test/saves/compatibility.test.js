// What a release saved must open in every later one. The fixtures are never rewritten.
import { readdirSync, readFileSync } from 'node:fs'
import { createRng, games, parseRecord, replay } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'

const FIXTURES = new URL('../fixtures/', import.meta.url)
const files = readdirSync(FIXTURES, { recursive: true })
const read = (file) => readFileSync(new URL(file, FIXTURES), 'utf8')

/** Format 1 kept no merchants' records and no earlier offers. */
const withoutHistory = (view) => ({
  ...view,
  earlierOffers: [],
  seats: view.seats.map((seat) => ({ ...seat, record: null })),
})

describe.each(files.filter((file) => file.endsWith('.json')))('%s', (file) => {
  const { record, result, saves } = JSON.parse(read(file))
  const game = games[record.game]

  test('the record replays to its result', () => {
    expect(game.result(replay(game, parseRecord(JSON.stringify(record))))).toEqual(result)
  })

  test.each(Object.keys(saves))('the save in the phase %s loads, and plays on to the same result', (phase) => {
    const { after, state } = saves[phase]
    const loaded = game.parseState(JSON.stringify(state))
    const [was, is] = [loaded, replay(game, record, after)].map((each) => game.view(each, 'referee'))
    expect(state.version === 1 ? withoutHistory(was) : was).toEqual(state.version === 1 ? withoutHistory(is) : is)
    expect(loaded.rng).toEqual(state.rng)
    expect(game.result(record.actions.slice(after).map(game.parseAction).reduce(game.apply, loaded))).toEqual(result)
  })

  test.each(Object.keys(saves))('the save in the phase %s is taken by every function as it is', (phase) => {
    const { state } = saves[phase]
    const text = JSON.stringify(state)
    const loaded = game.parseState(text)
    for (const member of [
      'legalActions',
      'movers',
      'scores',
      'result',
      'violations',
      'stateKey',
      'clone',
      'actionMask',
    ])
      expect(game[member](state), member).toEqual(game[member](loaded))
    expect(game.arrange(state, () => {})).toEqual(loaded)
    const [inPlace, updated] = [JSON.parse(text), game.clone(loaded)]
    for (const each of [inPlace, updated]) game.playoutInPlace(each, createRng(1))
    expect(inPlace).toEqual(updated)
    expect(JSON.stringify(state)).toBe(text)
  })
})

test.each(files.filter((file) => file.endsWith('action-ids.txt')))('%s still names the same actions', (file) => {
  const game = games[/(\w+)-action-ids/.exec(file)[1]]
  const pinned = read(file).trimEnd().split(/\r?\n/)
  expect(game.actionCount).toBeGreaterThanOrEqual(pinned.length)
  expect(pinned.map((_, id) => game.formatAction(game.actionFromId(id)))).toEqual(pinned)
})

test.each(Object.values(games))('$id takes the views and the buffers of the first release', (game) => {
  const { observationSize, actionCount } = {
    sheriff: { observationSize: 890, actionCount: 638 },
    fiefdom: { observationSize: 2177, actionCount: 2392 },
    meeples: { observationSize: 602, actionCount: 228 },
  }[game.id]
  const state = game.initialState(1)
  const view = game.view(state, game.currentPlayer(state))
  const added = 'movers bank earlierOffers deputies blackMarket record claimed simultaneous highwaymanStops'.split(' ')
  const isAdded = (key) => added.includes(key) && (key !== 'bank' || game.id === 'sheriff')
  const old = JSON.parse(JSON.stringify(view, (key, value) => (isAdded(key) ? undefined : value)))
  expect(game.preview(old, [])).toEqual(view)
  expect(game.observe(old, new Float32Array(observationSize))).toEqual(game.observe(view).slice(0, observationSize))
  expect(game.actionMask(state, new Uint8Array(actionCount))).toEqual(game.actionMask(state).slice(0, actionCount))
})

test("there are fixtures of today's format", () => {
  for (const game of Object.values(games)) {
    const wanted = new RegExp(`^v${game.initialState(0).version}.${game.id}-standard`)
    expect(files.some((file) => wanted.test(file))).toBe(true)
  }
})
