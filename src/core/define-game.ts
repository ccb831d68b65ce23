import { blankBuffer, checkInteger, checkViewer, invalidArgument, isIndex, STOCK_GAME } from './arguments.js'
import { createArrange } from './arrange.js'
import type { FullGame, Mover, Seed } from './contract.js'
import { createEngine, weightsOf } from './engine.js'
import { errorOf } from './errors.js'
import { eventSchema, tellEvents } from './events.js'
import { startGenerator } from './generator.js'
import type { Internals } from './internals.js'
import { canonicalJson, deepFreeze } from './json.js'
import { range, sum } from './lists.js'
import { readOptions } from './options.js'
import { checkSeed } from './rng.js'
import type { Draft, EmitOf, GameTypes, Rules } from './rules.js'
import { createStates } from './saves.js'
import { firstProblem } from './schema.js'
import { collectInto, identifyAll, playList } from './step.js'
import { show } from './text.js'
import { freezeAfter } from './twins.js'
import { createViewChecks } from './view-checks.js'
import { createViews } from './views.js'

/** The contract in the types that the rules use. A game's file gives it the public ones, which differ only in names. */
type GameOf<T extends GameTypes> = FullGame<
  T['state'],
  T['action'],
  T['view'],
  T['event'],
  T['options'],
  T['breakdown']
>

