// The laws `notation` and `legal-actions`: an action comes back from its text and its id, `apply` accepts exactly what
// `legalActions` lists, and every other member agrees with that list.
import { canonicalJson } from '../../core/util/json.js'
import { explain } from '../../core/util/text.js'
import { advance } from '../playthroughs/playthrough.js'
import { checksOf, WHOLE_GAME, type Check, type Context } from '../runner/check.js'
import { malformedActions } from '../util/actions.js'
import { assert, assertRefused, assertSame, assertSameRefusal, attempt, refusalOf } from '../util/assertions.js'
import { reverseKeys, toText } from '../util/json.js'
import { groupByType, pickAction, pickSome } from '../util/random.js'

const [notation, check] = [checksOf('notation'), checksOf('legal-actions')]

export const NOTATION: Check[] = [
  notation('first', 0.01, ['actionId', 'actionFromId'], ({ game, known }) => {
    for (const [id, action] of known.byId.entries()) assertSame(game.actionId(action), id, `actionFromId(${id})'s id`)
  }),

  notation('last', 0.1, ['formatAction', 'parseAction'], ({ game, known, positions }) => {
    for (const action of new Set(known.byId.length > 0 ? known.byId : positions.flatMap(({ legal }) => legal))) {
      const [text, read] = [game.formatAction(action), game.parseAction(game.formatAction(action))]
      assertSame(read, action, `${toText(action)} does not come back from its notation, ${toText(text)}`)
    }
  }),

  notation('first', 0.1, WHOLE_GAME, ({ game, known, rng }) => {
    for (const id of [-1, 0.5, 2 ** 30]) assert(!!refusalOf(() => game.actionFromId(id)), `actionFromId accepts ${id}`)
    for (const action of groupByType(known.byId).flatMap((actions) => pickSome(actions, 1, rng))) {
      const text = game.formatAction(action)
      assertSame(game.formatAction(reverseKeys(action)), text, 'formatAction depends on the order of keys')
      const read = attempt(() => game.parseAction(` ${text.toUpperCase().replaceAll(' ', '  ')} `))
      assertSame(read, action, `parseAction does not forgive capitals and extra spaces in ${toText(text)}`)
      assertRefused(() => game.parseAction(`${text} more`), 'malformed-action', `parseAction of "${text} more"`)
      for (const value of pickSome(malformedActions(action), 1, rng))
        assertRefused(() => game.actionId(value), 'malformed-action', `actionId of ${toText(value)}`)
    }
  }),
]

function assertVerdict({ game, state }: Context, action: unknown, isLegal: boolean): void {
  const refused = refusalOf(() => game.apply(state, action))
  const text = toText(action)
  if (isLegal) assert(!refused, `legalActions lists ${text}, but apply throws: ${explain(refused)}`)
  else assert(!!refused, `legalActions leaves out ${text}, but apply accepts it`)
  if (game.whyIllegal) assertSameRefusal(game.whyIllegal(state, action), refused, `whyIllegal is wrong about ${text}`)
}

/** A check that tries up to `count` legal actions of each type, and as many illegal ones of each sort. */
const tryActions = (times: number, count: number): Check =>
  check('state', times, [], (context) => {
    const { legal, known, rng } = context
    assert(new Set(legal.map(canonicalJson)).size === legal.length, 'legalActions lists an action twice')
    const chosen = groupByType(legal).flatMap((actions) => pickSome(actions, count, rng))
    for (const action of chosen) assertVerdict(context, action, true)
    for (const action of known.illegal(legal, count, rng)) assertVerdict(context, action, false)
  })

export const EVERY_ACTION: Check = tryActions(0.34, Infinity)

/** A replay stops where the game throws, so making the same calls again reports the error. */
export const PLAYS: Check = check('last', 1, [], ({ game, state, playthrough, at }) => {
  game.legalActions(state)
  const entry = playthrough.entries.at(at)
  const refused = entry && refusalOf(() => advance(game, state, entry))
  assert(!refused, `legalActions lists ${toText(entry?.action)}, but apply throws: ${explain(refused)}`)
})

export const LEGAL_ACTIONS: Check[] = [
  check('state', 40, [], ({ game, state, legal }) => {
    const [isOver, count] = [legal.length === 0, `with ${legal.length} legal actions`]
    if (game.isTerminal) assertSame(game.isTerminal(state), isOver, `isTerminal is wrong ${count}`)
    if (game.currentPlayer) assert((game.currentPlayer(state) === null) === isOver, `currentPlayer is wrong ${count}`)
    const ids = game.actionId && legal.map((action) => Number(game.actionId?.(action)))
    assert(!ids?.some((id, at) => id <= ids[at - 1]), 'legalActions is not in id order')
    if (ids && game.legalActionIds) assertSame(game.legalActionIds(state), ids, 'legalActionIds lists other actions')
  }),

  check('state', 5, ['actionId', 'actionCount', 'actionMask', 'currentPlayer'], ({ game, state, legal, mover }) => {
    const expected = new Uint8Array(game.actionCount)
    for (const id of legal.map((action) => game.actionId(action))) {
      assert(id >= game.actionCount === (mover === 'chance'), `the id ${id} is on the wrong side of actionCount`)
      expected[id] = 1
    }
    assertSame([...game.actionMask(state)], [...expected], 'actionMask disagrees with legalActions or actionCount')
  }),

  tryActions(12, 3),

  check('state', 1, WHOLE_GAME, (context) => {
    const { game, state, legal, known, playthrough, at, rng } = context
    const action = legal.length > 0 ? pickAction(legal, rng) : playthrough.entries.at(at - 1)?.action
    const assertCode = (value: unknown, code: string): void => {
      assertRefused(() => game.apply(state, value), code, `apply of ${toText(value)}`)
      assertVerdict(context, value, false)
    }
    for (const value of malformedActions(action)) assertCode(value, 'malformed-action')
    if (legal.length === 0) assertCode(action ?? known.byId[0], 'game-over')
    else for (const value of known.illegal(legal, 1, rng)) assertCode(value, 'illegal-action')
    assert(!!attempt(() => game.whyIllegal(state, null)), 'whyIllegal does not return a refusal for null')
    const out = new Uint8Array(game.actionCount).fill(1)
    game.actionMask(state, out)
    assertSame([...out], [...game.actionMask(state)], 'actionMask does not fill the buffer that it is given')
  }),

  check('action', 2, WHOLE_GAME, ({ game, state, action, next }) => {
    assertSame([action].reduce<object>(game.apply, state), next, 'apply gives another state as the reducer of a list')
  }),
]
