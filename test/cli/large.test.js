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

test('a long story is told whole to a slow reader, in a small heap', async () => {
  const { succeeds } = folder({ game: idleTalk(15_000) }).built({
    node: SMALL_HEAP,
    shell: '{ "$@" || echo failed >&2; } | (sleep 2; tail -n 1000)',
  })
  expect(await succeeds('replay game')).toMatch(/^15000 {2}Seat \d/m)
})

test.each(['', ' --line 1'])('a pipe that never ends is refused at the size limit%s', async (flags) => {
  const { fails } = folder().built({ shell: 'cat /dev/zero | "$@"' })
  await fails(`replay /dev/stdin${flags}`, 'over the limit of 64 MB')
})

test('a record of a million objects is refused before it fills the memory', async () => {
  const game = JSON.stringify(createRecord(fiefdom, 1, {}, [])).replace('[]', `[${'{},'.repeat(1_000_000)}{}]`)
  await folder({ game }).built({ node: SMALL_HEAP }).fails('replay game', 'too many lists and objects')
})
