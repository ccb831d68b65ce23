// The law `views`: a view agrees with its state, a sample with its view, and a key with what it stands for.
import { pick as pickFields } from 'es-toolkit'
import type { BaseView, Viewer } from '../../core/contract.js'
import { checksOf, WHOLE_GAME, type Check, type Context } from '../runner/check.js'
import { tableOf } from '../testable-game.js'
import { assert, assertNoViolations, assertSame, attempt } from '../util/assertions.js'
import { isJson, isSameJson, jsonCopy, partsOf, randomEdits, reverseKeys } from '../util/json.js'
import { pick } from '../util/random.js'

const check = checksOf('views')

const EDITS = 8

export const pickViewer = ({ seats, rng }: Context): Viewer => pick<Viewer>([...seats, 'spectator', 'referee'], rng)

export const whose = (viewer: Viewer): string => (typeof viewer === 'number' ? `seat ${viewer}'s` : `the ${viewer}'s`)

export const VIEWS: Check[] = [
  check('state', 10, ['view', 'currentPlayer'], ({ game, state, legal, mover }) => {
    // What the other seats may do is for the law `movers`.
    for (const viewer of typeof mover === 'number' ? [mover, 'spectator' as const] : ['spectator' as const]) {
      const [view, expected] = [game.view(state, viewer), viewer === mover ? legal : []]
      assert(isJson(view), `${whose(viewer)} view is not plain JSON`)
      assertSame(view.legalActions, expected, `${whose(viewer)} view has the wrong legal actions`)
    }
  }),

  check('state', 4, ['view', 'sampleState'], (context) => {
    const { game, state, rng } = context
    const viewer = pickViewer(context)
    const sample = game.sampleState(jsonCopy(game.view(state, viewer)), String(rng()))
    const what = `a sample of ${whose(viewer)} view`
    // A result may depend on secrets that even the last view keeps.
    const [actual, expected] = [sample, state].map((each) => ({ ...tableOf(game, each, viewer), result: null }))
    assertSame(actual, expected, `${what} does not give that view back`)
    assertNoViolations(game, sample, what)
  }),

  check('state', 1, WHOLE_GAME, (context) => {
    const { game, state, mover } = context
    const viewer = pickViewer(context)
    const view = game.view(state, viewer)
    const header = {
      ...pickFields(state as BaseView, ['game', 'rulesVersion', 'options']),
      viewer,
      currentPlayer: mover,
    }
    assertSame(view, { ...view, ...header }, `${whose(viewer)} view disagrees with its state`)
    const samples = [1, 2].map((seed) => game.sampleState(view, seed))
    const modes = [samples[0], game.sampleState(view, 1, { chance: 'manual' })].map((each) => game.view(each, 0))
    const expected = [mover === 'chance' ? 'manual' : 'seeded', 'manual']
    assertSame([modes[0].options.chance, modes[1].options.chance], expected, 'a sample has the wrong mode of chance')
    const shared = new Set(partsOf(view))
    const isPrivate = !Object.isFrozen(samples[0]) && !partsOf(samples[0]).some((part) => shared.has(part))
    assert(isPrivate, 'a sample is frozen, or shares a part with its view')
    assert(!isSameJson(samples[0], samples[1]), 'sampleState ignores its seed')
  }),

  check('action', 2, ['view'], ({ game, state, next }) => {
    const [before, after] = [state, next].map((each) => game.view(each, 'referee'))
    if (isSameJson(before, after)) return
    if (game.viewKey) assert(game.viewKey(before) !== game.viewKey(after), 'two different views have one viewKey')
    if (game.stateKey) assert(game.stateKey(state) !== game.stateKey(next), 'two different states have one stateKey')
  }),

  check('state', 1, WHOLE_GAME, (context) => {
    const { game, state, rng } = context
    const [table, view] = [game.view(state, 'referee'), game.view(state, pickViewer(context))]
    const [viewKey, stateKey] = [game.viewKey(view), game.stateKey(state)]
    assert(game.viewKey(reverseKeys(view)) === viewKey, 'viewKey depends on the order of keys')
    for (const { path, edited } of randomEdits(view, EDITS, rng))
      assert(attempt(() => game.viewKey(edited)) !== viewKey, `two views that differ in ${path} have one viewKey`)
    const [same, sample] = [table, view].map((each) => game.sampleState(each, 1, { chance: table.options.chance }))
    assert(game.stateKey(reverseKeys(same)) === stateKey, "a sample of the referee's view has another stateKey")
    for (const { path, edited } of [{ path: 'a secret', edited: sample }, ...randomEdits(state, EDITS, rng)]) {
      if (attempt(() => game.stateKey(edited)) !== stateKey) continue
      assertSame(attempt(() => game.view(edited, 'referee')) ?? table, table, `stateKey ignores a change to ${path}`)
    }
  }),

  check('state', 2, WHOLE_GAME, ({ game, state, mover }) => {
    const view = game.view(state, typeof mover === 'number' ? mover : 0)
    const rotated = game.relativeView(view)
    assertSame(game.relativeView(rotated), rotated, 'relativeView rotates a view that is relative already')
    const relative = view.legalActions.map((action) => game.relativeAction(view, action))
    const idsOf = (actions: unknown[]): number[] => [...new Set(actions.map(game.actionId))].sort()
    const [own, ofView, ofActions] = [view.legalActions, rotated.legalActions, relative].map(idsOf)
    assert(ofView.length === own.length, 'relativeView changes the number of legal actions')
    assert(ofActions.length === own.length, 'relativeAction makes one action of two')
    assert(isSameJson(ofView, own) || !isSameJson(ofActions, own), 'relativeView rotates, but relativeAction does not')
  }),
]
