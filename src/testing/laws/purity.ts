// The laws `immutability` and `determinism`: a function changes nothing, and the same call gives the same answer.
import { createRng } from '../../core/chance/rng.js'
import { internalsOf } from '../../core/internals.js'
import { checksOf, STATE_READERS, WHOLE_GAME, type Check, type Context } from '../runner/check.js'
import { hasAll, type GameWith, type Member, type WholeGame } from '../testable-game.js'
import { assert, assertSame, attempt, Problem } from '../util/assertions.js'
import { deepFreeze, isObject, isSameJson, jsonCopy, toText } from '../util/json.js'
import { pick, pickAction } from '../util/random.js'

type Call = readonly [name: Member, ...args: unknown[]]

const [immutability, determinism] = [checksOf('immutability'), checksOf('determinism')]

/** A function that uses outside randomness may well give the same answer twice, so cheap calls are repeated this often. */
const REPEATS = 4

/** A call of each of the game's functions that only reads its arguments. */
function callsAt({ game, state, legal, mover, playthrough: { seed, options }, rng }: Context): Call[] {
  const [action, seat] = [legal.length > 0 ? pickAction(legal, rng) : null, typeof mover === 'number' ? mover : 0]
  const view = attempt(() => game.view?.(jsonCopy(state), seat))
  const each = (names: readonly Member[], ...args: unknown[]): Call[] => names.map((name) => [name, ...args])
  const calls: Call[] = [
    ...each(['initialState', 'initialEvents'], seed, options),
    ...each(STATE_READERS, state),
    ...each(['apply', 'whyIllegal'], state, action),
    ...each(['formatAction', 'actionId'], action),
    ...each(['viewKey', 'observe', 'relativeView'], view),
    ...each(['whyIllegalInView', 'relativeAction'], view, action),
    ['parseAction', attempt(() => game.formatAction?.(action))],
    ['actionFromId', 0],
    ['bounds', options],
    ['view', state, seat],
    ['step', state, mover, [action]],
    ['viewEvents', attempt(() => game.step?.(jsonCopy(state), mover ?? 0, [action]).events), seat],
    ['arrange', state, () => undefined],
    ['preview', view, [action]],
    ['endsMove', action, view],
    ['sampleState', view, 0],
  ]
  return calls.filter(([name]) => typeof game[name] === 'function')
}

/** What a call returns. If it throws, another law says whether it should have. */
const answerTo = (game: GameWith, [name, ...args]: Call): unknown =>
  attempt((): unknown => Reflect.apply(game[name] as () => unknown, game, args))

/** An answer as JSON, in which a typed array is a list. */
const plain = (answer: unknown): unknown => (ArrayBuffer.isView(answer) ? [...(answer as Uint8Array)] : answer)

/** Returns a game whose functions throw wherever they use `this`, since a whole game's members must work detached. */
export function withoutThis(game: GameWith): GameWith {
  if (!hasAll(game, WHOLE_GAME) || internalsOf(game as WholeGame)) return game
  const members = WHOLE_GAME.map((name): [Member, unknown] => {
    const member: unknown = game[name]
    function get(): never {
      throw Object.assign(new Problem(`${name} uses \`this\`, so it cannot be detached`), { law: 'determinism' })
    }
    return [name, typeof member === 'function' ? member.bind(new Proxy({}, { get })) : member]
  })
  return Object.fromEntries(members) as GameWith
}

export const PURITY: Check[] = [
  immutability('state', 30, [], ({ state, snapshot = JSON.stringify(state) }) => {
    assertSame(state, JSON.parse(snapshot), 'legalActions or apply changed the state that it was given')
  }),

  immutability('state', 0.5, [], (context) => {
    const { game, positions, rng } = context
    const answers = callsAt(context).map(([name, ...args]) => {
      const copies = args.map((arg) => (isObject(arg) ? jsonCopy(arg) : arg))
      const answer = answerTo(game, [name, ...copies])
      assertSame(copies, args, `${name} changed its arguments`)
      assert(!isObject(copies[0]) || !Object.isFrozen(copies[0]), `${name} froze its argument`)
      return { name, answer, text: toText(plain(answer)) }
    })
    // A buffer that is used again would change an answer that the caller still holds.
    for (const call of callsAt({ ...context, ...jsonCopy(pick(positions, rng)) })) answerTo(game, call)
    for (const { name, answer, text } of answers)
      assert(toText(plain(answer)) === text, `${name} changed an earlier answer`)
  }),

  determinism('state', 0.5, [], (context) => {
    for (const call of callsAt(context)) {
      const [first, second] = [call, call].map((each) => plain(answerTo(context.game, each)))
      assertSame(second, first, `the same call of ${call[0]} gave two answers`)
    }
  }),

  determinism('action', 10, [], ({ game, state, legal, action, next }) => {
    const isListed = legal.some((each) => isSameJson(each, action))
    assert(isListed, `${toText(action)} was legal here when this game was first played, and now it is not`)
    for (let count = 0; count < REPEATS; count++) {
      assertSame(game.legalActions(state), legal, 'one state gave two lists of legal actions')
      assertSame(game.apply(state, action), next, 'the same state and action gave two different states')
    }
  }),

  immutability('action', 5, [], ({ game, state, action, next }) => {
    assertSame(game.apply(deepFreeze(jsonCopy(state)), action), next, 'apply gives another state from a frozen one')
  }),

  determinism('first', 0.1, WHOLE_GAME, ({ game, state, playthrough: { options } }) => {
    assertSame(game.initialState(42, options), game.initialState('42', options), 'the seeds 42 and "42" give two games')
    const ends = [state, state].map((each) => game.clone(jsonCopy(each)))
    for (const own of ends) game.playoutInPlace(own, createRng('playout'))
    assertSame(ends[0], ends[1], 'the same call of playoutInPlace gave two ends')
  }),
]
