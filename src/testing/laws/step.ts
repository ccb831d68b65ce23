// The laws `step` and `preview`: `step` agrees with `apply`, takes a mover's list all or nothing, and tells what happened.
// From a view alone, `whyIllegalInView` and `preview` say what `step` would do.
import type { Mover } from '../../core/contract.js'
import { checksOf, WHOLE_GAME, type Check, type Context } from '../runner/check.js'
import type { Stepped } from '../secrets/knowledge.js'
import { legalFor, tableOf } from '../testable-game.js'
import { assert, assertRefused, assertSame, assertSameRefusal, refusalOf } from '../util/assertions.js'
import { fieldOf, isJson, isObject, isSameJson, jsonCopy, partsOf, toText } from '../util/json.js'
import { pick, pickAction, pickSome } from '../util/random.js'

const check = checksOf('step')

const STEPS = ['step', 'currentPlayer'] as const
const LONGEST_LIST = 5

/** A random list of a mover's actions, what `step` gives for each in turn, and lists in which the last one is illegal. */
function randomList({ game, state, known, rng }: Context<'step'>, mover: Mover) {
  const [actions, steps]: [unknown[], Stepped[]] = [[], []]
  let lastLegal: readonly unknown[] = []
  for (let now = state, legal; (legal = legalFor(game, now, mover)).length > 0; now = steps[steps.length - 1].state) {
    actions.push(pickAction((lastLegal = legal), rng))
    steps.push(game.step(now, mover, actions.slice(-1)))
    if (steps[steps.length - 1].revealed || steps.length === LONGEST_LIST) break
  }
  return {
    actions,
    steps,
    wrongLists: known.illegal(lastLegal, 1, rng).map((wrong) => [...actions.slice(0, -1), wrong]),
  }
}

function assertShared(before: unknown, after: unknown, path: string): void {
  if (!isObject(before) || !isObject(after) || before === after) return
  assert(!isSameJson(before, after), `step copies ${path}, though it did not change`)
  // In a list that grew or shrank, the items may have moved.
  if (before.length === after.length) for (const key in after) assertShared(before[key], after[key], `${path}.${key}`)
}

/** Whether two events agree on the fields that both have. A wrapper may add fields in one member and not in another. */
const isSameEvent = (one: unknown, other: unknown): boolean =>
  isObject(one) && Object.keys(one).every((key) => isSameJson(one[key], fieldOf(other, key) ?? one[key]))

export const STEP: Check[] = [
  check('action', 20, STEPS, ({ game, state, mover, action, next }) => {
    const { state: after, events, revealed } = game.step(state, mover ?? 0, [action])
    assertSame(after, next, 'step and apply give different states')
    assert(events.length > 0 && isJson(events), 'step gives no events, or events that are not plain JSON')
    assert(revealed || game.currentPlayer(after) !== 'chance', 'an action that leads to chance is not marked revealed')
    assertSame(game.viewEvents?.(events, 'referee') ?? events, events, 'the referee is not told every event')
  }),

  check('state', 3, STEPS, ({ game, state, legal, mover, seats, known, rng }) => {
    for (const seat of seats.length > 0 ? seats : [0, 1]) {
      const [own, view] = [legalFor(game, state, seat), game.view?.(state, seat)]
      const others = legal.length > 0 ? legal : known.byId
      const illegal = own.length > 0 ? known.illegal(own, 1, rng) : pickSome(others, 1, rng)
      for (const action of [...pickSome(own, 1, rng), ...illegal]) {
        const refused = refusalOf(() => game.step(state, seat, [action]))
        const what = `${toText(action)} from seat ${seat}`
        assert(!!refused === illegal.includes(action), `step ${refused ? 'refuses' : 'accepts'} ${what}`)
        const [inView, inState] = [view && game.whyIllegalInView?.(view, action), game.whyIllegal?.(state, action)]
        if (inView !== undefined) assertSameRefusal(inView, refused, `whyIllegalInView and step disagree on ${what}`)
        if (inState && seat === mover) assertSameRefusal(inState, refused, `whyIllegal and step disagree on ${what}`)
      }
    }
  }),
]

