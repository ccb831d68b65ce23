// Games and wrappers that differ from the library's in every way that they may. None may be accused of a fault.
import { createRng, fiefdom, meeples, RulesError, sheriff } from 'tabletop-rules'
import { checkLaws } from 'tabletop-rules/testing'
import { expect, test } from 'vitest'
import { kuhnPoker } from '../../examples/kuhn-poker.ts'
import { failureOf } from './failure.js'

const without = (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)))

/** Every function goes through the wrapper's own, as in one that logs or times them. */
function logged(game) {
  const functions = Object.entries(game).filter(([, member]) => typeof member === 'function')
  return { ...game, ...Object.fromEntries(functions.map(([name, member]) => [name, (...given) => member(...given)])) }
}

/** An app's wrapper with its own name, its own field in events, and errors that it makes anew. */
const dressed = {
  ...sheriff,
  id: 'our-sheriff',
  step(state, seat, actions) {
    try {
      const stepped = sheriff.step(state, seat, actions)
      return { ...stepped, events: stepped.events.map((event) => ({ ...event, table: 7 })) }
    } catch ({ code, message, reason }) {
      throw new RulesError(code, message, { reason })
    }
  },
}

/** A variant in which the Sheriff cannot demand. It leaves out the two members that would still demand. */
function withoutDemands() {
  const isAllowed = (action) => action?.type !== 'demand'
  const banned = { code: 'illegal-action', reason: 'no-demands', message: 'nobody demands at this table' }
  const allowing = (actions) => {
    if (!actions.every(isAllowed)) throw new RulesError(banned.code, banned.message, banned)
  }
  const legalActions = (state) => sheriff.legalActions(state).filter(isAllowed)
  const legalActionIds = (state) => legalActions(state).map(sheriff.actionId)
  const demands = Array.from({ length: sheriff.actionCount }, (_, id) => !isAllowed(sheriff.actionFromId(id)))
  return {
    ...without(sheriff, ['preview', 'playoutInPlace']),
    legalActions,
    legalActionIds,
    apply: (state, action) => (allowing([action]), sheriff.apply(state, action)),
    step: (state, seat, actions) => (allowing(actions), sheriff.step(state, seat, actions)),
    whyIllegal: (state, action) => (isAllowed(action) ? sheriff.whyIllegal(state, action) : banned),
    whyIllegalInView: (view, action) => (isAllowed(action) ? sheriff.whyIllegalInView(view, action) : banned),
    view(state, viewer) {
      const view = sheriff.view(state, viewer)
      return { ...view, legalActions: view.legalActions.filter(isAllowed) }
    },
    actionMask(state, out) {
      const mask = sheriff.actionMask(state, out)
      for (const id of mask.keys()) if (demands[id]) mask[id] = 0
      return mask
    },
  }
}

/** The lower seat wins a tie. */
function withoutTies(game) {
  function untie(result) {
    const ranks = result.ranks.map(
      (rank, seat) => rank + result.ranks.slice(0, seat).filter((other) => other === rank).length,
    )
    return { ...result, ranks, winners: [ranks.indexOf(1)] }
  }
  const result = (state) => game.result(state) && untie(game.result(state))
  return { ...game, result, view: (state, viewer) => ({ ...game.view(state, viewer), result: result(state) }) }
}

/** A game of someone's own, with its own generator and plain errors. Each throws three times, and the lowest sum wins. */
function golf({ oddsOfSix = 0.5 } = {}) {
  const FACES = [1, 2, 6]
  const isOver = ({ throws }) => throws.length === 6
  const legalActions = (state) =>
    state.isThrowing ? FACES.map((face) => ({ type: 'land', face })) : isOver(state) ? [] : [{ type: 'throw' }]
  const scores = ({ throws }) =>
    [0, 1].map((seat) => throws.reduce((sum, face, at) => sum + (at % 2 === seat) * face, 0))
  return {
    optionSpecs: {
      chance: { type: 'choice', values: ['seeded', 'manual'], default: 'seeded', description: 'Chance.' },
    },
    initialState: (seed, { chance = 'seeded' } = {}) => ({ seed, chance, throws: [], isThrowing: false }),
    legalActions,
    apply(state, action) {
      if (!legalActions(state).some(({ type, face }) => type === action.type && face === action.face))
        throw new Error('no')
      if (action.type === 'throw' && state.chance === 'manual') return { ...state, isThrowing: true }
      const face = action.face ?? [1, 2, 6, 6][Math.floor(4 * createRng(`${state.seed} ${state.throws.length}`)())]
      return { ...state, throws: [...state.throws, face], isThrowing: false }
    },
    currentPlayer: (state) => (state.isThrowing ? 'chance' : isOver(state) ? null : state.throws.length % 2),
    chanceOutcomes: (state) =>
      (state.isThrowing ? legalActions(state) : []).map((action) => ({
        action,
        probability: action.face === 6 ? oddsOfSix : (1 - oddsOfSix) / 2,
      })),
    scores,
    result(state) {
      if (!isOver(state)) return null
      const ranks = scores(state).map((own) => 1 + scores(state).filter((other) => other < own).length)
      const winners = [0, 1].filter((seat) => ranks[seat] === 1)
      return { scores: scores(state), ranks, winners, reason: 'throws', truncated: false }
    },
  }
}

