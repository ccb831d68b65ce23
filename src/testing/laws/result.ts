// The laws `result` and `termination`: play ends within its bounds, with a result whose parts agree.
import type { Result } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { playToEnd } from '../playthroughs/random-play.js'
import { checksOf, WHOLE_GAME, type Check } from '../runner/check.js'
import type { GameWith } from '../testable-game.js'
import { assert, assertSame } from '../util/assertions.js'
import { toText } from '../util/json.js'

const check = checksOf('result')

const TOLERANCE = 1e-9
/** Ties are rare, so many quick playouts are made: up to this many, or with this many actions in all. */
const PLAYOUTS = { games: 60, actions: 15_000 }
/** Ranks may go against scores, as when the player on turn wins a race, but not in most of at least this many games. */
const ENOUGH_GAMES = 10

/** Checks the end that random play reached, and returns its result. */
function resultAt(game: GameWith<'result'>, end: object): Result {
  const [result, where] = [game.result(end), 'at the end of random play from here,']
  assert(result !== null, `${where} there is no result`)
  const { scores, ranks, winners } = result
  const expected = scores.map((_, seat) => 1 + ranks.filter((rank) => rank < ranks[seat]).length)
  assertSame(ranks, expected, `${where} the ranks ${toText(ranks)} do not count the seats ahead, as 1, 1, 3 does`)
  const first = [...ranks.keys()].filter((seat) => ranks[seat] === 1)
  assertSame(winners, first, `${where} the winners are not the seats that rank first`)
  assertSame(scores, game.scores?.(end) ?? scores, `${where} result and scores disagree`)
  assertSame(game.view?.(end, 'spectator').result ?? result, result, `${where} a view has another result`)
  return result
}

const goesAgainstScores = ({ scores, ranks }: Result): boolean =>
  scores.some((own, seat) => scores.some((others, other) => own > others && ranks[seat] > ranks[other]))

export const RESULT: Check[] = [
  check('last', 0.25, ['result'], ({ game, state, rng }) => {
    const end = playToEnd(game, state, PLAYOUTS.actions, rng)
    if (end !== undefined) resultAt(game, end)
  }),

  check('state', 10, ['result'], ({ game, state, legal }) => {
    if (legal.length === 0) resultAt(game, state)
    else assert(game.result(state) === null, 'there is a result before the end')
  }),

  check('state', 10, ['scores', 'scoreBreakdown'], ({ game, state }) => {
    const totals = game.scoreBreakdown(state).map(({ total }) => total)
    assertSame(totals, game.scores(state), 'scoreBreakdown and scores disagree')
  }),

  check('state', 10, WHOLE_GAME, ({ game, state }) => {
    assertSame(game.view(state, 0).result, game.result(state), 'a view has another result than its state')
    for (const { total, ...parts } of game.scoreBreakdown(state)) {
      const isSum = Object.keys(parts).length === 0 || Math.abs(sumOf(Object.values(parts), Number) - total) < TOLERANCE
      assert(isSum, `the parts ${toText(parts)} of a score do not add up to ${total}`)
    }
  }),

  check('first', 0.5, WHOLE_GAME, ({ game, state, rng }) => {
    const { minScore, maxScore, maxActions } = game.bounds(game.view(state, 'referee').options)
    const results: Result[] = []
    for (let actions = 0; actions < PLAYOUTS.actions && results.length < PLAYOUTS.games;) {
      const end = game.clone(state)
      const count = game.playoutInPlace(end, rng)
      actions += count
      results.push(resultAt(game, end))
      const outside = game.scores(end).filter((score) => !(score >= minScore && score <= maxScore))
      assert(outside.length === 0, `random play scored ${outside[0]}, but the bounds are ${minScore} to ${maxScore}`)
      assert(count <= maxActions, `random play took ${count} actions, but the bounds allow ${maxActions}`)
    }
    const against = results.filter(goesAgainstScores)
    const problem = `a higher score ranks lower in ${against.length} of ${results.length} random games`
    assert(against.length < Math.max(ENOUGH_GAMES, 0.75 * results.length), `${problem}: ${toText(against[0])}`)
  }),
]

export const terminationCheck = (maxActions: number): Check =>
  checksOf('termination')('last', 0.25, [], ({ game, state, at, rng }) => {
    const end = playToEnd(game, state, maxActions - at, rng)
    assert(end !== undefined, `random play from here has not ended after ${maxActions} actions`)
  })
