import { blankBuffer, checkInteger, checkViewer, invalidArgument, isIndex } from './arguments.js'
import { startGenerator } from './chance/generator.js'
import { checkSeed } from './chance/rng.js'
import type { Held, Mover, ScoreBreakdown } from './contract.js'
import { createArrange } from './drivers/arrange.js'
import { createEncoder } from './drivers/encoder.js'
import { createEngine, weightsOf } from './drivers/engine.js'
import { freezeAfter } from './drivers/state-cache.js'
import { createStates } from './drivers/states.js'
import { collectInto, identifyAll, playList } from './drivers/step.js'
import { createViewChecks } from './drivers/view-checks.js'
import { createViews } from './drivers/views.js'
import { errorOf } from './errors.js'
import type { Game } from './game.js'
import { INTERNALS, type Internals } from './internals.js'
import { checkRules } from './rules/check-rules.js'
import { eventProblem, tellEvents } from './rules/events.js'
import { readOptions } from './rules/options.js'
import type { Draft, EmitOf, GameParts, GameTypes, Rules, TypesOf } from './rules/rules.js'
import { canonicalJson, deepFreeze } from './util/json.js'
import { range, sum } from './util/lists.js'

/** The contract, in the types that the rules use. */
type RulesGame<T extends GameTypes> = Game<T['state'], T['action'], T['view'], T['event'], T['options'], T['breakdown']>

/** The game that `defineGame` returns for these types. */
export type GameOf<T extends GameTypes> = Game<
  Held<T['state']>,
  T['action'],
  T['view'],
  T['event'],
  T['options'],
  T['breakdown'],
  { id: T['id']; refusalReason: T['reason']; endReason: T['endReason'] }
>

const UNBOUNDED = { minScore: -Infinity, maxScore: Infinity, maxActions: Infinity }

/**
 * Turns a game's rules into a `Game`, with views, saves, samples and everything else that the tools need. The library's
 * own three games are made with it too. `docs/own-game.md` walks through an example.
 *
 * @throws `invalid-argument` if a part of the rules is missing, or has a name that the library uses.
 */
export function defineGame<
  Parts extends GameParts,
  Breakdown extends ScoreBreakdown = ScoreBreakdown,
  Reason extends string = string,
>(
  rules: {
    readonly parts: Parts
    readonly scoreBreakdown: (state: NoInfer<TypesOf<Parts>['state']>) => Breakdown[]
  } & NoInfer<Omit<Rules<TypesOf<Parts, Breakdown, Reason>>, 'parts' | 'scoreBreakdown'>>,
): GameOf<TypesOf<Parts, Breakdown, Reason>> {
  checkRules(rules)
  // The types were derived from the parts, which the compiler cannot follow while the parts are still unknown.
  return createGame(rules as unknown as Rules<GameTypes>) as unknown as GameOf<TypesOf<Parts, Breakdown, Reason>>
}