/** Turns a game's rules into the public contract. */
export function defineGame<T extends GameTypes & { game: unknown }>(rules: Rules<T>): T['game'] {
  type State = T['state']
  const { id: gameId, rulesVersion, actions: table, observation, turning } = rules
  const allIds = range(0, table.actions.length - 1)
  const { players: playersSpec } = rules.options.specs
  const mostPlayers = 'max' in playersSpec ? playersSpec.max : 0
  const options = readOptions(gameId, rules.options)
  const engine = createEngine(rules)
  const states = createStates(rules, options)
  const viewChecks = createViewChecks(rules, options)
  const views = createViews(rules, engine, states, viewChecks)
  const { version, plain, fork, clone, updated, blame } = states

  /** Makes a function take any state of this game as a plain one, and name the damage if a broken one makes it fail. */
  function checked<Answer, A = void, B = void>(
    use: (state: State, a: A, b: B, given: State) => Answer,
  ): (state: State, a: A, b: B) => Answer {
    return (given, a, b) => {
      try {
        return use(plain(given), a, b, given)
      } catch (error) {
        throw blame(given, error)
      }
    }
  }

  function actionId(action: unknown): number {
    const id = table.identify(action)
    if (typeof id !== 'number') throw errorOf(id)
    return id
  }

  function start(seed: string, resolved: T['options'], emit?: EmitOf<T>): Draft<T> {
    const rng = startGenerator('chance', seed, resolved.chance)
    const state = clone(rules.setup({ game: gameId, version, rulesVersion, options: resolved, rng }, emit))
    engine.settle(state, emit)
    return state
  }

  const game: GameOf<T> = {
    id: gameId,
    rulesVersion,
    optionSpecs: deepFreeze(rules.options.specs) as GameOf<T>['optionSpecs'],
    houseRuleSpecs: deepFreeze(rules.options.houseSpecs),
    initialState: (seed, given) => start(checkSeed(seed), options.resolve(given)),
    legalActions: checked((state) => engine.legal(state).select(table.actions)),
    apply: checked((state, action: unknown, _, given) => {
      const id = actionId(action)
      // No part of a frozen state's twin may get out, where it could be changed.
      const next = state === given ? fork(state) : clone(state)
      engine.apply(next, id)
      return next
    }),
    whyIllegal: checked((state, action: unknown) => {
      const id = table.identify(action)
      return typeof id === 'number' ? engine.refuse(state, id) : id
    }),
    currentPlayer: checked(engine.mover),
    movers: checked(engine.movers),
    isTerminal: checked((state) => engine.phaseOf(state).kind === 'over'),
    scores: checked((state) => rules.scoreBreakdown(state).map(({ total }) => total)),
    scoreBreakdown: checked(rules.scoreBreakdown),
    result: checked(engine.result),
    formatAction: (action) => table.notations[actionId(action)],
    parseAction: (text) => table.actions[table.parse(text)],
    parseState: states.parseState,
    violations: states.violations,
    arrange: checked(createArrange(rules, states, views, viewChecks)),

    step: checked((state, seat: Mover, actions: readonly unknown[], given) => {
      const { players } = state.options
      if (seat !== 'chance' && !isIndex(seat, players)) {
        throw invalidArgument('the seat', `a seat from 0 to ${players - 1} or "chance"`, seat)
      }
      // The twin of the new state may share with another twin, but not with a state that the caller could change.
      const next = state === given ? clone(state) : fork(state)
      const mover = seat === 'chance' ? seat : seat + 0
      const { events, revealed } = playList(rules, engine, next, mover, identifyAll(rules, actions))
      return { state: freezeAfter<State>(given, next), events, revealed }
    }),
    initialEvents(seed: Seed, given) {
      const events: T['event'][] = []
      start(checkSeed(seed), options.resolve(given), collectInto<T>(events, gameId))
      return events
    },
    view: checked(views.view),
    viewEvents: (events, viewer) => tellEvents(gameId, rules.events, events, checkViewer(viewer, mostPlayers)),
    whyIllegalInView: views.whyIllegalInView,
    preview: views.preview,

    chanceOutcomes: checked((state) => {
      const phase = engine.phaseOf(state)
      if (phase.kind !== 'chance') return []
      const weights = weightsOf(phase, state)
      const total = sum(weights)
      return weights
        .map((weight, outcome) => ({ action: table.actions[phase.first + outcome], probability: weight / total }))
        .filter(({ probability }) => probability > 0)
    }),
    sampleState: views.sampleState as GameOf<T>['sampleState'],
    // The rules keep a state's keys in one order, but house rules are in the order that they were given.
    stateKey: checked((state) => JSON.stringify({ ...clone(state), rng: null, options: canonicalJson(state.options) })),
    viewKey: views.viewKey,
    observe: views.observe,
    observationSize: observation.sizes[observation.sizes.length - 1],
    observationLayout: deepFreeze(observation.layout),
    actionCount: table.playerCount,
    actionId,
    actionFromId: (id) => table.actions[checkInteger('the id', id, 0, allIds.length - 1)],
    legalActionIds: checked((state) => engine.legal(state).select(allIds)),
    actionMask: checked((state, out?: Uint8Array) => {
      const mask = blankBuffer<Uint8Array>(Uint8Array, table.playerCounts, out)
      if (engine.phaseOf(state).kind === 'decision') engine.legal(state).mark(mask, 0)
      return mask
    }),
    clone: checked(clone) as GameOf<T>['clone'],
    applyIdInPlace(given, id) {
      const state = updated(given)
      if (engine.run(state, id)) engine.settle(state)
    },
    playoutInPlace: (given, rng) => engine.playout(updated(given), rng),
  }

  const stepsFor = (seat: number, players: number): number => turning?.stepsFor(seat, players) ?? 0
  const internals: Internals<State, T['view']> = {
    start: start as Internals<State, T['view']>['start'],
    mover: engine.mover,
    legal: engine.legal,
    refuse: engine.refuse,
    observe(state, seat, out, offset, relative) {
      const steps = relative ? stepsFor(seat, state.options.players) : 0
      observation.write(state, seat, engine.mover(state), steps, out, offset)
    },
    list(state, seat, out, offset, relative) {
      const steps = relative ? stepsFor(seat, state.options.players) : 0
      observation.list(state, seat, engine.mover(state), steps, out, offset)
    },
    sampler: views.sampler as Internals<State, T['view']>['sampler'],
    turn: (view) =>
      turning && typeof view.viewer === 'number'
        ? turning.turnView(view, stepsFor(view.viewer, view.options.players))
        : view,
    relativeIds: (players, seat) =>
      table.relativeIds(players, seat, (action) => turning?.turnAction(action, stepsFor(seat, players)) ?? action),
    checkView: viewChecks.checkView,
    eventProblem(event) {
      const schema = typeof event.type === 'string' ? eventSchema(rules.events, event.type) : undefined
      if (!schema) return `the event's type must be one that ${gameId} has, not ${show(event.type)}`
      const problem = firstProblem(schema, event, 'the event', mostPlayers)
      return problem && `in the ${show(event.type)} event, ${problem}`
    },
  }

  // A wrapper loses the game's own mark, but keeps those of the members that it has not replaced.
  for (const holder of [game, game.actionFromId, game.scores, game.result])
    Object.defineProperty(holder, STOCK_GAME, { value: internals })
  return Object.freeze(game)
}
