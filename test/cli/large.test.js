import { createRecord, fiefdom } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { folder } from './run.js'

// The heap is cut down with the records, so that these tests are quick.
const SMALL_HEAP = ['--max-old-space-size=32']
const OPTIONS = { players: 6, maxOffers: 10, maxRounds: 2000 }

/** A game in which everybody builds only a Port, and then makes the longest offers and takes them back. */
function idleTalk(length) {
  const liking = ['build port', 'offer', 'request', 'cancel', 'roll', 'end-turn']
  const state = fiefdom.clone(fiefdom.initialState(1, OPTIONS))
  const actions = Array.from({ length }, () => {
    const legal = fiefdom.legalActions(state).map(fiefdom.formatAction)
    const action = liking.flatMap((liked) => legal.filter((text) => text.startsWith(liked)))[0] ?? legal[0]
    fiefdom.applyIdInPlace(state, fiefdom.actionId(fiefdom.parseAction(action)))
    return action
  })
  return JSON.stringify(createRecord(fiefdom, 1, OPTIONS, actions))
}

test('a long story is told in little memory, even to a slow reader', async () => {
  const { succeeds } = folder({ game: idleTalk(60_000) }).under({
    node: SMALL_HEAP,
    shell: '{ "$@" || echo failed >&2; } | (sleep 3; tail -n 1000)',
  })
  const [text, json] = await Promise.all([succeeds('replay game'), succeeds('replay game --json')])
  expect(text).toMatch(/^60000 {2}Seat \d/m)
  expect(json).toMatch(/\n {2}}\n}\n$/)
})

const withActions = (list) =>
  JSON.stringify(createRecord(fiefdom, 1, {}, [])).replace('"actions":[]', `"actions":${list}`)

test.each([
  ['actions that are objects', () => withActions(`[${'{},'.repeat(1_000_000)}{}]`)],
  ['actions that are lists', () => withActions(`[${'[],'.repeat(1_000_000)}[]]`)],
  ['nested brackets', () => withActions('['.repeat(1_500_000) + ']'.repeat(1_500_000))],
  ['brackets alone', () => '['.repeat(3_000_000)],
])('a record of %s gets one line', async (_, text) => {
  const { fails } = folder({ game: text() }).under({ node: SMALL_HEAP })
  await Promise.all([fails('replay game', 'record'), fails('play fiefdom --save game', 'cannot resume "game"')])
})