/** These run after the law of secrets, so that a leak is reported as a leak and not as a fault of `step`. */
export const STEP_DETAILS: Check[] = [
  check('action', 3, STEPS, (context) => {
    const { game, state } = context
    const mover = context.mover ?? 0
    const { actions, steps, wrongLists } = randomList(context, mover)
    const oneByOne = { ...steps[steps.length - 1], events: steps.flatMap(({ events }) => events) }
    assertSame(game.step(state, mover, actions), oneByOne, `the list ${toText(actions)} differs from its single steps`)
    for (const list of wrongLists) {
      const [refused, last] = [refusalOf(() => game.step(state, mover, list)), list.length - 1]
      assert(refused !== null, `step accepts the list ${toText(list)}, though its last action is illegal`)
      assertSame(refused.index ?? last, last, `step refuses the list ${toText(list)} with the wrong index`)
    }
  }),

  // What a seat learns from its own action depends on hidden things only if the action is marked as revealing.
  check('action', 10, WHOLE_GAME, ({ game, state, mover, action, next, rng }) => {
    if (typeof mover !== 'number' || game.isTerminal(next)) return
    const pair = [state, game.sampleState(game.view(state, mover), String(rng()))]
    if (game.step(state, mover, [action]).revealed) {
      const list = [action, pick([...legalFor(game, next, mover), action], rng)]
      const [one, other] = pair.map((each) => refusalOf(() => game.step(each, mover, list)))
      assertSame(one?.reason, 'action-after-reveal', 'step does not refuse a list that goes on after a reveal')
      assertSame(one, other, 'step refuses a list in words that depend on what it would have revealed')
    } else {
      const [one, other] = pair.map((each) => game.viewEvents(game.step(each, mover, [action]).events, mover))
      assertSame(one, other, `an action that is not marked revealed tells seat ${mover} something that was hidden`)
    }
  }),

  check('action', 1, WHOLE_GAME, ({ game, state, mover, action, seats, rng }) => {
    for (const seat of seats.filter((each) => !game.movers(state).includes(each)))
      assertRefused(() => game.step(state, seat, [action]), 'not-your-turn', `an action from seat ${seat} out of turn`)
    const first = game.step(state, mover ?? 0, [action]).state
    assert(partsOf(first).every(Object.isFrozen), 'step gives a state that is not frozen throughout')
    const seat = game.currentPlayer(first)
    if (seat !== null) assertShared(first, game.step(first, seat, [pick(game.legalActions(first), rng)]).state, 'state')
  }),

  // The events of setup say what chance did, so a manual game that does the same must reach the same table.
  check('first', 0.1, WHOLE_GAME, ({ game, playthrough: { seed, options } }) => {
    const seeded = { ...options, chance: 'seeded' } as const
    let state = game.initialState(seed, { ...options, chance: 'manual' })
    for (const event of game.initialEvents(seed, seeded)) {
      const outcomes = game.chanceOutcomes(state).map(({ action }) => game.step(state, 'chance', [action]))
      state = outcomes.find(({ events }) => isSameEvent(events[0], event))?.state ?? state
    }
    const problem = 'initialEvents does not tell of the setup that initialState makes'
    assertSame(tableOf(game, state), tableOf(game, game.initialState(seed, seeded)), problem)
  }),
]

export const PREVIEW: Check = checksOf('preview')('state', 3, [...STEPS, 'preview', 'view'], (context) => {
  const { game, state, mover, seats, rng } = context
  const movers = (game.movers?.(state) ?? [mover]).filter((each) => typeof each === 'number')
  const seat = pick(movers.length > 0 ? movers : seats, rng)
  const view = jsonCopy(game.view(state, seat))
  assertSame(game.preview(view, []), view, 'the preview of no actions is another view')
  const { actions, steps, wrongLists } = randomList(context, seat)
  for (const [at, { state: next, revealed }] of steps.entries()) {
    const [list, after] = [actions.slice(0, at + 1), revealed ? null : game.view(next, seat)]
    // A wrapper may add fields to its views that `preview` does not know.
    const previewed = game.preview(view, list)
    assertSame(previewed && { ...after, ...previewed }, after, `preview and step disagree on ${toText(list)}`)
    const mustEnd = after === null || after.legalActions.length === 0
    if (mustEnd) assert(game.endsMove?.(actions[at], after) ?? true, `endsMove goes on after ${toText(list)}`)
  }
  for (const list of wrongLists) {
    const [actual, expected] = [() => game.preview(view, list), () => game.step(state, seat, list)].map(refusalOf)
    assertSameRefusal(actual, expected, `preview and step disagree on ${toText(list)} from seat ${seat}`)
  }
})
