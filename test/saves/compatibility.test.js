// What a release saved must open in every later one. The fixtures are never rewritten.
import { readdirSync, readFileSync } from 'node:fs'
import { games, parseRecord, replay } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { errorOf } from '../support/games.js'

const FIXTURES = new URL('../fixtures/', import.meta.url)
const files = readdirSync(FIXTURES, { recursive: true })
const read = (file) => readFileSync(new URL(file, FIXTURES), 'utf8')

/** Format 1 kept no merchants' records and no earlier offers. */
const withoutHistory = (view) => ({
  ...view,
  earlierOffers: [],
  seats: view.seats.map((seat) => ({ ...seat, record: null })),
})

describe.each(files.filter((file) => /^v\d.*\.json$/.test(file)))('%s', (file) => {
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

  test('a save goes on under the rules that it was played by', () => {
    for (const { state } of Object.values(saves)) expect(game.parseState(state).rulesVersion).toBe(record.rulesVersion)
    expect(replay(game, record).rulesVersion).toBe(record.rulesVersion)
  })
})

test.each(Object.keys(games))('other functions refuse a %s state of an older format, and name parseState', (id) => {
  const [{ state }] = Object.values(JSON.parse(read(`v1/${id}-standard.json`)).saves)
  for (const member of ['legalActions', 'apply', 'view', 'violations', 'clone', 'applyIdInPlace', 'playoutInPlace']) {
    expect(errorOf(() => games[id][member](state, 0))).toMatchObject({
      code: 'invalid-state',
      message: expect.stringContaining('parseState'),
    })
  }
})

// A network that was trained on one encoding misreads any other. If this fails, raise `encodingVersion`.
test.each(Object.values(games))('the ids and the observation of $id are those of its encodingVersion', async (game) => {
  const slices = game.observationLayout.map(({ name, offset, size }) => `${offset} ${name} ${size}`)
  const actions = Array.from(
    { length: game.actionCount },
    (_, id) => `${id} ${game.formatAction(game.actionFromId(id))}`,
  )
  const firstOfEachType = actions.filter((line, id) => line.split(' ')[1] !== actions[id - 1]?.split(' ')[1])
  const text = [...slices, '', ...firstOfEachType, `${game.actionCount} actions`, ''].join('\n')
  await expect(text).toMatchFileSnapshot(`../fixtures/encoding-${game.encodingVersion}/${game.id}.txt`)
})

test("there are fixtures of today's format", () => {
  for (const game of Object.values(games)) {
    const wanted = new RegExp(`^v${game.initialState(0).version}.${game.id}-standard`)
    expect(files.some((file) => wanted.test(file))).toBe(true)
  }
})