class Countdown {
  initialState() {
    return 9
  }
  legalActions(left) {
    return ['one', 'two'].slice(0, left)
  }
  apply(left, action) {
    if (!this.legalActions(left).includes(action)) throw new Error('no')
    return left - (action === 'one' ? 1 : 2)
  }
}

const salted = (member) => (seed, options) => member(`ours/${seed}`, options)

test.each([
  ['a wrapper of every function', logged(meeples)],
  ['a wrapper with its own name, events and errors', dressed],
  [
    'a wrapper whose views have a field more',
    {
      ...meeples,
      view: (state, viewer) => ({ ...meeples.view(state, viewer), title: 'Our town' }),
    },
  ],
  ['a wrapper that forbids an action', withoutDemands()],
  ['a wrapper that breaks ties', withoutTies(fiefdom)],
  [
    'a wrapper with seeds of its own',
    { ...meeples, initialState: salted(meeples.initialState), initialEvents: salted(meeples.initialEvents) },
  ],
  [
    'a wrapper that pins an option',
    { ...sheriff, initialState: (seed, options) => sheriff.initialState(seed, { ...options, rounds: 2 }) },
  ],
  [
    'a wrapper that offers fewer players',
    { ...sheriff, optionSpecs: { ...sheriff.optionSpecs, players: { ...sheriff.optionSpecs.players, max: 4 } } },
  ],
  [
    'a wrapper with an invariant of its own',
    {
      ...sheriff,
      violations: (state) => [
        ...sheriff.violations(state),
        ...(sheriff.view(state, 0).seats.length > 6 ? ['too many'] : []),
      ],
    },
  ],
  [
    'a wrapper with an observation of its own',
    {
      ...meeples,
      observationSize: 1,
      observationLayout: [{ name: 'round', offset: 0, size: 1, description: 'One over the round.' }],
      observe: ({ round }, out = new Float32Array(1)) => out.fill(1 / round),
    },
  ],
  ['a game of its own in which the lowest score wins', golf()],
  ['a class whose states are numbers', new Countdown()],
])('%s obeys the laws', (_, game) => {
  expect(() => checkLaws(game, { seed: 1, numRuns: 1 })).not.toThrow()
})

test('any part of a game obeys the laws', () => {
  const rng = createRng(1)
  for (const game of [sheriff, fiefdom, meeples]) {
    const optional = Object.keys(game).filter((name) => !['initialState', 'legalActions', 'apply'].includes(name))
    const missing = optional.filter(() => rng() < 0.3)
    expect(() => checkLaws(without(game, missing), { seed: 1, numRuns: 1 }), missing.join()).not.toThrow()
  }
})

test.each(Object.keys(kuhnPoker).filter((name) => !['initialState', 'legalActions', 'apply'].includes(name)))(
  'a game without %s obeys the laws',
  (name) => expect(() => checkLaws(without(kuhnPoker, [name]), { seed: 1, numRuns: 1 })).not.toThrow(),
)

test("Fiefdom obeys the laws where the winner's score is not always the highest", () => {
  expect(() =>
    checkLaws(fiefdom, { seed: 1, numRuns: 1, options: { players: 6, regionFree: true, targetScore: 3 } }),
  ).not.toThrow()
})

test('the odds of a game with a generator of its own are checked by counting', () => {
  expect(failureOf(() => checkLaws(golf({ oddsOfSix: 0.2 }), { seed: 1 })).law).toBe('chance')
})