function createGame<T extends GameTypes>(rules: Rules<T>): RulesGame<T> {
  type State = T['state']
  const { id: gameId, actions: table, events: eventSpecs } = rules.parts
  const allIds = range(0, table.actions.length - 1)
  const options = readOptions(rules.parts, rules.optionsProblem)
  const engine = createEngine(rules)
  const states = createStates(rules, options)
  const viewChecks = createViewChecks(rules, options)
  const views = createViews(rules, engine, states, viewChecks)
  const encoder = createEncoder(rules, options, engine, views, viewChecks)
  const { version, rulesVersion, plain, fork, clone, writable, explainFailure } = states

  /** Lets a function take any state of this game as a plain one. If a damaged state makes it fail, the error says so. */
  function checked<Answer, A = void, B = void>(
    use: (state: State, a: A, b: B, given: State) => Answer,
  ): (state: State, a: A, b: B) => Answer {
    return (given, a, b) => {
      try {
        return use(plain(given), a, b, given)
      } catch (error) {
        throw explainFailure(given, error)
      }
    }
  }

  function start(seed: string, resolved: T['options'], emit?: EmitOf<T>): Draft<T> {
    const rng = startGenerator('chance', seed, resolved.chance)
    const state = clone(rules.setup({ game: gameId, version, rulesVersion, options: resolved, rng }, emit))
    engine.settle(state, emit)
    return state
  }

  function startChecked(given: unknown, chosen: unknown, emit?: EmitOf<T>): Draft<T> {
    const seed = checkSeed(given)
    return start(seed, options.resolve(chosen, seed), emit)
  }

  function actionId(action: unknown): number {
    const id = table.identify(action)
    if (typeof id !== 'number') throw errorOf(id)
    return id
  }

  // A hand-written `copy` puts a state's keys in one order. House rules stay in the order that they were given.
  const stringify = rules.copy ? JSON.stringify : canonicalJson

  const game: RulesGame<T> = {
    id: gameId,
    title: rules.title ?? gameId,
    rulesVersion,
    optionSpecs: deepFreeze(options.specs) as RulesGame<T>['optionSpecs'],
    houseRuleSpecs: deepFreeze(options.houseSpecs),
    initialState: (seed, given) => startChecked(seed, given),
    legalActions: checked((state) => engine.legal(state).select(table.actions)),
    apply: checked((state, action: unknown, _, given) => {
      const id = actionId(action)
      // The cached copy of a frozen state must share nothing with a result, which the caller could change.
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
    isTerminal: checked((state) => state.phase === 'over'),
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
      // `next` goes into the cache. It may share with another cached state, but not with one that the caller can change.
      const next = state === given ? clone(state) : fork(state)
      const mover = seat === 'chance' ? seat : seat + 0
      const { events, revealed } = playList(rules, engine, next, mover, identifyAll(rules, actions))
      return { state: freezeAfter<State>(given, next), events, revealed }
    }),
    initialEvents(seed, given) {
      const events: T['event'][] = []
      startChecked(seed, given, collectInto<T>(events, gameId))
      return events
    },
    view: checked(views.view),
    viewEvents: (events, viewer) => tellEvents(gameId, eventSpecs, events, checkViewer(viewer, options.mostPlayers)),
    whyIllegalInView: views.whyIllegalInView,
    preview: views.preview,
    endsMove: views.endsMove,

    chanceOutcomes: checked((state) => {
      const phase = engine.phaseOf(state)
      if (phase.kind !== 'chance') return []
      const weights = weightsOf(phase, state)
      const total = sum(weights)
      return weights
        .map((weight, outcome) => ({ action: table.actions[phase.first + outcome], probability: weight / total }))
        .filter(({ probability }) => probability > 0)
    }),
    sampleState: views.sampleState as RulesGame<T>['sampleState'],
    stateKey: checked((state) => stringify({ ...clone(state), rng: null, options: canonicalJson(state.options) })),
    viewKey: views.viewKey,
    bounds(given) {
      const resolved = options.resolve(given, '')
      return rules.bounds?.(resolved) ?? { ...UNBOUNDED }
    },

    encodingVersion: rules.encodingVersion ?? 1,
    observe: encoder.observe,
    observationSize: encoder.size,
    observationLayout: deepFreeze(encoder.layout),
    relativeView: encoder.relativeView,
    relativeAction: encoder.relativeAction,
    actionCount: table.playerCount,
    actionId,
    actionFromId: (id) => table.actions[checkInteger('the id', id, 0, allIds.length - 1)],
    legalActionIds: checked((state) => engine.legal(state).select(allIds)),
    actionMask: checked((state, out?: Uint8Array) => {
      const mask = blankBuffer<Uint8Array>(Uint8Array, table.playerCount, out)
      if (engine.phaseOf(state).kind === 'decision') engine.legal(state).mark(mask, 0)
      return mask
    }),

    clone: checked(clone) as RulesGame<T>['clone'],
    applyIdInPlace(given, id) {
      engine.advance(writable(given), id)
    },
    playoutInPlace: (given, rng) => engine.playout(writable(given), rng),
  }

  const internals: Internals<State, T['view']> = {
    start: start as Internals<State, T['view']>['start'],
    mover: engine.mover,
    legal: engine.legal,
    applyId: engine.advance as Internals<State, T['view']>['applyId'],
    refuse: engine.refuse,
    observe: encoder.observeState,
    actionFields: table.fields,
    checkView: viewChecks.checkView,
    eventProblem: (event) => eventProblem(gameId, eventSpecs, event, options.mostPlayers),
  }
  return Object.freeze(Object.defineProperty(game, INTERNALS, { value: internals }))
}
