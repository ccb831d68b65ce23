// The law `fast-path`: the unchecked functions on private states do what the checked ones do.
import { createRng } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { checksOf, WHOLE_GAME, type Check } from '../runner/check.js'
import { tableOf, type WholeGame } from '../testable-game.js'
import { assert, assertNoViolations, assertRefused, assertSame } from '../util/assertions.js'
import { deepFreeze, isSameJson, jsonCopy } from '../util/json.js'
import { pick } from '../util/random.js'
import { assertSameDistribution, outcomeAt } from './chance.js'

const check = checksOf('fast-path')

/** A playout that uses its numbers in its own way is judged by counting, from this many decisions before an end. */
const LAST_DECISIONS = 20
const LONGEST_PLAYOUT = 200_000

/** Plays a private state with manual chance uniformly, with one number for each action. Returns the players' count. */
function playUniformly(game: WholeGame, own: object, rng: Rng, limit = LONGEST_PLAYOUT): number {
  let count = 0
  for (let mover; count < limit && (mover = game.currentPlayer(own)) !== null; count += Number(mover !== 'chance')) {
    const id = mover === 'chance' ? game.actionId(outcomeAt(game, own, rng())) : pick(game.legalActionIds(own), rng)
    game.applyIdInPlace(own, id)
  }
  return count
}

export const FAST_PATH: Check[] = [
  check('action', 15, ['clone', 'actionId', 'applyIdInPlace'], ({ game, state, action, next, rng }) => {
    // A state from a server is frozen, and its clone must not be.
    const original = rng() < 0.5 ? deepFreeze(jsonCopy(state)) : jsonCopy(state)
    const own = game.clone(original)
    assertSame(own, state, 'clone gives another state')
    game.applyIdInPlace(own, game.actionId(action))
    assertSame(original, state, 'changing a clone changed its original')
    assertSame(own, next, 'applyIdInPlace and apply give different states')
  }),

  check('last', 1, ['clone', 'actionId', 'applyIdInPlace'], ({ game, state, positions, playthrough, at }) => {
    const own = game.clone(jsonCopy(positions[0].state))
    for (const { action } of playthrough.entries.slice(0, at)) game.applyIdInPlace(own, game.actionId(action))
    assertSame(own, state, 'applyIdInPlace and apply give different states')
  }),

  check('state', 0.5, ['clone', 'playoutInPlace'], ({ game, state, rng }) => {
    const own = game.clone(jsonCopy(state))
    game.playoutInPlace(own, rng)
    assert(game.legalActions(own).length === 0, 'playoutInPlace stops before the end')
    assertNoViolations(game, own, 'the end of playoutInPlace')
  }),

  check('action', 0.1, WHOLE_GAME, ({ game, state, action, rng }) => {
    const frozen = deepFreeze(game.clone(state))
    const applyInPlace = game.applyIdInPlace.bind(undefined, frozen, game.actionId(action))
    assertRefused(applyInPlace, 'invalid-state', 'applyIdInPlace on a frozen state')
    assertRefused(() => game.playoutInPlace(frozen, rng), 'invalid-state', 'playoutInPlace on a frozen state')
  }),

  check('state', 0.1, WHOLE_GAME, ({ game, state }) => {
    const start = game.sampleState(game.view(state, 'referee'), 0, { chance: 'manual' })
    const players = [game.playoutInPlace, playUniformly.bind(undefined, game)]
    function playOut(player: (own: object, rng: Rng) => number, seed: number): { count: number; end: object } {
      const own = game.clone(start)
      return { count: player(own, createRng(seed)), end: tableOf(game, own) }
    }
    const [actual, expected] = players.map((player) => playOut(player, 0))
    if (isSameJson(actual.end, expected.end)) {
      assertSame(actual.count, expected.count, "playoutInPlace miscounts the players' actions")
      return
    }
    playUniformly(game, start, createRng(0), expected.count - LAST_DECISIONS)
    const sources = players.map((player) => playOut.bind(undefined, player))
    assertSameDistribution(sources, 'playoutInPlace does not pick uniformly among the legal actions')
  }),
]
