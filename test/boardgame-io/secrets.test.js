import { sheriff } from 'tabletop-rules'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { checkSecrets } from 'tabletop-rules/testing'
import { expect, test } from 'vitest'
import { EACH_GAME } from '../support/games.js'

/** What a viewer is sent if a step is a match's last move. The seed and actions are only for the final record. */
function senderOf(game) {
  const { playerView } = toBoardgameIO(game)
  return ({ state, events }, viewer) => {
    const progress = { seed: '', actions: [], state, recent: [events], told: {} }
    return playerView({ G: { game: game.id, options: state.options, nonce: '', progress }, playerID: String(viewer) })
  }
}

const PARAMETERS = { seed: 1, numRuns: 3 }
const OPTIONS = {
  sheriff: { chance: 'secure', simultaneous: true, rounds: 2 },
  fiefdom: { chance: 'secure', simultaneous: true, maxRounds: 20 },
  meeples: { chance: 'secure', maxRounds: 20 },
}

test.each(EACH_GAME)('the moves that the adapter takes give away no secret of %s', (id, game) => {
  const send = senderOf(game)
  const ifWhole = (stepped, viewer) => (stepped.events.at(-1).type === 'loaded' ? undefined : send(stepped, viewer))
  expect(() => checkSecrets(game, ifWhole, { ...PARAMETERS, options: OPTIONS[id] })).not.toThrow()
})

test('a bag taken card by card would give away its size', () => {
  expect(() => checkSecrets(sheriff, senderOf(sheriff), { ...PARAMETERS, options: OPTIONS.sheriff })).toThrow(
    expect.objectContaining({ law: 'secrets' }),
  )
})
